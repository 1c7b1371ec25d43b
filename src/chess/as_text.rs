//! Sends a value as the text that chess players write it as, for `#[serde(with = "as_text")]`.

use std::fmt::Display;
use std::str::FromStr;

use cozy_chess::Move;
use serde::{Deserialize, Deserializer, Serializer, de};

pub fn serialize<T: Display, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.to_string())
}

pub fn deserialize<'de, T: FromStr, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.parse()
        .map_err(|_| de::Error::custom("not chess notation"))
}

/// Such as "e2e4 e7e5".
pub fn moves_to_text(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

pub fn moves_from_text(text: &str) -> Option<Vec<Move>> {
    text.split_whitespace().map(|it| it.parse().ok()).collect()
}
