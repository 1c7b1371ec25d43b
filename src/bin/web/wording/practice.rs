//! Chess puzzles and first steps.

use cozy_chess::Piece;
use parlour::chess::puzzle::Theme;
use parlour::chess::scene::Feedback;
use parlour::rounds::course::Course;

use crate::locales::Phrase;
pub use crate::locales::practice::*;

pub fn course(course: Course) -> String {
    match course {
        Course::Squares => NAME_THE_SQUARE.into(),
        Course::Stars(piece) => {
            stars_for([PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING][piece as usize].get())
        }
        Course::Puzzles(Theme::MateInOne) => MATE_IN_ONE.into(),
        Course::Puzzles(Theme::FreePiece) => FREE_PIECE.into(),
        Course::Puzzles(Theme::Fork) => FORK.into(),
        Course::Puzzles(Theme::Pin) => PIN.into(),
        Course::Puzzles(Theme::MateInTwo) => MATE_IN_TWO.into(),
        Course::Collection => YOUR_PUZZLES.into(),
        Course::Single => PUZZLE.into(),
    }
}

pub fn task(theme: Option<Theme>) -> Phrase {
    match theme {
        Some(Theme::MateInOne) => TASK_MATE_IN_ONE,
        Some(Theme::FreePiece) => TASK_FREE_PIECE,
        Some(Theme::Fork) => TASK_FORK,
        Some(Theme::Pin) => TASK_PIN,
        Some(Theme::MateInTwo) => TASK_MATE_IN_TWO,
        None => TASK_BEST_MOVE,
    }
}

/// `piece` is the one that collects stars, unless squares are being named.
pub fn instruction(piece: Option<Piece>) -> Phrase {
    match piece {
        None => TASK_NAME,
        Some(Piece::Pawn) => TASK_PAWN_STARS,
        Some(_) => TASK_STARS,
    }
}

pub fn feedback(feedback: &Feedback) -> String {
    match feedback {
        Feedback::Right => RIGHT.into(),
        Feedback::Solved(line) => solved(line),
        Feedback::Revealed(line) => answer_was(line),
        Feedback::Refuted { tried, reply } => refuted(tried, reply),
        Feedback::NotTheAnswer(tried) => not_the_answer(tried),
        Feedback::Hint(what) => hint(what),
        Feedback::ComputersAnswer => COMPUTERS_ANSWER.into(),
        Feedback::NotThatSquare => NOT_THAT_SQUARE.into(),
        Feedback::Named { right, of } => named(*right, *of),
        Feedback::MovesSoFar { made, fewest } => moves_so_far(*made, *fewest),
        Feedback::Collected { made, fewest } if made == fewest => FEWEST_MOVES.into(),
        Feedback::Collected { made, fewest } => could_be_fewer(*made, *fewest),
        Feedback::Stuck => STUCK.into(),
    }
}
