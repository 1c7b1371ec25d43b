//! The translator pane.

mod actions;
mod card;
mod challenge;
mod how;
mod input;
mod learn;
mod lettering;
mod output;
mod phrases;
mod practise;
mod style;
mod translation;

use leptos::either::EitherOf4;
use leptos::prelude::*;
use parlour::translate::translator::Activity;
use parlour::translate::{Game, Mode};
use parlour::work::Pane;

use crate::panes::party::{HostOnly, Scoreboard};
use crate::platform::{address, files};
use crate::stores::translator::TranslatorStore;
use crate::widgets::Segmented;
use crate::wording::{lesson, translator as text};
use translation::Translation;

pub use card::ChallengeCard;

#[component]
pub fn TranslatorPane() -> impl IntoView {
    let store: TranslatorStore = expect_context();
    files::on_drop(move |file| store.open_file(file));
    let activity = Memo::new(move |_| store.read().activity());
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
                    <Show when=move || matches!(activity.get(), Activity::Translate | Activity::Practise)>
                        <Segmented
                            label=text::DIRECTION
                            options=&[(Mode::Encode, text::ENCODE), (Mode::Decode, text::DECODE)]
                            chosen=move || store.read().draft.mode
                            on_choose=move |mode: Mode| store.set_mode(mode)
                        />
                    </Show>
                    <Segmented
                        label=text::ACTIVITY
                        options=&[
                            (Activity::Translate, text::TRANSLATE),
                            (Activity::Learn, lesson::LEARN),
                            (Activity::Practise, lesson::PRACTISE),
                            (Activity::Challenge, text::CHALLENGE),
                        ]
                        chosen=activity
                        on_choose=move |activity: Activity| store.set_activity(activity)
                    />
                </div>
            </HostOnly>
            {move || match activity.get() {
                Activity::Translate => EitherOf4::A(view! { <TranslateStage /> }),
                Activity::Learn => EitherOf4::B(view! { <learn::LearnStage /> }),
                Activity::Practise => EitherOf4::C(view! { <practise::PractiseStage /> }),
                Activity::Challenge => EitherOf4::D(view! { <challenge::ChallengeStage /> }),
            }}
        </div>
    }
}

#[component]
fn TranslateStage() -> impl IntoView {
    let store: TranslatorStore = expect_context();
    let translation = Translation::new(store, expect_context());
    view! {
        <Scoreboard />
        <div class="side-by-side">
            <div class="stage">
                <HostOnly>
                    <Show when=move || store.read().draft.game == Game::PigLatin>
                        <style::StyleChoice translation />
                    </Show>
                </HostOnly>
                <output::Output translation />
                <how::How translation />
            </div>
            <HostOnly>
                <input::Input translation />
            </HostOnly>
        </div>
        <HostOnly>
            <actions::Actions translation />
        </HostOnly>
    }
}
