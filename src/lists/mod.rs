//! Word lists, for every game. Reading one has two steps: bytes to a grid, and then the grid, with
//! a role for each column and a mark on each row, to a list. Guesses only set roles and marks.
//!
//! `text`, `document` and `workbook` make rows. `marks` tells titles and headers from words, `table`
//! gives the columns their roles, and `guess` joins the two and names its doubts. `reading` makes
//! the list, `clean` tidies each word, and `check` asks about words that look wrong.

pub mod grid;
pub mod reading;
pub mod roster;
pub mod worksheet;

mod cells;
mod check;
mod clean;
mod column;
mod directives;
mod document;
mod editing;
mod error;
mod export;
mod guess;
mod lines;
mod list;
mod loose;
mod markers;
mod marks;
mod name_order;
mod names;
mod prose;
mod quiz;
mod roster_columns;
mod roster_layout;
mod roster_text;
mod splitting;
mod style;
mod table;
mod text;
#[cfg(feature = "workbooks")]
pub mod workbook;

pub use document::is_markdown;
pub use editing::ListDraft;
pub use error::{ListError, MAX_BYTES, MAX_ROWS, MAX_UNPACKED_BYTES, OtherFormat};
pub use export::guarded;
pub use list::{Entry, Lists, WordList};
pub use marks::Answers;
pub use text::grid_of_text;
