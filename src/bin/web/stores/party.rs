//! The teams, their points and their clock.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::hangman::{Input, NotPlayed, Outcome, Round, Status};
use parlour::party::Party;
use parlour::save::names;
use parlour::work::Thing;

use super::replaced::ReplacedStore;
use super::saved::Saved;
use super::settings::SettingsStore;
use crate::platform::clock::now;
use crate::platform::sounds::Sound;
use crate::wording::party as text;

#[derive(Clone, Copy)]
pub struct PartyStore {
    pub(super) saved: Saved<Party>,
    settings: SettingsStore,
    replaced: ReplacedStore,
}

impl PartyStore {
    pub(super) fn new() -> Self {
        Self {
            saved: Saved::load(names::PARTY, Party::default),
            settings: expect_context(),
            replaced: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = Party> {
        self.saved.read()
    }

    pub fn change<R>(self, change: impl FnOnce(&mut Party) -> R) -> R {
        self.saved.update(change)
    }

    /// Changes the points in a way that may have given one.
    pub fn award(self, change: impl FnOnce(&mut Party)) {
        let before = self.read().ledger.len();
        self.change(change);
        if self.read().ledger.len() > before {
            self.settings.play(Sound::Solved);
        }
    }

    pub fn clear_scores(self) {
        let before = self.change(Party::clear_scores);
        self.replaced
            .keep(before.map(Thing::Scores), text::SCORES_CLEARED);
    }

    pub fn toggle_clock(self) {
        self.change(|party| party.clock.as_mut().map(|clock| clock.toggle(now())));
    }

    /// Starts a turn's countdown, or with `is_turn` false stops it.
    pub(super) fn reset_clock(self, is_turn: bool) {
        if self.read().clock.is_some() {
            self.change(|party| {
                party
                    .clock
                    .as_mut()
                    .map(|clock| clock.reset(is_turn, now()))
            });
        }
    }

    /// Plays and scores a move of hangman, in a match or out of one.
    pub(super) fn play(self, round: &mut Round, input: &Input) -> Result<(), NotPlayed> {
        let outcome = self.change(|party| round.play(input, party))?;
        match (round.game.status(), outcome) {
            (Status::Won, _) => self.settings.play(Sound::Solved),
            (_, Outcome::Hit(_)) => self.settings.play(Sound::Hit),
            (_, Outcome::Miss) => self.settings.play(Sound::Miss),
            (Status::Ongoing, Outcome::Free) => return Ok(()),
            (Status::Lost, Outcome::Free) => {}
        }
        self.reset_clock(round.game.status() == Status::Ongoing);
        Ok(())
    }
}
