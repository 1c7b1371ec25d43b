//! What is kept between visits, and the versioned envelope that it is kept in.
//!
//! Every type that these structs reach is part of the format. To change one, raise `VERSION`, have
//! [`read`] convert the older versions, and add a fixture to `tests/fixtures`.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::chess::free_board::FreeBoard;
use crate::chess::players::Players;
use crate::chess::study::Study;
use crate::hangman::table::{Shelf, Table};
use crate::translate::Mode;
use crate::translate::annotated::Choice;

const VERSION: u64 = 1;

/// A language of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ar")]
    Arabic,
    #[serde(rename = "fa")]
    Persian,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub high_contrast: bool,
    /// Steps up from the usual size.
    pub text_size: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Translator {
    pub text: String,
    pub mode: Mode,
    pub choices: Vec<Choice>,
    /// The host's own challenge phrases, a line each.
    pub phrases: String,
    pub challenge: Option<Challenge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub seed: u32,
    /// Two for each phrase: one to reveal it, and one to move on.
    pub presses: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chess {
    pub players: Players,
    pub study: Study,
    pub free_board: FreeBoard,
    pub is_free: bool,
    pub is_flipped: bool,
    pub labels_every_square: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backup {
    pub settings: Settings,
    pub translator: Translator,
    pub chess: Chess,
    pub hangman: Table,
    pub lists: Shelf,
    /// Saves that could not be read, as they were found.
    pub set_aside: BTreeMap<String, String>,
}

impl Backup {
    /// Adds the lists that are already `here`, so that a restore deletes none. Where both sides
    /// have changed a list, both versions are kept.
    pub fn keep_lists(&mut self, here: &Shelf) {
        for (id, list) in here {
            let mut id = id.clone();
            while self.lists.get(&id).is_some_and(|other| other != list) {
                id.push('+');
            }
            self.lists.insert(id, list.clone());
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    version: u64,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub fn write<T: Serialize>(data: &T) -> String {
    let data = serde_json::to_string(data).expect("saves have only text for keys");
    format!(r#"{{"version":{VERSION},"data":{data}}}"#)
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, SaveError> {
    let envelope: Envelope = serde_json::from_str(text).map_err(|_| SaveError::Damaged)?;
    match (envelope.version, envelope.data) {
        (VERSION, Some(data)) => serde_json::from_str(data.get()).map_err(|_| SaveError::Damaged),
        (..=VERSION, _) => Err(SaveError::Damaged),
        _ => Err(SaveError::Newer),
    }
}
