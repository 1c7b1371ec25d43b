//! Pig Latin: four rules to encode, and a model of English to choose among the ways back.

pub mod features;
pub mod model;

mod case;
mod decode;
mod encode;
mod obscene;
mod plain;
mod reverse;
mod rules;

pub use decode::{Decoder, decode, readings};
pub use encode::{Steps, encode, encode_word_at};
pub use reverse::reversals;
pub use rules::Rule;
