//! The translator pane.

mod actions;
mod challenge;
mod how;
mod input;
mod output;
mod pages;

use leptos::prelude::*;
use parlour::save::Challenge;
use parlour::translate::annotated::Annotated;
use parlour::translate::pig_latin::Decoder;
use parlour::translate::{Game, Mode};

use crate::browser::{files, focus_soon, random_seed};
use crate::route::Route;
use crate::state::State;
use crate::text::{Phrase, translator as text};
use crate::ui::{Button, Later, Segmented, When, toast};

const MAX_CHARS: usize = 2_000_000;

/// What the pane's parts share.
#[derive(Clone, Copy)]
struct Desk {
    state: State,
    /// The translation, or what to say in its place.
    translation: Memo<Result<Annotated, Phrase>>,
    /// The index of the word whose working is shown.
    chosen: RwSignal<Option<usize>>,
    page: RwSignal<usize>,
}

impl Desk {
    fn with<T>(self, read: impl FnOnce(&Annotated) -> T) -> Option<T> {
        self.translation.read().as_ref().ok().map(read)
    }
}

/// Puts `text` in the box, with a way back to what was there.
pub fn replace_text(state: State, text: String, mode: Option<Mode>) {
    let before = state.translator.get_untracked();
    let is_loss = !before.text.trim().is_empty() && before.text != text;
    state.translator.update(|it| {
        (it.text, it.mode) = (text, mode.unwrap_or(it.mode));
        it.choices.clear();
        it.challenge = None;
    });
    if is_loss {
        toast::offer_undo(text::REPLACED.get(), move || {
            state.translator.set(before.clone())
        });
    }
}

fn is_too_long(text: &str) -> bool {
    text.len() > MAX_CHARS && text.chars().count() > MAX_CHARS
}

#[component]
pub fn TranslatorPane(state: State) -> AnyView {
    let translator = **state.translator;
    let game = Memo::new(move |_| state.last_language_game.get());
    let decoder = StoredValue::new(Decoder::default());
    let translation = Memo::new(move |_| {
        let it = translator.read();
        let prompt = text::prompt(game.get(), it.mode);
        if is_too_long(&it.text) {
            return Err(text::TOO_LONG);
        }
        let text = if it.text.trim().is_empty() {
            ""
        } else {
            &it.text
        };
        Annotated::new(
            game.get(),
            it.mode,
            text,
            &it.choices,
            &mut decoder.write_value(),
        )
        .map_err(|_| prompt)
    });
    let desk = Desk {
        state,
        translation,
        chosen: RwSignal::new(None),
        page: RwSignal::new(0),
    };
    files::on_drop(move |file| actions::open_file(state, file));

    let in_challenge = Memo::new(move |_| translator.read().challenge.is_some());
    let toggle_challenge = move || {
        let fresh = Challenge {
            seed: random_seed(),
            presses: 0,
        };
        translator.write().challenge = (!in_challenge.get()).then_some(fresh);
        focus_soon(".advance");
    };
    const GAMES: [Game; 2] = [Game::PigLatin, Game::Gibberish];
    const MODES: [Mode; 2] = [Mode::Encode, Mode::Decode];
    view! {
        <div class="translator">
            <div class="row choices">
                <Later>
                    <Segmented
                        label=text::LANGUAGE_GAME
                        options=&[text::PIG_LATIN, text::GIBBERISH]
                        chosen=move || usize::from(game.get() == GAMES[1])
                        on_choose=|index: usize| drop(
                            location().set_hash(&Route::Translate(GAMES[index]).href()),
                        )
                    />
                    <When is=move || !in_challenge.get()>
                        <Segmented
                            label=text::DIRECTION
                            options=&[text::ENCODE, text::DECODE]
                            chosen=move || usize::from(translator.read().mode == MODES[1])
                            on_choose=move |index: usize| translator.write().mode = MODES[index]
                        />
                    </When>
                    <Button
                        label=text::CHALLENGE
                        class="at-end"
                        pressed=in_challenge
                        on_press=toggle_challenge
                    />
                </Later>
            </div>
            {move || match in_challenge.get() {
                true => view! { <challenge::ChallengeStage translator game /> }.into_any(),
                false => {
                    view! {
                        <div class="stage">
                            <output::Output desk />
                            <Later>
                                <how::How desk />
                            </Later>
                        </div>
                        <input::Input desk />
                        <div class="row actions">
                            <Later>
                                <actions::Actions desk />
                            </Later>
                        </div>
                    }
                        .into_any()
                }
            }}
        </div>
    }
    .into_any()
}
