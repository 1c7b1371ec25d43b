//! Pasting, opening or editing a word list, with a preview that keeps the words from the room.

use leptos::prelude::*;
use parlour::hangman::Alphabet;
use parlour::hangman::list::Answers;
use web_sys::File;

use super::secret::LanguageChoice;
use crate::locales::Phrase;
use crate::stores::list_editor::ListEditor;
use crate::widgets::{Button, Check, Dialog, Field, FileButton, Problem, TextArea};
use crate::wording::{hangman as text, shell};

const PREVIEW_ROWS: usize = 50;

#[component]
pub fn ListEditorDialog() -> impl IntoView {
    let open = expect_context::<ListEditor>().is_open;
    on_cleanup(move || open.set(false));
    view! {
        <Dialog title=text::YOUR_LIST open on_close=move || open.set(false)>
            <ListForm />
        </Dialog>
    }
}

#[component]
fn ListForm() -> impl IntoView {
    let (editor, is_shown) = (expect_context::<ListEditor>(), RwSignal::new(false));
    let set_language = move |it: Option<Alphabet>| editor.set_language(it);
    let has_words = move || !editor.read().reading.entries.is_empty();
    let question = move |label: Phrase, answer: fn(&mut Answers) -> &mut Option<bool>| {
        let assumed = move || *answer(&mut { editor.read().reading.assumed });
        let on_change = move |is_on: bool| editor.answer(|it| *answer(it) = Some(is_on));
        view! {
            <Show when=move || assumed().is_some()>
                <Check label checked=move || assumed() == Some(true) on_change />
            </Show>
        }
    };
    view! {
        <TextArea
            label=text::PASTE_LIST
            autofocus=true
            value=Memo::new(move |_| editor.read().text.clone())
            on_input=move |text: String| editor.set_text(text)
            masked=move || !is_shown.get()
        />
        <div class="row">
            <Check label=shell::SHOW_WORDS checked=is_shown on_change=move |is_on: bool| is_shown.set(is_on) />
            <FileButton label=shell::OPEN_FILE class="at-end" on_file=move |file: File| editor.take_file(file) />
        </div>
        {question(text::FIRST_ROW_IS_TITLE, |it| &mut it.first_row_is_title)}
        {question(text::EVERY_CELL_IS_A_WORD, |it| &mut it.every_cell_is_a_word)}
        <Problem message=move || editor.read().problem.clone() />
        <Show when=has_words>
            <Preview is_shown />
        </Show>
        <div class="row">
            <Field
                label=text::LIST_NAME
                class="grow"
                value=move || editor.read().name.clone()
                on_input=move |name: String| editor.set_name(name)
            />
            <LanguageChoice
                choice=move || editor.read().language
                on_choose=set_language
            />
        </div>
        <Button label=text::SAVE_AND_PLAY class="primary" enabled=has_words on_press=move || editor.save_and_play() />
    }
}

#[component]
fn Preview(is_shown: RwSignal<bool>) -> impl IntoView {
    let editor: ListEditor = expect_context();
    let secret = move |text: &str| match is_shown.get() || text.is_empty() {
        true => text.to_owned(),
        false => "•••••".to_owned(),
    };
    let rows = move || {
        let draft = editor.read();
        let entries = draft.reading.entries.iter().take(PREVIEW_ROWS);
        Vec::from_iter(
            entries
                .map(|it| [secret(&it.word), secret(&it.hint), it.category.clone()])
                .enumerate(),
        )
    };
    let headings = [text::WORD_OR_PHRASE, text::HINT, text::CATEGORY];
    view! {
        <div class="preview" role="group" tabindex="0" aria-label=text::PREVIEW>
            <table>
                <caption>{move || text::words_found(editor.read().reading.entries.len())}</caption>
                <thead>
                    <tr>{headings.map(|heading| view! { <th>{heading}</th> })}</tr>
                </thead>
                <tbody>
                    <For each=rows key=Clone::clone let((_, cells))>
                        <tr>{cells.map(|cell| view! { <td><bdi>{cell}</bdi></td> })}</tr>
                    </For>
                </tbody>
            </table>
        </div>
    }
}
