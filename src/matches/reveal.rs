//! What the big screen is given of the players: how they are getting on, and then each beat.

use std::cmp::Reverse;

use super::avatar::Avatar;
use super::awards::{Award, awards};
use super::show::Beat;
use super::state::Match;
use super::view::{BeatView, PlayerProgress, WrongAnswer};
use crate::rounds::{Attempt, Progress};
use crate::session::{PlayerAttempt, PlayerId, Round, Session};

/// More names than this could not be read from across a room.
pub const MOST_NAMED: usize = 40;
const MOST_WRONG_ANSWERS: usize = 8;
const MOST_NAMED_FOR_ONE_MISS: usize = 4;

impl Match {
    pub fn avatar(&self, id: PlayerId) -> Option<Avatar> {
        self.players().avatar(id, &self.facts().teams)
    }

    /// Nobody who has been removed is among them, and a crowd has no names.
    pub(super) fn avatars(&self, ids: impl IntoIterator<Item = PlayerId>) -> Vec<Avatar> {
        let mut avatars = Vec::from_iter(ids.into_iter().filter_map(|id| self.avatar(id)));
        if avatars.len() > MOST_NAMED {
            avatars.iter_mut().for_each(|avatar| avatar.name.clear());
        }
        avatars
    }

    /// How each player is getting on in an open round. A face would give away a word's author by being
    /// missing, and a child's would show who is losing.
    pub(super) fn progress(&self, round: &Round) -> Vec<PlayerProgress> {
        let mut solvers = Vec::from_iter(round.answers().solvers());
        solvers.retain(|(id, _)| self.players().is_playing(*id));
        let shows_losing = round.question().percent_lost().is_some();
        let protects_children = shows_losing && !self.facts().show.is_for_grown_ups();
        let is_a_crowd = solvers.len() > MOST_NAMED;
        if round.hides_author() || protects_children {
            // In the order of their ids, a gap would tell who is missing.
            solvers.sort_by_key(|(_, own)| {
                (own.started_after().unwrap_or(usize::MAX), Reverse(own.goes))
            });
        }
        let progress = |(id, own): (PlayerId, &PlayerAttempt)| {
            let attempt = own.attempt.as_ref().unwrap_or(round.question());
            let is_saved = shows_losing && own.progress.is_right();
            // In a crowd, a face would cover its snowman.
            let waits_to_be_saved = protects_children || (shows_losing && is_a_crowd);
            let is_hidden = round.hides_author() || (waits_to_be_saved && !is_saved);
            let mut who = if is_hidden { None } else { self.avatar(id) };
            if is_a_crowd && let Some(who) = &mut who {
                who.name.clear();
            }
            PlayerProgress {
                who,
                is_done: own.progress != Progress::Open,
                is_saved,
                percent_lost: attempt.percent_lost(),
                is_odd_go: own.goes % 2 == 1,
            }
        };
        solvers.into_iter().map(progress).collect()
    }

    /// Each beat holds only what it shows, so no screen has the next one's secret.
    pub(super) fn beat_view(&self, session: &Session, beat: Beat) -> BeatView {
        let mut view = BeatView::default();
        match (beat, session.round()) {
            (Beat::Everyone, _) => view.awards = self.everyone(session),
            (_, None) => {}
            (Beat::WhoWroteIt, Some(round)) => {
                view.faces = self.avatars(self.suspects());
                view.count = round.answers().guess_count();
                view.out_of = round.answers().attendees().count();
            }
            (Beat::Author, Some(round)) => {
                let answers = round.answers();
                view.faces = self.avatars(answers.authors().iter().copied());
                view.count = answers
                    .solvers()
                    .filter(|(id, _)| answers.has_named_author(*id))
                    .count();
                view.out_of = answers.solvers().count();
            }
            (Beat::Winners, Some(round)) => {
                let answers = round.answers();
                let mut solvers = Vec::from_iter(answers.solvers());
                solvers.retain(|(id, _)| self.players().is_playing(*id));
                view.out_of = solvers.len();
                solvers.retain(|(_, own)| answers.misses_before_right(own).is_some());
                solvers.sort_by_key(|(_, own)| own.rank);
                view.count = solvers.len();
                view.faces = self.avatars(solvers.into_iter().map(|(id, _)| id));
            }
            (Beat::Misses, Some(round)) => view.wrong_answers = self.wrong_answers(round),
            (Beat::Answer | Beat::Standings | Beat::Third | Beat::Second | Beat::First, _) => {}
        }
        if let Some(round) = session.round() {
            view.answer = round.attempt().answer();
        }
        view
    }

    /// Children's have no names, and a class is shown only its commonest misspelling, so as not to learn the others.
    fn wrong_answers(&self, round: &Round) -> Vec<WrongAnswer> {
        let is_for_grown_ups = self.facts().show.is_for_grown_ups();
        let is_spelling = matches!(round.question(), Attempt::Spelling(_));
        let most = if is_spelling && !is_for_grown_ups {
            1
        } else {
            MOST_WRONG_ANSWERS
        };
        let mut shown = Vec::new();
        for (typed, mut players) in round.answers().near_misses() {
            players.retain(|id| self.players().is_playing(*id));
            let count = players.len();
            players.truncate(if is_for_grown_ups {
                MOST_NAMED_FOR_ONE_MISS
            } else {
                0
            });
            if count > 0 && shown.len() < most {
                let by = self.avatars(players);
                shown.push(WrongAnswer { typed, count, by });
            }
        }
        shown
    }

    fn everyone(&self, session: &Session) -> Vec<(Avatar, Award)> {
        let mut awards = awards(session);
        let totals = self
            .contest()
            .map(|contest| contest.totals().players)
            .unwrap_or_default();
        let mut ids = Vec::from_iter(awards.keys().copied());
        ids.sort_by_key(|id| Reverse(totals.get(id)));
        let awarded = |id: PlayerId| Some((self.avatar(id)?, awards.remove(&id)?));
        ids.into_iter().filter_map(awarded).collect()
    }
}
