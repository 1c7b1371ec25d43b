//! A question, and what has been done about it.

use std::collections::BTreeMap;

use super::answers::Answers;
use super::command::{Action, PlayerEvent, PlayerId, TeamId};
use super::grading::{Grading, Miss};
use crate::rounds::{Attempt, HouseRules, Played, Progress, Refused, Way};

/// Where a question came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Dealt,
    Host,
    Players(Vec<PlayerId>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The team is the one whose go it was.
    OnStage(Action, Option<TeamId>),
    OnDevice(PlayerId, PlayerEvent),
    /// This team has no device, so the round does not end when the devices have finished.
    OnPaper(TeamId),
    /// These teams were playing when the round ended.
    Teams(Vec<TeamId>),
    HoldBack(String),
    ShowAuthor,
}

/// Only the question, its origin, the way and the events are facts. The rest follows from replaying them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    question: Attempt,
    origin: Origin,
    way: Way,
    /// Each event comes with whether a person chose to do it.
    events: Vec<(Event, bool)>,
    /// The attempt on the stage, once it has been played on.
    attempt: Option<Attempt>,
    progress: Progress,
    /// The team whose go solved it.
    solver: Option<TeamId>,
    marks: BTreeMap<Option<TeamId>, bool>,
    /// The misses on the stage in words, each with the team whose go it was.
    misses: Vec<(Option<TeamId>, Miss)>,
    answers: Answers,
    teams_on_paper: Vec<TeamId>,
    /// The teams that were there at its end. An older save does not say.
    teams_present: Option<Vec<TeamId>>,
    are_devices_closed: bool,
    is_closed: bool,
    is_author_shown: bool,
    /// The index of the event that ended it.
    ended_by: Option<usize>,
    was_solved_before_restart: bool,
}

impl Round {
    /// With no `way`, it is played in the usual way of its kind.
    pub fn new(question: Attempt, origin: Origin, way: Option<Way>) -> Self {
        let authors = match &origin {
            Origin::Players(authors) => authors.clone(),
            Origin::Dealt | Origin::Host => Vec::new(),
        };
        Self {
            way: way.unwrap_or(question.rules().way),
            question,
            origin,
            events: Vec::new(),
            attempt: None,
            progress: Progress::Open,
            solver: None,
            marks: BTreeMap::new(),
            misses: Vec::new(),
            answers: Answers::new(authors),
            teams_on_paper: Vec::new(),
            teams_present: None,
            are_devices_closed: false,
            is_closed: false,
            is_author_shown: false,
            ended_by: None,
            was_solved_before_restart: false,
        }
    }

    /// The same round, before anything was done in it.
    pub fn unplayed(&self) -> Self {
        Self::new(self.question.clone(), self.origin.clone(), Some(self.way))
    }

    /// An event that can no longer happen, as after an undo or a change of the rules, is dropped.
    pub fn after(mut self, events: impl IntoIterator<Item = Event>) -> Self {
        for event in events {
            _ = self.record(event);
        }
        self
    }

