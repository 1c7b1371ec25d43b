//! The work in each save, for when a whole save gives way to another.

use super::{Holder, Pane, Settings, Thing};
use crate::chess::collection::Collection;
use crate::chess::free_board::FreeBoard;
use crate::chess::play::Chess;
use crate::hangman::play::Hangman;
use crate::translate::translator::Translator;

impl Holder for Translator {
    fn into_things(self) -> Vec<Thing> {
        let text = (!self.draft.is_blank()).then_some(Thing::Text(self.draft));
        let challenge = self.challenge.map(Thing::Challenge);
        text.into_iter().chain(challenge).collect()
    }
}

impl Holder for Chess {
    fn into_things(self) -> Vec<Thing> {
        let mut things = self.free_board.into_things();
        things.extend(self.game.is_work().then(|| self.game.into()));
        things
    }
}

impl Holder for FreeBoard {
    fn into_things(self) -> Vec<Thing> {
        Vec::from_iter(self.can_undo().then_some(Thing::FreeBoard(self)))
    }
}

impl Holder for Collection {
    fn into_things(self) -> Vec<Thing> {
        let can_be_kept = !self.games.is_empty() && !self.is_too_large_to_save();
        Vec::from_iter(can_be_kept.then_some(Thing::Collection(self)))
    }
}

impl Holder for Hangman {
    fn into_things(self) -> Vec<Thing> {
        let is_played = self.round.is_secret || !self.round.game.moves().is_empty();
        let round = is_played.then_some(Thing::Round(self.round));
        let scores = self
            .contest
            .is_work()
            .then_some(Thing::Scores(self.contest));
        round.into_iter().chain(scores).collect()
    }
}

impl Holder for Settings {
    fn into_things(self) -> Vec<Thing> {
        Vec::from_iter((self != Self::default()).then_some(Thing::Settings(self)))
    }
}

impl Holder for Pane {
    fn into_things(self) -> Vec<Thing> {
        Vec::new()
    }
}
