//! The hangman pane. The counter, the mask, the status, the keys and the picture are all read off
//! the word and the moves.

mod actions;
mod mask;
mod options;
mod picture;
mod round;
mod secret;
mod status;
mod words;

use leptos::prelude::*;
use parlour::hangman::play::Stage;
use parlour::hangman::{Input, Status};

use crate::panes::lists::GuestOffer;
use crate::panes::party::{Ending, HostOnly, Peek, Scoreboard};
use crate::stores::hangman::HangmanStore;
use crate::stores::party::PartyStore;
use crate::stores::place::PlaceStore;
use crate::widgets::{Button, Clicker, on_clicker};
use crate::wording::{hangman as text, shell};

pub use round::HangmanRound;

#[component]
pub fn HangmanPane() -> impl IntoView {
    let (store, party) = (
        expect_context::<HangmanStore>(),
        expect_context::<PartyStore>(),
    );
    if !expect_context::<PlaceStore>().is_screen {
        store.keep_first_word();
    }
    let is_playing = Memo::new(move |_| store.read().stage == Stage::Round);
    let game = Memo::new(move |_| store.read().round.game.clone());
    let round_id = Memo::new(move |_| store.read().round.id);
    let caption = Memo::new(move |_| {
        _ = round_id.get();
        store
            .progress()
            .map(|(number, count)| text::word_of(number, count))
            .unwrap_or_default()
    });
    on_clicker(move |press| match press {
        Clicker::Next if is_playing.get() && game.read().status() != Status::Ongoing => {
            store.deal()
        }
        Clicker::Next => {}
        Clicker::Back => store.undo(),
    });
    let turn = Memo::new(move |_| {
        store
            .read()
            .round
            .turn(&party.read())
            .filter(|_| is_playing.get())
    });
    let pass = Callback::new(move |()| store.pass_turn());
    let ending = move || {
        view! {
            <Ending
                recap=Memo::new(move |_| store.recap())
                on_missed=move || store.play_the_missed()
                on_again=move || store.deal()
                on_back=move || store.undo()
            >
                <words::Words />
            </Ending>
        }
    };
    view! {
        <div class="hangman">
            <Scoreboard turn on_pass=move || turn.get().map(|_| pass) is_timed=true />
            <HostOnly>
                <GuestOffer id=move || store.read().list.clone() />
                <Peek answer=move || game.read().word().text() />
            </HostOnly>
            <Show when=move || is_playing.get() fallback=ending>
                <HangmanRound
                    game
                    caption
                    can_undo=move || store.read().can_undo()
                    on_input=Callback::new(move |input: Input| store.play(&input))
                    on_undo=move || store.undo()
                    first=move || {
                        view! {
                            <Button label=shell::NEW_GAME class="primary new-game" on_press=move || store.deal() />
                        }
                    }
                >
                    <words::Words />
                    <options::Options />
                </HangmanRound>
            </Show>
        </div>
    }
}
