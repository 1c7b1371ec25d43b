//! The macros that a language's files are written in. A section has three kinds of entry:
//!
//! - `CLOSE = "Close";` is a [`Phrase`].
//! - `team(number: usize) = "Team {number}";` is a function, and must use each of its values.
//! - `words(count: usize) = ["# word", "# words"];` has the forms that the language's `plural` takes.

use leptos::attr::IntoAttributeValue;
use leptos::prelude::*;

pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    pub is_right_to_left: bool,
    /// The first of its ten digits.
    pub zero: char,
}

/// A fixed text. In a view it follows the language by itself.
#[derive(Clone, Copy)]
pub struct Phrase(pub(super) fn() -> &'static str);

impl Phrase {
    pub fn get(self) -> &'static str {
        self.0()
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.get().to_owned()
    }
}

impl From<Phrase> for Signal<String> {
    fn from(phrase: Phrase) -> Self {
        Self::derive(move || phrase.into())
    }
}

impl IntoRender for Phrase {
    type Output = fn() -> &'static str;

    fn into_render(self) -> Self::Output {
        self.0
    }
}

impl IntoAttributeValue for Phrase {
    type Output = fn() -> &'static str;

    fn into_attribute_value(self) -> Self::Output {
        self.0
    }
}

/// A value as it stands in a sentence.
pub trait Inserted {
    fn inserted(&self, language: &Language) -> String;
}

impl Inserted for &str {
    /// Isolated where directions meet, so that a name or a move cannot reorder what is round it.
    fn inserted(&self, language: &Language) -> String {
        let is_right_to_left =
            |letter: char| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}');
        match language.is_right_to_left || self.contains(is_right_to_left) {
            true => format!("\u{2068}{self}\u{2069}"),
            false => (*self).to_owned(),
        }
    }
}

impl Inserted for usize {
    fn inserted(&self, language: &Language) -> String {
        in_digits_of(language, &self.to_string())
    }
}

impl Inserted for i32 {
    fn inserted(&self, language: &Language) -> String {
        in_digits_of(language, &self.to_string())
    }
}

fn in_digits_of(language: &Language, number: &str) -> String {
    let local = |c: char| char::from_u32(language.zero as u32 + c.to_digit(10)?);
    number.chars().map(|c| local(c).unwrap_or(c)).collect()
}

/// Gathers the sections in a language's folder.
macro_rules! language {
    ($($section:ident)*) => {
        $(pub mod $section;)*

        pub static TEXTS: super::Texts = super::Texts {
            language: LANGUAGE,
            $($section: $section::ENTRIES,)*
        };
    };
}

/// Declares a section's texts, with an accessor for each, and gives the English.
macro_rules! declare {
    ($section:ident $($name:ident $(($($value:ident: $type:ty),*))? = $text:tt;)*) => {
        #[allow(non_snake_case)]
        pub(in crate::locales) struct Entries {
            $(pub $name: crate::locales::table::entry!(type $(($($type),*))?),)*
        }

        $(crate::locales::table::entry!(accessor $section $name $(($($value: $type),*))?);)*

        crate::locales::table::translate!($section $($name $(($($value),*))? = $text;)*);
    };
}

/// Gives a section's texts in one language.
macro_rules! translate {
    ($section:ident $($name:ident $(($($value:ident),*))? = $text:tt;)*) => {
        pub(super) const ENTRIES: crate::locales::$section::Entries = crate::locales::$section::Entries {
            $($name: crate::locales::table::entry!(value $text $(($($value),*))?),)*
        };
    };
}

macro_rules! entry {
    (type) => { &'static str };
    (type ($($type:ty),*)) => { fn($($type),*) -> String };

    (accessor $section:ident $name:ident) => {
        pub const $name: crate::locales::table::Phrase =
            crate::locales::table::Phrase(|| crate::locales::current().$section.$name);
    };
    (accessor $section:ident $name:ident ($($value:ident: $type:ty),*)) => {
        pub fn $name($($value: $type),*) -> String {
            (crate::locales::current().$section.$name)($($value),*)
        }
    };

    (value $text:literal) => { $text };
    (value [$($form:literal),*] ($count:ident)) => {
        |$count| super::plural($count, [$($form),*]).replace('#', &crate::locales::Inserted::inserted(&$count, &super::LANGUAGE))
    };
    (value $text:literal ($($value:ident),*)) => {
        |$($value),*| format!($text, $($value = crate::locales::Inserted::inserted(&$value, &super::LANGUAGE)),*)
    };
}

pub(super) use {declare, entry, language, translate};
