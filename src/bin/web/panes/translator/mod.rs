//! The translator pane.

mod actions;
mod card;
mod challenge;
mod how;
mod input;
mod lettering;
mod output;
mod phrases;
mod translation;

use leptos::prelude::*;
use parlour::translate::{Game, Mode};
use parlour::work::Pane;

use crate::panes::party::{HostOnly, Scoreboard};
use crate::platform::{address, files};
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, Segmented};
use crate::wording::translator as text;
use translation::Translation;

pub use card::ChallengeCard;

#[component]
pub fn TranslatorPane() -> impl IntoView {
    let store: TranslatorStore = expect_context();
    files::on_drop(move |file| store.open_file(file));
    let in_challenge = Memo::new(move |_| store.read().challenge.is_some());
    view! {
        <div class="translator">
            <HostOnly>
                <div class="row choices">
                    <Segmented
                        label=text::LANGUAGE_GAME
                        options=&[(Game::PigLatin, text::PIG_LATIN), (Game::Gibberish, text::GIBBERISH)]
                        chosen=move || store.read().draft.game
                        on_choose=|game: Game| address::go_to(&address::route(Pane::Translator, game))
                    />
                    <Show when=move || !in_challenge.get()>
                        <Segmented
                            label=text::DIRECTION
                            options=&[(Mode::Encode, text::ENCODE), (Mode::Decode, text::DECODE)]
                            chosen=move || store.read().draft.mode
                            on_choose=move |mode: Mode| store.set_mode(mode)
                        />
                    </Show>
                    <Button
                        label=text::CHALLENGE
                        class="at-end"
                        pressed=in_challenge
                        on_press=move || store.set_challenge(!in_challenge.get())
                    />
                </div>
            </HostOnly>
            <Show when=move || in_challenge.get() fallback=TranslateStage>
                <challenge::ChallengeStage />
            </Show>
        </div>
    }
}

#[component]
fn TranslateStage() -> impl IntoView {
    let translation = Translation::new(expect_context(), expect_context());
    view! {
        <Scoreboard />
        <div class="stage">
            <output::Output translation />
            <how::How translation />
        </div>
        <HostOnly>
            <input::Input translation />
            <actions::Actions translation />
        </HostOnly>
    }
}
