//! The games of one file, kept as their text and read one at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::pgn::{self, Record};

/// A larger collection would leave a browser's storage no room for the host's own work.
pub const MOST_BYTES_SAVED: usize = 1_500_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listed {
    /// Its place in the file, from 1.
    pub number: usize,
    pub title: String,
    pub pgn: String,
}

impl Listed {
    pub fn new(number: usize, pgn: &str) -> Self {
        let record = pgn::tags(pgn);
        let known = |tag: &str| {
            record
                .tag(tag)
                .filter(|it| it.contains(char::is_alphanumeric))
        };
        let [white, black] = ["White", "Black"].map(|tag| known(tag).unwrap_or("?"));
        let players = format!("{white} – {black}");
        let year = known("Date").and_then(|date| date.split('.').next());
        let parts = [Some(&*players), known("Event"), year, known("Result")];
        let parts: Vec<&str> = parts.into_iter().flatten().collect();
        Self {
            number,
            title: format!("{number}. {}", parts.join(" · ")),
            pgn: pgn.trim_end().to_owned(),
        }
    }

    pub fn record(&self) -> Option<Record> {
        pgn::games(&self.pgn).next()?.ok()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection {
    pub games: Arc<Vec<Listed>>,
}

impl Collection {
    pub fn of(games: Vec<Listed>) -> Self {
        let games = Arc::new(games);
        Self { games }
    }

    pub fn is_too_large_to_save(&self) -> bool {
        self.games.iter().map(|it| it.pgn.len()).sum::<usize>() > MOST_BYTES_SAVED
    }

    /// The indexes of the games whose titles have `wanted`, in any letter case.
    pub fn search(&self, wanted: &str) -> impl Iterator<Item = usize> {
        let wanted = wanted.to_lowercase();
        (0..self.games.len())
            .filter(move |&it| self.games[it].title.to_lowercase().contains(&wanted))
    }
}
