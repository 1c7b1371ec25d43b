//! Tells FEN from PGN in whatever was pasted or opened.

use serde::{Deserialize, Serialize};

use super::as_text;
use super::collection::Listed;
use super::diagram::Diagram;
use super::fen::FenError;
use super::pgn::{self, Games, PgnError};
use crate::unicode::{is_invisible, tidy};

pub const MAX_BYTES: usize = 20 * 1024 * 1024;
/// The rest are only counted.
const MOST_ERRORS_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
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

/// All that a file holds, with every game checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contents {
    Position(#[serde(with = "as_text")] Diagram),
    Games {
        good: Vec<Listed>,
        first_errors: Vec<PgnError>,
        error_count: usize,
    },
}

/// `progress` is told how many bytes have been read.
pub fn contents(text: &str, progress: &mut dyn FnMut(usize)) -> Result<Contents, ImportError> {
    let mut games = match import(text)? {
        Import::Position(diagram) => return Ok(Contents::Position(diagram)),
        Import::Games(games) => games,
    };
    let (mut good, mut first_errors, mut error_count) = (Vec::new(), Vec::new(), 0);
    for number in 1.. {
        let from_here = games.rest();
        let Some(game) = games.next() else { break };
        let bytes_left = games.rest().len();
        match game {
            Ok(_) => good.push(Listed::new(
                number,
                &from_here[..from_here.len() - bytes_left],
            )),
            Err(error) => {
                error_count += 1;
                first_errors.extend((error_count <= MOST_ERRORS_KEPT).then_some(error));
            }
        }
        progress(text.len() - bytes_left);
    }
    Ok(Contents::Games {
        good,
        first_errors,
        error_count,
    })
}
