use leptos::prelude::*;

use super::button::Button;
use super::icon;
use crate::wording::shell as text;

/// One short message, with a way to undo what it reports. It takes no room while it has none.
#[component]
pub fn Toast(
    #[prop(into)] message: Signal<Option<String>>,
    #[prop(into)] can_undo: Signal<bool>,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] on_dismiss: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="toast" role="status">
            <Show when=move || message.read().is_some()>
                <span>{message}</span>
                <Show when=move || can_undo.get()>
                    <Button label=text::UNDO icon=icon::UNDO on_press=on_undo />
                </Show>
                <Button label=text::DISMISS icon=icon::CLOSE class="icon-only" on_press=on_dismiss />
            </Show>
        </div>
    }
}
