//! Random commands from every actor at every table, with guests' requests and the host's decisions.

use std::collections::BTreeSet;

use cozy_chess::{Piece, Square};
use fastrand::Rng;
use parlour::chess::position::Position;
use parlour::room::{
    Action, Actor, Command, Decision, Effect, Event, Format, Gathering, PartyChange, Plan, Request,
    Room, RoundId, Session, Standing, Table, View, Viewer,
};
use parlour::rounds::first_steps::{Exercise, FirstStep, FirstStepPlay};
use parlour::rounds::hangman::HangmanPlay;
use parlour::rounds::lesson::{LessonPlay, LessonRound};
use parlour::rounds::phrase::PhraseRound;
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::spelling::{Form, SpellingPlay, SpellingRound};
use parlour::rounds::{Attempt, HouseRules, Play, Way};
use parlour::save;
use parlour::text::Word;
use parlour::translate::pig_latin::Ending;
use parlour::translate::pig_latin::Style;
use parlour::translate::{Game, Mode, coded};

use crate::host::*;

const DEVICES: usize = 5;
const NAMES: [&str; 7] = ["Ann", "ANN", "Bo", "Cy", "Di", "سارا", " "];
pub const WAYS: [Option<Way>; 3] = [None, Some(Way::InTurns), Some(Way::AllAtOnce)];
const TABLES: [Table; 5] = [
    Table::Match,
    Table::HANGMAN,
    CHALLENGE,
    Table::Practice(Game::Gibberish, Mode::Encode),
    Table::Puzzles,
];

pub fn pick<T>(rng: &mut Rng, items: impl IntoIterator<Item = T>) -> T {
    rng.choice(Vec::from_iter(items)).unwrap()
}

/// One of each kind, and of each variety within a kind.
pub fn every_question() -> Vec<Attempt> {
    vec![
        word("cab"),
        word("ice-cream"),
        phrase("big pig"),
        PhraseRound::new(
            "robot",
            Game::Gibberish,
            Style::default(),
            Some(Mode::Encode),
        )
        .into(),
        puzzle("d5c7 e8d7 c7a8"),
        puzzle(""),
        FirstStep::naming(0, 1).into(),
        FirstStep::stars(Piece::Rook, 0).into(),
        SpellingRound::new(
            Word::new("café", None).unwrap(),
            String::new(),
            Form {
                gives_letters: false,
                ignores_accents: false,
                seed: 1,
            },
        )
        .into(),
        LessonRound::new("ox", false, Game::PigLatin, Style::default()).into(),
        LessonRound::new("", true, Game::Gibberish, Style::default()).into(),
        vote_after(""),
        vote_after("f2f3 e7e5 g2g4"),
    ]
}

