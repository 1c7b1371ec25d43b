//! What a device can ask of the room, and what the host can decide about its guests.

use serde::{Deserialize, Serialize};

use super::Room;
use super::clock::Millis;
use super::command::{Action, Actor, Command, Effect, PartyChange, RoundId, Table};
use super::crowd::{Deed, PlayerId};
use super::gathering::{Gathering, Guest, MOST_GUESTS, MOST_PLAYERS, Standing, Submission};
use super::names::{clean_name, is_same_name};
use super::party::SeatId;
use super::plan::Plan;
use super::round::Event;
use super::session::Session;
use crate::hangman::NotPlayed;
use crate::rounds::{Play, Refused};
use crate::text::unicode::{tidy, with_western_digits};
use crate::text::{Word, WordError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    Join(String),
    /// For the seat of the player with this name.
    Claim(String),
    Watch,
    Pair,
    /// Takes back any of those that has not made it a player.
    StepBack,
    ChooseTeam(SeatId),
    SendWord(String),
    Play(RoundId, Play),
    /// From the host's remote.
    Command(Command),
}

impl Request {
    /// What the room would be shown, and so must not be rude.
    pub fn shown_text(&self) -> Option<String> {
        match self {
            Self::Join(name) => clean_name(name),
            Self::SendWord(word) => Some(tidy(word)).filter(|word| Word::is_playable(word)),
            _ => None,
        }
    }
}

/// Why a request, or a decision, changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    NoName,
    NameTaken,
    Locked,
    Full,
    Unplayable(WordError),
    Guess(NotPlayed),
    TooLate,
    NotNow,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    ShowLobby(bool),
    Lock(bool),
    UseCode(String),
    UseAddress(String),
    Plan(Plan),
    Roster(Vec<String>),
    Teams(PartyChange),
    /// Lets in one who is held or was removed, or gives a claimed seat.
    Admit(PlayerId),
    Remove(PlayerId),
    Rename(PlayerId, String),
    Move(PlayerId, SeatId),
    AllowWord(PlayerId),
    DropWord(PlayerId),
    /// Makes the device that shows this number the remote.
    Pair(String),
}

impl Room {
    /// Takes a request from the device with `token`. `is_rude` is about its [`Request::shown_text`].
    pub fn hear(
        &mut self,
        token: &str,
        request: Request,
        is_rude: bool,
        now: Millis,
    ) -> Result<Vec<Effect>, Notice> {
        let gathering = self.gathering.as_mut().ok_or(Notice::NotNow)?;
        gathering.last_used = now;
        let known = gathering
            .with_token(token)
            .map(|(id, guest)| (id, guest.standing));
        match (request, known) {
            (Request::Play(at, play), Some((id, Standing::Playing))) => {
                self.play_on_device(id, at, play, now)
            }
            (Request::Command(command), Some((_, Standing::Remote)))
                if is_for_a_remote(&command) =>
            {
                self.apply(Actor::Host, command, now)
                    .map_err(|_| Notice::NotNow)
            }
            (request, _) => {
                gathering.hear(token, request, is_rude)?;
                self.seat_players();
                Ok(Vec::new())
            }
        }
    }

    pub fn decide(&mut self, decision: Decision, now: Millis) -> Result<(), Notice> {
        let gathering = self.gathering.as_mut().ok_or(Notice::NotNow)?;
        gathering.decide(decision)?;
        gathering.last_used = now;
        self.seat_players();
        Ok(())
    }

    /// Counts in, for the round on the stage, the players whose devices are here, and ends that round
    /// if its time is up. Says whether anything changed.
    pub fn keep_up(&mut self, is_here: impl Fn(&Guest) -> bool, now: Millis) -> bool {
        // The host may have gone back from the end, where nobody new is seated.
        let has_changed = self.seat_players() | self.count_in(is_here, now);
        let is_timed_out = |session: &&Session| {
            let clock = session.party.as_ref().and_then(|party| party.clock);
            self.gathering.is_some()
                && session.players.is_some()
                && clock.is_some_and(|clock| clock.left(now) == 0)
        };
        let timed_out = self.sessions.get(&Table::Match).filter(is_timed_out);
        let reveal = timed_out.map(|session| Command::InRound(session.at(), Action::Reveal));
        reveal.is_some_and(|reveal| self.apply(Actor::Host, reveal, now).is_ok()) || has_changed
    }

