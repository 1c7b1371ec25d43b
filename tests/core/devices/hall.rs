//! A host, its guests' phones, and between them a relay that loses nothing.

use std::collections::VecDeque;

use parlour::devices::wire::{Down, LineId, Up};
use parlour::devices::{Device, DeviceView, Switchboard};
use parlour::room::{
    Action, CannotDeal, Command, CrowdView, Decision, Gathering, Millis, Notice, OwnView,
    PartyChange, Plan, PlayerId, Request, Room, RoundView, Session, Table, View,
};
use parlour::rounds::{Attempt, Play, Way};

use crate::host::*;

pub const SECRET: &str = "the-secret-of-the-room";

pub fn token(phone: usize) -> String {
    format!("the-token-of-phone-{phone:04}")
}

pub fn verdicts(texts: Vec<String>) -> Down {
    let verdict = |text: String| (text.clone(), text.contains("rude"));
    Down::Vetted(texts.into_iter().map(verdict).collect())
}

pub fn open_room() -> Host {
    let room = Room {
        gathering: Some(Gathering::new("123456".into(), SECRET.into(), 0)),
        ..Room::default()
    };
    Host {
        now: 1_000_000,
        ..Host::of(&room, Table::Match)
    }
}

pub fn on_devices(room: &Room, questions: impl IntoIterator<Item = Attempt>) -> Session {
    let gathering = room.gathering.as_ref().unwrap();
    let plan = Plan {
        way: Some(Way::AllAtOnce),
        skips_how_to: true,
        ..gathering.plan.clone()
    };
    Session {
        party: Some(gathering.teams.afresh()),
        players: Some(Default::default()),
        ..Session::new(Table::Match, 7, plan, questions)
    }
}

pub struct Phone {
    pub device: Device,
    pub line: Option<LineId>,
    /// How far its clock is ahead of the host's.
    pub skew: i64,
    /// All that it has been sent.
    pub frames: Vec<Vec<u8>>,
}

pub struct Hall {
    pub host: Host,
    pub phones: Vec<Phone>,
    pub to_host: VecDeque<Down>,
    pub texts_vetted: usize,
    switchboard: Switchboard,
    last_line: LineId,
}

impl Hall {
    /// A lobby with so many players, from "Player 0" on.
    pub fn of(players: usize) -> Self {
        let mut hall = Self {
            host: open_room(),
            phones: Vec::new(),
            to_host: VecDeque::new(),
            texts_vetted: 0,
            switchboard: Switchboard::default(),
            last_line: 0,
        };
        for number in 0..players {
            let phone = hall.add_phone(token(number));
            hall.ask_quietly(phone, Request::Join(format!("Player {number}")));
            hall.report(phone);
        }
        hall.settle();
        hall
    }

    pub fn playing(players: usize, questions: impl IntoIterator<Item = Attempt>) -> Self {
        let mut hall = Self::of(players);
        hall.start(questions);
        hall
    }

    /// A lobby in which each player has chosen the team at their index.
    pub fn in_teams(teams: usize, chosen: &[usize]) -> Self {
        let mut hall = Self::of(chosen.len());
        hall.decide(Decision::Teams(PartyChange::SetCount(teams)))
            .unwrap();
        for (phone, team) in chosen.iter().enumerate() {
            assert_eq!(hall.ask(phone, Request::ChooseTeam(*team)), None);
        }
        hall
    }

    pub fn start(&mut self, questions: impl IntoIterator<Item = Attempt>) {
        self.begin(on_devices(&self.host.room, questions));
    }

    /// Starts what the lobby has planned.
    pub fn deal(&mut self) -> Result<(), CannotDeal> {
        let (Gathering { plan, teams, .. }, library) =
            (self.gathering(), library(&self.host.lists, 1));
        let session = self
            .host
            .room
            .deal_for_devices(plan.clone(), teams, library)?;
        self.begin(session);
        Ok(())
    }

    fn begin(&mut self, session: Session) {
        self.host.room.begin(session, self.host.now);
        self.settle();
    }

    /// Runs the host's page until nothing is left to hear.
    pub fn settle(&mut self) {
        loop {
            let (room, now) = (&mut self.host.room, self.host.now);
            if let Some(message) = self.to_host.pop_front() {
                self.switchboard.hear(room, message, now);
            }
            self.switchboard.keep_up(room, now);
            for message in self.switchboard.messages(room, now) {
                self.relay(message);
            }
            if self.to_host.is_empty() {
                return;
            }
        }
    }

    fn relay(&mut self, message: Up) {
        match message {
            Up::Vet(texts) => {
                self.texts_vetted += texts.len();
                self.to_host.push_back(verdicts(texts));
            }
            Up::ToLines(bulletins) => {
                for (lines, frame) in bulletins {
                    let is_for =
                        |phone: &&mut Phone| phone.line.is_some_and(|line| lines.contains(&line));
                    for phone in self.phones.iter_mut().filter(is_for) {
                        phone
                            .device
                            .hear(&frame, self.host.now.saturating_add_signed(phone.skew));
                        phone.frames.push(frame.clone());
                    }
                }
            }
            other => panic!("{other:?}"),
        }
    }

    pub fn add_phone(&mut self, token: String) -> usize {
        self.last_line += 1;
        self.phones.push(Phone {
            device: Device::new(token),
            line: Some(self.last_line),
            skew: 0,
            frames: Vec::new(),
        });
        self.phones.len() - 1
    }

