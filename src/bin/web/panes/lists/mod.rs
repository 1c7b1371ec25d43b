//! The word lists' controls, which hangman and the translator's challenge share.

mod actions;
mod editor;
mod grid;

pub use actions::{GuestOffer, ListActions, own_lists};
pub use editor::ListEditorDialog;
