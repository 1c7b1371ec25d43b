//! Seeded matches over lines that drop, repeat and overtake each other, with reloads at both ends.
//! The host also closes the room, restores the match, clicks between two tabs and goes to bed.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use fastrand::Rng;
use parlour::devices::wire::{Down, LineId, Up};
use parlour::devices::{Connections, Device, DeviceView};
use parlour::matches::{Command, Effect, Match, MatchView, Phase, Request};
use parlour::rounds::Play;
use parlour::save::memory::{Tab, reloaded_match};
use parlour::save::{self, Batch, Store};
use parlour::session::{Event, PlayerEvent, PlayerId, Session};
use parlour::time::Millis;

use super::hall::{A_NIGHT, token, verdicts};
use crate::host::*;

const SEEDS: u64 = 24;
const PLAYERS: usize = 6;
const PHRASES: [&str; 4] = ["big pig", "red hen", "fat cat", "old owl"];
/// After so many steps the host stops making trouble, and the match must reach its end.
const TROUBLED_STEPS: usize = 2_000;

struct Phone {
    device: Device,
    line: LineId,
    inbox: VecDeque<Vec<u8>>,
    /// The id that the person was first shown.
    id: Option<PlayerId>,
    /// What the person means to type in each round.
    plays: BTreeMap<usize, Vec<Play>>,
    /// The rounds that they have typed in since the room last opened.
    typed_in: BTreeSet<usize>,
    /// How many of each round's plays the host has acknowledged.
    acknowledged: BTreeMap<usize, usize>,
}

/// What waits for a write to be stored.
#[derive(Default)]
struct Unsent {
    messages: Vec<Up>,
    put_away: Option<Match>,
}

struct Write {
    batch: Batch,
    unsent: Unsent,
    /// The secret of the room that is open, once the batch is stored.
    room: Option<String>,
}

/// One of the host's tabs.
struct Page {
    tab: Tab,
    connections: Connections,
    under_way: Option<Write>,
    unsent: Unsent,
}

impl Page {
    fn open(number: u32, store: &mut Store, now: Millis) -> Self {
        Self {
            tab: Tab::open(number, store, now),
            connections: Connections::default(),
            under_way: None,
            unsent: Unsent::default(),
        }
    }

    fn apply(&mut self, command: Command, now: Millis) {
        let effects = self.tab.current_match.apply(command, now);
        self.note(effects.unwrap_or_default());
    }

    fn note(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::PutAway(put_away) = effect {
                self.unsent.put_away = Some(*put_away);
            }
        }
    }

    fn receive(&mut self, message: Down, now: Millis) {
        // Whatever the other tab has acknowledged is read before this one says anything.
        if matches!(message, Down::Hosting { .. }) {
            self.tab.revisions.look_again();
        }
        let effects = self
            .connections
            .receive(message, &mut self.tab.current_match, &[], now);
        self.note(effects);
    }

    fn keep_up(&mut self, now: Millis) {
        let effects = self.connections.count_in(&mut self.tab.current_match, now);
        self.note(effects);
        let effects = self
            .connections
            .check_clock(&mut self.tab.current_match, now);
        self.note(effects);
        let messages = self.connections.messages(&self.tab.current_match, &[], now);
        self.unsent.messages.extend(messages);
    }

    fn begin_write(&mut self, now: Millis) {
        self.under_way = Some(Write {
            batch: self.tab.unsaved(now),
            unsent: std::mem::take(&mut self.unsent),
            room: self
                .tab
                .current_match
                .room()
                .map(|room| room.secret.clone()),
        });
    }

    /// Says whether the tab's own match still stands. If not, nothing that came of it is sent.
    fn look(&mut self, store: &Store, now: Millis) -> bool {
        let own = self.tab.current_match.clone();
        self.tab.look(store, now);
        let still_stands = self.tab.current_match == own;
        if !still_stands {
            self.give_way();
        }
        still_stands
    }

    fn give_way(&mut self) {
        self.connections.forget_unsent();
        self.unsent = Unsent::default();
    }
}

