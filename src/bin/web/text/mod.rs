//! Every word on the page, in English, Arabic and Persian, in that order.
//!
//! The three stand side by side so that they change together, and an entry that lacks one, or a
//! sentence that leaves out a value, does not compile. The Arabic and Persian are model-written.

use std::sync::OnceLock;

use leptos::attr::IntoAttributeValue;
use leptos::prelude::*;
use parlour::hangman::Alphabet;
use parlour::save::Language;

macro_rules! phrase {
    ($english:literal, $arabic:literal, $persian:literal) => {
        $crate::text::Phrase(concat!($english, "\n", $arabic, "\n", $persian))
    };
}

/// Declares fixed texts.
macro_rules! phrases {
    ($($name:ident = $english:literal, $arabic:literal, $persian:literal;)*) => {
        $(pub const $name: $crate::text::Phrase = phrase!($english, $arabic, $persian);)*
    };
}

/// Declares texts with values in them.
macro_rules! sentences {
    ($($name:ident($($value:ident: $type:ty),*) = $english:literal, $arabic:literal, $persian:literal;)*) => {
        $(pub fn $name($($value: $type),*) -> String {
            $(let $value = $crate::text::Inserted::inserted(&$value);)*
            match $crate::text::language() {
                parlour::save::Language::English => format!($english, $($value = $value),*),
                parlour::save::Language::Arabic => format!($arabic, $($value = $value),*),
                parlour::save::Language::Persian => format!($persian, $($value = $value),*),
            }
        })*
    };
}

mod chess_errors;

pub mod chess;
pub mod hangman;
pub mod shell;
pub mod translator;

pub const LANGUAGES: [Language; 3] = [Language::English, Language::Arabic, Language::Persian];

static LANGUAGE: OnceLock<Memo<Language>> = OnceLock::new();

/// Makes every text follow `language` from now on.
pub fn speak(language: Memo<Language>) {
    let _ = LANGUAGE.set(language);
}

pub fn language() -> Language {
    LANGUAGE.get().map_or(Language::English, Get::get)
}

pub fn browser_language() -> Language {
    let mut tags = window().navigator().languages().into_iter();
    let spoken = tags.find_map(|tag| language_with_code(tag.as_string()?.split('-').next()?));
    spoken.unwrap_or(Language::English)
}

pub fn language_with_code(code: &str) -> Option<Language> {
    LANGUAGES
        .into_iter()
        .find(|&it| alphabet_of(it).code() == code)
}

pub fn alphabet_of(language: Language) -> Alphabet {
    match language {
        Language::English => Alphabet::English,
        Language::Arabic => Alphabet::Arabic,
        Language::Persian => Alphabet::Persian,
    }
}

pub fn page_alphabet() -> Alphabet {
    alphabet_of(language())
}

/// The value of a `dir` attribute.
pub fn direction(alphabet: Alphabet) -> &'static str {
    if alphabet.is_right_to_left() {
        "rtl"
    } else {
        "ltr"
    }
}

/// Each language under its own name, for a `Select`.
pub fn alphabet_options(alphabets: &[Alphabet]) -> Vec<(String, String)> {
    let own_name = |alphabet: &Alphabet| match alphabet {
        Alphabet::English => "English",
        Alphabet::Arabic => "العربية",
        Alphabet::Persian => "فارسی",
        Alphabet::Spanish => "Español",
        Alphabet::German => "Deutsch",
        Alphabet::Turkish => "Türkçe",
        Alphabet::Russian => "Русский",
        Alphabet::Ukrainian => "Українська",
        Alphabet::Greek => "Ελληνικά",
    };
    alphabets
        .iter()
        .map(|it| (it.code().to_owned(), own_name(it).to_owned()))
        .collect()
}

/// A fixed text, a line for each language. In a view it follows the language by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str);

impl Phrase {
    pub fn get(self) -> &'static str {
        self.0
            .split('\n')
            .nth(language() as usize)
            .unwrap_or_default()
    }
}

impl From<Phrase> for Signal<String> {
    fn from(phrase: Phrase) -> Self {
        Self::derive(move || phrase.get().to_owned())
    }
}

impl IntoRender for Phrase {
    type Output = Signal<String>;

    fn into_render(self) -> Signal<String> {
        self.into()
    }
}

impl IntoAttributeValue for Phrase {
    type Output = Signal<String>;

    fn into_attribute_value(self) -> Signal<String> {
        self.into()
    }
}

/// A text that agrees with a count, which stands where `#` is.
pub struct Plural {
    /// One, other.
    english: [&'static str; 2],
    /// Zero, one, two, few, many, other.
    arabic: [&'static str; 6],
    /// A Persian noun stays singular after a number.
    persian: &'static str,
}

impl Plural {
    pub fn of(&self, count: usize) -> String {
        let form = match (language(), count, count % 100) {
            (Language::English, ..) => self.english[usize::from(count != 1)],
            (Language::Persian, ..) => self.persian,
            (Language::Arabic, 0..=2, _) => self.arabic[count],
            (Language::Arabic, _, 3..=10) => self.arabic[3],
            (Language::Arabic, _, 11..) => self.arabic[4],
            (Language::Arabic, ..) => self.arabic[5],
        };
        form.replace('#', &count.inserted())
    }
}

/// A value as it stands in a sentence.
pub trait Inserted {
    fn inserted(&self) -> String;
}

impl Inserted for &str {
    /// Isolated in right-to-left text, so that a name or a move cannot reorder what is round it.
    fn inserted(&self) -> String {
        match language() {
            Language::English => (*self).to_owned(),
            _ => format!("\u{2068}{self}\u{2069}"),
        }
    }
}

impl Inserted for usize {
    fn inserted(&self) -> String {
        local_digits(&self.to_string())
    }
}

/// Persian has digits of its own. Arabic uses Western ones in many countries, and in chess.
pub fn local_digits(number: &str) -> String {
    let persian = |c: char| char::from_u32('۰' as u32 + c.to_digit(10)?);
    match language() {
        Language::Persian => number.chars().map(|c| persian(c).unwrap_or(c)).collect(),
        _ => number.to_owned(),
    }
}
