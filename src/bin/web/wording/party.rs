//! Teams, sessions and matches.

use parlour::room::{CannotDeal, Onward, RoundView, SeatId, SeatView, Table, View};
use parlour::rounds::course::Course;
use parlour::rounds::{Ease, Shown, Subject, Way};

use super::{chess, devices, hangman, lesson, practice, shell, translator};
pub use crate::locales::party::*;
use crate::locales::{Phrase, child, spelling};
use crate::rounds;

/// Nobody means to finish a longer session, so its rounds are not counted aloud.
const MOST_TO_FINISH: usize = 40;

pub fn name(seat: &SeatView) -> String {
    name_or_number(&seat.name, seat.id)
}

pub fn name_or_number(name: &str, seat: SeatId) -> String {
    match name.trim() {
        "" => team(seat + 1),
        name => name.to_owned(),
    }
}

/// Who moves on the board: the team whose turn it is, or else a word for whoever plays.
pub fn player(view: &View) -> String {
    let turn = view.round().and_then(|round| view.seat(round.turn?));
    let anyone = match view.round().map(|round| &round.shown) {
        Some(Shown::Vote(_)) => devices::THE_ROOM,
        Some(Shown::Puzzle(puzzle)) if puzzle.is_flipped => chess::BLACK,
        Some(Shown::Puzzle(_)) => chess::WHITE,
        _ => SOLVER,
    };
    turn.map_or_else(|| anyone.into(), name)
}

pub fn caption(view: &View) -> String {
    let (Some(at), Some(round)) = (view.at, view.round()) else {
        return String::new();
    };
    let (number, count) = (at.index + 1, at.count);
    let mut parts = match at.table {
        Table::Match if !round.is_scored => vec![devices::move_number(number)],
        Table::Match => vec![round_of(number, count), rounds::name(&round.shown).into()],
        Table::Words(_) | Table::Challenge(_) if count > MOST_TO_FINISH => Vec::new(),
        Table::Words(_) => vec![hangman::word_of(number, count)],
        Table::Challenge(_) | Table::Practice(..) | Table::Lesson(_) => {
            vec![shell::place_of(number, count)]
        }
        Table::Today => vec![child::TODAY.into(), shell::place_of(number, count)],
        Table::Homework(_) => vec![view.source.clone(), shell::place_of(number, count)],
        Table::Puzzles => {
            let course = practice::course(Course::from_name(&view.source).unwrap_or_default());
            [course]
                .into_iter()
                .chain((count > 1).then(|| shell::place_of(number, count)))
                .collect()
        }
    };
    if round.is_scored && (view.is_on_devices || !view.seats.is_empty()) {
        parts.extend(stakes(round, view.is_on_devices));
    }
    let is_done = at.table == Table::Puzzles && round.was_ever_solved;
    parts.join(" · ") + if is_done { " ✓" } else { "" }
}

fn stakes(round: &RoundView, is_on_devices: bool) -> impl Iterator<Item = String> {
    let worth = points(round.worth.unsigned_abs() as usize);
    let call = match (round.way, round.is_over) {
        _ if is_on_devices => None,
        (Way::AllAtOnce, false) if round.has_answer => Some(WRITE_IT_DOWN),
        (Way::AllAtOnce, true) => Some(WHO_WAS_RIGHT),
        _ => None,
    };
    let doubled = round.is_doubled.then_some(DOUBLE);
    [worth]
        .into_iter()
        .chain([doubled, call].into_iter().flatten().map(String::from))
}

/// The words on the main button. With no `step`, a game against the computer is over.
pub fn onward(step: Option<Onward>, view: &View) -> Phrase {
    let is_vote = view.round().is_some_and(|round| !round.is_scored);
    match (step, view.at.map(|at| at.table)) {
        (None, _) => PLAY_AGAIN,
        (Some(Onward::Begin), _) => GO,
        (Some(Onward::Reveal), _) if is_vote => devices::COUNT_VOTES,
        (Some(Onward::Reveal | Onward::Pass(_)), _) => SHOW_THE_ANSWER,
        (Some(Onward::NextRound), _) if is_vote => chess::NEXT_MOVE,
        (Some(Onward::NextRound), Some(Table::Match) | None) => NEXT_ROUND,
        (
            Some(Onward::NextRound),
            Some(Table::Words(_) | Table::Practice(..) | Table::Lesson(_)),
        ) => lesson::NEXT_WORD,
        (Some(Onward::NextRound), Some(Table::Challenge(_))) => translator::NEXT_PHRASE,
        (Some(Onward::NextRound), Some(Table::Puzzles)) => practice::NEXT_PUZZLE,
        (Some(Onward::NextRound), _) => practice::NEXT,
        (Some(Onward::Finish), Some(Table::Match)) => SEE_THE_WINNER,
        (Some(Onward::Finish), _) => FINISH,
    }
}

pub fn table(table: Table) -> Phrase {
    match table {
        Table::Match => MATCH,
        Table::Words(game) => subject(game),
        Table::Challenge(_) => translator::CHALLENGE,
        Table::Practice(..) => shell::PART_PRACTICE,
        Table::Puzzles => practice::PUZZLES,
        Table::Lesson(_) => lesson::LEARN,
        Table::Today => child::TODAY,
        Table::Homework(_) => super::homework::HOMEWORK,
    }
}

pub fn subject(subject: Subject) -> Phrase {
    match subject {
        Subject::Hangman => shell::HANGMAN,
        Subject::Phrase(game) => translator::game(game),
        Subject::Spelling => spelling::SPELL_IT,
        Subject::Puzzle => practice::CHESS_PUZZLE,
    }
}

pub fn ease(ease: Ease) -> Phrase {
    match ease {
        Ease::GivenLetters => spelling::GIVE_LETTERS,
        Ease::AnyAccent => spelling::ANY_ACCENT,
        Ease::EasyWords => hangman::EASY,
    }
}

pub fn cannot_deal(cause: CannotDeal) -> String {
    match cause {
        CannotDeal::NoGame => CHOOSE_A_GAME.into(),
        CannotDeal::Unplayable(game) => unplayable(subject(game).get()),
        CannotDeal::NoWords => devices::NO_WORDS_YET.into(),
        CannotDeal::TooShort => LIST_TOO_SHORT.into(),
    }
}