struct Storm {
    rng: Rng,
    now: Millis,
    store: Store,
    /// The match in Recently replaced.
    put_away: Option<Match>,
    /// The first is the one that the relay and the host are at.
    pages: [Page; 2],
    pages_opened: u32,
    /// The secret of the room that the relay has.
    room: Option<String>,
    phones: Vec<Phone>,
    /// Each line keeps its order. Line 0 is the relay's own.
    to_host: BTreeMap<LineId, VecDeque<Down>>,
    last_line: LineId,
    troubles: BTreeSet<&'static str>,
    /// A tab that is overtaken with its room closed has no devices to ask again, so it may keep a copy.
    overtaken_while_closed: usize,
}

impl Storm {
    fn new(seed: u64) -> Self {
        let mut store = Store::new();
        let phone = |number: usize| Phone {
            device: Device::new(token(number)),
            line: 0,
            inbox: VecDeque::new(),
            id: None,
            plays: BTreeMap::new(),
            typed_in: BTreeSet::new(),
            acknowledged: BTreeMap::new(),
        };
        Self {
            rng: Rng::with_seed(seed),
            now: 0,
            pages: [1, 2].map(|number| Page::open(number, &mut store, 0)),
            pages_opened: 2,
            store,
            put_away: None,
            room: None,
            phones: (0..PLAYERS).map(phone).collect(),
            to_host: BTreeMap::new(),
            last_line: 0,
            troubles: BTreeSet::new(),
            overtaken_while_closed: 0,
        }
    }

    /// How many times a message arrives.
    fn copies(&mut self) -> usize {
        [0, 1, 1, 1, 1, 2][self.rng.usize(..6)]
    }

