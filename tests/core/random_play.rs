//! Random commands from every actor, at every table.

use std::collections::BTreeSet;

use cozy_chess::{Piece, Square};
use fastrand::Rng;
use parlour::chess::position::Position;
use parlour::room::{
    Action, Actor, Command, Effect, PartyChange, Plan, Room, RoundId, Session, Table, View, Viewer,
};
use parlour::rounds::first_steps::{Exercise, FirstStep, FirstStepPlay};
use parlour::rounds::hangman::HangmanPlay;
use parlour::rounds::phrase::PhraseRound;
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::{Attempt, HouseRules, Play, Refused, Way};
use parlour::save;
use parlour::translate::pig_latin::Style;
use parlour::translate::{Game, Mode, coded};

use crate::host::*;

pub const WAYS: [Option<Way>; 3] = [None, Some(Way::InTurns), Some(Way::AllAtOnce)];
const TABLES: [Table; 5] = [
    Table::Match,
    Table::Hangman,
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
    };
    pick(rng, plays)
}

/// All that can happen to a room. The page calls `begin` and `ask` itself.
#[derive(Clone, Debug)]
enum Step {
    Send(Actor, Command),
    Begin(Box<Session>),
    Ask(RoundId, Attempt),
}

impl Step {
    fn take(&self, room: &mut Room, now: u64) -> Result<Vec<Effect>, Refused> {
        match self.clone() {
            Self::Send(actor, command) => {
                let sent = serde_json::to_string(&command).unwrap();
                room.apply(actor, serde_json::from_str(&sent).unwrap(), now)
            }
            Self::Begin(session) => Ok(room.begin(*session, now)),
            Self::Ask(at, question) => room.ask(at, question, now),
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
            ..Plan::default()
        };
        let questions =
            Vec::from_iter((0..rng.usize(1..4)).map(|_| pick(rng, &self.questions).clone()));
        let mut party = room.party.afresh();
        party.set_count(rng.usize(2..5));
        Session {
            party: (table == Table::Match).then_some(party),
            ..Session::new(table, rng.u32(..), plan, questions)
        }
    }

    fn step(&mut self, table: Table, room: &Room) -> Step {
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
        let play = any_play(rng, round.map_or(any_question, |round| round.attempt(None)));
        let is_from_seat = rng.u8(..4) == 0;
        let command = match rng.u8(..40) {
            0..18 => Command::InRound(at, Action::Play(play)),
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
            if is_from_seat {
                Actor::Seat(seat)
            } else {
                Actor::Host
            },
            command,
        )
    }
}

fn views_but_for_the_clock(room: &Room, table: Table) -> [View; 3] {
    [Viewer::Host, Viewer::Audience, Viewer::Seat(1)].map(|viewer| View {
        clock: None,
        ..room.view(Some(table), viewer)
    })
}

#[test]
fn undo_replay_and_reload_agree_whatever_anybody_sends() {
    let (questions, mut obeyed) = (every_question(), BTreeSet::new());
    for seed in 0..60 {
        let mut crowd = Crowd {
            rng: Rng::with_seed(seed),
            questions: questions.clone(),
            seen: Vec::new(),
            put_away: Vec::new(),
        };
        let mut room = Room::default();
        room.party.set_count(pick(&mut crowd.rng, [0, 2, 3, 4]));
        let (mut replayed, mut steps) = (room.clone(), Vec::new());
        let tables = [
            TABLES[seed as usize % TABLES.len()],
            pick(&mut crowd.rng, TABLES),
        ];
        for now in (0..100).map(|step| step * 900) {
            let table = pick(&mut crowd.rng, tables);
            let (step, before) = (crowd.step(table, &room), room.clone());
            let context = format!("seed {seed}, at {now}: {step:?}");
            steps.push((step.clone(), now));
            let Ok(effects) = step.take(&mut room, now) else {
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
                Step::Send(Actor::Seat(_), command) => {
                    assert!(
                        matches!(command, Command::InRound(_, Action::Play(_))),
                        "{context}"
                    );
                    obeyed.insert("a seat".to_owned());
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
                        Step::Send(_, Command::InRound(_, Action::Play(Play::Puzzle(_))))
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
            undoing.undo();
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
    assert_eq!(
        obeyed.len(),
        4 * 2 + 1,
        "four kinds in two ways, and a seat: {obeyed:?}"
    );
}
