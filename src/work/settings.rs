//! How the page looks and plays, and where the host is in it.

use serde::{Deserialize, Serialize};

use crate::chess::play::Chess;
use crate::hangman::USUAL_MISS_LIMIT;
use crate::room::Table;
use crate::rounds::Subject;
use crate::translate::translator::{Activity, Draft, Translator};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// A code such as "ar". `None` follows the browser.
    pub language: Option<String>,
    pub high_contrast: bool,
    /// Steps up from the usual size.
    pub text_size: usize,
    pub has_sounds: bool,
    pub miss_limit: usize,
    pub picture: Picture,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            high_contrast: false,
            text_size: 0,
            has_sounds: false,
            miss_limit: USUAL_MISS_LIMIT,
            picture: Picture::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picture {
    #[default]
    Snowman,
    Gallows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pane {
    #[default]
    Home,
    Translator,
    Chess,
    Words(Subject),
    Match,
    Lists,
    Classes,
    Today,
    Stars,
    /// With the assignment's id.
    Homework(u32),
}

/// Where the host is, for the home address to reopen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub pane: Pane,
    /// Of a long translation.
    pub page: usize,
    /// The word of a translation whose working is shown.
    pub word: Option<usize>,
    /// The host has been told that this browser clears its storage.
    pub knows_of_clearing: bool,
    /// There are pupils' results that no backup has.
    pub has_new_results: bool,
}

impl Pane {
    pub const HANGMAN: Self = Self::Words(Subject::Hangman);

    pub fn of(table: Table) -> Self {
        match table {
            Table::Match => Self::Match,
            Table::Words(subject) => Self::Words(subject),
            Table::Challenge(_) | Table::Practice(..) | Table::Lesson(_) => Self::Translator,
            Table::Today => Self::Today,
            Table::Puzzles => Self::Chess,
            Table::Homework(id) => Self::Homework(id),
        }
    }

    /// Whether it is the host's own business, and never has a game on it.
    pub fn is_backstage(self) -> bool {
        matches!(self, Self::Home | Self::Lists | Self::Classes | Self::Stars)
    }

    /// Routes and saves hold it.
    pub fn name(self) -> String {
        match self {
            Self::Home => "home",
            Self::Translator => "translator",
            Self::Chess => "chess",
            Self::Words(subject) => subject.name(),
            Self::Match => "match",
            Self::Lists => "lists",
            Self::Today => "today",
            Self::Stars => "stars",
            Self::Classes => "classes",
            Self::Homework(id) => return format!("homework/{id}"),
        }
        .to_owned()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        if let Some(id) = name.strip_prefix("homework/") {
            return id.parse().ok().map(Self::Homework);
        }
        let games = Subject::ALL.map(|subject| Self::of(Table::of(subject)));
        let mut all = [
            Self::Home,
            Self::Match,
            Self::Lists,
            Self::Classes,
            Self::Today,
            Self::Stars,
        ]
        .into_iter()
        .chain(games);
        all.find(|pane| pane.name() == name)
    }

    /// Where the session that is on this pane's stage is played, if it shows one.
    pub fn table(self, translator: &Translator, chess: &Chess) -> Option<Table> {
        let Draft { game, mode, .. } = translator.draft;
        match (self, translator.activity) {
            (Self::Match, _) => Some(Table::Match),
            (Self::Home | Self::Lists | Self::Classes | Self::Stars, _) => None,
            (Self::Homework(id), _) => Some(Table::Homework(id)),
            (Self::Words(subject), _) => Some(Table::Words(subject)),
            (Self::Chess, _) => chess.is_practising.then_some(Table::Puzzles),
            (Self::Translator, Activity::Challenge) => Some(Table::Challenge(game)),
            (Self::Translator, Activity::Practise) => Some(Table::Practice(game, mode)),
            (Self::Translator, Activity::Learn) => Some(Table::Lesson(game)),
            (Self::Translator, Activity::Translate) => None,
            (Self::Today, _) => Some(Table::Today),
        }
    }
}
