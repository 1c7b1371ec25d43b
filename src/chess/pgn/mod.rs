//! Games in PGN, and positions in FEN or EPD, read as people write them and never misread in silence.

mod epd;
mod error;
mod glyphs;
mod moves;
mod read;
mod record;
mod tags;
mod tokens;
mod write;

pub use epd::{ANSWER_OPCODES, is_position, read_position};
pub use error::{Cause, MAX_NESTING, MAX_PLIES, PgnError};
pub use glyphs::{glyph, split_suffixes};
pub use read::{Games, ReadGame, games, tags};
pub use record::Record;
