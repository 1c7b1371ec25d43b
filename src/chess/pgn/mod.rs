//! Games in PGN, read as people write them and never misread in silence.

mod glyphs;
mod read;
mod tokens;
mod write;

use cozy_chess::Move;
use serde::{Deserialize, Serialize};

use super::ending::Score;
use super::fen::FenError;
use super::position::{Position, SetupError};
use super::san::SanError;

pub use glyphs::{glyph, split_suffixes};
pub use read::{Games, games, tags};

pub const MAX_NESTING: usize = 100;
/// In one game with its variations. The longest legal game has fewer than 18,000.
pub const MAX_PLIES: usize = 50_000;

/// One game. It displays as PGN.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tags: Vec<(String, String)>,
    pub start: Position,
    pub line: Line,
    pub score: Score,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// Comments before the first move.
    pub intro: Vec<String>,
    pub plies: Vec<Ply>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    pub played: Move,
    /// Numeric annotation glyphs: 1 is "!".
    pub nags: Vec<u8>,
    pub comments: Vec<String>,
    /// Alternatives to this move.
    pub variations: Vec<Line>,
}

impl Ply {
    pub fn new(played: Move) -> Self {
        Self {
            played,
            nags: Vec::new(),
            comments: Vec::new(),
            variations: Vec::new(),
        }
    }
}

impl Record {
    pub fn starting_from(start: Position) -> Self {
        let tags = [
            ("SetUp", "1".to_owned()),
            ("FEN", start.diagram().to_string()),
        ];
        Self {
            tags: tags.map(|(name, value)| (name.to_owned(), value)).into(),
            start,
            ..Self::default()
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|it| it.0.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    pub fn set_score(&mut self, score: Score) {
        self.score = score;
        for (_, value) in self.tags.iter_mut().filter(|(name, _)| name == "Result") {
            *value = score.as_pgn().to_owned();
        }
    }

    pub fn final_position(&self) -> Position {
        let plies = self.line.plies.iter();
        plies.fold(self.start.clone(), |position, ply| {
            position.after(ply.played)
        })
    }
}

/// Comments as a person would read them, without commands such as `[%clk 0:03:00]`.
pub fn readable(comments: &[String]) -> String {
    let joined = comments.join(" ");
    let mut parts = joined.split("[%");
    let first = parts.next().unwrap_or_default();
    let others = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    let words = std::iter::once(first)
        .chain(others)
        .flat_map(str::split_whitespace);
    words.collect::<Vec<&str>>().join(" ")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("game {game}, move {move_number}, \"{token}\": {cause}")]
pub struct PgnError {
    /// From 1.
    pub game: usize,
    pub move_number: u32,
    pub token: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Move(#[from] SanError),
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("that variant is not supported; only standard chess is played here")]
    Variant,
    #[error("a tag is written [Name \"value\"]")]
    BadTag,
    #[error("the comment or variation is never closed")]
    Unclosed,
    #[error("it does not belong there")]
    Misplaced,
    #[error("variations nest deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error("the game has more than the limit of {MAX_PLIES} half-moves")]
    TooLong,
}
