//! Pasting, opening or editing a word list, with a preview that keeps the words from the room.

use leptos::prelude::*;
use parlour::encoding::Encoding;
use parlour::hangman::Alphabet;
use parlour::hangman::list::{self, Answers, Entry, ListError, Reading, WordList};
use web_sys::File;

use super::Room;
use super::secret::LanguageChoice;
use crate::browser::files::{self, Limit, TextFile};
use crate::browser::random_seed;
use crate::text::{Phrase, hangman as text, shell};
use crate::ui::{Button, Check, Dialog, Field, FileButton, Problem, Segmented, TextArea, When};

const PREVIEW_ROWS: usize = 50;
const CODE_PAGES: [Encoding; 2] = [Encoding::Windows1252, Encoding::Windows1256];

#[derive(Clone, Default)]
struct Draft {
    /// The list being edited; `None` for a new one.
    id: Option<String>,
    name: String,
    text: String,
    answers: Answers,
    /// A file whose encoding had to be guessed, to read again if the guess was wrong.
    old_file: Option<TextFile>,
    file_problem: String,
}

#[derive(Clone, Copy)]
pub struct Editor {
    open: RwSignal<bool>,
    draft: RwSignal<Draft>,
    language: RwSignal<Option<Alphabet>>,
}

impl Editor {
    pub fn new() -> Self {
        Self {
            open: RwSignal::default(),
            draft: RwSignal::default(),
            language: RwSignal::default(),
        }
    }

    /// A new list carries on from one that was closed unsaved, so a stray Escape loses nothing.
    pub fn start(self, list: Option<(String, WordList)>) {
        let is_resumed = list.as_ref().map(|it| &it.0) == self.draft.read().id.as_ref();
        if !is_resumed && !self.open.get() {
            self.language.set(list.as_ref().map(|it| it.1.language));
            self.draft
                .set(list.map_or_else(Draft::default, |(id, list)| Draft {
                    id: Some(id),
                    text: list.to_csv(),
                    name: list.name,
                    ..Draft::default()
                }));
        }
        self.open.set(true);
    }

    pub fn take_file(self, file: File) {
        let name = file.name();
        let done = move |opened: Result<TextFile, String>| {
            self.draft.try_update(|draft| {
                if draft.name.is_empty() && opened.is_ok() {
                    draft.name = name.rsplit_once('.').map_or(&*name, |it| it.0).to_owned();
                }
                draft.take(opened);
            });
        };
        files::read(
            file,
            Limit(list::MAX_BYTES, text::LIST_TOO_LARGE),
            Box::new(done),
        );
    }

    fn save(self, room: Room, reading: Reading) {
        let draft = std::mem::take(&mut *self.draft.write());
        let id = draft
            .id
            .unwrap_or_else(|| format!("{}-{}", js_sys::Date::now() as u64, random_seed()));
        let name = Some(draft.name.trim().to_owned()).filter(|it| !it.is_empty());
        let list = WordList {
            name: name.unwrap_or_else(|| text::list_number(room.lists.shelf().read().len() + 1)),
            language: self
                .language
                .write()
                .take()
                .unwrap_or_else(|| reading.language()),
            entries: reading.entries,
        };
        room.lists.put(id.clone(), list);
        room.play_list(id);
        self.open.set(false);
    }
}

impl Draft {
    fn take(&mut self, opened: Result<TextFile, String>) {
        match opened {
            Ok(file) => {
                self.set_text(file.text.clone());
                self.answers = Answers::default();
                self.old_file = Some(file).filter(|it| CODE_PAGES.contains(&it.encoding));
            }
            Err(message) => self.file_problem = message,
        }
    }

    fn set_text(&mut self, text: String) {
        self.text = text;
        self.old_file = None;
        self.file_problem.clear();
    }

    fn read_again(&mut self, code_page: Encoding) {
        if let Some(file) = self.old_file.take() {
            self.take(TextFile::decode(file.bytes, Some(code_page)).map_err(shell::unreadable));
        }
    }
}

#[component]
pub fn ListEditor(room: Room, editor: Editor) -> AnyView {
    view! {
        <Dialog title=text::YOUR_LIST open=editor.open>
            <ListForm room editor />
        </Dialog>
    }
    .into_any()
}

