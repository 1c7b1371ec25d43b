//! The word lists' controls, which hangman and the translator's challenge share.

mod actions;
mod editor;
mod grid;
mod worksheets;

pub use actions::{GuestOffer, ListActions, own_lists};
pub use editor::ListEditorDialog;
pub use worksheets::Worksheets;