    /// The part of [`Self::keep_up`] that does not look at the clock.
    pub(crate) fn count_in(&mut self, is_here: impl Fn(&Guest) -> bool, now: Millis) -> bool {
        let (Some(gathering), Some(session)) =
            (&self.gathering, self.sessions.get_mut(&Table::Match))
        else {
            return false;
        };
        let at = session.at();
        let (Some(players), Some(party), Some(round)) = (
            &session.players,
            &session.party,
            session.rounds.get_mut(at.index),
        ) else {
            return false;
        };
        if round.is_over() {
            return false;
        }
        let crowd = round.crowd();
        let arrives = |&(id, guest): &(PlayerId, &Guest)| {
            players.contains_key(&id)
                && crowd.effort(id).is_none()
                && (crowd.author == Some(id) || is_here(guest))
        };
        let attend = |(id, guest): (PlayerId, &Guest)| {
            (
                id,
                Deed::Attend(guest.team.filter(|team| party.is_playing(*team))),
            )
        };
        let mut deeds = Vec::from_iter(gathering.players().filter(arrives).map(attend));
        deeds.extend(
            crowd
                .attendees()
                .filter(|id| !players.contains_key(id))
                .map(|id| (id, Deed::Leave)),
        );
        let has_changed = !deeds.is_empty();
        for (player, deed) in deeds {
            _ = round.record(Event::OnDevice(player, deed));
        }
        if round.is_over() {
            self.restart_clock(Table::Match, now);
        }
        has_changed
    }

    /// Brings the match's players into step with the guests, and says whether that changed them.
    /// Whoever comes only after its end has no place in it.
    pub(super) fn seat_players(&mut self) -> bool {
        let (
            Some(gathering),
            Some(Session {
                players: Some(players),
                rounds,
                index,
                ..
            }),
        ) = (&self.gathering, self.sessions.get_mut(&Table::Match))
        else {
            return false;
        };
        let takes_part = |id: PlayerId| {
            *index < rounds.len()
                || rounds
                    .iter()
                    .any(|round| round.crowd().effort(id).is_some())
        };
        let mut has_changed = false;
        for (id, guest) in gathering.guests() {
            let seated = players.get(&id);
            let is_seated =
                guest.standing == Standing::Playing && (seated.is_some() || takes_part(id));
            if seated != is_seated.then_some(&guest.name) {
                has_changed = true;
                match is_seated {
                    true => players.insert(id, guest.name.clone()),
                    false => players.remove(&id),
                };
            }
        }
        has_changed
    }

    fn play_on_device(
        &mut self,
        player: PlayerId,
        at: RoundId,
        play: Play,
        now: Millis,
    ) -> Result<Vec<Effect>, Notice> {
        let session = self
            .sessions
            .get(&Table::Match)
            .filter(|session| session.at() == at);
        if session
            .and_then(|session| session.round())
            .is_none_or(|round| round.is_over())
        {
            return Err(Notice::TooLate);
        }
        match self.apply(
            Actor::Player(player),
            Command::InRound(at, Action::Play(play)),
            now,
        ) {
            Err(Refused::Guess(cause)) => Err(Notice::Guess(cause)),
            other => other.map_err(|_| Notice::NotNow),
        }
    }
}

/// A remote runs the match, and nothing else.
fn is_for_a_remote(command: &Command) -> bool {
    match command {
        Command::InRound(at, _)
        | Command::GoTo(at, _)
        | Command::Undo(at, _)
        | Command::PlayMissed(at) => at.table == Table::Match,
        Command::Party(table, PartyChange::ToggleClock) => *table == Some(Table::Match),
        _ => false,
    }
}

impl Gathering {
    fn hear(&mut self, token: &str, request: Request, is_rude: bool) -> Result<(), Notice> {
        let known = self.with_token(token);
        let (id, mut guest) = (
            known.map(|(id, _)| id),
            known.map(|(_, guest)| guest.clone()).unwrap_or_default(),
        );
        match (request, guest.standing) {
            (Request::ChooseTeam(team), Standing::Playing)
                if self.is_in_lobby && self.teams.is_playing(team) =>
            {
                guest.team = Some(team);
            }
            (Request::SendWord(typed), Standing::Playing) if self.is_collecting() => {
                let text = tidy(&typed);
                Word::new(&text, None).map_err(Notice::Unplayable)?;
                guest.word = Some(Submission {
                    text,
                    is_held: is_rude,
                });
            }
            (_, Standing::Playing | Standing::Removed) => return Err(Notice::NotNow),
            (Request::Join(_) | Request::Watch, _) if self.is_locked => return Err(Notice::Locked),
            (Request::Join(_), _) if self.players().count() >= MOST_PLAYERS => {
                return Err(Notice::Full);
            }
            (Request::Join(typed), _) => {
                guest.name = clean_name(&typed).ok_or(Notice::NoName)?;
                if self
                    .namesake(&guest.name)
                    .is_some_and(|other| Some(other) != id)
                {
                    return Err(Notice::NameTaken);
                }
                let listed = self
                    .roster
                    .iter()
                    .find(|name| is_same_name(name, &guest.name));
                guest.name = listed.cloned().unwrap_or(guest.name);
                guest.standing = if is_rude && listed.is_none() {
                    Standing::Held
                } else {
                    Standing::Playing
                };
                guest.team = self.teams.team_of(&guest.name).or(self.smallest_team());
            }
            (Request::Claim(typed), _) => {
                let seat = clean_name(&typed).and_then(|name| self.namesake(&name));
                guest.standing = Standing::Claiming(
                    seat.filter(|seat| Some(*seat) != id)
                        .ok_or(Notice::NoName)?,
                );
            }
            (Request::Watch, _) => guest.standing = Standing::Screen,
            (Request::Pair, _) => guest.standing = Standing::Pairing,
            (Request::StepBack, _) => guest.standing = Standing::AtTheDoor,
            _ => return Err(Notice::NotNow),
        }
        token.clone_into(&mut guest.token);
        match id.and_then(|id| self.guest_mut(id)) {
            Some(known) => *known = guest,
            None => {
                if self.guests.len() >= MOST_GUESTS {
                    return Err(Notice::Full);
                }
                self.guests.push(guest);
            }
        }
        Ok(())
    }

