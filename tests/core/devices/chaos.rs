//! Seeded matches over lines that drop, repeat and overtake each other, with reloads at both ends.

use std::collections::{BTreeMap, VecDeque};

use fastrand::Rng;
use parlour::devices::wire::{Down, LineId, Up};
use parlour::devices::{Device, DeviceView, Switchboard};
use parlour::room::{Deed, Event, Request, Stage, Table};
use parlour::rounds::Play;
use parlour::save;

use super::hall::{on_devices, open_room, token, verdicts};
use crate::host::*;

const SEEDS: u64 = 10;
const PLAYERS: usize = 6;
const PHRASES: [&str; 3] = ["big pig", "red hen", "fat cat"];

struct Phone {
    device: Device,
    line: LineId,
    inbox: VecDeque<Vec<u8>>,
    /// What the person remembers: the seat that they were first shown, and their plays in each round.
    seat: Option<usize>,
    plays: BTreeMap<usize, Vec<Play>>,
}

struct Storm {
    rng: Rng,
    host: Host,
    saved: String,
    switchboard: Switchboard,
    phones: Vec<Phone>,
    /// Each line keeps its order. Line 0 is the relay's own.
    to_host: BTreeMap<LineId, VecDeque<Down>>,
    last_line: LineId,
}

impl Storm {
    fn new(seed: u64) -> Self {
        let (host, mut phones) = (open_room(), Vec::new());
        for number in 0..PLAYERS {
            let mut device = Device::new(token(number));
            device.ask(Request::Join(format!("Player {number}")), 0);
            phones.push(Phone {
                device,
                line: number as u64 + 1,
                inbox: VecDeque::new(),
                seat: None,
                plays: BTreeMap::new(),
            });
        }
        Self {
            rng: Rng::with_seed(seed),
            saved: save::write(&host.room),
            host,
            switchboard: Switchboard::default(),
            phones,
            to_host: BTreeMap::new(),
            last_line: PLAYERS as u64,
        }
    }

    /// How many times a message arrives.
    fn copies(&mut self) -> usize {
        [0, 1, 1, 1, 1, 2][self.rng.usize(..6)]
    }

    fn report(&mut self, phone: usize) {
        let (line, Up::ToHost(bytes)) =
            (self.phones[phone].line, self.phones[phone].device.message())
        else {
            panic!()
        };
        let copies = vec![Down::FromLine(line, bytes); self.copies()];
        self.to_host.entry(line).or_default().extend(copies);
    }

    /// What it had already sent may still arrive, and the host may never learn that it left.
    fn reconnect(&mut self, phone: usize) {
        self.last_line += 1;
        let old = std::mem::replace(&mut self.phones[phone].line, self.last_line);
        self.phones[phone].inbox.clear();
        if self.rng.bool() {
            self.to_host
                .entry(old)
                .or_default()
                .push_back(Down::Left(old));
        }
        self.report(phone);
    }

    fn reload_host(&mut self) {
        (self.host.room, self.switchboard) =
            (save::read(&self.saved).unwrap(), Switchboard::default());
        self.to_host.clear();
        for phone in 0..PLAYERS {
            self.report(phone);
        }
    }

    /// The new relay numbers its lines from the start again, and in another order.
    fn restart_relay(&mut self) {
        self.to_host.clear();
        let addresses = Vec::new();
        self.switchboard.hear(
            &mut self.host.room,
            Down::Hosting { addresses },
            self.host.now,
        );
        for phone in 0..PLAYERS {
            self.phones[phone].line = (PLAYERS - phone) as u64;
            self.phones[phone].inbox.clear();
            self.report(phone);
        }
        self.last_line = PLAYERS as u64;
    }

