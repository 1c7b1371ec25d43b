//! The translator pane.

mod actions;
mod how;
mod input;
mod lettering;
mod output;
mod style;
mod translation;

use leptos::prelude::*;
use parlour::translate::translator::Activity;
use parlour::translate::{Game, Mode};
use parlour::work::Pane;

use crate::platform::{address, files};
use crate::stores::stores;
use crate::tables::{LessonTable, PhraseTable, RoomScores};
use crate::widgets::{Choice, Fill, Segmented, Slot};
use crate::wording::{lesson, translator as text};
use parlour::translate::shown::TranslationShown;

pub use style::OwnStyle;
pub use translation::Translation;

#[component]
pub fn TranslatorPane() -> impl IntoView {
    let store = stores().translator;
    files::on_drop(move |file| store.open_file(file));
    let activity = Memo::new(move |_| store.read().activity);
    let choose_activity = move |activity: Activity| {
        store.change(|translator| translator.activity = activity);
    };
    let activities = || {
        let all = [
            (Activity::Translate, text::TRANSLATE),
            (Activity::Learn, lesson::LEARN),
            (Activity::Practise, lesson::PRACTISE),
            (Activity::Challenge, text::CHALLENGE),
        ];
        Vec::from(all.map(|(activity, name)| (activity, name.into())))
    };
    view! {
        <Fill place=Slot::Mode>
            <Choice label=text::ACTIVITY class="unlabelled" options=activities chosen=move || activity.get() on_choose=choose_activity />
        </Fill>
        <Fill>
            <Show when=move || store.read().draft.game == Game::PigLatin && activity.get() != Activity::Translate>
                <OwnStyle />
            </Show>
        </Fill>
        <div class="pane translator">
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
                        on_choose=move |mode: Mode| store.change(|translator| translator.draft.mode = mode)
                    />
                </Show>
            </div>
            <Show when=move || activity.get() == Activity::Translate>
                <TranslateStage />
            </Show>
            <Show when=move || activity.get() == Activity::Learn>
                <LessonTable />
            </Show>
            <Show when=move || matches!(activity.get(), Activity::Practise | Activity::Challenge)>
                <PhraseTable />
            </Show>
        </div>
    }
}

#[component]
fn TranslateStage() -> impl IntoView {
    let translation = Translation::new();
    let shown = translation.shown;
    view! {
        <RoomScores />
        <div class="side-by-side">
            <div class="stage">
                <output::Output shown translation=Some(translation) />
                <how::How shown>
                    <how::Readings translation />
                </how::How>
            </div>
            <input::Input translation />
        </div>
        <actions::Actions translation />
    }
}

/// A translation as the audience sees it.
#[component]
pub fn ShownTranslation(shown: Memo<TranslationShown>) -> impl IntoView {
    view! {
        <div class="stage">
            <output::Output shown translation=None />
            <how::How shown />
        </div>
    }
}
