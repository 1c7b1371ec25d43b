use crate::hangman::deck::Dealt;
use crate::hangman::play::{Hangman, Picture};
use crate::hangman::{Alphabet, Contest, Correction, Game, Move, Round, Word};
use crate::lists::{Entry, WordList};
use crate::save::envelope::Stored;
use crate::save::v2;

impl Stored for Hangman {
    type Shape = v2::Hangman;

    fn to_shape(&self) -> Self::Shape {
        v2::Hangman {
            round: self.round.to_shape(),
            contest: self.contest.to_shape(),
            list: self.list.clone(),
            category: self.category.clone(),
            miss_limit: self.miss_limit,
            picture: self.picture.to_shape(),
            dealt: self.dealt.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            round: Stored::from_shape(shape.round)?,
            contest: Stored::from_shape(shape.contest)?,
            list: shape.list,
            category: shape.category,
            miss_limit: shape.miss_limit,
            picture: Stored::from_shape(shape.picture)?,
            dealt: Stored::from_shape(shape.dealt)?,
        })
    }
}

impl Stored for Picture {
    type Shape = v2::Picture;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Snowman => v2::Picture::Snowman,
            Self::Gallows => v2::Picture::Gallows,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Picture::Snowman => Self::Snowman,
            v2::Picture::Gallows => Self::Gallows,
        })
    }
}

impl Stored for Dealt {
    type Shape = Vec<String>;

    fn to_shape(&self) -> Self::Shape {
        self.0.clone()
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self(shape))
    }
}

impl Stored for Round {
    type Shape = v2::Round;

    fn to_shape(&self) -> Self::Shape {
        v2::Round {
            game: self.game.to_shape(),
            starter: self.starter,
            is_secret: self.is_secret,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            game: Stored::from_shape(shape.game)?,
            starter: shape.starter,
            is_secret: shape.is_secret,
        })
    }
}

impl Stored for Contest {
    type Shape = v2::Contest;

    fn to_shape(&self) -> Self::Shape {
        v2::Contest {
            teams: self.teams.clone(),
            past_rounds: self.past_rounds.to_shape(),
            corrections: self.corrections.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            teams: shape.teams,
            past_rounds: Stored::from_shape(shape.past_rounds)?,
            corrections: Stored::from_shape(shape.corrections)?,
        })
    }
}

impl Stored for Correction {
    type Shape = v2::Correction;

    fn to_shape(&self) -> Self::Shape {
        v2::Correction {
            team: self.team,
            points: self.points,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            team: shape.team,
            points: shape.points,
        })
    }
}

impl Stored for Game {
    type Shape = v2::Game;

    fn to_shape(&self) -> Self::Shape {
        v2::Game {
            word: v2::Word {
                text: self.word().text(),
                language: self.word().alphabet().code().to_owned(),
            },
            hint: self.hint().to_owned(),
            miss_limit: self.miss_limit(),
            moves: self.moves().iter().map(Move::to_shape).collect(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let language = Alphabet::from_code(&shape.word.language)?;
        let word = Word::new(&shape.word.text, Some(language)).ok()?;
        let moves = Stored::from_shape(shape.moves)?;
        Some(Self::resumed(word, &shape.hint, shape.miss_limit, moves))
    }
}

impl Stored for Move {
    type Shape = v2::Move;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Letter(key) => v2::Move::Letter(*key),
            Self::Word(keys) => v2::Move::Word(keys.clone()),
            Self::Reveal(key) => v2::Move::Reveal(*key),
            Self::Hint => v2::Move::Hint,
            Self::GiveUp => v2::Move::GiveUp,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Move::Letter(key) => Self::Letter(key),
            v2::Move::Word(keys) => Self::Word(keys),
            v2::Move::Reveal(key) => Self::Reveal(key),
            v2::Move::Hint => Self::Hint,
            v2::Move::GiveUp => Self::GiveUp,
        })
    }
}

impl Stored for WordList {
    type Shape = v2::List;

    fn to_shape(&self) -> Self::Shape {
        v2::List {
            name: self.name.clone(),
            language: self.language.code().to_owned(),
            entries: self.entries.to_shape(),
            is_guest: self.is_guest,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            name: shape.name,
            language: Alphabet::from_code(&shape.language)?,
            entries: Stored::from_shape(shape.entries)?,
            is_guest: shape.is_guest,
        })
    }
}

impl Stored for Entry {
    type Shape = v2::Entry;

    fn to_shape(&self) -> Self::Shape {
        v2::Entry {
            word: self.word.clone(),
            hint: self.hint.clone(),
            category: self.category.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            word: shape.word,
            hint: shape.hint,
            category: shape.category,
        })
    }
}