    fn run_host(&mut self) {
        self.to_host.retain(|_, queue| !queue.is_empty());
        let Some(queue) = self.rng.choice(self.to_host.values_mut()) else {
            return;
        };
        let (room, now) = (&mut self.host.room, self.host.now);
        self.switchboard.hear(room, queue.pop_front().unwrap(), now);
        match room
            .sessions
            .get(&Table::Match)
            .map(|session| session.round())
        {
            None if room.gathering.as_ref().unwrap().players().count() >= PLAYERS - 1 => {
                room.begin(on_devices(room, PHRASES.map(phrase)), now);
            }
            Some(Some(round)) if round.is_over() && self.rng.u8(..4) == 0 => self.host.next(),
            _ => {}
        }
        self.switchboard.keep_up(&mut self.host.room, now);
        let messages = self.switchboard.messages(&self.host.room, now);
        // The page can die with a step taken and not yet saved.
        if self.rng.u8(..40) == 0 {
            return self.reload_host();
        }
        self.saved = save::write(&self.host.room);
        for message in messages {
            match message {
                Up::Vet(texts) => self
                    .to_host
                    .entry(0)
                    .or_default()
                    .push_back(verdicts(texts)),
                Up::ToLines(bulletins) => {
                    for (lines, frame) in bulletins {
                        let copies = self.copies();
                        for phone in self
                            .phones
                            .iter_mut()
                            .filter(|phone| lines.contains(&phone.line))
                        {
                            phone.inbox.extend(vec![frame.clone(); copies]);
                        }
                    }
                }
                other => panic!("{other:?}"),
            }
        }
    }

    fn run_phone(&mut self, number: usize) {
        let (phone, now) = (&mut self.phones[number], self.host.now);
        while let Some(frame) = phone.inbox.pop_front() {
            phone.device.hear(&frame, now);
        }
        let Some(DeviceView::Playing(_, view)) = phone.device.view() else {
            return;
        };
        assert_eq!(
            *phone.seat.get_or_insert(view.seats[0].id),
            view.seats[0].id
        );
        let at = view.at.unwrap();
        if view.round().is_none_or(|round| round.is_over) || phone.plays.contains_key(&at.index) {
            return;
        }
        let misses = ["one", "two"].into_iter().take(self.rng.usize(..3));
        let plays = Vec::from_iter(misses.chain([PHRASES[at.index]]).map(typed));
        phone.plays.insert(at.index, plays.clone());
        for play in plays {
            self.phones[number].device.ask(Request::Play(at, play), now);
            self.report(number);
        }
    }

    fn step(&mut self) {
        self.host.now += 10;
        let phone = self.rng.usize(..PLAYERS);
        match self.rng.u8(..100) {
            0..2 => self.reconnect(phone),
            2..4 => {
                self.phones[phone].device =
                    Device::resume(self.phones[phone].device.kept().clone());
                self.reconnect(phone);
            }
            4..12 if self.phones[phone].device.is_sending() => self.report(phone),
            4..50 => self.run_phone(phone),
            _ => self.run_host(),
        }
    }

    fn has_passed(&self) -> bool {
        self.phones.iter().all(|phone| {
            let view = phone.device.view().and_then(DeviceView::view);
            !phone.device.is_sending()
                && view.is_some_and(|view| matches!(view.stage, Stage::End(_)))
        })
    }
}

#[test]
fn no_seat_or_acknowledged_answer_is_lost_or_counted_twice() {
    let mut answers = 0;
    for seed in 0..SEEDS {
        let mut storm = Storm::new(seed);
        let restart = storm.rng.usize(20..250);
        let has_passed = (0..20_000).any(|step| {
            if step == restart {
                storm.restart_relay();
            }
            storm.step();
            step > restart && storm.has_passed()
        });
        assert!(has_passed, "seed {seed}");
        storm.reload_host();
        let gathering = storm.host.room.gathering.as_ref().unwrap();
        assert_eq!(gathering.guests.len(), PLAYERS, "seed {seed}");
        for phone in &storm.phones {
            let (id, _) = gathering.with_token(&phone.device.kept().token).unwrap();
            for (index, round) in storm.host.session().rounds.iter().enumerate() {
                let counted = Vec::from_iter(round.events().filter_map(|event| match event {
                    Event::OnDevice(player, Deed::Play(play)) if *player == id => {
                        Some(play.clone())
                    }
                    _ => None,
                }));
                assert_eq!(
                    counted,
                    phone.plays.get(&index).cloned().unwrap_or_default(),
                    "seed {seed}"
                );
                answers += counted.len();
            }
            let due: i32 = phone
                .plays
                .values()
                .map(|plays| 13 - 3 * plays.len() as i32)
                .sum();
            let told = &phone.device.view().unwrap().view().unwrap().seats[0];
            assert_eq!((phone.seat, told.points), (Some(id), due), "seed {seed}");
        }
    }
    assert!(
        answers > SEEDS as usize * PLAYERS * PHRASES.len(),
        "{answers}"
    );
}
