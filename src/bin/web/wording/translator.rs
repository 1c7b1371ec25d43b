use parlour::translate::pig_latin::{Ending, Rule, Style, encode_in};
use parlour::translate::shown::TranslationShown;
use parlour::translate::{Game, Mode};

use crate::locales::Phrase;
pub use crate::locales::translator::*;

pub fn game(game: Game) -> Phrase {
    match game {
        Game::PigLatin => PIG_LATIN,
        Game::Gibberish => GIBBERISH,
    }
}

pub fn prompt(game: Game, mode: Mode) -> Phrase {
    match (game, mode) {
        (_, Mode::Decode) => PROMPT_DECODE,
        (Game::PigLatin, _) => PROMPT_PIG_LATIN,
        (Game::Gibberish, _) => PROMPT_GIBBERISH,
    }
}

pub fn input_label(mode: Mode) -> Phrase {
    match mode {
        Mode::Encode => PLAIN_TEXT,
        Mode::Decode => CODED_TEXT,
    }
}

pub fn rule(rule: Rule, ending: Ending) -> String {
    match rule {
        Rule::Vowel => rule_vowel(ending.name()),
        Rule::Consonants => RULE_CONSONANTS.into(),
        Rule::Qu => RULE_QU.into(),
        Rule::Y => RULE_Y.into(),
    }
}

pub fn note(translation: &TranslationShown) -> Option<Phrase> {
    match (translation.is_unchanged, translation.mode) {
        (true, Mode::Encode) => Some(NOTHING_TO_ENCODE),
        (true, Mode::Decode) => Some(NOTHING_TO_DECODE),
        (false, _) => translation.is_ill_formed.then_some(ILL_FORMED),
    }
}

/// A style goes by what it makes of two words.
pub fn style(style: Style) -> String {
    encode_in(style, "apple, pig")
}