#[component]
fn ListForm(room: Room, editor: Editor) -> AnyView {
    let (draft, is_shown) = (editor.draft, RwSignal::new(false));
    let input = Memo::new(move |_| draft.with(|it| (it.text.clone(), it.answers)));
    let read: Memo<Result<Reading, ListError>> =
        Memo::new(move |_| input.with(|it| list::read(&it.0, it.1)));
    let reading = Memo::new(move |_| read.get().unwrap_or_default());
    let problem = move || match &*read.read() {
        _ if !draft.read().file_problem.is_empty() => draft.read().file_problem.clone(),
        Ok(reading) => shell::first_few(&mut reading.bad_rows.iter().map(text::bad_row)),
        Err(_) if input.read().0.trim().is_empty() => String::new(),
        Err(cause) => text::list_error(*cause),
    };
    let question = move |label: Phrase, answer: fn(&mut Answers) -> &mut Option<bool>| {
        let assumed = move || *answer(&mut reading.read().assumed.clone());
        let on_change = move |is_on: bool| *answer(&mut draft.write().answers) = Some(is_on);
        view! {
            <When is=move || assumed().is_some()>
                <Check label checked=move || assumed() == Some(true) on_change />
            </When>
        }
    };
    let code_page = move || {
        draft
            .read()
            .old_file
            .as_ref()
            .map(|it| usize::from(it.encoding == CODE_PAGES[1]))
    };
    view! {
        <TextArea
            label=text::PASTE_LIST
            value=move || input.read().0.clone()
            on_input=move |text: String| draft.write().set_text(text)
            masked=move || !is_shown.get()
        />
        <div class="row">
            <Check
                label=shell::SHOW_WORDS
                checked=is_shown
                on_change=move |is_on: bool| is_shown.set(is_on)
            />
            <FileButton
                label=shell::OPEN_FILE
                class="at-end"
                on_file=move |file: File| editor.take_file(file)
            />
        </div>
        <When is=move || code_page().is_some()>
            <Segmented
                label=text::FILE_ENCODING
                options=&[text::WESTERN_FILE, text::ARABIC_FILE]
                chosen=move || code_page().unwrap_or(0)
                on_choose=move |index: usize| draft.write().read_again(CODE_PAGES[index])
            />
        </When>
        {question(text::FIRST_ROW_IS_TITLE, |it| &mut it.first_row_is_title)}
        {question(text::EVERY_CELL_IS_A_WORD, |it| &mut it.every_cell_is_a_word)}
        <Problem message=problem />
        {move || preview(&reading.read().entries, is_shown.get())}
        <div class="row">
            <Field
                label=text::LIST_NAME
                class="grow"
                value=move || draft.read().name.clone()
                on_input=move |name: String| draft.write().name = name
            />
            <LanguageChoice choice=editor.language />
        </div>
        <Button
            label=text::SAVE_AND_PLAY
            class="primary"
            enabled=move || !reading.read().entries.is_empty()
            on_press=move || editor.save(room, reading.get())
        />
    }
    .into_any()
}

fn preview(entries: &[Entry], is_shown: bool) -> Option<AnyView> {
    let secret = |text: &str| {
        if is_shown || text.is_empty() {
            text.to_owned()
        } else {
            "•••••".to_owned()
        }
    };
    let row = |entry: &Entry| {
        let cells = [
            secret(&entry.word),
            secret(&entry.hint),
            entry.category.clone(),
        ];
        view! {
            <tr>
                {cells
                    .map(|cell| {
                        view! {
                            <td>
                                <bdi>{cell}</bdi>
                            </td>
                        }
                    })}
            </tr>
        }
    };
    let headings = [text::WORD_OR_PHRASE, text::HINT, text::CATEGORY];
    let view = view! {
        <div class="preview" role="group" tabindex="0" aria-label=text::PREVIEW>
            <table>
                <caption>{text::WORDS_FOUND.of(entries.len())}</caption>
                <thead>
                    <tr>{headings.map(|heading| view! { <th>{heading}</th> })}</tr>
                </thead>
                <tbody>{entries.iter().take(PREVIEW_ROWS).map(row).collect_view()}</tbody>
            </table>
        </div>
    };
    (!entries.is_empty()).then(|| view.into_any())
}
