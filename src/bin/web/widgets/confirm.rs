//! Asking before something that has no undo.

use leptos::prelude::*;

use super::{Button, Dialog, icon};
use crate::locales::Phrase;
use crate::wording::shell as text;

#[component]
pub fn Confirm(
    title: Phrase,
    /// This names what is at stake.
    #[prop(optional, into)]
    name: Signal<String>,
    #[prop(default = text::CANNOT_BE_UNDONE)] message: Phrase,
    #[prop(default = text::DELETE_FOR_GOOD)] action: Phrase,
    open: RwSignal<bool>,
    #[prop(into)] on_confirm: Callback<()>,
) -> impl IntoView {
    let confirm = move || {
        open.set(false);
        on_confirm.run(());
    };
    view! {
        <Dialog title open on_close=move || open.set(false)>
            {move || (!name.read().is_empty()).then(|| view! { <h3 dir="auto">{name.get()}</h3> })}
            <p>{message}</p>
            <div class="row">
                <Button label=text::CANCEL class="primary" autofocus=true on_press=move || open.set(false) />
                <Button label=action on_press=confirm />
            </div>
        </Dialog>
    }
}

#[component]
pub fn DeleteForGood(
    label: Phrase,
    #[prop(optional, into)] name: Signal<String>,
    #[prop(into)] on_delete: Callback<()>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label icon=icon::TRASH class="quiet at-end" on_press=move || open.set(true) />
        <Confirm title=label name open on_confirm=on_delete />
    }
}
