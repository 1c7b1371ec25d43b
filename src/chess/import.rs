//! Tells FEN from PGN in whatever was pasted or opened.

use super::diagram::Diagram;
use super::fen::FenError;
use super::pgn::{self, Games};
use crate::unicode::{is_invisible, tidy};

pub const MAX_BYTES: usize = 20 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("there is no game or position in it")]
    Empty,
    #[error("it is larger than the limit of 20 MB")]
    TooLarge,
    #[error(transparent)]
    Fen(#[from] FenError),
}

pub enum Import<'a> {
    Position(Diagram),
    /// At least one game, or the error for one.
    Games(Games<'a>),
}

pub fn import(text: &str) -> Result<Import<'_>, ImportError> {
    if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let bare = text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c) || c == '"');
    let first_word = bare.split_whitespace().next().unwrap_or_default();
    if first_word.matches('/').count() > 2 && !first_word.starts_with(['[', '{', ';', '%']) {
        return Ok(Import::Position(tidy(bare).parse()?));
    }
    let games = pgn::games(text);
    games
        .clone()
        .next()
        .map(|_| Import::Games(games))
        .ok_or(ImportError::Empty)
}
