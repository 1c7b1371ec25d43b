//! One round's stage, keys and buttons, in a match or out of one.

use leptos::prelude::*;
use parlour::hangman::{Game, Input, NotPlayed, Status};

use super::actions::Actions;
use super::mask::Mask;
use super::picture::Picture;
use super::status::RoundStatus;
use crate::panes::party::HostOnly;
use crate::platform::page::drop_focus;
use crate::stores::place::PlaceStore;
use crate::widgets::{Keyboard, on_game_key};

/// `first` comes before the round's own buttons, and `children` after them.
#[component]
pub fn HangmanRound(
    game: Memo<Game>,
    #[prop(into)] caption: Signal<String>,
    #[prop(into)] can_undo: Signal<bool>,
    on_input: Callback<Input, Result<(), NotPlayed>>,
    #[prop(into)] on_undo: Callback<()>,
    #[prop(into)] first: ViewFn,
    children: Children,
) -> impl IntoView {
    // A refusal is shown only for the game that it was given in.
    let refused: RwSignal<Option<(Game, NotPlayed)>> = RwSignal::new(None);
    let refusal = Memo::new(move |_| {
        refused
            .get()
            .filter(|it| it.0 == *game.read())
            .map(|it| it.1)
    });
    let guess = move |letter: String| {
        refused.set(
            on_input
                .run(Input::Letter(letter))
                .err()
                .map(|it| (game.get(), it)),
        )
    };
    let keys = Memo::new(move |_| {
        let game = game.read();
        Vec::from_iter(
            game.word()
                .keyboard()
                .into_iter()
                .map(|key| (key, game.key_state(key))),
        )
    });
    on_game_key(move |key, event| {
        let letters = game.read().letters_of_key(key);
        let is_letter = !letters.is_empty();
        if is_letter {
            drop_focus();
            letters.into_iter().for_each(guess);
        } else if key == "Backspace" && !event.repeat() {
            on_undo.run(());
        }
        is_letter
    });
    let is_for_show = expect_context::<PlaceStore>().is_screen;
    view! {
        <div class="side-by-side">
            <div class="stage round" class:won=move || game.read().status() == Status::Won>
                <Picture game />
                <RoundStatus game caption refusal />
                <Mask game />
            </div>
            <Keyboard
                alphabet=move || game.read().word().alphabet()
                keys
                enabled=Memo::new(move |_| game.read().status() == Status::Ongoing)
                is_for_show
                on_key=move |key: char| guess(key.to_string())
            />
        </div>
        <HostOnly>
            <div class="row actions">{first.run()} <Actions game can_undo on_input on_undo /> {children()}</div>
        </HostOnly>
    }
}
