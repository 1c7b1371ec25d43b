//! The hangman pane. The table's signal holds the word and the moves; the counter, the mask, the
//! status, the keys, the picture, the turn and the scores are all read off those.

mod actions;
mod keyboard;
mod list_editor;
mod mask;
mod options;
mod picture;
mod secret;
mod status;
mod teams;
mod words;

use leptos::prelude::*;
use parlour::hangman::table::Table;
use parlour::hangman::{Game, NotPlayed, Status};

use crate::browser::{focus_soon, random_seed};
use crate::state::State;
use crate::storage::{Kept, Lists};
use crate::text::page_alphabet;
use crate::ui::{Later, When};

/// What the pane's parts share.
#[derive(Clone, Copy)]
struct Room {
    table: RwSignal<Table>,
    lists: Kept<Lists>,
    game: Memo<Game>,
    is_ongoing: Memo<bool>,
    /// Why the last input was not a move.
    slip: RwSignal<Option<NotPlayed>>,
}

impl Room {
    fn play(self, play: impl FnOnce(&mut Game) -> Result<(), NotPlayed>) {
        let played = play(&mut self.table.write().game);
        self.slip.set(played.err());
        if played.is_ok() && !self.is_ongoing.get() {
            focus_soon(".new-game");
        }
    }

    /// Changes the table in a way that may start a new round.
    fn change(self, change: impl FnOnce(&mut Table)) {
        self.table.update(change);
        self.slip.set(None);
    }

    fn deal(self) {
        self.change(|table| {
            table.deal_next(&self.lists.shelf().read(), page_alphabet(), random_seed())
        });
    }

    fn undo(self) {
        self.change(|table| table.game.undo());
    }
}

#[component]
pub fn HangmanPane(state: State) -> AnyView {
    let game = Memo::new(move |_| state.hangman.read().game.clone());
    let room = Room {
        table: **state.hangman,
        lists: state.lists,
        game,
        is_ongoing: Memo::new(move |_| game.read().status() == Status::Ongoing),
        slip: RwSignal::default(),
    };
    view! {
        <div class="hangman">
            <When is=move || !room.table.read().contest.teams().is_empty()>
                <teams::Scoreboard room />
            </When>
            <div class="stage">
                <Later>
                    <picture::Picture room />
                    <status::RoundStatus room />
                </Later>
                <mask::Mask room />
            </div>
            <keyboard::Keyboard room />
            <div class="row actions">
                <Later>
                    <actions::Actions room />
                    <words::Words room />
                    <teams::Teams room />
                    <options::Options room />
                </Later>
            </div>
        </div>
    }
    .into_any()
}
