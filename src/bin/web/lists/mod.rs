//! My lists, and the controls with which a game chooses or makes a list.

mod choice;
mod editor;
mod grid;
mod reading;
mod shelf;
mod uses;
mod worksheets;

pub use choice::{CategoryChoice, EaseChoice, GuestOffer, own_lists};
pub use editor::ListEditorDialog;
pub use shelf::ListsPane;
pub use worksheets::Worksheets;
