use parlour::hangman::{KeyState, NotPlayed};
use parlour::text::{Alphabet, WordError};

pub use crate::locales::hangman::*;

pub fn key_label(letter: &str, state: KeyState) -> String {
    match state {
        KeyState::Unused => letter.to_owned(),
        KeyState::Hit => hit(letter),
        KeyState::Miss => miss(letter),
    }
}

pub fn refusal(cause: NotPlayed, alphabet: Alphabet) -> String {
    match cause {
        NotPlayed::Repeated => REPEATED.into(),
        NotPlayed::WrongScript => wrong_script(alphabet_name(alphabet)),
        NotPlayed::NoKey => NO_KEY.into(),
        NotPlayed::NotALetter => TYPE_SOME_LETTERS.into(),
        NotPlayed::GameOver => String::new(),
    }
}

fn alphabet_name(alphabet: Alphabet) -> &'static str {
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