    pub fn arrive(&mut self) -> usize {
        let phone = self.add_phone(token(self.phones.len()));
        self.report(phone);
        self.settle();
        phone
    }

    pub fn arrive_asking(&mut self, request: Request) -> usize {
        let phone = self.arrive();
        self.ask(phone, request);
        phone
    }

    pub fn join(&mut self, name: &str) -> usize {
        self.arrive_asking(Request::Join(name.into()))
    }

    pub fn pair_remote(&mut self) -> usize {
        let phone = self.arrive_asking(Request::Pair);
        self.decide(Decision::Pair(self.pairing_number(phone)))
            .unwrap();
        phone
    }

    pub fn pairing_number(&self, phone: usize) -> String {
        match self.seen(phone) {
            DeviceView::Waiting(parlour::devices::Wait::Pairing(number)) => number.clone(),
            other => panic!("{other:?}"),
        }
    }

    pub fn hang_up(&mut self, phone: usize) {
        self.to_host
            .extend(self.phones[phone].line.take().map(Down::Left));
        self.settle();
    }

    /// The host is not told that the old line has died.
    pub fn reload(&mut self, phone: usize) {
        self.last_line += 1;
        let Phone { device, line, .. } = &mut self.phones[phone];
        (*device, *line) = (Device::resume(device.kept().clone()), Some(self.last_line));
        self.report(phone);
        self.settle();
    }

    pub fn reload_host(&mut self) {
        self.host.room = parlour::save::read(&parlour::save::write(&self.host.room)).unwrap();
        self.switchboard = Switchboard::default();
        for phone in 0..self.phones.len() {
            self.report(phone);
        }
        self.settle();
    }

    /// Puts the phone's message on its way, if it has a line.
    pub fn report(&mut self, phone: usize) {
        if let (Some(line), Up::ToHost(bytes)) =
            (self.phones[phone].line, self.phones[phone].device.message())
        {
            self.to_host.push_back(Down::FromLine(line, bytes));
        }
    }

    pub fn clock_of(&self, phone: usize) -> Millis {
        self.host.now.saturating_add_signed(self.phones[phone].skew)
    }

    pub fn ask_quietly(&mut self, phone: usize, request: Request) {
        let now = self.clock_of(phone);
        self.phones[phone].device.ask(request, now);
    }

    /// Gives why it changed nothing.
    pub fn ask(&mut self, phone: usize, request: Request) -> Option<Notice> {
        self.ask_quietly(phone, request);
        self.report(phone);
        self.settle();
        self.notice(phone)
    }

    pub fn play(&mut self, phone: usize, play: Play) -> Option<Notice> {
        self.ask(phone, Request::Play(self.host.at(), play))
    }

    pub fn plays(&mut self, phone: usize, plays: impl IntoIterator<Item = Play>) {
        for play in plays {
            assert_eq!(self.play(phone, play), None);
        }
    }

    pub fn guess(&mut self, phone: usize, letters: &str) {
        self.plays(phone, letters.chars().map(letter));
    }

    pub fn decide(&mut self, decision: Decision) -> Result<(), Notice> {
        let outcome = self.host.room.decide(decision, self.host.now);
        self.settle();
        outcome
    }

    pub fn send(&mut self, command: Command) {
        self.host.send(command).unwrap();
        self.settle();
    }

    pub fn act(&mut self, action: Action) {
        self.send(Command::InRound(self.host.at(), action));
    }

    pub fn next(&mut self) {
        self.send(self.host.view().skip().unwrap());
    }

    pub fn wait(&mut self, milliseconds: Millis) {
        self.host.now += milliseconds;
        self.settle();
    }

    pub fn gathering(&self) -> &Gathering {
        self.host.room.gathering.as_ref().unwrap()
    }

    pub fn id(&self, phone: usize) -> PlayerId {
        let token = &self.phones[phone].device.kept().token;
        self.gathering().with_token(token).unwrap().0
    }

    pub fn notice(&self, phone: usize) -> Option<Notice> {
        self.phones[phone].device.notice()
    }

    pub fn seen(&self, phone: usize) -> &DeviceView {
        self.phones[phone].device.view().unwrap()
    }

    pub fn view(&self, phone: usize) -> &View {
        self.seen(phone).view().unwrap()
    }

    pub fn round(&self, phone: usize) -> &RoundView {
        self.view(phone).round().unwrap()
    }

    pub fn own(&self, phone: usize) -> OwnView {
        self.round(phone).own.unwrap()
    }

    pub fn crowd(&self) -> CrowdView {
        self.host.round().crowd.unwrap()
    }

    pub fn is_over(&self) -> bool {
        self.host.round().is_over
    }

    fn players(&self) -> impl Iterator<Item = usize> {
        (0..self.phones.len()).filter(|phone| matches!(self.seen(*phone), DeviceView::Playing(..)))
    }

    /// What each player has been told that the round paid them.
    pub fn earned(&self) -> Vec<i32> {
        self.players()
            .map(|phone| self.own(phone).earned.unwrap())
            .collect()
    }

    /// The points and the place that each player has been told of.
    pub fn results(&self) -> Vec<(i32, usize)> {
        let result = |phone: usize| match &self.view(phone).seats[..] {
            [own] => (own.points, own.place),
            other => panic!("{other:?}"),
        };
        self.players().map(result).collect()
    }
}
