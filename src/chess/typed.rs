//! What a player types into the move field.

use cozy_chess::{Move, Square};

use super::message::read_square;
use super::pgn::split_suffixes;
use super::position::Position;
use super::san::{self, SanError};
use crate::unicode::{is_dash, tidy, with_western_digits};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotTyped {
    /// The text to announce as a square that does not exist.
    OffBoard(String),
    Refused(SanError),
}

/// Reads a move in any case. With a piece `selected`, a bare square is where it goes.
pub fn game_move(
    position: &Position,
    selected: Option<Square>,
    typed: &str,
) -> Result<Move, NotTyped> {
    let text = match (selected, read_square(typed)) {
        (Some(from), Some(to)) => format!("{from}{to}"),
        _ => compact(typed),
    };
    let text = split_suffixes(&text).0;
    let small = text.to_lowercase();
    // "bc4" is a pawn's capture if there is one, and otherwise the bishop's move.
    let bishop = small.strip_prefix('b').map(|rest| format!("B{rest}"));
    let mut refusal = None;
    for spelling in [Some(text), Some(&small), bishop.as_deref()]
        .into_iter()
        .flatten()
    {
        match san::read(position, spelling) {
            Ok(legal) => return Ok(legal),
            Err(SanError::NotAMove) => {}
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    Err(match refusal {
        Some(error) => NotTyped::Refused(error),
        None if read_square(destination(text)).is_some() => NotTyped::Refused(SanError::NotAMove),
        None => NotTyped::OffBoard(destination(typed.trim()).to_owned()),
    })
}

/// On the free board a move is "g1f3", "g1-f3" or just "f3": any square it leaves, and the rest.
pub fn free_move(typed: &str) -> (Option<Square>, String) {
    let text = compact(typed);
    let split = text.split_at_checked(2).and_then(|(from, rest)| {
        let to = rest.trim_start_matches(is_dash);
        to.starts_with(char::is_alphabetic)
            .then_some((read_square(from)?, to))
    });
    split.map_or((None, typed.to_owned()), |(from, to)| {
        (Some(from), to.to_owned())
    })
}

fn compact(typed: &str) -> String {
    with_western_digits(&tidy(typed)).replace(' ', "")
}

/// The last letter and the digits after it, or all of `text` if it does not end so.
fn destination(text: &str) -> &str {
    let before_digits = text.trim_end_matches(char::is_numeric);
    let before_letter = before_digits.strip_suffix(char::is_alphabetic);
    before_letter
        .filter(|_| before_digits != text)
        .map_or(text, |it| &text[it.len()..])
}
