//! The games of one file, kept as their text and read one at a time.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::pgn::{self, Record};
use super::play::NamedGame;
use super::position::Position;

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
        let is_unnamed_position = record.start != Position::default() && players == "? – ?";
        let players = if is_unnamed_position {
            record.start.diagram().to_string()
        } else {
            players
        };
        let parts = [Some(&*players), known("Event"), year, known("Result")];
        let parts: Vec<&str> = parts.into_iter().flatten().collect();
        Self {
            number,
            title: format!("{number}. {}", parts.join(" · ")),
            pgn: pgn.trim_end().to_owned(),
        }
    }

    /// As much of it as can be read.
    pub fn record(&self) -> Record {
        pgn::games(&self.pgn).next().unwrap_or_default().record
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

    /// The indexes of the games whose titles have every word of `wanted`, in any letter case.
    pub fn search(&self, wanted: &str) -> impl Iterator<Item = usize> {
        let wanted = wanted.to_lowercase();
        (0..self.games.len()).filter(move |&index| {
            let title = self.games[index].title.to_lowercase();
            wanted.split_whitespace().all(|word| title.contains(word))
        })
    }

    pub fn game(&self, index: usize) -> Option<NamedGame> {
        Some(NamedGame::loaded(
            self.games.get(index)?.record(),
            Some(index),
        ))
    }

    /// Whether `game` can be picked from here again, just as it is.
    pub fn has(&self, game: &NamedGame) -> bool {
        let listed = game.place.and_then(|index| self.game(index));
        listed.is_some_and(|it| it.to_pgn() == game.to_pgn())
    }
}
