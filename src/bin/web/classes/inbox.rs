//! Taking in homework.

use leptos::prelude::*;

use crate::locales::number;
use crate::stores::classes::Receipt;
use crate::stores::stores;
use crate::widgets::{Button, Dialog, Problem, TextArea, icon};
use crate::wording::homework as text;

#[component]
pub fn InboxButton(#[prop(optional)] class: &'static str) -> impl IntoView {
    let classes = stores().classes;
    let open = RwSignal::new(false);
    let pasted = RwSignal::new(String::new());
    let take_in = move || {
        classes.take_in(&pasted.get());
        // Left in the box, these would bring back any result that has been deleted since.
        pasted.set(String::new());
        open.set(false);
    };
    view! {
        <Button label=text::COLLECT icon=icon::INBOX class on_press=move || open.set(true) />
        <Dialog title=text::COLLECT open on_close=move || open.set(false)>
            <TextArea label=text::PASTE_INBOX autofocus=true value=pasted on_input=move |text: String| pasted.set(text) />
            <Button label=text::TAKE_IN class="primary" on_press=take_in />
        </Dialog>
    }
}

#[component]
pub fn LastReceipt() -> impl IntoView {
    let receipt = stores().classes.receipt;
    let toasts = stores().toasts;
    let has_foreign = move || {
        receipt
            .read()
            .as_ref()
            .is_some_and(|it| !it.foreign.is_empty())
    };
    on_cleanup(move || receipt.set(None));
    let news = move || {
        let Receipt { new, repeated, .. } = receipt.get()?;
        let repeated = (repeated > 0).then(|| text::already_here(repeated));
        Some(format!(
            "{} {}",
            text::taken_in(new),
            repeated.unwrap_or_default()
        ))
    };
    let problems = move || {
        let Some(receipt) = receipt.get() else {
            return String::new();
        };
        let mut lines = Vec::new();
        lines.extend(
            receipt
                .damaged
                .iter()
                .map(|line| text::damaged_on(&number(*line))),
        );
        lines.extend(receipt.foreign.iter().map(|name| text::foreign(name)));
        lines.extend(
            receipt
                .too_late
                .iter()
                .map(|name| text::for_deleted_report(name)),
        );
        if lines.is_empty() && receipt.new + receipt.repeated == 0 {
            lines.push(text::NO_HAND_IN.into());
        }
        lines.join("\n")
    };
    view! {
        <p class="receipt" role="status">{news}</p>
        <Problem message=problems />
        <Show when=has_foreign>
            <Button label=text::COPY_HAND_IN icon=icon::COPY class="back" on_press=move || toasts.copy(receipt.get().unwrap_or_default().text) />
        </Show>
    }
}