/// A play that suits `attempt`, and is often right.
pub fn any_play(rng: &mut Rng, attempt: &Attempt) -> Play {
    let square = pick(rng, Square::ALL);
    let plays = match attempt {
        Attempt::Hangman(_) => vec![
            letter(rng.char('a'..='e')),
            letter(rng.alphabetic()),
            letter('س'),
            whole_word("cow"),
            whole_word(&attempt.answer()),
            Play::Hangman(HangmanPlay::Hint),
            Play::Hangman(HangmanPlay::Uncover(rng.u32(..))),
        ],
        Attempt::Phrase(phrase) => vec![
            typed(" "),
            typed(&rng.alphabetic().to_string()),
            typed(&phrase.text),
            typed(&coded(&phrase.text, phrase.game, phrase.style).unwrap()),
        ],
        Attempt::Puzzle(_) => vec![
            tried("d5c7"),
            tried("c7a8"),
            tried(&pick(rng, Position::from_fen(FORK).unwrap().legal_moves()).to_string()),
            tried(&format!("{square}{}", pick(rng, Square::ALL))),
            Play::Puzzle(PuzzlePlay::Hint),
            Play::Puzzle(PuzzlePlay::Reply),
            Play::Puzzle(PuzzlePlay::Refute("a8a1".parse().unwrap())),
            Play::Puzzle(PuzzlePlay::TakeBack),
            Play::Puzzle(PuzzlePlay::Adopt(pick(rng, ["d5c7", "a1a2", "?"]).into())),
        ],
        Attempt::FirstStep(step) => {
            let likely = match &step.exercise {
                Exercise::Naming(naming) => pick(rng, naming.squares.clone()),
                Exercise::Stars(hunt) => pick(rng, hunt.reach()),
            };
            let plays = [
                FirstStepPlay::Name(likely.to_string()),
                FirstStepPlay::GoTo(likely),
                FirstStepPlay::GoTo(square),
            ];
            plays.map(Play::FirstStep).into()
        }
        Attempt::Spelling(_) => {
            let typed =
                ["cafe", "", &attempt.answer()].map(|typed| SpellingPlay::Typed(typed.into()));
            typed
                .into_iter()
                .chain([SpellingPlay::Letters])
                .map(Play::Spelling)
                .collect()
        }
        Attempt::Lesson(_) => {
            let name = LessonPlay::Name(pick(rng, NAMES).into());
            [
                name,
                LessonPlay::Letter(rng.usize(..4)),
                LessonPlay::Ending(pick(rng, Ending::ALL)),
            ]
            .map(Play::Lesson)
            .into()
        }
        Attempt::Vote(round) => {
            let position = Position::default().after_all(round.moves()).unwrap();
            let legal = rng.choice(Vec::from_iter(position.legal_moves()));
            let legal = legal.map_or("a1a2".to_owned(), |legal| legal.to_string());
            vec![
                vote(&legal),
                vote(&legal),
                vote("e2e5"),
                reply(&legal),
                reply("d8h4"),
            ]
        }
    };
    pick(rng, plays)
}

/// All that can happen to a room. The page calls `begin` and `ask` itself.
#[derive(Clone, Debug)]
enum Step {
    Send(Actor, Command),
    Begin(Box<Session>),
    Ask(RoundId, Attempt),
    /// From the device with this number, and whether it is rude.
    Hear(usize, Request, bool),
    Decide(Decision),
    /// With the one device that is away.
    KeepUp(usize),
}

impl Step {
    /// `None` if it is refused.
    fn take(&self, room: &mut Room, now: u64) -> Option<Vec<Effect>> {
        match self.clone() {
            Self::Send(actor, command) => {
                let sent = serde_json::to_string(&command).unwrap();
                room.apply(actor, serde_json::from_str(&sent).unwrap(), now)
                    .ok()
            }
            Self::Begin(session) => Some(room.begin(*session, now)),
            Self::Ask(at, question) => room.ask(at, question, now).ok(),
            Self::Hear(device, request, is_rude) => {
                room.hear(&device.to_string(), request, is_rude, now).ok()
            }
            Self::Decide(decision) => room.decide(decision, now).ok().map(|()| Vec::new()),
            Self::KeepUp(away) => {
                let mut keep_up = || room.keep_up(|guest| guest.token != away.to_string(), now);
                let has_changed = keep_up();
                assert!(!keep_up(), "keeping up never settles");
                has_changed.then(Vec::new)
            }
        }
    }
}

struct Crowd {
    rng: Rng,
    questions: Vec<Attempt>,
    /// Every round that has been on a stage, for commands that come late.
    seen: Vec<RoundId>,
    put_away: Vec<Session>,
}

