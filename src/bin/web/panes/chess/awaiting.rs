//! Carries on when a board waits for the computer, or for a moment to pass.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour::chess::computer::{Awaited, Continuation};
use web_sys::AbortController;

use crate::platform::clock::{now, wait_until};
use crate::platform::worker;
use crate::widgets::Button;
use crate::wording::chess as text;

/// Whatever was awaited before is given up as soon as `awaited` changes.
#[component]
pub fn Awaiting(
    awaited: Memo<Option<Awaited>>,
    #[prop(into)] on_ready: Callback<(Awaited, Continuation)>,
) -> impl IntoView {
    let (has_failed, retry) = (RwSignal::new(false), Trigger::new());
    Effect::new(move || {
        retry.track();
        let (Some(awaited), Ok(controller)) = (awaited.get(), AbortController::new()) else {
            return;
        };
        let (cancel, controller) = (controller.signal(), StoredValue::new_local(controller));
        on_cleanup(move || controller.read_value().abort());
        let soonest = now() + awaited.least_milliseconds();
        spawn_local(async move {
            let answer = match &awaited {
                Awaited::Computer(question) => worker::think(question.clone(), &cancel).await.ok(),
                Awaited::Reply | Awaited::TakeBack => Some(Continuation::default()),
            };
            wait_until(soonest).await;
            if !cancel.aborted() {
                has_failed.set(answer.is_none());
                answer
                    .into_iter()
                    .for_each(|answer| on_ready.run((awaited.clone(), answer)));
            }
        });
    });
    view! {
        <Show when=move || has_failed.get() && awaited.read().is_some()>
            <p class="problem row" role="alert">
                {text::NO_COMPUTER}
                <Button label=text::TRY_AGAIN on_press=move || retry.notify() />
            </p>
        </Show>
    }
}
