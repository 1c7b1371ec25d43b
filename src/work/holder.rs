//! The work in each save, for when a whole save gives way to another.

use super::{Holder, Place, Settings, Thing};
use crate::chess::collection::Collection;
use crate::chess::free_board::FreeBoard;
use crate::chess::play::Chess;
use crate::hangman::play::Hangman;
use crate::matches::Match;
use crate::party::Party;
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
        let is_work = self.round.list.is_none() || self.round.is_played();
        Vec::from_iter(is_work.then_some(Thing::Round(self.round)))
    }
}

impl Holder for Party {
    fn into_things(self) -> Vec<Thing> {
        Vec::from_iter(self.is_work().then_some(Thing::Scores(self)))
    }
}

impl Holder for Option<Match> {
    fn into_things(self) -> Vec<Thing> {
        Vec::from_iter(self.map(Thing::Match))
    }
}

impl Holder for Settings {
    fn into_things(self) -> Vec<Thing> {
        Vec::from_iter((self != Self::default()).then_some(Thing::Settings(self)))
    }
}

impl Holder for Place {
    fn into_things(self) -> Vec<Thing> {
        Vec::new()
    }
}
