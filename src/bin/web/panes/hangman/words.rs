//! Where the words come from: a built-in list, one of the host's, or a secret.

use leptos::prelude::*;
use parlour::hangman::built_in::ALPHABETS;

use super::list_editor::ListEditorDialog;
use super::secret::SecretDialog;
use crate::platform::files;
use crate::stores::hangman::HangmanStore;
use crate::stores::list_editor::ListEditor;
use crate::stores::lists::ListStore;
use crate::stores::toasts::Toasts;
use crate::widgets::{Button, Dialog, Select, icon};
use crate::wording::alphabets::alphabet_options;
use crate::wording::{hangman as text, shell};

#[component]
pub fn Words() -> impl IntoView {
    let editor: ListEditor = expect_context();
    let (open, secret) = (RwSignal::new(false), RwSignal::new(false));
    let new_list = move || {
        open.set(false);
        editor.start_new();
    };
    files::on_drop(move |file| {
        new_list();
        editor.take_file(file);
    });
    let choose_secret = move || {
        open.set(false);
        secret.set(true);
    };
    view! {
        <Button label=text::WORDS icon=icon::LIST class="at-end quiet icon-on-phone" on_press=move || open.set(true) />
        <Dialog title=text::WORDS open on_close=move || open.set(false)>
            <div class="row">
                <Button label=text::SECRET_WORD icon=icon::EYE class="grow" on_press=choose_secret />
                <Button label=text::NEW_LIST icon=icon::PLUS class="grow" on_press=new_list />
            </div>
            <ListChoice open />
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
        <SecretDialog open=secret />
        <ListEditorDialog />
    }
}

#[component]
fn ListChoice(open: RwSignal<bool>) -> impl IntoView {
    let (store, lists) = (
        expect_context::<HangmanStore>(),
        expect_context::<ListStore>(),
    );
    let (editor, toasts) = (expect_context::<ListEditor>(), expect_context::<Toasts>());
    let source = Memo::new(move |_| store.source());
    let id = move || source.read().0.clone();
    let all_lists = move || {
        let lists = lists.read();
        let own = lists
            .iter()
            .map(|(id, list)| (id.clone(), list.name.clone()));
        let built_in = alphabet_options(&ALPHABETS).into_iter();
        Vec::from_iter(own.chain(built_in.map(|(code, name)| (code, text::picture_words(&name)))))
    };
    let categories = move || {
        let list = &source.read().1;
        let named = list
            .categories()
            .into_iter()
            .map(|it| (it.to_owned(), it.to_owned()));
        Vec::from_iter(
            std::iter::once((String::new(), text::all_words(list.entries.len()))).chain(named),
        )
    };
    let edit = move || {
        open.set(false);
        editor.start_editing(id(), &source.get().1);
    };
    let export = move || {
        source.with(|(_, list)| {
            toasts.download(
                &format!("{}.csv", list.name),
                "text/csv",
                &list.to_csv_file(),
            )
        });
    };
    view! {
        <Select label=text::LIST options=all_lists value=id on_choose=move |id: String| store.play_list(id, String::new()) />
        <Select
            label=text::CATEGORY
            options=categories
            value=move || store.read().category.clone()
            on_choose=move |category: String| store.play_list(id(), category)
        />
        <Show when=move || lists.read().contains_key(&id())>
            <div class="row">
                <Button label=text::EDIT icon=icon::PENCIL on_press=edit />
                <Button label=text::EXPORT icon=icon::DOWNLOAD on_press=export />
                <Button label=text::DELETE icon=icon::TRASH on_press=move || lists.delete(&id()) />
            </div>
        </Show>
    }
}
