//! The frame, the settings, and what the panes have in common.

use parlour::text::encoding::Unreadable;
use parlour::work::{Pane, Thing};

use crate::locales::Phrase;
pub use crate::locales::shell::*;

pub fn unreadable(cause: Unreadable) -> Phrase {
    match cause {
        Unreadable::Office => OFFICE_FILE,
        Unreadable::Document => DOCUMENT_FILE,
        Unreadable::Binary => BINARY_FILE,
        Unreadable::Damaged => DAMAGED_FILE,
    }
}

pub fn pane(pane: Pane) -> Phrase {
    match pane {
        Pane::Translator => TRANSLATOR,
        Pane::Chess => CHESS,
        Pane::Hangman => HANGMAN,
        Pane::Match => THING_MATCH,
    }
}

pub fn kind(thing: &Thing) -> Phrase {
    match thing {
        Thing::Text(_) => THING_TEXT,
        Thing::Challenge(_) => THING_CHALLENGE,
        Thing::Game(_) => THING_GAME,
        Thing::FreeBoard(_) => THING_FREE_BOARD,
        Thing::Collection(_) => THING_COLLECTION,
        Thing::Round(_) => THING_ROUND,
        Thing::Scores(_) => THING_SCORES,
        Thing::Match(_) => THING_MATCH,
        Thing::List(..) => THING_LIST,
        Thing::Settings(_) => SETTINGS,
        Thing::Everything { .. } => THING_EVERYTHING,
    }
}

/// The first few of `lines`, and how many of `count` are left out.
pub fn first_few(lines: impl Iterator<Item = String>, count: usize) -> String {
    let mut shown: Vec<String> = lines.take(20).collect();
    let more = count.saturating_sub(shown.len());
    shown.extend((more > 0).then(|| and_more(more)));
    shown.join("\n")
}
