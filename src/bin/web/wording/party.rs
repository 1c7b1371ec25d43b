//! Teams, sessions and matches.

use parlour::room::{CannotDeal, RoundView, SeatId, SeatView, Table, View};
use parlour::rounds::course::Course;
use parlour::rounds::{Subject, Way};

use super::{hangman, lesson, practice, shell, translator};
use crate::locales::Phrase;
pub use crate::locales::party::*;
use crate::rounds;

pub fn name(seat: &SeatView) -> String {
    name_or_number(&seat.name, seat.id)
}

pub fn name_or_number(name: &str, seat: SeatId) -> String {
    match name.trim() {
        "" => team(seat + 1),
        name => name.to_owned(),
    }
}

/// Who moves on the stage: the team whose turn it is, or whoever is at the board.
pub fn player(view: &View) -> String {
    let turn = view.round().and_then(|round| view.seat(round.turn?));
    turn.map_or_else(|| SOLVER.into(), name)
}

pub fn caption(view: &View) -> String {
    let (Some(at), Some(round)) = (view.at, view.round()) else {
        return String::new();
    };
    let (number, count) = (at.index + 1, at.count);
    let mut parts = match at.table {
        Table::Match => vec![round_of(number, count), rounds::name(&round.shown).into()],
        Table::Hangman => vec![hangman::word_of(number, count)],
        Table::Challenge(_) | Table::Practice(..) => vec![shell::place_of(number, count)],
        Table::Puzzles => {
            let course = practice::course(Course::from_name(&view.source).unwrap_or_default());
            [course]
                .into_iter()
                .chain((count > 1).then(|| shell::place_of(number, count)))
                .collect()
        }
    };
    if !view.seats.is_empty() {
        parts.extend(stakes(round));
    }
    let is_done = at.table == Table::Puzzles && round.was_ever_solved;
    parts.join(" · ") + if is_done { " ✓" } else { "" }
}

fn stakes(round: &RoundView) -> impl Iterator<Item = String> {
    let worth = points(round.worth.unsigned_abs() as usize);
    let call = match (round.way, round.is_over) {
        (Way::AllAtOnce, false) if round.has_answer => Some(WRITE_IT_DOWN),
        (Way::AllAtOnce, true) => Some(WHO_WAS_RIGHT),
        _ => None,
    };
    let doubled = round.is_doubled.then_some(DOUBLE);
    [worth]
        .into_iter()
        .chain([doubled, call].into_iter().flatten().map(String::from))
}

pub fn next(table: Table) -> Phrase {
    match table {
        Table::Match => NEXT_ROUND,
        Table::Hangman | Table::Practice(..) => lesson::NEXT_WORD,
        Table::Challenge(_) => translator::NEXT_PHRASE,
        Table::Puzzles => practice::NEXT,
    }
}

pub fn subject(subject: Subject) -> Phrase {
    match subject {
        Subject::Hangman => shell::HANGMAN,
        Subject::Phrase(game) => translator::game(game),
        Subject::Puzzle => practice::CHESS_PUZZLE,
    }
}

pub fn cannot_deal(cause: CannotDeal) -> String {
    match cause {
        CannotDeal::NoGame => CHOOSE_A_GAME.into(),
        CannotDeal::Unplayable(game) => unplayable(subject(game).get()),
        CannotDeal::TooShort => LIST_TOO_SHORT.into(),
    }
}
