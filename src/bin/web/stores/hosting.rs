//! The host's page as the judge of a room of devices. It hears them through the relay, and answers
//! only once their step is saved.

use std::collections::BTreeSet;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour::devices::Switchboard;
use parlour::devices::wire::{CODE_DIGITS, Credential, Down, Rejection, Up};
use parlour::room::{Decision, Gathering, Notice, Room, Table};

use super::lasting::lasting;
use super::room::RoomStore;
use super::storage::Storage;
use crate::platform::clock::{now, random_secret};
use crate::platform::socket::{Heard, Reach, Socket, Target};
use crate::platform::{address, host};

/// After a break in the line, answers that were waiting get this long to beat the clock.
const GRACE_MILLISECONDS: u64 = 3_000;

#[derive(Clone, Copy)]
pub struct Hosting {
    reach: RwSignal<Reach>,
    addresses: RwSignal<Vec<String>>,
    /// The tokens of the devices that are connected.
    present: RwSignal<BTreeSet<String>>,
    exchange: StoredValue<Exchange>,
    socket: Socket,
    storage: Storage,
    room: RoomStore,
}

#[derive(Default)]
struct Exchange {
    switchboard: Switchboard,
    inbox: Vec<Down>,
    has_work: bool,
    is_busy: bool,
}

impl Hosting {
    pub(super) fn new(storage: Storage, room: RoomStore) -> Self {
        let hosting = Self {
            reach: lasting(Reach::Connecting),
            addresses: lasting(Vec::new()),
            present: lasting(BTreeSet::new()),
            exchange: StoredValue::default(),
            socket: Socket::new(),
            storage,
            room,
        };
        if host::key().is_some() {
            if untrack(|| hosting.with(|gathering| gathering.is_idle(now()))) == Some(true) {
                hosting.close();
            }
            hosting
                .socket
                .start(move || hosting.target(), move |heard| hosting.hear(heard));
            Effect::new(move || {
                drop(room.read());
                hosting.wake();
            });
            // Of several tabs, the one that is in use is the judge.
            window_event_listener(ev::focus, move |_| hosting.take_over());
            window_event_listener(ev::pointerdown, move |_| hosting.take_over());
            window_event_listener(ev::keydown, move |_| hosting.take_over());
        }
        hosting
    }

    /// `None` while the room is closed to devices.
    pub fn with<T>(self, read: impl FnOnce(&Gathering) -> T) -> Option<T> {
        self.room.read().gathering.as_ref().map(read)
    }

    /// What keeps the devices from being heard, if anything.
    pub fn trouble(self) -> Option<Reach> {
        self.with(|_| ())?;
        match self.reach.get() {
            _ if host::key().is_none() => Some(Reach::Refused(Rejection::WrongKey)),
            Reach::Connecting | Reach::Online(_) => None,
            trouble => Some(trouble),
        }
    }

    pub fn addresses(self) -> Vec<String> {
        self.addresses.get()
    }

    pub fn is_present(self, token: &str) -> bool {
        self.present.read().contains(token)
    }

    /// Shows the lobby, and opens the room if it is closed.
    pub fn invite(self) {
        self.reach.update(|reach| {
            if !matches!(reach, Reach::Online(_)) {
                *reach = Reach::Connecting;
            }
        });
        self.storage.saves.room.update(|room| {
            let open = || Gathering::new(random_code(), random_secret(), now());
            room.gathering.get_or_insert_with(open).is_in_lobby = true;
        });
    }

    pub fn decide(self, decision: Decision) -> Result<(), Notice> {
        self.storage
            .saves
            .room
            .try_update(|room| room.decide(decision, now()))
    }

    pub fn close(self) {
        self.socket.send(&Up::Close);
        self.storage.saves.room.update(|room| room.gathering = None);
    }

    fn target(self) -> Option<Target> {
        let (key, is_refused) = (host::key()?, matches!(self.reach.get(), Reach::Refused(_)));
        self.with(|gathering| Target {
            code: gathering.code.clone(),
            credentials: vec![
                format!("{}{key}", Credential::KEY),
                format!("{}{}", Credential::SECRET, gathering.secret),
            ],
        })
        .filter(|_| !is_refused)
    }

