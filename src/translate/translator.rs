//! The translator's state: a text being worked on, and perhaps a challenge in front of it.

use super::annotated::{Annotated, Choice};
use super::challenge::{Challenge, coded};
use super::pig_latin::Decoder;
use super::{Game, Mode, Refusal};

/// The longest text that the page translates.
pub const MAX_CHARS: usize = 2_000_000;

/// In bytes: about two words.
const LONGEST_SMALL_EDIT: usize = 12;

pub fn is_too_long(text: &str) -> bool {
    text.len() > MAX_CHARS && text.chars().count() > MAX_CHARS
}

/// A text, and how it is to be translated.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub game: Game,
    pub mode: Mode,
    pub text: String,
    pub choices: Vec<Choice>,
}

impl Draft {
    pub fn new(game: Game, mode: Mode, text: String) -> Self {
        Self {
            game,
            mode,
            text,
            choices: Vec::new(),
        }
    }

    /// A text and its translation, to show how this game goes in this direction.
    pub fn example(&self) -> (String, String) {
        let plain = "Hello, friends!".to_owned();
        let coded = coded(&plain, self.game).unwrap_or_default();
        if self.mode == Mode::Encode {
            (plain, coded)
        } else {
            (coded, plain)
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn translation(&self, decoder: &mut Decoder) -> Result<Annotated, Refusal> {
        if self.is_blank() {
            Err(Refusal::Empty)
        } else if is_too_long(&self.text) {
            Err(Refusal::TooLong)
        } else {
            Annotated::new(self.game, self.mode, &self.text, &self.choices, decoder)
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        let is_same_word =
            |it: &Choice| it.coded == choice.coded && it.occurrence == choice.occurrence;
        self.choices.retain(|it| !is_same_word(it));
        self.choices.push(choice);
    }

    /// The translation as the text, going the other way.
    fn swapped(&self, decoder: &mut Decoder) -> Option<Self> {
        let translation = self.translation(decoder).ok()?;
        Some(Self {
            game: self.game,
            mode: match self.mode {
                Mode::Encode => Mode::Decode,
                Mode::Decode => Mode::Encode,
            },
            choices: translation.choices_that_decode(decoder),
            text: translation.output,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Translator {
    pub draft: Draft,
    /// The id of the list that challenges take their phrases from. Any other means the built-in ones.
    pub list: String,
    pub challenge: Option<Challenge>,
}

impl Translator {
    /// Returns the draft that was there, if anything of it is lost.
    pub fn replace_draft(&mut self, draft: Draft) -> Option<Draft> {
        let old = std::mem::replace(&mut self.draft, draft);
        let is_lost = old.text != self.draft.text
            || (old.choices.iter()).any(|it| !self.draft.choices.contains(it));
        (is_lost && !old.is_blank()).then_some(old)
    }

    /// Takes the text as it is after an edit. Returns the old draft if most of it went at a stroke,
    /// as when it is all selected and typed over.
    pub fn type_text(&mut self, text: String) -> Option<Draft> {
        let (old, new) = (self.draft.text.as_bytes(), text.as_bytes());
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let gone = old.len() - start - ends.take_while(|(a, b)| a == b).count();
        if gone > LONGEST_SMALL_EDIT && gone * 2 > old.len() {
            return self.replace_draft(Draft::new(self.draft.game, self.draft.mode, text));
        }
        self.draft.text = text;
        None
    }

    /// Returns the challenge that was running, if it had got anywhere.
    pub fn replace_challenge(&mut self, challenge: Option<Challenge>) -> Option<Challenge> {
        let old = std::mem::replace(&mut self.challenge, challenge);
        old.filter(|old| old.presses > 0 && Some(old) != self.challenge.as_ref())
    }

    /// Returns the draft that was there, if swapping again would not bring it back.
    pub fn swap(&mut self) -> Option<Draft> {
        let decoder = &mut Decoder::default();
        let swapped = self.draft.swapped(decoder)?;
        let back = swapped.translation(decoder).map(|it| it.output);
        let old = std::mem::replace(&mut self.draft, swapped);
        (back.as_ref() != Ok(&old.text)).then_some(old)
    }
}
