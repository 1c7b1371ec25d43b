//! The kinds of question that a round can ask. Each knows its own game, and nothing of teams,
//! turns, clocks, points or saves. This file is the only list of them.

pub mod course;
pub mod first_steps;
pub mod hangman;
pub mod phrase;
pub mod puzzle;

use serde::{Deserialize, Serialize};

use crate::hangman::{NotPlayed, USUAL_MISS_LIMIT};
use crate::lists::WordList;
use crate::text::Alphabet;
use crate::translate::Game;
use crate::translate::pig_latin::Style;

/// An attempt at one kind of question. Before any play, it stands for the question itself.
pub trait RoundKind {
    /// What a person, or the computer, does to it.
    type Play;
    /// All that a screen needs to draw it.
    type Shown;

    /// How a room plays it unless the host says otherwise.
    const WAY: Way;

    /// Whether there is an answer that the host could show.
    const HAS_ANSWER: bool = true;

    /// A refused play changes nothing.
    fn play(&mut self, play: &Self::Play) -> Result<Played, Refused>;

    fn progress(&self) -> Progress;

    /// How many hints it has had.
    fn helps(&self) -> usize;

    /// Until `is_revealed`, this must leave out whatever is still to be found.
    fn shown(&self, is_revealed: bool) -> Self::Shown;

    fn answer(&self) -> String;

    /// What the room's history remembers it by. It is stored, so it must not change.
    fn key(&self) -> String;

    /// Whether only the host may make this play.
    fn is_hosts(_: &Self::Play) -> bool {
        false
    }

    /// Whether the answer is said aloud, so that only the host knows who was right.
    fn is_answered_aloud(&self) -> bool {
        false
    }

    /// Called only before any play.
    fn follow(&mut self, _: HouseRules) {}
}

macro_rules! kinds {
    ($($name:ident($kind:ty),)*) => {
        #[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
        pub enum Attempt { $($name($kind),)* }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Play { $($name(<$kind as RoundKind>::Play),)* }

        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Shown { $($name(Box<<$kind as RoundKind>::Shown>),)* }

        impl Play {
            pub fn is_hosts(&self) -> bool {
                match self { $(Self::$name(play) => <$kind>::is_hosts(play),)* }
            }
        }

        impl Attempt {
            pub fn play(&mut self, play: &Play) -> Result<Played, Refused> {
                match (self, play) {
                    $((Self::$name(attempt), Play::$name(play)) => attempt.play(play),)*
                    _ => Err(Refused::NotNow),
                }
            }

            pub fn shown(&self, is_revealed: bool) -> Shown {
                match self { $(Self::$name(attempt) => Shown::$name(attempt.shown(is_revealed).into()),)* }
            }

            pub fn usual_way(&self) -> Way {
                match self { $(Self::$name(_) => <$kind>::WAY,)* }
            }

            pub fn has_answer(&self) -> bool {
                match self { $(Self::$name(_) => <$kind>::HAS_ANSWER,)* }
            }

            pub fn progress(&self) -> Progress {
                match self { $(Self::$name(attempt) => attempt.progress(),)* }
            }

            pub fn helps(&self) -> usize {
                match self { $(Self::$name(attempt) => attempt.helps(),)* }
            }

            pub fn answer(&self) -> String {
                match self { $(Self::$name(attempt) => attempt.answer(),)* }
            }

            pub fn key(&self) -> String {
                match self { $(Self::$name(attempt) => attempt.key(),)* }
            }

            pub fn is_answered_aloud(&self) -> bool {
                match self { $(Self::$name(attempt) => attempt.is_answered_aloud(),)* }
            }

            pub fn follow(&mut self, rules: HouseRules) {
                match self { $(Self::$name(attempt) => attempt.follow(rules),)* }
            }
        }
    };
}

kinds! {
    Hangman(hangman::HangmanRound),
    Phrase(phrase::PhraseRound),
    Puzzle(puzzle::PuzzleRound),
    FirstStep(first_steps::FirstStep),
}

/// A game that a host can tick for a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Hangman,
    Phrase(Game),
    Puzzle,
}

impl Subject {
    pub const ALL: [Self; 4] = [
        Self::Hangman,
        Self::Phrase(Game::PigLatin),
        Self::Phrase(Game::Gibberish),
        Self::Puzzle,
    ];

    /// Every question that the supplies give, shuffled.
    pub fn questions<'a>(self, supplies: Supplies<'a>) -> Box<dyn Iterator<Item = Attempt> + 'a> {
        match self {
            Self::Hangman => Box::new(hangman::questions(supplies)),
            Self::Phrase(game) => Box::new(phrase::shuffled_questions(game, supplies)),
            Self::Puzzle => Box::new(puzzle::easy_questions(supplies.seed)),
        }
    }
}

/// What questions are made from.
#[derive(Clone, Copy)]
pub struct Supplies<'a> {
    /// With none, the words are built-in ones.
    pub list: Option<&'a WordList>,
    /// Empty for the whole list.
    pub category: &'a str,
    /// Of the built-in words.
    pub language: Alphabet,
    pub rules: HouseRules,
    pub seed: u32,
}

/// The host's settings that change a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HouseRules {
    pub style: Style,
    pub miss_limit: usize,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self {
            style: Style::default(),
            miss_limit: USUAL_MISS_LIMIT,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    /// The seats share one attempt.
    InTurns,
    /// Each seat has an attempt of its own, on paper or on a device.
    AllAtOnce,
}

/// What a play came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Hit,
    Miss,
    /// Right so far, and the same go carries on.
    Onward,
    /// A hint, which is no go.
    Help,
    /// The computer's part, which an undo takes back with the play that led to it.
    Automatic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Open,
    Right,
    /// It scores, but comes back with the missed ones.
    RightAtLast,
    Wrong,
}

impl Progress {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::RightAtLast)
    }
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::From)]
pub enum Refused {
    /// It is late, repeated, or makes no sense as things stand.
    NotNow,
    /// It is not this actor's to give.
    NotYours,
    #[from]
    Guess(NotPlayed),
}
