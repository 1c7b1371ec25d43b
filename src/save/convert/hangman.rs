use crate::hangman::deck::Deck;
use crate::hangman::play::{Hangman, Picture, Stage};
use crate::hangman::{Alphabet, Game, Move, Round, Word};
use crate::lists::{Entry, WordList};
use crate::save::envelope::Stored;
use crate::save::v2;

impl Stored for Hangman {
    type Shape = v2::Hangman;

    fn to_shape(&self) -> Self::Shape {
        v2::Hangman {
            stage: self.stage.to_shape(),
            round: self.round.to_shape(),
            last_round: self.last_round.to_shape(),
            list: self.list.clone(),
            category: self.category.clone(),
            miss_limit: self.miss_limit,
            picture: self.picture.to_shape(),
            decks: self.decks.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            stage: Stored::from_shape(shape.stage)?,
            round: Stored::from_shape(shape.round)?,
            last_round: Stored::from_shape(shape.last_round)?,
            list: shape.list,
            category: shape.category,
            miss_limit: shape.miss_limit,
            picture: Stored::from_shape(shape.picture)?,
            decks: Stored::from_shape(shape.decks)?,
        })
    }
}

impl Stored for Stage {
    type Shape = v2::Stage;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Round => v2::Stage::Round,
            Self::EndOfList => v2::Stage::EndOfList,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Stage::Round => Self::Round,
            v2::Stage::EndOfList => Self::EndOfList,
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

impl Stored for Deck {
    type Shape = v2::Deck;

    fn to_shape(&self) -> Self::Shape {
        v2::Deck {
            played: self.played.clone(),
            retrying: self.retrying.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            played: shape.played,
            retrying: shape.retrying,
        })
    }
}

impl Stored for Round {
    type Shape = v2::Round;

    fn to_shape(&self) -> Self::Shape {
        v2::Round {
            id: self.id,
            game: self.game.to_shape(),
            turns: self.turns.clone(),
            list: self.list.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            id: shape.id,
            game: Stored::from_shape(shape.game)?,
            turns: shape.turns,
            list: shape.list,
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
