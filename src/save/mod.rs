//! What is kept between visits.
//!
//! A *save* is one named text. Its *shape* is apart from the games' own types, so that no change to
//! a game can change a format. Each write is a new *revision*, and revisions are stored in *batches*.

pub mod backup;
pub mod link;
pub mod names;

mod convert;
mod envelope;
mod migrate;
mod revisions;
mod shapes;
mod value;

pub use envelope::{SaveError, Stored, read, write};
pub use migrate::{PHRASES_NAME, is_older_key, upgrade_storage};
pub use revisions::{Batch, Revisions, Update};
pub use value::Save;