    fn report(&mut self, phone: usize) {
        let Up::ToHost(bytes) = self.phones[phone].device.message() else {
            panic!()
        };
        let line = self.phones[phone].line;
        if self.room.is_some() {
            let copies = vec![Down::FromLine(line, bytes); self.copies()];
            self.to_host.entry(line).or_default().extend(copies);
        }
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

    fn connect_host(&mut self) {
        self.to_host.clear();
        let page = &mut self.pages[0];
        page.unsent.messages.clear();
        if let Some(write) = &mut page.under_way {
            write.unsent.messages.clear();
        }
        page.receive(
            Down::Hosting {
                addresses: Vec::new(),
                ticket: String::new(),
            },
            self.now,
        );
        for phone in 0..PLAYERS {
            self.report(phone);
        }
    }

    /// The page can die with a step taken and not yet saved.
    fn reload_host(&mut self) {
        self.pages_opened += 1;
        self.pages[0] = Page::open(self.pages_opened, &mut self.store, self.now);
        self.connect_host();
    }

    /// The new relay numbers its lines from the start again, and in another order.
    fn restart_relay(&mut self) {
        for (number, phone) in self.phones.iter_mut().enumerate() {
            phone.line = (PLAYERS - number) as u64;
            phone.inbox.clear();
        }
        self.last_line = PLAYERS as u64;
        self.connect_host();
    }

    /// A phone whose room has closed forgets it, with all that it had not sent.
    fn change_room(&mut self, room: Option<String>) {
        self.room = room;
        for phone in &mut self.phones {
            phone.device = Device::new(token(self.rng.usize(..1 << 30)));
            phone.typed_in.clear();
        }
        self.restart_relay();
    }

    fn run_storage(&mut self, index: usize) {
        let (page, now) = (&mut self.pages[index], self.now);
        let Some(write) = page.under_way.take() else {
            page.apply(Command::CheckIdle, now);
            if index == 0 {
                page.keep_up(now);
            } else if self.rng.u8(..8) == 0 {
                let is_closed = page.tab.current_match.room().is_none();
                let still_stands = page.look(&self.store, now);
                self.overtaken_while_closed += usize::from(is_closed && !still_stands);
            }
            return page.begin_write(now);
        };
        let is_closed = page.tab.current_match.room().is_none();
        let overtaken = write.batch.store_in(&mut self.store);
        page.tab.revisions.confirm(&write.batch, &overtaken);
        let mut can_send = overtaken.is_empty();
        if can_send {
            self.put_away = write.unsent.put_away.or(self.put_away.take());
        } else {
            self.troubles.insert("overtaken");

            page.give_way();
        }
        if page.tab.revisions.take_should_look() && !page.look(&self.store, now) {
            self.troubles.insert("stale");
            can_send = false;
        }
        self.overtaken_while_closed += usize::from(is_closed && !can_send);
        if !can_send || index != 0 {
            return;
        }
        if write.room != self.room {
            return self.change_room(write.room);
        }
        for message in write.unsent.messages {
            self.relay(message);
        }
    }

    fn relay(&mut self, message: Up) {
        match message {
            Up::Vet(texts) => self
                .to_host
                .entry(0)
                .or_default()
                .push_back(verdicts(texts)),
            Up::ToLines(frames) => {
                for (lines, frame) in frames {
                    let copies = self.copies();
                    for phone in &mut self.phones {
                        if lines.contains(&phone.line) {
                            phone.inbox.extend(vec![frame.clone(); copies]);
                        }
                    }
                }
            }
            Up::Seated(_) => {}
            other => panic!("{other:?}"),
        }
    }

    fn run_page(&mut self) {
        self.to_host.retain(|_, queue| !queue.is_empty());
        if let Some(queue) = self.rng.choice(self.to_host.values_mut()) {
            self.pages[0].receive(queue.pop_front().unwrap(), self.now);
            self.pages[0].keep_up(self.now);
        }
    }

    /// The host does the obvious thing.
    fn run_host(&mut self) {
        let page = &mut self.pages[0];
        let current = &page.tab.current_match;
        let is_putting_away = page.unsent.put_away.is_some()
            || page
                .under_way
                .iter()
                .any(|write| write.unsent.put_away.is_some());
        let command = match (current.phase(), current.session(), &self.put_away) {
            _ if is_putting_away => return,
            _ if current.room().is_none() && self.room.is_some() => return,
            _ if current.room().is_none() => Command::Invite {
                code: "123456".into(),
                secret: self.now.to_string(),
            },
            (Phase::Lobby, Some(_), _) => Command::LeaveLobby,
            (Phase::Lobby, None, Some(put_away)) => Command::BringBack(put_away.clone().into()),
            (Phase::Lobby, None, None) if current.players().playing().count() >= PLAYERS - 1 => {
                Command::Start(Session::new(7, current.rules(), PHRASES.map(phrase)).into())
            }
            (Phase::HowToPlay | Phase::Reveal, ..) => {
                Host::of(current).main_button().unwrap().into()
            }
            _ => return,
        };
        page.apply(command, self.now);
    }

    fn make_trouble(&mut self) {
        let is_under_way = self.pages[0].tab.current_match.is_under_way();
        let trouble = match self.rng.u8(..12) {
            0 => {
                self.pages[0].apply(Command::CloseRoom, self.now);
                "closed"
            }
            1 => {
                self.now += A_NIGHT;
                "next day"
            }
            2 => {
                let current = &self.pages[0].tab.current_match;
                let restored = reloaded_match(&current.without_room());
                self.pages[0].apply(Command::BringBack(restored.into()), self.now);
                "restored"
            }
            3 => {
                self.restart_relay();
                "relay restarted"
            }
            4..6 => {
                self.reload_host();
                "reloaded"
            }
            _ => {
                self.pages.reverse();
                self.connect_host();
                "other tab"
            }
        };
        if is_under_way {
            self.troubles.insert(trouble);
        }
    }

    fn run_phone(&mut self, number: usize) {
        let (phone, now) = (&mut self.phones[number], self.now);
        while let Some(frame) = phone.inbox.pop_front() {
            phone.device.receive(&frame, now);
        }
        for &round in &phone.typed_in {
            let requests = phone.device.kept().requests.iter();
            let unsent = requests.filter(
                |(_, request)| matches!(request, Request::Play(at, _) if at.index == round),
            );
            phone
                .acknowledged
                .insert(round, phone.plays[&round].len() - unsent.count());
        }
        match phone.device.view().cloned() {
            Some(DeviceView::Door(_)) if !phone.device.is_sending() => {
                phone
                    .device
                    .ask(Request::Join(format!("Player {number}")), now);
                self.report(number);
            }
            Some(DeviceView::Playing(_, view)) => self.answer(number, &view),
            _ => {}
        }
    }

    /// A person who has joined again carries on from where their phone says they had got to.
    fn answer(&mut self, number: usize, view: &MatchView) {
        let phone = &mut self.phones[number];
        assert_eq!(
            *phone.id.get_or_insert(view.scores[0].id),
            view.scores[0].id
        );
        let at = view.session.at.unwrap();
        let open = view.session.round().filter(|round| !round.is_over);
        let Some(own) = open.and_then(|round| round.own) else {
            return;
        };
        if !phone.typed_in.insert(at.index) {
            return;
        }
        let misses = ["one", "two"].into_iter().take(self.rng.usize(..3));
        let plays = Vec::from_iter(misses.chain([PHRASES[at.index]]).map(typed));
        let plays = phone.plays.entry(at.index).or_insert(plays).clone();
        let made = (10 - view.worth) as usize / 3 + usize::from(own.progress.is_right());
        assert!(
            made >= phone.acknowledged.get(&at.index).copied().unwrap_or(0),
            "an acknowledged answer was lost"
        );
        for play in plays.into_iter().skip(made) {
            self.phones[number]
                .device
                .ask(Request::Play(at, play), self.now);
            self.report(number);
        }
    }

    fn step(&mut self, is_troubled: bool) {
        self.now += 10;
        let phone = self.rng.usize(..PLAYERS);
        match self.rng.u8(..200) {
            0..4 => self.reconnect(phone),
            4..6 => {
                self.phones[phone].device =
                    Device::resume(self.phones[phone].device.kept().clone());
                self.reconnect(phone);
            }
            6..9 if is_troubled => self.make_trouble(),
            9..15 => self.run_host(),
            15..30 if self.phones[phone].device.is_sending() => self.report(phone),
            15..90 => self.run_phone(phone),
            90..95 => self.run_storage(1),
            95..130 => self.run_storage(0),
            _ => self.run_page(),
        }
    }

    fn has_passed(&self) -> bool {
        let has_seen_the_end = |phone: &Phone| match phone.device.view() {
            Some(DeviceView::Playing(_, view)) => view.phase == Phase::Podium,
            Some(DeviceView::Lobby(_)) => phone.plays.is_empty(),
            _ => false,
        };
        self.pages[0].tab.current_match.phase() == Phase::Podium
            && self
                .phones
                .iter()
                .all(|phone| !phone.device.is_sending() && has_seen_the_end(phone))
    }
}

#[test]
fn every_match_reaches_its_end_with_no_player_or_answer_lost_or_counted_twice() {
    let (mut answers, mut troubles) = (0, BTreeSet::new());
    for seed in 0..SEEDS {
        let mut storm = Storm::new(seed);
        let has_passed = (0..30_000).any(|step| {
            storm.step(step < TROUBLED_STEPS);
            if !storm.has_passed() {
                return false;
            }
            // What counts is the stored match, which the other tab may have put away.
            storm.reload_host();
            storm.has_passed()
        });
        assert!(has_passed, "seed {seed} has nothing left to do");
        let current = &storm.pages[0].tab.current_match;
        assert_eq!(current.players().all().count(), PLAYERS, "seed {seed}");
        for (number, phone) in storm.phones.iter().enumerate() {
            let id = current
                .players()
                .namesake(&format!("Player {number}"))
                .unwrap();
            for (index, round) in current.session().unwrap().rounds().enumerate() {
                let counted = Vec::from_iter(round.events().filter_map(|event| match event {
                    Event::OnDevice(player, PlayerEvent::Play(play)) if *player == id => {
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
            if let Some(view) = phone.device.view().and_then(DeviceView::view) {
                let due = phone
                    .plays
                    .values()
                    .map(|plays| 13 - 3 * plays.len() as i32);
                assert_eq!(
                    (phone.id, view.scores[0].points),
                    (Some(id), due.sum()),
                    "seed {seed}"
                );
            }
        }
        let replaced = storm
            .store
            .keys()
            .filter(|key| key.starts_with(save::names::REPLACED));
        assert!(
            replaced.count() <= storm.overtaken_while_closed,
            "seed {seed} left copies of the match"
        );
        troubles.extend(storm.troubles);
    }
    assert!(
        answers > SEEDS as usize * PLAYERS * PHRASES.len(),
        "{answers}"
    );
    assert_eq!(troubles.len(), 8, "{troubles:?}");
}
