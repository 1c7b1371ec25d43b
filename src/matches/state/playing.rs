//! Starting the rounds, and playing them.

use std::collections::BTreeMap;

use super::{Applied, Effect, Match};
use crate::matches::clock::Clock;
use crate::matches::contest::Contest;
use crate::matches::phase::{Phase, State};
use crate::matches::refusal::Refusal;
use crate::matches::request::Control;
use crate::matches::show::Beat;
use crate::rounds::Attempt;
use crate::session::{Action, Change, Command, Origin, Round, RoundId, Session};
use crate::time::Millis;

impl Match {
    pub(super) fn start(&mut self, session: Session, now: Millis) -> Applied {
        // The room may have opened or closed since the deal, and a button may be pressed twice.
        let is_as_dealt = session.rules() == self.rules();
        if !is_as_dealt || (self.is_under_way() && !self.is_vote()) {
            return Err(Refusal::NotNow);
        }
        let mut effects = self.put_away();
        // The words that the players have sent in are kept until their own match.
        let is_a_players = |round: &Round| matches!(round.origin(), Origin::Players(_));
        if session.rounds().any(is_a_players) {
            self.0.players.clear_words();
        }
        if self.room().is_none() {
            self.0.teams = self.0.teams.at_least_two();
        }
        let contest = Contest::new(session, &self.0.plan, BTreeMap::new(), true);
        let (room, _) = self.0.state.take();
        self.set_state(room, Some(contest), false);
        self.0.clock = self.0.clock.map(|clock| Clock::of(clock.seconds));
        self.0.show.is_paused = false;
        self.0.show.beat = Beat::Answer;
        self.restart_clock(now);
        effects.push(Effect::MovedOn);
        Ok(effects)
    }

    /// A game against the computer has no podium, so another can start at any point of it.
    fn is_vote(&self) -> bool {
        let round = self.session().and_then(Session::round);
        round.is_some_and(|round| !round.is_scored())
    }

    pub(super) fn ask(&mut self, question: Attempt, now: Millis) -> Applied {
        if self.contest().is_some() {
            let effects = self.change_session(Change::Ask(question), now)?;
            self.show_rounds(now);
            return Ok(effects);
        }
        let round = Round::new(question, Origin::Host, self.rules().way);
        self.start(Session::of_rounds(now as u32, self.rules(), [round]), now)
    }

    pub(super) fn control(&mut self, control: Control, now: Millis) -> Applied {
        match control {
            Control::Session(command) => self.play(Change::Command(command), now),
            Control::PlayMissed(at) => self.play_missed(at, now),
            Control::LeaveBeat(at, beat) => self.leave_beat(at, beat, now),
            Control::Pause(is_paused) => self.pause(is_paused, now),
            Control::ToggleClock if self.runs_by_itself() && self.0.show.is_paused => {
                self.pause(false, now)
            }
            Control::ToggleClock => {
                self.0.clock.as_mut().ok_or(Refusal::NotNow)?.toggle(now);
                Ok(Vec::new())
            }
        }
    }

    /// Carries out a change of the host's, who must be looking at the rounds.
    pub(super) fn play(&mut self, change: Change, now: Millis) -> Applied {
        if !matches!(self.0.state, State::Playing { .. }) {
            return Err(Refusal::NotNow);
        }
        let effects = self.change_session(change, now)?;
        // An undo may have gone back from the podium, to a round that needs a room.
        self.show_rounds(now);
        Ok(effects)
    }

    /// Puts the rounds on the stage or, if they need a room and have none, leaves them interrupted.
    pub(super) fn show_rounds(&mut self, now: Millis) {
        let phase = self.phase();
        let (room, contest) = self.0.state.take();
        self.set_state(room, contest, false);
        if self.phase() != phase {
            self.restart_clock(now);
        }
    }

    fn play_missed(&mut self, at: RoundId, now: Millis) -> Applied {
        let session = self.session().filter(|session| session.at() == at);
        let missed = session.map(Session::missed).unwrap_or_default();
        if missed.is_empty() {
            return Err(Refusal::NotNow);
        }
        let rules = self.rules();
        let again =
            |round: &Round| Round::new(round.question().clone(), round.origin().clone(), rules.way);
        let id = at.session.wrapping_add(1);
        // The players' words are still their answers to this prompt.
        let prompt = self.0.show.prompt;
        let effects = self.start(Session::of_rounds(id, rules, missed.iter().map(again)), now)?;
        self.0.show.prompt = prompt;
        Ok(effects)
    }

    pub(super) fn change_session(&mut self, change: Change, now: Millis) -> Applied {
        let teams = self.0.teams.playing();
        let is_a_players = matches!(
            change,
            Change::Player(..) | Change::OnPaper(_) | Change::HoldBack(_)
        );
        let contest = self.contest_mut()?;
        let was_over = contest.session().round().is_none_or(Round::is_over);
        let was_at = contest.session().at();
        let outcome = contest.change(change, &teams)?;
        let is_over = contest.session().round().is_none_or(Round::is_over);
        let mut cue = outcome.cue;
        if is_over != was_over || contest.session().at() != was_at {
            self.0.show.beat = Beat::Answer;
            cue = cue.or(self.beat().map(Beat::cue));
        }
        let mut effects = Vec::from_iter(cue.map(Effect::Cue));
        if outcome.has_moved_on {
            effects.push(Effect::MovedOn);
        }
        if is_over || outcome.has_moved_on || !is_a_players {
            effects.extend(self.filing());
        }
        if outcome.is_new_go {
            self.restart_clock(now);
        }
        Ok(effects)
    }

    /// Whether its results go to a class.
    pub fn is_filed(&self) -> bool {
        self.contest().is_some_and(Contest::is_filed) && !self.0.plan.class.is_empty()
    }

    pub(super) fn filing(&self) -> Option<Effect> {
        self.is_filed().then_some(Effect::FileResults)
    }

    pub(super) fn restart_clock(&mut self, now: Millis) {
        if self.0.show.is_for_grown_ups() {
            self.0.show.since = now;
        }
        let is_turn = self.phase() == Phase::Answering;
        if let Some(clock) = &mut self.0.clock {
            clock.reset(is_turn, now);
        }
    }

    /// When the time is up at one screen, it is the host who moves on.
    pub(super) fn check_clock(&mut self, now: Millis) -> Applied {
        if self.is_beat_over(now) {
            return self.move_on(now);
        }
        let session = self.session().ok_or(Refusal::NotNow)?;
        let round = session.round().ok_or(Refusal::NotNow)?;
        if !self.is_time_up(now) || !session.rules().is_on_devices || round.is_in_turns() {
            return Err(Refusal::NotNow);
        }
        let action = if round.owes_a_go_on_stage() {
            Action::CloseDevices
        } else {
            Action::Reveal
        };
        self.play(Change::Command(Command::InRound(session.at(), action)), now)
    }
}
