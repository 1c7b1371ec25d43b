use std::ops::Deref;

use leptos::prelude::*;
use parlour::chess::diagram::Diagram;
use parlour::chess::interaction::{Gesture, Interaction};
use parlour::chess::pgn::Record;
use parlour::chess::play::{Chess, NamedGame};
use parlour::chess::position::SetupError;
use parlour::save::names;
use parlour::work::Thing;

use super::lasting::lasting;
use super::replaced::ReplacedStore;
use super::saved::Saved;
use crate::wording::chess as text;

#[derive(Clone, Copy)]
pub struct ChessStore {
    pub(super) saved: Saved<Chess>,
    interaction: RwSignal<Interaction>,
    replaced: ReplacedStore,
}

impl ChessStore {
    pub(super) fn new() -> Self {
        Self {
            saved: Saved::load(names::CHESS, Chess::default),
            interaction: lasting(Interaction::default()),
            replaced: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = Chess> {
        self.saved.read()
    }

    pub fn interaction(self) -> impl Deref<Target = Interaction> {
        self.interaction.read()
    }

    pub fn respond(self, gesture: Gesture) {
        (self.saved).update(|chess| self.interaction.write().respond(chess, gesture));
    }

    /// Changes the position, and tidies away whatever belonged to the last one.
    pub fn change<R>(self, change: impl FnOnce(&mut Chess) -> R) -> R {
        self.interaction.set(Interaction::default());
        self.saved.update(change)
    }

    /// Changes something that leaves the position as it is.
    pub fn adjust(self, change: impl FnOnce(&mut Chess)) {
        self.saved.update(change);
    }

    pub fn load(self, record: Record) {
        self.put_away(self.change(|chess| chess.load(record)));
    }

    pub fn play_from(self, diagram: &Diagram) -> Result<(), SetupError> {
        self.put_away(self.change(|chess| chess.play_from(diagram))?);
        Ok(())
    }

    pub fn open_position(self, diagram: &Diagram) -> Result<(), SetupError> {
        self.put_away(self.change(|chess| chess.open_position(diagram))?);
        Ok(())
    }

    fn put_away(self, game: Option<NamedGame>) {
        self.replaced
            .keep(game.map(Thing::from), text::GAME_REPLACED);
    }
}
