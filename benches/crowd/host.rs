//! What the host's page does, with a match of coded phrases that moves on by itself.

use std::time::Duration;

use parlour::devices::Switchboard;
use parlour::devices::wire::Credential;
use parlour::room::{Actor, Command, Gathering, Library, Party, Plan, Room, Session, Table};
use parlour::rounds::Subject;
use parlour::save;
use parlour::translate::Game;

use crate::Outcome;
use crate::line::{Door, Line, unix_time};

const SECRET: &str = "0123456789abcdef0123456789abcdef";

pub struct Host {
    pub room: Room,
    saved: String,
    switchboard: Switchboard,
    line: Option<Line>,
    credentials: [String; 2],
    players: usize,
    seed: u32,
}

impl Host {
    /// It starts the match once it has so many `players`.
    pub fn new(code: &str, key: &str, players: usize, seed: u32) -> Self {
        let room = Room {
            gathering: Some(Gathering::new(code.into(), SECRET.into(), unix_time())),
            ..Room::default()
        };
        Self {
            saved: save::write(&room),
            room,
            switchboard: Switchboard::default(),
            line: None,
            credentials: [
                format!("{}{key}", Credential::KEY),
                format!("{}{SECRET}", Credential::SECRET),
            ],
            players,
            seed,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        self.room.sessions.get(&Table::Match)
    }

    pub fn reload(&mut self) -> Outcome<()> {
        self.room = save::read(&self.saved).map_err(|cause| format!("the save is {cause:?}"))?;
        (self.switchboard, self.line) = (Switchboard::default(), None);
        Ok(())
    }

    /// Takes one message, if one comes soon. `dies` says whether the page reloads before it has saved.
    pub fn step(&mut self, door: &Door, dies: impl FnOnce() -> bool) -> Outcome<()> {
        let Ok(mut line) = self
            .line
            .take()
            .map_or_else(|| door.open(&self.credentials), Ok)
        else {
            std::thread::sleep(Duration::from_millis(10));
            return Ok(());
        };
        let Ok(message) = line.receive(Duration::from_millis(10)) else {
            return Ok(());
        };
        let (now, has_heard) = (unix_time(), message.is_some());
        match message {
            Some(message) => drop(self.switchboard.hear(&mut self.room, message, now)),
            None => self.move_on()?,
        }
        self.switchboard.keep_up(&mut self.room, now);
        let messages = self.switchboard.messages(&self.room, now);
        if has_heard && dies() {
            return self.reload();
        }
        self.saved = save::write(&self.room);
        let is_alive = messages.iter().all(|message| line.send(message).is_ok());
        self.line = is_alive.then_some(line);
        Ok(())
    }

    fn move_on(&mut self) -> Outcome<()> {
        let seated = self
            .room
            .gathering
            .iter()
            .flat_map(Gathering::players)
            .count();
        match self.session() {
            None if seated == self.players => {
                let plan = Plan {
                    subjects: vec![Subject::Phrase(Game::PigLatin)],
                    rounds_each: 1,
                    ..Plan::default()
                };
                let library = Library {
                    lists: &Default::default(),
                    collection: &Default::default(),
                    rules: Default::default(),
                    seed: self.seed,
                };
                let dealt = self.room.deal_for_devices(plan, &Party::default(), library);
                self.room.begin(
                    dealt.map_err(|cause| format!("cannot deal: {cause:?}"))?,
                    unix_time(),
                );
            }
            Some(session) if session.round().is_some_and(|round| round.is_over()) => {
                let next = Command::GoTo(session.at(), session.index + 1);
                self.room
                    .apply(Actor::Host, next, unix_time())
                    .map_err(|cause| format!("cannot move on: {cause:?}"))?;
            }
            _ => {}
        }
        Ok(())
    }
}
