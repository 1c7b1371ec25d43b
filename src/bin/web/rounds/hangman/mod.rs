//! A word's stage. The counter, the mask, the keys and the picture are all read off the guesses.

mod actions;
mod keyboard;
mod mask;
mod picture;
mod status;

use leptos::prelude::*;
use parlour::hangman::letters_of_key;
use parlour::rounds::Play;
use parlour::rounds::hangman::{Finish, HangmanPlay, HangmanShown};

use super::{Buttons, HowTo, Side, Stand};
use crate::locales::{Phrase, how_to};
use crate::platform::page::drop_focus;
use crate::widgets::on_game_key;
use crate::wording::shell;

pub fn name(_: &HangmanShown) -> Phrase {
    shell::HANGMAN
}

pub fn how_to(_: &HangmanShown) -> Option<HowTo> {
    HowTo::new(how_to::HANGMAN, how_to::HANGMAN_FRAMES.get())
}

pub fn stage(shown: Memo<HangmanShown>, stand: Stand) -> impl IntoView {
    let guesses = Memo::new(move |_| shown.read().guesses.clone());
    let misses = Memo::new(move |_| guesses.read().iter().filter(|guess| !guess.is_hit).count());
    let misses_left = Memo::new(move |_| shown.read().miss_limit.saturating_sub(misses.get()));
    let guess = stand.hands.map(|hands| {
        Callback::new(move |letter: String| {
            hands.play.run(Play::Hangman(HangmanPlay::Letter(letter)))
        })
    });
    if let Some(guess) = guess {
        on_game_key(move |key, _| {
            let letters = letters_of_key(key);
            for letter in &letters {
                drop_focus();
                guess.run(letter.clone());
            }
            !letters.is_empty()
        });
    }
    let actions = stand
        .hands
        .map(|hands| view! { <actions::Actions shown stand hands /> });
    view! {
        <div class="side-by-side">
            <div class="stage round" class:won=move || shown.read().finish == Some(Finish::Won)>
                <picture::Drawing picture=stand.picture shown misses />
                <status::RoundStatus shown misses_left stand />
                <mask::Mask shown />
            </div>
            {(stand.side != Side::Gallery).then(|| view! { <keyboard::Keyboard shown on_key=guess /> })}
        </div>
        <Buttons stand>{actions}</Buttons>
    }
}
