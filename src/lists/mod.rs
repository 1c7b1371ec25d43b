//! Word lists, for every game. Reading one has two steps: bytes to a grid, and then the grid, with
//! a role for each column and a mark on each row, to a list. Guesses only set roles and marks.

pub mod grid;
pub mod reading;
pub mod worksheet;

mod cells;
mod editing;
mod error;
mod export;
mod guess;
mod header;
mod list;
mod loose;
mod markers;
mod marks;
mod preamble;
mod shuffle;
mod text;
#[cfg(feature = "workbooks")]
pub mod workbook;

pub use error::{ListError, MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES, OtherFormat};
pub use export::guarded;
pub use guess::Answers;
pub use list::{Entry, Lists, WordList};
pub(crate) use shuffle::draw_index;
pub use shuffle::shuffled;
pub use text::grid_of_text;
