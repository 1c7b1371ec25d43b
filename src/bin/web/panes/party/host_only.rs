//! What the audience's screen must not have.

use leptos::prelude::*;

use crate::stores::place::PlaceStore;
use crate::widgets::{Button, icon};
use crate::wording::party as text;

#[component]
pub fn HostOnly(children: Children) -> impl IntoView {
    (!expect_context::<PlaceStore>().is_screen).then(children)
}

/// While the room watches another window, the host may look at the answer.
#[component]
pub fn Peek(
    #[prop(into)] answer: Signal<String>,
    #[prop(optional, into)] next: Signal<Option<String>>,
) -> impl IntoView {
    let (place, is_shown) = (expect_context::<PlaceStore>(), RwSignal::new(false));
    view! {
        <Show when=move || place.get().is_screen_open>
            <div class="row peek">
                <Button
                    label=text::PEEK
                    icon=icon::EYE
                    class="quiet"
                    pressed=is_shown
                    on_press=move || *is_shown.write() ^= true
                />
                <Show when=move || is_shown.get()>
                    <b dir="auto">{answer}</b>
                    <span class="tip">{move || next.get().map(|it| text::next_answer(&it))}</span>
                </Show>
            </div>
        </Show>
    }
}