impl Crowd {
    fn session(&mut self, table: Table, room: &Room) -> Session {
        let rng = &mut self.rng;
        let plan = Plan {
            way: pick(rng, WAYS),
            doubles_last: rng.bool(),
            rewards_speed: rng.bool(),
            ..Plan::default()
        };
        let questions =
            Vec::from_iter((0..rng.usize(1..4)).map(|_| pick(rng, &self.questions).clone()));
        if let Some(gathering) = room.gathering.as_ref().filter(|_| table == Table::Match) {
            let (lists, format) = (Default::default(), pick(rng, [Format::Stump, Format::Vote]));
            let library = library(&lists, rng.u32(..));
            let dealt = room.deal_for_devices(
                Plan {
                    format,
                    ..plan.clone()
                },
                &gathering.teams,
                library,
            );
            let is_wanted = format == Format::Stump || rng.u8(..4) == 0;
            let way = Some(Way::AllAtOnce);
            return dealt.ok().filter(|_| is_wanted).unwrap_or_else(|| Session {
                party: Some(gathering.teams.afresh()),
                players: Some(Default::default()),
                ..Session::new(table, library.seed, Plan { way, ..plan }, questions)
            });
        }
        let mut party = room.party.afresh();
        party.set_count(rng.usize(2..5));
        Session {
            party: (table == Table::Match).then_some(party),
            ..Session::new(table, rng.u32(..), plan, questions)
        }
    }

    fn step(&mut self, table: Table, room: &Room) -> Step {
        let step = self.step_on_stage(table, room);
        let Some(gathering) = &room.gathering else {
            return step;
        };
        let rng = &mut self.rng;
        let (device, team, name) = (
            rng.usize(..DEVICES),
            rng.usize(..4),
            pick(rng, NAMES).to_owned(),
        );
        let request = match (rng.u8(..20), &step) {
            (0..3, _) => return Step::KeepUp(device),
            (3..5, _) => {
                let pairing = gathering
                    .guests
                    .iter()
                    .find(|guest| guest.standing == Standing::Pairing);
                let number = pairing.map(|guest| gathering.pairing_number(guest));
                let decisions = [
                    Decision::ShowLobby(rng.bool()),
                    Decision::Lock(rng.u8(..4) == 0),
                    Decision::Teams(PartyChange::SetCount(team)),
                    Decision::Admit(device),
                    Decision::Admit(rng.usize(..DEVICES)),
                    Decision::Remove(device),
                    Decision::Rename(device, name),
                    Decision::Move(device, team),
                    Decision::AllowWord(device),
                    Decision::DropWord(device),
                    Decision::Pair(number.unwrap_or_default()),
                ];
                return Step::Decide(pick(rng, decisions));
            }
            (5..8, _) => {
                let requests = [
                    Request::Join(name.clone()),
                    Request::Claim(name),
                    Request::Watch,
                    Request::Pair,
                    Request::StepBack,
                    Request::ChooseTeam(team),
                    Request::SendWord(pick(rng, ["cab", "big pig", "42"]).into()),
                ];
                pick(rng, requests)
            }
            (8..17, Step::Send(_, Command::InRound(at, Action::Play(play)))) => {
                Request::Play(*at, play.clone())
            }
            (8..10, Step::Send(_, command)) => Request::Command(command.clone()),
            (8..12, Step::Begin(_)) => return Step::Decide(Decision::AllowWord(1)),
            _ => return step,
        };
        Step::Hear(device, request, rng.u8(..4) == 0)
    }

