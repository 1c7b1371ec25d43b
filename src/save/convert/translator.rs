use crate::save::envelope::Stored;
use crate::save::v2;
use crate::translate::annotated::Choice;
use crate::translate::challenge::Challenge;
use crate::translate::translator::{Draft, Translator};
use crate::translate::{Game, Mode};

impl Stored for Translator {
    type Shape = v2::Translator;

    fn to_shape(&self) -> Self::Shape {
        v2::Translator {
            draft: self.draft.to_shape(),
            list: self.list.clone(),
            challenge: self.challenge.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            draft: Stored::from_shape(shape.draft)?,
            list: shape.list,
            challenge: Stored::from_shape(shape.challenge)?,
        })
    }
}

impl Stored for Draft {
    type Shape = v2::Draft;

    fn to_shape(&self) -> Self::Shape {
        v2::Draft {
            game: self.game.name().to_owned(),
            mode: self.mode.name().to_owned(),
            text: self.text.clone(),
            choices: self.choices.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            game: Game::from_name(&shape.game)?,
            mode: Mode::from_name(&shape.mode)?,
            text: shape.text,
            choices: Stored::from_shape(shape.choices)?,
        })
    }
}

impl Stored for Choice {
    type Shape = v2::Choice;

    fn to_shape(&self) -> Self::Shape {
        v2::Choice {
            coded: self.coded.clone(),
            occurrence: self.occurrence,
            reading: self.reading.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            coded: shape.coded,
            occurrence: shape.occurrence,
            reading: shape.reading,
        })
    }
}

impl Stored for Challenge {
    type Shape = v2::Challenge;

    fn to_shape(&self) -> Self::Shape {
        v2::Challenge {
            seed: self.seed,
            presses: self.presses,
            missed: self.missed.clone(),
            retrying: self.retrying.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            seed: shape.seed,
            presses: shape.presses,
            missed: shape.missed,
            retrying: shape.retrying,
        })
    }
}