    fn take_over(self) {
        if matches!(
            self.reach.get(),
            Reach::Refused(Rejection::Replaced | Rejection::TooManyRooms)
        ) {
            self.reach.set(Reach::Connecting);
        }
    }

    fn hear(self, heard: Heard) {
        match heard {
            // If another tab opens the room, it is that tab's to host.
            Heard::Tick if self.with(|_| ()).is_none() => {
                self.set_reach(Reach::Refused(Rejection::Replaced))
            }
            Heard::Tick if is_time_up(&self.room.read()) => self.wake(),
            Heard::Tick => {}
            Heard::Dropped if matches!(self.reach.get(), Reach::Refused(_)) => {}
            Heard::Dropped => self.set_reach(Reach::CutOff),
            Heard::Message(Down::Refused(Rejection::CodeTaken)) => {
                _ = self.decide(Decision::UseCode(random_code()))
            }
            Heard::Message(Down::Refused(
                cause @ (Rejection::WrongKey | Rejection::Replaced | Rejection::TooManyRooms),
            )) => {
                self.set_reach(Reach::Refused(cause));
            }
            Heard::Message(message) => {
                if let Down::Hosting { addresses } = &message {
                    self.set_reach(Reach::Online(now()));
                    self.advertise(addresses.clone());
                }
                self.exchange.write_value().inbox.push(message);
                self.wake();
            }
        }
    }

    fn set_reach(self, reach: Reach) {
        if self.reach.get_untracked() != reach {
            self.reach.set(reach);
        }
    }

    /// The address that the host chose stays, as long as the relay has it.
    fn advertise(self, mut addresses: Vec<String>) {
        addresses.extend(address::for_other_devices().filter(|own| !addresses.contains(own)));
        if self.with(|gathering| addresses.contains(&gathering.address)) == Some(false) {
            _ = self.decide(Decision::UseAddress(
                addresses.first().cloned().unwrap_or_default(),
            ));
        }
        self.addresses.set(addresses);
    }

    /// Whatever arrives while one batch is being saved makes up the next.
    fn wake(self) {
        self.exchange.write_value().has_work = true;
        if std::mem::replace(&mut self.exchange.write_value().is_busy, true) {
            return;
        }
        spawn_local(async move {
            while std::mem::take(&mut self.exchange.write_value().has_work) {
                let messages = untrack(|| self.judge());
                self.storage.settle().await;
                for message in &messages {
                    self.socket.send(message);
                }
            }
            self.exchange.write_value().is_busy = false;
        });
    }

    fn judge(self) -> Vec<Up> {
        let Exchange {
            switchboard, inbox, ..
        } = &mut *self.exchange.write_value();
        let (inbox, time) = (std::mem::take(inbox), now());
        let Reach::Online(since) = self.reach.get() else {
            return Vec::new();
        };
        let step = |room: &mut Room| {
            let has_heard = !inbox.is_empty();
            let effects = Vec::from_iter(
                inbox
                    .into_iter()
                    .flat_map(|message| switchboard.hear(room, message, time)),
            );
            let waits_for_answers = is_time_up(room) && time < since + GRACE_MILLISECONDS;
            let has_kept_up = !waits_for_answers && switchboard.keep_up(room, time);
            (has_heard || has_kept_up).then_some(effects).ok_or(())
        };
        if let Ok(effects) = self.storage.saves.room.try_update(step) {
            self.room.carry_out(effects);
        }
        let present = switchboard.present();
        if !present.iter().eq(self.present.read().iter()) {
            self.present
                .set(present.into_iter().map(str::to_owned).collect());
        }
        switchboard.messages(&self.room.read(), time)
    }
}

fn is_time_up(room: &Room) -> bool {
    room.party(Some(Table::Match))
        .clock
        .is_some_and(|clock| clock.left(now()) == 0)
}

/// It never starts with a nought, which a guest might leave out.
fn random_code() -> String {
    let random = u128::from_str_radix(&random_secret(), 16).unwrap_or(0);
    let least = 10_u128.pow(CODE_DIGITS as u32 - 1);
    (least + random % (9 * least)).to_string()
}