    pub fn question(&self) -> &Attempt {
        &self.question
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn way(&self) -> Way {
        self.way
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.events.iter().map(|(event, _)| event)
    }

    /// The attempt that is on the stage.
    pub fn attempt(&self) -> &Attempt {
        self.attempt.as_ref().unwrap_or(&self.question)
    }

    pub fn answers(&self) -> &Answers {
        &self.answers
    }

    pub fn teams_on_paper(&self) -> &[TeamId] {
        &self.teams_on_paper
    }

    /// Whether a person has done anything in it.
    pub fn is_played(&self) -> bool {
        self.events.iter().any(|(_, was_chosen)| *was_chosen)
    }

    pub fn has_begun(&self) -> bool {
        let is_begin = |event: &Event| matches!(event, Event::OnStage(Action::Begin, _));
        self.is_played() || self.events().any(is_begin)
    }

    pub fn is_over(&self) -> bool {
        self.is_closed || self.progress != Progress::Open
    }

    pub fn is_scored(&self) -> bool {
        self.question.rules().is_scored
    }

    /// Whether a player wrote its word, and the room has yet to be told who.
    pub fn hides_author(&self) -> bool {
        !self.answers.authors().is_empty() && !self.is_author_shown
    }

    pub fn is_open_to_devices(&self) -> bool {
        !self.is_over() && !self.are_devices_closed
    }

    /// A game that is played by guessing cannot be written down, so the teams with no device play
    /// it on the stage. They wait for the devices, to which their guesses would be clues.
    pub fn owes_a_go_on_stage(&self) -> bool {
        !self.teams_on_paper.is_empty() && self.question.rules().way == Way::InTurns
    }

    pub fn is_in_turns(&self) -> bool {
        self.way == Way::InTurns || (self.are_devices_closed && self.owes_a_go_on_stage())
    }

    /// The team that had the first go.
    pub fn starter(&self) -> Option<TeamId> {
        match self.events().next()? {
            Event::OnStage(_, team) if self.way == Way::InTurns => *team,
            _ => None,
        }
    }

    /// A tick shows the answer, so it waits while anybody can still guess on the stage or a device.
    pub fn can_be_marked(&self) -> bool {
        let is_written = !self.is_in_turns() || self.question.is_answered_aloud();
        self.is_over() || (is_written && self.answers.attendees().next().is_none())
    }

    /// Whether anybody on the stage got it, or most on their devices did. What is answered aloud
    /// with no teams is got unless the host says not.
    pub fn is_solved(&self, has_teams: bool) -> bool {
        let on_devices = self.answers.solvers().count();
        if on_devices > 0 {
            return 2 * self.answers.right_count() > on_devices;
        }
        let is_taken_as_got =
            !has_teams && self.question.is_answered_aloud() && self.marks.is_empty();
        self.was_solved_before_restart
            || self.marks.values().any(|is_right| *is_right)
            || (self.progress == Progress::Right && !self.marks.contains_key(&self.solver))
            || (self.is_closed && is_taken_as_got)
    }

    /// Whether each team that the stage or the host has judged was right. The host has the last word.
    pub fn verdicts(&self) -> BTreeMap<TeamId, bool> {
        let mut verdicts = BTreeMap::from_iter(self.solver.map(|team| (team, true)));
        for (team, is_right) in &self.marks {
            verdicts.extend(team.map(|team| (team, *is_right)));
        }
        verdicts
    }

    /// How a team did on the stage or on paper or, with none, whoever played it alone.
    pub fn grading(&self, team: Option<TeamId>) -> Grading {
        let own = self.misses.iter().filter(|(whose, _)| *whose == team);
        let misses = Vec::from_iter(own.map(|(_, miss)| miss.clone()));
        let was_shown = self
            .events()
            .any(|event| matches!(event, Event::OnStage(Action::Reveal, _)));
        let is_right = match team {
            Some(team) => self.verdicts().get(&team) == Some(&true),
            None => self.was_solved_before_restart || (self.progress.is_right() && !was_shown),
        };
        let had_no_chance = self.is_in_turns() && self.solver.is_some() && misses.is_empty();
        let was_away = match (team, &self.teams_present) {
            (Some(team), Some(present)) => !present.contains(&team),
            _ => false,
        };
        if !is_right && (had_no_chance || was_away || !self.is_played()) {
            return Grading::Absent;
        }
        let grading = Grading::new(is_right, self.attempt().hints_used() > 0, &misses);
        match grading {
            // An exercise can fall short with no miss, as by taking too many moves.
            Grading::Right if team.is_none() && self.progress == Progress::RightAtLast => {
                Grading::Helped(String::new())
            }
            // A test has no help that a pupil could ask for.
            Grading::Helped(_) if self.question().is_in_a_test() => Grading::ShownFirst,
            _ => grading,
        }
    }

    /// The same round, as if `player` had never come.
    pub(super) fn without(&self, player: PlayerId) -> Self {
        let is_theirs = |event: &&Event| matches!(event, Event::OnDevice(who, _) if *who == player);
        let others = self.events().filter(|event| !is_theirs(event));
        self.unplayed().after(others.cloned())
    }

    /// Gives what the event's play came to, if it had one.
    pub(super) fn record(&mut self, event: Event) -> Result<Option<Played>, Refused> {
        let played = match &event {
            Event::OnStage(action, team) => self.act(action, *team)?,
            Event::OnDevice(player, event) => self.record_on_device(*player, event)?,
            Event::OnPaper(team) if self.is_over() || self.teams_on_paper.contains(team) => {
                return Err(Refused::NotNow);
            }
            Event::HoldBack(typed) => {
                self.answers.hold_back(typed)?;
                None
            }
            Event::ShowAuthor if !self.is_over() || !self.hides_author() => {
                return Err(Refused::NotNow);
            }
            Event::ShowAuthor => {
                self.is_author_shown = true;
                None
            }
            Event::Teams(_) if !self.is_over() || self.teams_present.is_some() => {
                return Err(Refused::NotNow);
            }
            Event::Teams(teams) => {
                self.teams_present = Some(teams.clone());
                None
            }
            Event::OnPaper(team) => {
                self.teams_on_paper.push(*team);
                None
            }
        };
        let was_chosen = match event {
            Event::OnStage(..) | Event::OnDevice(_, PlayerEvent::Play(_)) => {
                played != Some(Played::Automatic)
            }
            _ => false,
        };
        if self.is_over() {
            self.ended_by.get_or_insert(self.events.len());
        }
        self.events.push((event, was_chosen));
        Ok(played)
    }

    /// Whether [`Self::take_back`] could open it again, now that it is over or closed to devices.
    pub(super) fn could_reopen(&self) -> bool {
        let last = self.last_choice_on_stage();
        let last_event = last.map(|index| &self.events[index].0);
        // A word that was uncovered again would take with it the answers that came after.
        let cover = self.question.shown(false).cover().map(Action::Play);
        matches!(last_event, Some(Event::OnStage(action, _)) if *action == Action::CloseDevices || Some(action) == cover.as_ref())
            || (self.ended_by.is_some() && last <= self.ended_by)
    }

    /// Takes back the last thing done on the stage, and whatever the computer did after it.
    pub(super) fn take_back(&mut self) {
        let last = self.last_choice_on_stage().unwrap_or(self.events.len());
        let kept = self
            .events()
            .enumerate()
            .filter(|(index, event)| *index < last || !matches!(event, Event::OnStage(..)));
        *self = self.unplayed().after(kept.map(|(_, event)| event.clone()));
    }

    pub(super) fn follow(&mut self, rules: HouseRules) {
        if self.events.is_empty() {
            self.question.follow(rules);
        }
    }

    fn last_choice_on_stage(&self) -> Option<usize> {
        let mut events = self.events.iter();
        events.rposition(|(event, was_chosen)| *was_chosen && matches!(event, Event::OnStage(..)))
    }

    fn record_on_device(
        &mut self,
        player: PlayerId,
        event: &PlayerEvent,
    ) -> Result<Option<Played>, Refused> {
        let is_in_time = match event {
            PlayerEvent::Attend(_) if self.answers.has_left(player) => true,
            PlayerEvent::GuessAuthor(_) => self.is_over() && self.hides_author(),
            _ => self.is_open_to_devices(),
        };
        if !is_in_time {
            return Err(Refused::NotNow);
        }
        let stage = self.attempt.as_ref().unwrap_or(&self.question);
        let played = self.answers.record(player, event, stage)?;
        if self.answers.has_finished() {
            self.are_devices_closed = true;
            self.is_closed |= self.teams_on_paper.is_empty();
        }
        Ok(played)
    }

    fn act(&mut self, action: &Action, team: Option<TeamId>) -> Result<Option<Played>, Refused> {
        match action {
            Action::Play(play) if !self.is_over() => {
                let mut attempt = self.attempt().clone();
                let miss = Miss::of(&attempt, play);
                let played = attempt.play(play)?;
                if played == Played::Miss {
                    self.misses.push((team, miss));
                }
                self.progress = attempt.progress();
                if self.progress.is_right() {
                    self.solver = team;
                }
                self.attempt = Some(attempt);
                return Ok(Some(played));
            }
            Action::Pass(passing) if !self.is_over() && team == Some(*passing) => {}
            Action::Begin if !self.has_begun() => return Ok(Some(Played::Automatic)),
            Action::CloseDevices if self.is_open_to_devices() && self.owes_a_go_on_stage() => {
                self.are_devices_closed = true;
            }
            Action::Reveal if !self.is_over() => self.is_closed = true,
            Action::Mark(Some(marked), _) if self.answers.has_team(*marked) => {
                return Err(Refused::NotNow);
            }
            Action::Mark(marked, is_right)
                if self.can_be_marked() && self.marks.get(marked) != Some(is_right) =>
            {
                self.marks.insert(*marked, *is_right);
                self.is_closed = true;
            }
            Action::Accept(typed) if self.is_over() => self.answers.accept(typed)?,
            Action::Restart if self.is_closed || self.attempt.is_some() => {
                *self = Self {
                    was_solved_before_restart: self.is_solved(true),
                    events: std::mem::take(&mut self.events),
                    misses: std::mem::take(&mut self.misses),
                    ..self.unplayed()
                };
            }
            _ => return Err(Refused::NotNow),
        }
        Ok(None)
    }
}
