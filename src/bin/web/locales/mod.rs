//! Every word on the page: a folder for each language, and in it a file for each section. To add a
//! language, copy `fa` and name it below.

mod table;

use std::sync::OnceLock;

use leptos::prelude::*;
use table::Language;
pub use table::{Inserted, Phrase};

/// Hands the list of sections to another macro.
macro_rules! sections {
    ($then:ident) => {
        $then!(
            chess
            chess_errors
            child
            classes
            devices
            hangman
            home
            homework
            how_to
            learn
            lesson
            lists
            matches
            practice
            shell
            show
            password spelling tests
            translator
        );
    };
}

macro_rules! texts {
    ($($section:ident)*) => {
        pub use en::{$($section),*};

        pub struct Texts {
            pub language: Language,
            $($section: $section::Entries,)*
        }
    };
}

mod ar;
mod en;
mod fa;

sections!(texts);

pub const ALL: &[&Texts] = &[&en::TEXTS, &ar::TEXTS, &fa::TEXTS];

static CURRENT: OnceLock<Signal<&Texts>> = OnceLock::new();

/// Makes every text follow `texts` from now on.
pub fn follow(texts: Signal<&'static Texts>) {
    let _ = CURRENT.set(texts);
}

pub fn current() -> &'static Texts {
    CURRENT.get().map_or(&en::TEXTS, Get::get)
}

pub fn with_code(code: &str) -> Option<&'static Texts> {
    ALL.iter()
        .copied()
        .find(|texts| texts.language.code == code)
}

/// A user's text, kept from reordering what it is joined to.
pub fn isolated(text: &str) -> String {
    text.inserted(&current().language)
}

/// A number in the page's digits.
pub fn number(value: impl Inserted) -> String {
    value.inserted(&current().language)
}
