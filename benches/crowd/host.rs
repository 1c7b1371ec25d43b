//! What the host's page does, with a match of coded phrases that moves on by itself.

use std::time::Duration;

use parlour::devices::Connections;
use parlour::devices::wire::Credential;
use parlour::matches::{Command, Match};
use parlour::rounds::Subject;
use parlour::save::Store;
use parlour::save::memory::Tab;
use parlour::session::{self, Library, Plan, Session};
use parlour::translate::Game;

use crate::Outcome;
use crate::line::{Door, Line, unix_time};

const SECRET: &str = "0123456789abcdef0123456789abcdef";

pub struct Host {
    tab: Tab,
    store: Store,
    reloads: u32,
    connections: Connections,
    line: Option<Line>,
    credentials: [String; 2],
    players: usize,
    seed: u32,
}

impl Host {
    /// It starts the match once it has so many `players`.
    pub fn new(code: &str, key: &str, players: usize, seed: u32) -> Outcome<Self> {
        let mut store = Store::new();
        let mut tab = Tab::open(0, &mut store, unix_time());
        let invite = Command::Invite {
            code: code.into(),
            secret: SECRET.into(),
        };
        apply(&mut tab.current_match, invite)?;
        tab.settle(&mut store, unix_time());
        Ok(Self {
            tab,
            store,
            reloads: 0,
            connections: Connections::default(),
            line: None,
            credentials: [
                format!("{}{key}", Credential::KEY),
                format!("{}{SECRET}", Credential::SECRET),
            ],
            players,
            seed,
        })
    }

    pub fn current(&self) -> &Match {
        &self.tab.current_match
    }

    pub fn session(&self) -> Option<&Session> {
        self.current().session()
    }

    pub fn reload(&mut self) {
        self.reloads += 1;
        self.tab = Tab::open(self.reloads, &mut self.store, unix_time());
        (self.connections, self.line) = (Connections::default(), None);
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
            Some(message) => {
                drop(
                    self.connections
                        .receive(message, &mut self.tab.current_match, &[], now),
                )
            }
            None => self.move_on()?,
        }
        self.connections.count_in(&mut self.tab.current_match, now);
        self.connections
            .check_clock(&mut self.tab.current_match, now);
        let messages = self.connections.messages(&self.tab.current_match, &[], now);
        if has_heard && dies() {
            self.reload();
            return Ok(());
        }
        self.tab.settle(&mut self.store, now);
        let is_alive = messages.iter().all(|message| line.send(message).is_ok());
        self.line = is_alive.then_some(line);
        Ok(())
    }

    fn move_on(&mut self) -> Outcome<()> {
        let current = &mut self.tab.current_match;
        let joined = current.players().playing().count();
        match current.session() {
            None if joined == self.players => {
                let plan = Plan {
                    subjects: vec![Subject::Phrase(Game::PigLatin)],
                    rounds_each: 1,
                    skips_how_to: true,
                    ..Plan::default()
                };
                let library = Library {
                    lists: &Default::default(),
                    collection: &Default::default(),
                    rules: Default::default(),
                    seed: self.seed,
                };
                apply(current, Command::Plan(plan))?;
                let dealt = current
                    .deal(library)
                    .map_err(|cause| format!("cannot deal: {cause:?}"))?;
                apply(current, Command::Start(dealt.into()))
            }
            Some(session) if session.round().is_some_and(|round| round.is_over()) => {
                let at = session.at();
                apply(current, session::Command::GoTo(at, at.index + 1).into())
            }
            _ => Ok(()),
        }
    }
}

pub fn apply(current: &mut Match, command: Command) -> Outcome<()> {
    match current.apply(command, unix_time()) {
        Ok(_) => Ok(()),
        Err(cause) => Err(format!("the match refused the host: {cause:?}").into()),
    }
}
