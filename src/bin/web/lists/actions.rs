//! What can be done with the list in play.

use leptos::prelude::*;
use parlour::lists::WordList;
use parlour::save::link;

use crate::stores::lists::ListStore;
use crate::stores::navigation::LIST_PARAMETER;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, icon};
use crate::wording::{lists as text, translator};

/// Each id with its list's name, for a `Select`.
pub fn own_lists(lists: ListStore) -> Vec<(String, String)> {
    lists
        .read()
        .iter()
        .map(|(id, list)| (id.clone(), text::name(list)))
        .collect()
}

/// `on_leave` closes the dialog that these are in, to make way for the editor.
#[component]
pub fn ListActions(
    #[prop(into)] id: Signal<String>,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let Stores {
        lists,
        editor,
        toasts,
        navigation,
        ..
    } = stores();
    let list = move || lists.read().get(&id.get()).cloned().unwrap_or_default();
    let export = move |list: WordList| {
        toasts.download(
            &format!("{}.csv", text::name(&list)),
            "text/csv",
            &list.to_csv_file(),
        )
    };
    let copy_link = move || {
        navigation.copy_link(
            navigation.pane(),
            &[(LIST_PARAMETER, &link::pack(&list()))],
            text::LIST_TOO_LONG_FOR_LINK,
        )
    };
    let edit = move || {
        on_leave.run(());
        editor.start(id.get());
    };
    view! {
        <Show when=move || lists.read().contains_key(&id.get())>
            <div class="row">
                <Button label=text::EDIT icon=icon::PENCIL on_press=edit />
                <Button label=translator::COPY_LINK icon=icon::LINK on_press=copy_link />
                <Button label=text::EXPORT icon=icon::DOWNLOAD on_press=move || export(list()) />
                <Button label=text::DELETE icon=icon::TRASH on_press=move || lists.delete(&id.get()) />
            </div>
            <Show when=move || editor.drafts().contains_key(&id.get())>
                <p class="note">{text::UNSAVED_CHANGES}</p>
            </Show>
        </Show>
    }
}

/// Shown while the list in play is one that came in a link.
#[component]
pub fn GuestOffer(#[prop(into)] id: Signal<String>) -> impl IntoView {
    let lists = stores().lists;
    let name = Memo::new(move |_| {
        lists
            .read()
            .get(&id.get())
            .filter(|it| it.is_guest)
            .map(text::name)
    });
    view! {
        <Show when=move || name.read().is_some()>
            <div class="row guest backstage">
                <span class="grow">{move || name.get().map(|it| text::from_a_link(&it))}</span>
                <Button label=text::KEEP_LIST icon=icon::PLUS on_press=move || lists.keep_guest(&id.get()) />
            </div>
        </Show>
    }
}
