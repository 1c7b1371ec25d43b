//! Where the words of a challenge or a practice set come from: the built-in ones, or any list.

use leptos::prelude::*;
use parlour::lists::worksheet::SheetKind;
use parlour::translate::challenge::{Phrases, built_in_list};

use crate::panes::lists::{ListActions, ListEditorDialog, Worksheets, own_lists};
use crate::stores::list_editor::ListEditor;
use crate::stores::lists::ListStore;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, Dialog, Select, icon};
use crate::wording::{lists, shell, translator as text};

#[component]
pub fn PhraseChoice(phrases: Memo<Phrases>) -> impl IntoView {
    let (store, own) = (
        expect_context::<TranslatorStore>(),
        expect_context::<ListStore>(),
    );
    let (editor, open) = (expect_context::<ListEditor>(), RwSignal::new(false));
    let id = move || {
        Some(store.read().list.clone())
            .filter(|it| own.read().contains_key(it))
            .unwrap_or_default()
    };
    let options = move || {
        [
            vec![(String::new(), text::BUILT_IN_PHRASES.into())],
            own_lists(own),
        ]
        .concat()
    };
    let new_list = move || {
        open.set(false);
        editor.start_new();
    };
    let skipped = move || phrases.read().skipped.clone();
    view! {
        <Show when=move || !skipped().is_empty()>
            <span class="note">{move || text::skipped(skipped().len())}</span>
        </Show>
        <Button
            label=text::PHRASES
            icon=icon::LIST
            class="at-end quiet icon-on-phone"
            on_press=move || open.set(true)
        />
        <Dialog title=text::PHRASES open on_close=move || open.set(false)>
            <Button label=lists::NEW_LIST icon=icon::PLUS on_press=new_list />
            <Select label=lists::LIST options value=id on_choose=move |id: String| store.play_list(id) />
            <ListActions id on_leave=move || open.set(false) />
            <Show when=move || !skipped().is_empty()>
                <details>
                    <summary class="note">{move || text::skipped(skipped().len())}</summary>
                    <p dir="auto">{move || skipped().join(" · ")}</p>
                </details>
            </Show>
            <Worksheets
                list=move || own.read().get(&id()).cloned().unwrap_or_else(built_in_list)
                first=SheetKind::Encode(untrack(|| store.read().draft.game))
                on_leave=move || open.set(false)
            />
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
        <ListEditorDialog on_play=move |id: String| store.play_list(id) />
    }
}