    fn decide(&mut self, decision: Decision) -> Result<(), Notice> {
        match decision {
            Decision::ShowLobby(is_shown) => self.is_in_lobby = is_shown,
            Decision::Lock(is_locked) => self.is_locked = is_locked,
            Decision::UseCode(code) => self.code = code,
            Decision::UseAddress(address) => self.address = address,
            Decision::Plan(plan) => self.plan = plan,
            Decision::Roster(names) => self.roster = names,
            Decision::Teams(change) => self.change_teams(change)?,
            Decision::Admit(id) => self.admit(id)?,
            Decision::Remove(id) => {
                let guest = self.known(id)?;
                guest.standing = match guest.standing {
                    Standing::Playing | Standing::Held | Standing::Removed => Standing::Removed,
                    _ => Standing::AtTheDoor,
                };
            }
            Decision::Rename(id, typed) => {
                let name = clean_name(&typed).ok_or(Notice::NoName)?;
                if self.namesake(&name).is_some_and(|other| other != id) {
                    return Err(Notice::NameTaken);
                }
                self.known(id)?.name = name;
            }
            Decision::Move(id, team) if self.teams.is_playing(team) => {
                self.known(id)?.team = Some(team)
            }
            Decision::Move(..) => return Err(Notice::NotNow),
            Decision::AllowWord(id) => {
                self.known(id)?.word.as_mut().ok_or(Notice::NotNow)?.is_held = false
            }
            Decision::DropWord(id) => self.known(id)?.word = None,
            Decision::Pair(typed) => self.pair(&with_western_digits(&typed).replace(' ', ""))?,
        }
        Ok(())
    }

    fn known(&mut self, id: PlayerId) -> Result<&mut Guest, Notice> {
        self.guest_mut(id).ok_or(Notice::NotNow)
    }

    /// With another number of teams, the players are shared out afresh.
    fn change_teams(&mut self, change: PartyChange) -> Result<(), Notice> {
        let (before, is_dealt) = (self.teams.playing(), matches!(change, PartyChange::Deal(_)));
        self.teams.change(change, 0).map_err(|_| Notice::NotNow)?;
        let teams = self.teams.playing();
        if teams != before || is_dealt {
            let mut in_turn = teams.into_iter().cycle();
            for guest in &mut self.guests {
                guest.team = (guest.standing == Standing::Playing)
                    .then(|| self.teams.team_of(&guest.name).or_else(|| in_turn.next()))
                    .flatten();
            }
        }
        Ok(())
    }

    fn admit(&mut self, mut id: PlayerId) -> Result<(), Notice> {
        let asker = self.known(id)?.clone();
        let seat = match asker.standing {
            Standing::Claiming(seat) => seat,
            _ => id,
        };
        if self.players().filter(|(other, _)| *other != seat).count() >= MOST_PLAYERS {
            return Err(Notice::Full);
        }
        match asker.standing {
            Standing::Held | Standing::Removed => {}
            // The two devices change places, so the seat keeps its id, and with that its points.
            Standing::Claiming(seat)
                if self.namesake(&self.guest(seat).ok_or(Notice::NotNow)?.name) == Some(seat) =>
            {
                let player = self.known(seat)?;
                let token = std::mem::replace(&mut player.token, asker.token);
                let serial = std::mem::replace(&mut player.serial, asker.serial);
                *self.known(id)? = Guest {
                    token,
                    serial,
                    ..Guest::default()
                };
                id = seat;
            }
            _ => return Err(Notice::NotNow),
        }
        let smallest = self.smallest_team();
        let player = self.known(id)?;
        (player.standing, player.team) = (Standing::Playing, player.team.or(smallest));
        Ok(())
    }

    /// There is one remote at a time. If two devices show one number, neither is taken.
    fn pair(&mut self, number: &str) -> Result<(), Notice> {
        let shows_it = |guest: &Guest| {
            guest.standing == Standing::Pairing && self.pairing_number(guest) == number
        };
        let [(chosen, _)] = Vec::from_iter(self.guests().filter(|(_, guest)| shows_it(guest)))[..]
        else {
            return Err(Notice::NotNow);
        };
        for guest in self
            .guests
            .iter_mut()
            .filter(|guest| guest.standing == Standing::Remote)
        {
            guest.standing = Standing::AtTheDoor;
        }
        self.known(chosen)?.standing = Standing::Remote;
        Ok(())
    }
}
