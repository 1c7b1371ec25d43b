use leptos::prelude::*;
use parlour::lists::Recap;

use super::host_only::HostOnly;
use crate::widgets::{Button, RecapLists, icon};
use crate::wording::{party as text, shell};

/// The end of a list or a challenge. `children` are the pane's other controls.
#[component]
pub fn Ending(
    #[prop(into)] recap: Signal<Recap>,
    #[prop(into)] on_missed: Callback<()>,
    #[prop(into)] on_again: Callback<()>,
    #[prop(into)] on_back: Callback<()>,
    children: Children,
) -> impl IntoView {
    let has_missed = move || !recap.read().missed.is_empty();
    view! {
        <div class="stage ending">
            <h2 role="status">
                {move || recap.with(|it| text::solved_of(it.solved.len(), it.solved.len() + it.missed.len()))}
            </h2>
            <RecapLists recap />
        </div>
        <HostOnly>
            <div class="row actions">
                <Show when=has_missed>
                    <Button label=text::PLAY_THE_MISSED class="primary" on_press=on_missed />
                </Show>
                <Button label=text::PLAY_AGAIN on_press=on_again />
                <Button label=shell::UNDO icon=icon::UNDO class="icon-only" on_press=on_back />
                {children()}
            </div>
        </HostOnly>
    }
}