    fn step_on_stage(&mut self, table: Table, room: &Room) -> Step {
        let Some(session) = room.sessions.get(&table).filter(|_| self.rng.u8(..40) > 0) else {
            let old = self.put_away.pop().filter(|_| self.rng.bool());
            return Step::Begin(Box::new(old.unwrap_or_else(|| self.session(table, room))));
        };
        self.seen.push(session.at());
        let rng = &mut self.rng;
        let at = if rng.u8(..10) == 0 {
            *pick(rng, &self.seen)
        } else {
            session.at()
        };
        let seat = pick(rng, [0, 0, 1, 1, 2, 3, 9, usize::MAX]);
        let any_question = pick(rng, &self.questions);
        let round = session.round().filter(|_| rng.u8(..20) > 0);
        let play = any_play(rng, round.map_or(any_question, |round| round.attempt()));
        let is_from_player = rng.u8(..8) == 0;
        let command = match rng.u8(..40) {
            0..17 => Command::InRound(at, Action::Play(play)),
            17 => {
                let near_miss = round.and_then(|round| round.crowd().near_misses().pop());
                Command::InRound(at, Action::Accept(near_miss.unwrap_or_default().0))
            }
            18..20 => Command::InRound(at, Action::Pass(seat)),
            20 => Command::InRound(at, Action::Reveal),
            21..23 => Command::InRound(at, Action::Mark(rng.bool().then_some(seat), rng.bool())),
            23 => Command::InRound(at, Action::Restart),
            24..27 => Command::GoTo(at, at.index + 1),
            27 => Command::GoTo(at, seat),
            28..31 => Command::Undo(at, session.strides.len() + usize::from(seat == 9)),
            31 => Command::PlayMissed(at),
            32 if rng.bool() => Command::End(at),
            32 | 33 => return Step::Ask(at, any_question.clone()),
            34 => Command::Follow(HouseRules {
                style: pick(rng, Style::all()),
                miss_limit: rng.usize(..20),
            }),
            _ => {
                let changes = [
                    PartyChange::SetCount(seat),
                    PartyChange::Join(rng.bool().then_some(seat)),
                    PartyChange::Leave(seat),
                    PartyChange::Rename(seat, "é".repeat(rng.usize(..40))),
                    PartyChange::Correct(seat, pick(rng, [1, -1, i32::MAX, i32::MIN])),
                    PartyChange::ClearScores,
                    PartyChange::SetCountdown(pick(rng, [None, Some(0), Some(10), Some(u32::MAX)])),
                    PartyChange::ToggleClock,
                ];
                Command::Party(rng.bool().then_some(table), pick(rng, changes))
            }
        };
        Step::Send(
            if is_from_player {
                Actor::Player(seat)
            } else {
                Actor::Host
            },
            command,
        )
    }
}

fn views_but_for_the_clock(room: &Room, table: Table) -> [View; 3] {
    [Viewer::Host, Viewer::Audience, Viewer::Player(1)].map(|viewer| View {
        clock: None,
        ..room.view(Some(table), viewer)
    })
}

/// Its guests' ids start from 0. The last is the remote.
fn gather(room: &mut Room, teams: usize) {
    let mut gathering = Gathering::new("000000".into(), "secret".into(), 0);
    gathering.plan.format = Format::Stump;
    gathering.teams.set_count(teams);
    room.gathering = Some(gathering);
    for (token, request) in [
        ("0", Request::Join("Ann".into())),
        ("1", Request::Join("Bo".into())),
        ("2", Request::Join("Cy".into())),
        ("3", Request::Pair),
    ] {
        room.hear(token, request, false, 0).unwrap();
    }
    room.gathering.as_mut().unwrap().guests[3].standing = Standing::Remote;
}

/// The name of a value's variant.
fn variant(value: &impl std::fmt::Debug) -> String {
    let text = format!("{value:?}");
    text.split('(').next().unwrap().to_owned()
}

