//! The translator's state: a text being worked on, and what is on the stage.

use super::annotated::Annotated;
use super::choices::{Choice, Edit};
use super::pig_latin::{Decoder, Style, Styling};
use super::recognise::looks_coded;
use super::{Game, Mode, Refusal, coded};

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
    /// The style to decode it in. With none, that is read from the text.
    pub read_as: Option<Style>,
    pub choices: Vec<Choice>,
}

impl Draft {
    pub fn new(game: Game, mode: Mode, text: String) -> Self {
        Self {
            game,
            mode,
            text,
            ..Self::default()
        }
    }

    /// A text and its translation, to show how this game goes in this direction.
    pub fn example(&self, style: Style) -> (String, String) {
        let plain = "Hello, friends!".to_owned();
        let coded = coded(&plain, self.game, style).unwrap_or_default();
        if self.mode == Mode::Encode {
            (plain, coded)
        } else {
            (coded, plain)
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub fn decoding_style(&self) -> Styling {
        self.read_as.map_or(Styling::Auto, Styling::Fixed)
    }

    /// `style` is the one to encode in.
    pub fn translation(&self, style: Style, decoder: &mut Decoder) -> Result<Annotated, Refusal> {
        let styling = if self.mode == Mode::Encode {
            Styling::Fixed(style)
        } else {
            self.decoding_style()
        };
        if self.is_blank() {
            Err(Refusal::Empty)
        } else if is_too_long(&self.text) {
            Err(Refusal::TooLong)
        } else {
            Annotated::new(
                self.game,
                self.mode,
                styling,
                &self.text,
                &self.choices,
                decoder,
            )
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        self.choices.retain(|it| it.place != choice.place);
        self.choices.push(choice);
    }

    /// The chosen readings stay, and each is shown in the styles in which it is one.
    pub fn read_in(&mut self, style: Option<Style>) {
        self.read_as = style;
    }

    /// The coded text, set to decode to the very words that are shown.
    pub fn as_message(&self, style: Style, decoder: &mut Decoder) -> Option<Self> {
        let translation = self.translation(style, decoder).ok()?;
        Some(match self.mode {
            Mode::Decode => {
                let is_in_use = |choice: &&Choice| translation.shows(choice);
                Self {
                    choices: self.choices.iter().filter(is_in_use).cloned().collect(),
                    ..self.clone()
                }
            }
            Mode::Encode => Self {
                read_as: Some(style),
                choices: translation.choices_that_decode(decoder),
                ..Self::new(self.game, Mode::Decode, translation.output)
            },
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Translator {
    pub draft: Draft,
    /// What this family's or class's Pig Latin is like.
    pub style: Style,
    /// The id of the list that phrases are dealt from. Any other means the built-in ones.
    pub list: String,
}

impl Translator {
    /// Puts `draft` on the stage. Returns the one that was there, if anything of it is lost.
    pub fn open(&mut self, draft: Draft) -> Option<Draft> {
        let old = std::mem::replace(&mut self.draft, draft);
        let is_lost = old.text != self.draft.text
            || (old.choices.iter()).any(|it| !self.draft.choices.contains(it));
        (is_lost && !old.is_blank()).then_some(old)
    }

    pub fn translation(&self, decoder: &mut Decoder) -> Result<Annotated, Refusal> {
        self.draft.translation(self.style, decoder)
    }

    /// Takes the text as it is after an edit that ended at the byte `caret`. Returns the old draft if
    /// most of it went at a stroke, as when it is all selected and typed over.
    pub fn type_text(&mut self, text: String, caret: usize) -> Option<Draft> {
        let edit = Edit::between(&self.draft.text, &text, caret);
        if edit.removed.len() * 2 > self.draft.text.len() {
            let old = self.open(Draft::new(self.draft.game, self.draft.mode, text));
            return old.filter(|_| edit.removed.len() > LONGEST_SMALL_EDIT);
        }
        let choices = std::mem::take(&mut self.draft.choices);
        self.draft.choices = choices
            .into_iter()
            .filter_map(|it| edit.carry(it))
            .collect();
        self.draft.text = text;
        None
    }

    /// Changes the direction. A text that suits the new one stays, and any other gives way to its
    /// translation. Returns the draft that was there, if turning back would not bring it back.
    pub fn turn_to(&mut self, mode: Mode) -> Option<Draft> {
        let draft = &self.draft;
        // A text that was carried across, or came in a link, has the style that it was coded in.
        let is_known = draft.mode == Mode::Decode && draft.read_as.is_some();
        let is_code = is_known || looks_coded(&draft.text, draft.game);
        let is_carried = mode != self.draft.mode && is_code != (mode == Mode::Decode);
        let lost = if is_carried { self.swap() } else { None };
        self.draft.mode = mode;
        lost
    }

    /// A text in the old game's code is put into the new one's, unless it reads as that already.
    /// Returns the draft that was there, if changing back would not bring it back.
    pub fn change_game(&mut self, game: Game) -> Option<Draft> {
        let Draft { mode, text, .. } = &self.draft;
        let is_old_code = looks_coded(text, self.draft.game) && !looks_coded(text, game);
        if *mode == Mode::Encode || !is_old_code {
            self.draft.game = game;
            return None;
        }
        let lost = self.turn_to(Mode::Encode);
        self.draft.game = game;
        self.turn_to(Mode::Decode);
        lost
    }

    /// The style stays the family's own, whatever the text was in.
    fn swap(&mut self) -> Option<Draft> {
        let decoder = &mut Decoder::default();
        let swapped = match self.draft.mode {
            Mode::Encode => self.draft.as_message(self.style, decoder)?,
            Mode::Decode => {
                let translation = self.translation(decoder).ok()?;
                Draft::new(self.draft.game, Mode::Encode, translation.output)
            }
        };
        let back = swapped.translation(self.style, decoder).map(|it| it.output);
        let old = std::mem::replace(&mut self.draft, swapped);
        (back.as_ref() != Ok(&old.text)).then_some(old)
    }
}
