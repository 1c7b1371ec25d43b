use parlour::translate::pig_latin::Rule;
use parlour::translate::translator::Draft;
use parlour::translate::{Game, Mode};

use crate::locales::Phrase;
pub use crate::locales::translator::*;

pub fn prompt(draft: &Draft) -> Phrase {
    match (draft.game, draft.mode) {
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

pub fn rule(rule: Rule) -> Phrase {
    match rule {
        Rule::Vowel => RULE_VOWEL,
        Rule::Consonants => RULE_CONSONANTS,
        Rule::Qu => RULE_QU,
        Rule::Y => RULE_Y,
    }
}