#[test]
fn undo_replay_and_reload_agree_whatever_anybody_sends() {
    let (questions, mut obeyed) = (every_question(), BTreeSet::new());
    let (mut played, mut heard, mut decided) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for seed in 0..70 {
        let mut crowd = Crowd {
            rng: Rng::with_seed(seed),
            questions: questions.clone(),
            seen: Vec::new(),
            put_away: Vec::new(),
        };
        let mut room = Room::default();
        room.party.set_count(pick(&mut crowd.rng, [0, 2, 3, 4]));
        let mut tables = [
            TABLES[seed as usize % TABLES.len()],
            pick(&mut crowd.rng, TABLES),
        ];
        if seed % 2 == 1 {
            gather(&mut room, if seed % 4 == 1 { 4 } else { 0 });
            tables = [Table::Match; 2];
            if seed % 3 == 0 {
                room.hear("0", Request::SendWord("cab".into()), false, 0)
                    .unwrap();
                room.hear("1", Request::SendWord("big pig".into()), true, 0)
                    .unwrap();
            }
        }
        let (mut replayed, mut steps) = (room.clone(), Vec::new());
        for now in (0..100).map(|step| step * 900) {
            let table = pick(&mut crowd.rng, tables);
            let (step, mut before) = (crowd.step(table, &room), room.clone());
            let context = format!("seed {seed}, at {now}: {step:?}");
            steps.push((step.clone(), now));
            let Some(effects) = step.take(&mut room, now) else {
                // Even a refused request shows that the room is in use.
                if let (Step::Hear(..), Some(gathering)) = (&step, &mut before.gathering) {
                    gathering.last_used = now;
                }
                assert_eq!(room, before, "{context}");
                continue;
            };
            for effect in effects {
                if let Effect::PutAway(session) = effect {
                    crowd.put_away.push(*session);
                }
            }
            assert_eq!(
                save::read(&save::write(&room)).as_ref(),
                Ok(&room),
                "{context}"
            );
            let at = match &step {
                Step::Send(Actor::Host, Command::InRound(at, _) | Command::GoTo(at, _))
                | Step::Ask(at, _) => at,
                Step::Send(Actor::Player(_), command) => {
                    assert!(
                        matches!(command, Command::InRound(_, Action::Play(_))),
                        "{context}"
                    );
                    continue;
                }
                Step::Hear(device, request, _) => {
                    let guest = before
                        .gathering
                        .as_ref()
                        .unwrap()
                        .with_token(&device.to_string());
                    match (request, guest) {
                        (Request::Command(_), Some((_, guest))) => {
                            assert_eq!(guest.standing, Standing::Remote, "{context}")
                        }
                        (Request::Play(_, play), Some((id, _))) => {
                            let last = room.sessions[&Table::Match]
                                .round()
                                .unwrap()
                                .events()
                                .last();
                            assert!(
                                matches!(last, Some(Event::OnDevice(player, _)) if *player == id),
                                "{context}"
                            );
                            played.insert(variant(play));
                        }
                        (Request::Command(_) | Request::Play(..), None) => panic!("{context}"),
                        _ => {}
                    }
                    heard.insert(variant(request));
                    continue;
                }
                Step::Decide(decision) => {
                    decided.insert(variant(decision));
                    continue;
                }
                _ => continue,
            };
            // The computer's part is no step of its own.
            let (was, is) = (&before.sessions[&at.table], &room.sessions[&at.table]);
            if is.strides.len() == was.strides.len() {
                assert!(
                    matches!(
                        step,
                        Step::Send(
                            _,
                            Command::InRound(_, Action::Play(Play::Puzzle(_) | Play::Vote(_)))
                        )
                    ),
                    "{context}"
                );
                continue;
            }
            if let Some(round) = was.round() {
                obeyed.insert(format!(
                    "{:?} {:?}",
                    std::mem::discriminant(round.question()),
                    round.way()
                ));
            }
            let mut undoing = Host::of(&room, at.table);
            // The lobby may be on the stage, and has no button for it.
            undoing
                .send(Command::Undo(is.at(), is.strides.len()))
                .unwrap();
            assert_eq!(
                views_but_for_the_clock(&undoing.room, at.table),
                views_but_for_the_clock(&before, at.table),
                "{context}"
            );
        }
        for (step, now) in steps {
            _ = step.take(&mut replayed, now);
        }
        assert_eq!(replayed, room, "seed {seed}");
    }
    assert_eq!(obeyed.len(), 7 * 2, "seven kinds in two ways: {obeyed:?}");
    assert_eq!(played.len(), 7, "seven kinds on devices: {played:?}");
    assert_eq!(heard.len(), 9, "every request: {heard:?}");
    assert_eq!(
        decided.len(),
        10,
        "every decision about a guest: {decided:?}"
    );
}
