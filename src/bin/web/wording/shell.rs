//! The frame, the settings, and what the panes have in common.

use parlour::text::encoding::Unreadable;
use parlour::work::{Pane, Part};

use crate::locales::child;
pub use crate::locales::shell::*;
use crate::locales::{Phrase, party};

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
        Pane::Home => HOME,
        Pane::Today => child::TODAY,
        Pane::Stars => child::MY_STARS,
        Pane::Classes => super::classes::CLASSES,
        Pane::Homework(_) => super::homework::HOMEWORK,
        Pane::Lists => super::lists::MY_LISTS,
        Pane::Chess => CHESS,
        Pane::Words(subject) => super::party::subject(subject),
        Pane::Match => party::MATCH,
    }
}

pub fn kind(part: &Part) -> Phrase {
    match part {
        Part::Text(_) => PART_TEXT,
        Part::Game(_) => PART_GAME,
        Part::FreeBoard(_) => PART_FREE_BOARD,
        Part::Collection(_) => PART_COLLECTION,
        Part::Session(session) => super::party::table(session.table),
        Part::Scores(_) => PART_SCORES,
        Part::List(..) => PART_LIST,
        Part::Settings(_) => SETTINGS,
        Part::Everything { .. } => PART_EVERYTHING,
    }
}

/// The first few of `lines`, and how many of `count` are left out.
pub fn first_few(lines: impl Iterator<Item = String>, count: usize) -> String {
    let mut shown: Vec<String> = lines.take(20).collect();
    let more = count.saturating_sub(shown.len());
    shown.extend((more > 0).then(|| and_more(more)));
    shown.join("\n")
}
