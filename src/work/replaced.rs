//! The short list of things that were replaced or deleted.

use std::collections::BTreeMap;
use std::mem::discriminant;

use super::{Pane, Thing};
use crate::chess::move_list::main_line;

pub const MOST_KEPT: usize = 20;
const BEGINNING_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replaced {
    /// Milliseconds since 1970.
    pub time: u64,
    pub thing: Thing,
}

/// By id, in which the oldest sorts first.
pub type RecentlyReplaced = BTreeMap<String, Replaced>;

/// The entry to drop from a list that has grown too long: the oldest of the commonest kind, so
/// that a run of skipped words cannot push out a deleted list.
pub fn surplus(list: &RecentlyReplaced) -> Option<&String> {
    let count = |thing: &Thing| {
        let kinds = list.values().map(|it| discriminant(&it.thing));
        kinds.filter(|kind| *kind == discriminant(thing)).count()
    };
    let commonest = list.iter().rev().max_by_key(|(_, it)| count(&it.thing))?;
    (list.len() > MOST_KEPT).then_some(commonest.0)
}

impl Thing {
    /// How it begins, unless it is a secret.
    pub fn beginning(&self) -> Option<String> {
        let whole = match self {
            Self::Text(draft) => draft.text.trim_start(),
            Self::Game(game) => &match main_line(game.study.record()) {
                moves if moves.is_empty() => game.study.position().diagram().to_string(),
                moves => moves,
            },
            Self::Collection(collection) => &collection.games.first()?.title,
            Self::Scores(party) => {
                let score =
                    |team: usize| format!("{} {}", party.teams[team].name, party.total(team));
                &Vec::from_iter(party.playing().into_iter().map(score)).join(" · ")
            }
            Self::List(_, list) => &list.name,
            _ => return None,
        };
        let mut chars = whole.chars();
        let start: String = chars.by_ref().take(BEGINNING_CHARS).collect();
        Some(start + chars.next().map_or("", |_| "…"))
    }

    /// Where it is seen once it is back.
    pub fn pane(&self) -> Option<Pane> {
        match self {
            Self::Text(_) | Self::Challenge(_) => Some(Pane::Translator),
            Self::Game(_) | Self::FreeBoard(_) | Self::Collection(_) => Some(Pane::Chess),
            Self::Round(_) => Some(Pane::Hangman),
            Self::Match(_) => Some(Pane::Match),
            Self::Scores(_) | Self::List(..) | Self::Settings(_) | Self::Everything { .. } => None,
        }
    }
}
