//! The controls that every pane is made of. None is generic, so each is compiled once.

mod button;
mod dialog;
mod fields;
pub mod icon;
mod text_area;
pub mod toast;
mod when;

pub use button::{Button, FileButton, Segmented};
pub use dialog::Dialog;
pub use fields::{Check, Field, Problem, Select};
pub use text_area::TextArea;
pub use when::{Later, When};
