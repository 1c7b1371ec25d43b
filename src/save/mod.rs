//! What is kept between visits. The stored shapes in `v1` and `v2` are apart from the games' own
//! types, so that no change to a game can change a format.

mod convert;
mod envelope;
mod migrate;
mod v1;
mod v2;

pub mod backup;
pub mod link;
pub mod names;
pub mod offers;
pub mod slot;
pub mod vault;

pub use envelope::{SaveError, Stored, read, write};
pub use migrate::PHRASES_NAME;
