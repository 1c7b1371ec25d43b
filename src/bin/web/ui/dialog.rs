use leptos::html;
use leptos::prelude::*;

use super::toast::Toast;
use super::{Button, When, icon};
use crate::browser::find;
use crate::text::{Phrase, shell as text};

/// A modal dialog. Its content exists only while it is open, so nothing typed in it lingers.
#[component]
pub fn Dialog(title: Phrase, open: RwSignal<bool>, children: ChildrenFn) -> AnyView {
    // Most dialogs are never opened, and need not slow their pane's first frame.
    let is_needed =
        Memo::new(move |was_needed: Option<&bool>| was_needed == Some(&true) || open.get());
    view! { <When is=is_needed>{modal(title, open, children.clone())}</When> }.into_any()
}

fn modal(title: Phrase, open: RwSignal<bool>, children: ChildrenFn) -> AnyView {
    let dialog: NodeRef<html::Dialog> = NodeRef::new();
    let is_open = Memo::new(move |_| open.get());
    Effect::new(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) => {
            let _ = dialog.show_modal();
            if let Some(first) = find("dialog[open] .first-focus :is(input, textarea, button)") {
                let _ = first.focus();
            }
        }
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let content = move || {
        view! {
            <div class="dialog-title">
                <h2>{title}</h2>
                <Button
                    label=text::CLOSE
                    icon=icon::CLOSE
                    class="icon-only"
                    on_press=move || open.set(false)
                />
            </div>
            <div class="dialog-body">{children()}</div>
            <Toast />
        }
    };
    let sync = move |_| {
        // The event comes late, perhaps after the dialog has opened again or gone.
        let is_open = dialog
            .try_get_untracked()
            .flatten()
            .is_some_and(|it| it.open());
        open.try_set(is_open);
    };
    view! {
        <dialog node_ref=dialog aria-label=title on:close=sync>
            {move || is_open.get().then(&content)}
        </dialog>
    }
    .into_any()
}
