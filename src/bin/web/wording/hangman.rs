use parlour::hangman::list::{BadRow, ListError, RowError};
use parlour::hangman::{Alphabet, KeyState, WordError};

pub use crate::locales::hangman::*;

pub fn key_label(letter: &str, state: KeyState) -> String {
    match state {
        KeyState::Unused => letter.to_owned(),
        KeyState::Hit => hit(letter),
        KeyState::Miss => miss(letter),
    }
}

pub fn alphabet_name(alphabet: Alphabet) -> &'static str {
    match alphabet {
        Alphabet::English | Alphabet::Spanish | Alphabet::German | Alphabet::Turkish => LATIN,
        Alphabet::Arabic => ARABIC,
        Alphabet::Persian => PERSIAN,
        Alphabet::Russian | Alphabet::Ukrainian => CYRILLIC,
        Alphabet::Greek => GREEK,
    }
    .get()
}

pub fn word_error(cause: WordError) -> &'static str {
    match cause {
        WordError::NoLetters => NO_LETTERS,
        WordError::TooLong => WORD_TOO_LONG,
        WordError::MixedScripts => MIXED_SCRIPTS,
        WordError::UnknownScript => UNKNOWN_SCRIPT,
    }
    .get()
}

pub fn bad_row(bad: &BadRow) -> String {
    let cause = match bad.cause {
        RowError::Word(cause) => word_error(cause),
        RowError::TooManyCells => TOO_MANY_CELLS.get(),
        RowError::UnclosedQuote => UNCLOSED_QUOTE.get(),
    };
    format!("{} {cause}", row_number(bad.row))
}

pub fn list_error(cause: ListError) -> String {
    match cause {
        ListError::Empty => EMPTY_LIST.get().to_owned(),
        ListError::TooLarge => LIST_TOO_LARGE.get().to_owned(),
        ListError::TooManyRows => TOO_MANY_ROWS.get().to_owned(),
        ListError::NoWordColumn { row } => no_word_column(row),
    }
}
