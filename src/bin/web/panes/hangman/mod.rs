//! The hangman pane. The counter, the mask, the status, the keys, the picture, the turn and the
//! scores are all read off the word and the moves.

mod actions;
mod mask;
mod options;
mod picture;
mod secret;
mod status;
mod teams;
mod words;

use leptos::prelude::*;
use parlour::hangman::{NotPlayed, Status};

use crate::panes::lists::GuestOffer;
use crate::stores::hangman::HangmanStore;
use crate::widgets::{Keyboard, on_game_key};

#[component]
pub fn HangmanPane() -> impl IntoView {
    let store: HangmanStore = expect_context();
    store.keep_first_word();
    let game = Memo::new(move |_| store.read().round.game.clone());
    let keys = Memo::new(move |_| {
        let game = game.read();
        Vec::from_iter(
            game.word()
                .keyboard()
                .into_iter()
                .map(|key| (key, game.key_state(key))),
        )
    });
    on_game_key(move |key, _| {
        let is_letter = game.read().read_letter(key) != Err(NotPlayed::NotALetter);
        if is_letter {
            store.play(|game| game.guess_letter(key));
        } else if key == "Backspace" {
            store.adjust(|it| it.round.game.undo());
        }
        is_letter
    });
    view! {
        <div class="hangman">
            <GuestOffer id=move || store.read().list.clone() />
            <Show when=move || !store.read().contest.teams.is_empty()>
                <teams::Scoreboard />
            </Show>
            <div class="stage">
                <picture::Picture game />
                <status::RoundStatus game />
                <mask::Mask game />
            </div>
            <Keyboard
                alphabet=move || game.read().word().alphabet()
                keys
                enabled=Memo::new(move |_| game.read().status() == Status::Ongoing)
                on_key=move |key: char| store.play(|game| game.guess_letter(&key.to_string()))
            />
            <div class="row actions">
                <actions::Actions game />
                <words::Words />
                <teams::Teams />
                <options::Options />
            </div>
        </div>
    }
}
