//! Games in PGN, and positions in FEN or EPD, read as people write them and never misread in silence.

mod epd;
mod error;
mod glyphs;
mod moves;
mod plain;
mod read;
mod record;
mod table;
mod tags;
mod tokens;
mod write;

pub use epd::{is_position, read_position, split_operations};
pub use error::{Cause, MAX_NESTING, MAX_PLIES, MAX_TAGS, PgnError};
pub use glyphs::{glyph, split_suffixes};
pub use plain::from_plain_text;
pub use read::{Games, ReadGame, games, kept_game, tags};
pub use record::Record;
pub use table::from_table;
pub use tags::has_tags;
