//! Where the words come from: a built-in list, one of the host's, or a secret.

use leptos::prelude::*;
use parlour::hangman::built_in::ALPHABETS;
use parlour::hangman::list::WordList;

use super::Room;
use super::list_editor::{Editor, ListEditor};
use super::secret::SecretDialog;
use crate::browser::files;
use crate::text::{alphabet_options, hangman as text, page_alphabet, shell};
use crate::ui::{Button, Dialog, Select, When, icon, toast};

impl Room {
    pub(super) fn play_list(self, id: String) {
        self.change(|table| (table.list, table.category) = (id, String::new()));
        self.deal();
    }
}

#[component]
pub fn Words(room: Room) -> AnyView {
    let (open, secret) = (RwSignal::new(false), RwSignal::new(false));
    let editor = Editor::new();
    files::on_drop(move |file| {
        open.set(false);
        editor.start(None);
        editor.take_file(file);
    });
    let choose_secret = move || {
        open.set(false);
        secret.set(true);
    };
    view! {
        <Button
            label=text::WORDS
            icon=icon::LIST
            class="at-end quiet icon-on-phone"
            on_press=move || open.set(true)
        />
        <Dialog title=text::WORDS open>
            <div class="row">
                <Button
                    label=text::SECRET_WORD
                    icon=icon::EYE
                    class="grow"
                    on_press=choose_secret
                />
                <Button
                    label=text::NEW_LIST
                    icon=icon::PLUS
                    class="grow"
                    on_press=move || {
                        open.set(false);
                        editor.start(None)
                    }
                />
            </div>
            <ListChoice room editor open />
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
        <SecretDialog room open=secret />
        <ListEditor room editor />
    }
    .into_any()
}

#[component]
fn ListChoice(room: Room, editor: Editor, open: RwSignal<bool>) -> AnyView {
    let (table, lists) = (room.table, room.lists);
    let source: Memo<(String, WordList)> =
        Memo::new(move |_| table.read().source(&lists.shelf().read(), page_alphabet()));
    let all_lists = move || {
        let shelf = lists.shelf().read();
        let own = shelf
            .iter()
            .map(|(id, list)| (id.clone(), list.name.clone()));
        let built_in = alphabet_options(&ALPHABETS)
            .into_iter()
            .map(|(code, name)| (code, text::picture_words(&name)));
        own.chain(built_in).collect::<Vec<_>>()
    };
    let categories = move || {
        let source = source.read();
        let named = source
            .1
            .categories()
            .into_iter()
            .map(|it| (it.to_owned(), it.to_owned()));
        let all = (String::new(), text::ALL_WORDS.of(source.1.entries.len()));
        std::iter::once(all).chain(named).collect::<Vec<_>>()
    };
    let choose_category = move |category: String| {
        table.write().category = category;
        room.deal();
    };
    let edit = move || {
        editor.start(Some(source.get()));
        open.set(false);
    };
    let export = move || {
        source.with(|(_, list)| {
            files::download(
                &format!("{}.csv", list.name),
                "text/csv",
                &list.to_csv_file(),
            )
        })
    };
    let delete = move || {
        let id = source.get().0;
        if let Some(list) = lists.remove(&id) {
            toast::offer_undo(text::deleted(&list.name), move || {
                lists.put(id.clone(), list.clone())
            });
        }
    };
    view! {
        <Select
            label=text::LIST
            options=all_lists
            value=move || source.read().0.clone()
            on_choose=move |id: String| room.play_list(id)
        />
        <Select
            label=text::CATEGORY
            options=categories
            value=move || table.read().category.clone()
            on_choose=choose_category
        />
        <When is=move || lists.shelf().read().contains_key(&source.read().0)>
            <div class="row">
                <Button label=text::EDIT icon=icon::PENCIL on_press=edit />
                <Button label=text::EXPORT icon=icon::DOWNLOAD on_press=export />
                <Button label=text::DELETE icon=icon::TRASH on_press=delete />
            </div>
        </When>
    }
    .into_any()
}
