//! Where the words come from: a built-in list, one of the host's, or a secret.

use leptos::prelude::*;
use parlour::hangman::built_in::{ALPHABETS, picture_words};
use parlour::lists::worksheet::SheetKind;
use parlour::room::{Plan, Table};

use super::secret::SecretDialog;
use crate::lists::{ListActions, ListEditorDialog, Worksheets, own_lists};
use crate::platform::files;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Dialog, Select, icon};
use crate::wording::alphabets::alphabet_options;
use crate::wording::{hangman as text, lists, shell};

#[component]
pub fn Words() -> impl IntoView {
    let Stores { room, editor, .. } = stores();
    // After an edit of the list in play, its category stays.
    let play_saved = move |id: String| {
        let plan = room.plan(Table::Hangman);
        room.deal(
            Table::Hangman,
            if plan.source == id {
                plan
            } else {
                Plan::of_source(id)
            },
        );
    };
    let (open, secret) = (RwSignal::new(false), RwSignal::new(false));
    let new_list = move || {
        open.set(false);
        editor.start_new();
    };
    files::on_drop(move |file| {
        open.set(false);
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
                <Button label=lists::NEW_LIST icon=icon::PLUS class="grow" on_press=new_list />
            </div>
            <ListChoice open />
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
        <SecretDialog open=secret />
        <ListEditorDialog on_play=play_saved />
    }
}

#[component]
fn ListChoice(open: RwSignal<bool>) -> impl IntoView {
    let Stores {
        room, lists: own, ..
    } = stores();
    let plan = Memo::new(move |_| room.plan(Table::Hangman));
    let source = Memo::new(move |_| {
        let plan = plan.read();
        match own.read().get(&plan.source) {
            Some(list) => (plan.source.clone(), list.clone()),
            None => {
                let list = picture_words(plan.built_in_language());
                (list.language.code().to_owned(), list)
            }
        }
    });
    let play = move |id: String, category: String| {
        room.deal(
            Table::Hangman,
            Plan {
                category,
                ..Plan::of_source(id)
            },
        )
    };
    let id = move || source.read().0.clone();
    let all_lists = move || {
        let built_in = alphabet_options(&ALPHABETS).into_iter();
        let built_in = built_in.map(|(code, name)| (code, text::picture_words(&name)));
        Vec::from_iter(own_lists(own).into_iter().chain(built_in))
    };
    let categories = move || {
        let list = &source.read().1;
        let named = list
            .categories()
            .into_iter()
            .map(|name| (name.to_owned(), name.to_owned()));
        Vec::from_iter(
            std::iter::once((String::new(), text::all_words(list.pool("").len()))).chain(named),
        )
    };
    view! {
        <Select
            label=lists::LIST
            options=all_lists
            value=id
            on_choose=move |id: String| play(id, String::new())
        />
        <Select
            label=lists::CATEGORY
            options=categories
            value=move || plan.read().category.clone()
            on_choose=move |category: String| play(id(), category)
        />
        <ListActions id on_leave=move || open.set(false) />
        <Worksheets
            list=move || source.get().1
            category=move || plan.read().category.clone()
            first=SheetKind::Blanks
            on_leave=move || open.set(false)
        />
    }
}
