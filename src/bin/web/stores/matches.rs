//! The match that is being played, if any.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::chess::exercise::attempt::Attempt;
use parlour::hangman::{Input, NotPlayed};
use parlour::matches::{Match, Plan, Supplies};
use parlour::party::{Party, TeamId};
use parlour::save::names;
use parlour::work::{Holder, Thing};

use super::hangman::HangmanStore;
use super::lists::ListStore;
use super::party::PartyStore;
use super::replaced::ReplacedStore;
use super::saved::Saved;
use super::settings::SettingsStore;
use crate::platform::clock::random_seed;
use crate::platform::sounds::Sound;
use crate::wording::alphabets::page_alphabet;
use crate::wording::party as text;

#[derive(Clone, Copy)]
pub struct MatchStore {
    pub(super) saved: Saved<Option<Match>>,
    party: PartyStore,
    hangman: HangmanStore,
    lists: ListStore,
    settings: SettingsStore,
    replaced: ReplacedStore,
}

impl MatchStore {
    pub(super) fn new() -> Self {
        Self {
            saved: Saved::load(names::MATCH, || None),
            party: expect_context(),
            hangman: expect_context(),
            lists: expect_context(),
            settings: expect_context(),
            replaced: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = Option<Match>> {
        self.saved.read()
    }

    pub fn draw(self, plan: Plan, team_count: usize) -> Option<Match> {
        let supplies = Supplies {
            lists: &self.lists.read(),
            team_count,
            page: page_alphabet(),
            miss_limit: self.hangman.read().miss_limit,
            seed: random_seed(),
        };
        Match::draw(plan, supplies)
    }

    /// It starts from no points. The last match and its scores are kept.
    pub fn start(self, mut drawn: Match) {
        let scores = self.party.change(Party::clear_scores).map(Thing::Scores);
        drawn.choose_starter(&self.party.read());
        let last = self.saved.update(|it| it.replace(drawn));
        self.replaced
            .keep_quietly(last.into_things().into_iter().chain(scores));
        self.party.reset_clock(true);
    }

    pub fn end(self) {
        let last = self.saved.update(Option::take);
        self.replaced.keep(last.into_things(), text::MATCH_ENDED);
        self.party.reset_clock(false);
    }

    pub fn advance(self) {
        let was_playing = self.read().as_ref().is_some_and(|it| it.round().is_some());
        self.step(Match::advance);
        if was_playing && self.read().as_ref().is_some_and(|it| it.round().is_none()) {
            self.settings.play(Sound::Finale);
        }
    }

    pub fn go_back(self) {
        self.step(Match::go_back);
    }

    pub fn award(self, team: TeamId) {
        self.saved.update(|it| {
            it.as_mut()
                .map(|it| self.party.award(|party| it.award(team, party)))
        });
        self.party.reset_clock(false);
    }

    pub fn play(self, input: &Input) -> Result<(), NotPlayed> {
        self.saved.update(|it| {
            let round = it.as_mut().and_then(Match::hangman_mut);
            self.party.play(round.ok_or(NotPlayed::GameOver)?, input)
        })
    }

    pub fn work_on_puzzle(self, work: impl FnOnce(&mut Attempt)) {
        let turn = || self.read().as_ref()?.round()?.turn(&self.party.read());
        let before = turn();
        self.saved.update(|it| {
            it.as_mut()
                .map(|it| self.party.award(|party| it.work_on_puzzle(party, work)))
        });
        if turn() != before {
            self.party.reset_clock(turn().is_some());
        }
    }

    pub fn pass_turn(self) {
        self.step(|it, party| {
            it.hangman_mut()
                .into_iter()
                .for_each(|round| round.pass_turn(party))
        });
    }

    fn step(self, step: impl FnOnce(&mut Match, &mut Party)) {
        self.saved.update(|it| {
            it.as_mut()
                .map(|it| self.party.change(|party| step(it, party)))
        });
        let is_turn = self
            .read()
            .as_ref()
            .and_then(Match::round)
            .is_some_and(|it| !it.is_over());
        self.party.reset_clock(is_turn);
    }
}
