//! A match's state, and the one way to change it.

mod beats;
mod command;
mod ending;
mod hosting;
mod playing;
mod set_up;

use std::sync::Arc;

use super::clock::Clock;
use super::contest::Contest;
use super::phase::{Phase, State};
use super::players::Players;
use super::refusal::Refusal;
use super::room::Room;
use super::show::Show;
use super::teams::Teams;
use crate::packs::prompt;
use crate::session::{Format, History, Plan, Session};
use crate::time::Millis;

pub use command::{Command, Effect};

/// After this long with nothing done, the guests have gone home. It is shorter than a night's sleep.
pub const IDLE_MILLISECONDS: Millis = 6 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Match(MatchFacts);

/// All that a match is made of. A match lends it out, but never for changing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchFacts {
    /// The plan, the teams and the clock are the one set-up, and are offered again for the next match.
    pub plan: Plan,
    pub teams: Teams,
    pub clock: Option<Clock>,
    pub show: Show,
    pub players: Players,
    pub state: State,
    /// The results of earlier matches, so that fresh questions are dealt first.
    pub past: Arc<History>,
    pub last_used: Millis,
}

type Applied = Result<Vec<Effect>, Refusal>;

impl Match {
    pub fn of_facts(facts: MatchFacts) -> Self {
        Self(facts)
    }

    pub fn facts(&self) -> &MatchFacts {
        &self.0
    }

    pub fn phase(&self) -> Phase {
        self.0.state.phase()
    }

    pub fn plan(&self) -> &Plan {
        &self.0.plan
    }

    pub fn players(&self) -> &Players {
        &self.0.players
    }

    pub fn room(&self) -> Option<&Room> {
        self.0.state.room()
    }

    pub fn contest(&self) -> Option<&Contest> {
        self.0.state.contest()
    }

    pub fn session(&self) -> Option<&Session> {
        self.contest().map(Contest::session)
    }

    /// The session, unless it waits behind the lobby or for a room.
    pub fn session_on_stage(&self) -> Option<&Session> {
        match &self.0.state {
            State::Playing { contest, .. } => Some(contest.session()),
            _ => None,
        }
    }

    /// The teams as the host is shown them. With no room, the set-up offers the two that one screen needs.
    pub fn teams(&self) -> Teams {
        match self.0.state {
            State::Closed | State::SetUp => self.0.teams.at_least_two(),
            _ => self.0.teams.clone(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.session().is_some_and(|session| !session.is_finished())
    }

    pub fn is_collecting_words(&self) -> bool {
        self.contest().is_none() && self.0.plan.format == Format::Stump
    }

    pub fn prompt(&self) -> &'static str {
        prompt(self.0.show.age, self.0.plan.language, self.0.show.prompt)
    }

    pub fn is_time_up(&self, now: Millis) -> bool {
        self.0.clock.is_some_and(|clock| clock.left(now) == 0)
    }

    /// A copy that is safe to keep anywhere, since it has no room's secret and no device's token.
    pub fn without_room(&self) -> Self {
        let mut copy = self.clone();
        let (_, contest) = copy.0.state.take();
        copy.set_state(None, contest, false);
        copy
    }

    /// A copy that names no pupil, for where any page could read it. Its report has their results.
    pub fn without_pupils(&self) -> Self {
        let mut copy = self.clone();
        for member in copy.0.teams.members_mut() {
            member.name.clear();
        }
        if !self.0.plan.class.is_empty() && self.0.players.all().next().is_some() {
            copy.0.players.number();
            if let Some(contest) = copy.0.state.contest_mut() {
                contest.stop_filing();
            }
        }
        copy
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command, now: Millis) -> Applied {
        let is_a_person = !matches!(
            command,
            Command::CountIn(_)
                | Command::CheckClock
                | Command::CheckIdle
                | Command::Forget(..)
                | Command::FollowRoll(_)
                | Command::FollowList(..)
                | Command::StopFiling(_)
        );
        let effects = if self.is_idle(now) {
            let mut effects = self.expire(now);
            effects.extend(self.carry_out(command, now).unwrap_or_default());
            effects
        } else {
            self.carry_out(command, now)?
        };
        if is_a_person {
            self.0.last_used = now;
        }
        Ok(effects)
    }

    fn carry_out(&mut self, command: Command, now: Millis) -> Applied {
        match command {
            Command::SetUp(plan) => {
                let effects = self.put_away();
                let (room, _) = self.0.state.take();
                self.set_state(room, None, true);
                self.set_plan(plan);
                Ok(effects)
            }
            Command::Plan(plan) if self.contest().is_none() => {
                self.set_plan(plan);
                Ok(Vec::new())
            }
            Command::Age(age) if self.contest().is_none() => {
                self.set_age(age);
                Ok(Vec::new())
            }
            Command::Prompt(number) if self.contest().is_none() => {
                self.0.show.prompt = number;
                Ok(Vec::new())
            }
            Command::Teams(change) => self.change_teams(change, now),
            Command::Countdown(seconds) => {
                self.0.clock = seconds.map(Clock::of);
                Ok(Vec::new())
            }
            Command::Start(session) => self.start(*session, now),
            Command::Ask(question) => self.ask(question, now),
            Command::Control(control) => self.control(control, now),
            Command::Correct(team, points) => {
                self.0.teams.get(team).ok_or(Refusal::NotNow)?;
                self.contest_mut()?.correct(team, points);
                Ok(Vec::new())
            }
            Command::End => {
                self.contest().ok_or(Refusal::NotNow)?;
                let effects = self.put_away();
                self.0.plan = self.0.plan.clone().for_practice();
                Ok(effects)
            }
            Command::BringBack(other) => Ok(self.bring_back(*other, now)),
            Command::Invite { code, secret } => Ok(self.invite(Room::new(code, secret), now)),
            Command::LeaveLobby => self.leave_lobby(now),
            Command::CloseRoom => self.close_room(now),
            Command::Decide(decision) => {
                self.admit(|admission| admission.decide(decision))?;
                Ok(self.after_admission(now))
            }
            Command::FromDevice(request) => self.take_request(request, now),
            Command::CountIn(connected) => self.count_in(&connected, now),
            Command::CheckClock => self.check_clock(now),
            Command::Forget(class, pupils) => self.forget(&class, &pupils, now),
            Command::FollowRoll(roll) => self.follow_roll(&roll),
            Command::FollowList(old, new) if self.0.plan.source == old => {
                self.0.plan.source = new;
                Ok(Vec::new())
            }
            Command::StopFiling(id) => match self.contest_mut()? {
                contest if contest.session().id() == id => {
                    contest.stop_filing();
                    Ok(Vec::new())
                }
                _ => Err(Refusal::NotNow),
            },
            Command::Plan(_)
            | Command::Age(_)
            | Command::Prompt(_)
            | Command::FollowList(..)
            | Command::CheckIdle => Err(Refusal::NotNow),
        }
    }

    /// Players last for as long as they have a device, or rounds that are played on devices.
    fn set_state(&mut self, room: Option<Room>, contest: Option<Contest>, shows_lobby: bool) {
        if !contest.as_ref().is_some_and(Contest::is_on_devices) {
            let has_device = |id| {
                room.as_ref()
                    .is_some_and(|room| room.guest_of(id).is_some())
            };
            self.0.players.retain(has_device);
        }
        self.0.state = State::of(room, contest, shows_lobby);
        if let Some(room) = self.0.state.room_mut() {
            room.keep_only(&self.0.players);
        }
    }

    fn contest_mut(&mut self) -> Result<&mut Contest, Refusal> {
        self.0.state.contest_mut().ok_or(Refusal::NotNow)
    }
}
