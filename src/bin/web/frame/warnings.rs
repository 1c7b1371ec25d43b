//! Trouble with saving, on show until it is over or dismissed.

use leptos::prelude::*;
use parlour::save::SaveError;

use crate::stores::storage::Storage;
use crate::widgets::{Button, icon};
use crate::wording::shell as text;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Warning {
    Unreadable(SaveError),
    CannotSave,
    Offer,
}

#[component]
pub fn Warnings(#[prop(into)] on_see_offers: Callback<()>) -> impl IntoView {
    let storage: Storage = expect_context();
    let dismissed: RwSignal<Vec<Warning>> = RwSignal::default();
    let warning = Memo::new(move |_| {
        let standing = [
            storage.unreadable().map(Warning::Unreadable),
            storage.is_failing().then_some(Warning::CannotSave),
            (!storage.offers().is_empty()).then_some(Warning::Offer),
        ];
        standing
            .into_iter()
            .flatten()
            .find(|it| !dismissed.read().contains(it))
    });
    let dismiss = move || match warning.get() {
        Some(Warning::Unreadable(_)) => storage.dismiss_unreadable(),
        other => dismissed.write().extend(other),
    };
    let wording = |warning: Warning| match warning {
        Warning::Unreadable(SaveError::Damaged) => text::SAVE_DAMAGED.get(),
        Warning::Unreadable(SaveError::Newer) => text::SAVE_NEWER.get(),
        Warning::CannotSave => text::CANNOT_SAVE.get(),
        Warning::Offer => text::SAVE_OFFERED.get(),
    };
    view! {
        <div class="warning" role="alert">
            <Show when=move || warning.get().is_some()>
                <span class="grow">{move || warning.get().map(wording)}</span>
                <Show when=move || warning.get() == Some(Warning::Offer)>
                    <Button label=text::SEE_IT on_press=on_see_offers />
                </Show>
                <Button label=text::DISMISS icon=icon::CLOSE class="icon-only" on_press=dismiss />
            </Show>
        </div>
    }
}
