use super::unless_default;
use crate::save::envelope::Stored;
use crate::save::v2;
use crate::translate::challenge::Challenge;
use crate::translate::choices::Choice;
use crate::translate::pig_latin::{Ending, Style};
use crate::translate::translator::{Draft, Translator};
use crate::translate::{Game, Mode};

impl Stored for Translator {
    type Shape = v2::Translator;

    fn to_shape(&self) -> Self::Shape {
        v2::Translator {
            draft: self.draft.to_shape(),
            list: self.list.clone(),
            challenge: self.challenge.to_shape(),
            style: unless_default(&self.style),
            lesson: unless_default(&self.lesson),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            draft: Stored::from_shape(shape.draft)?,
            list: shape.list,
            challenge: Stored::from_shape(shape.challenge)?,
            style: Option::from_shape(shape.style)?.unwrap_or_default(),
            lesson: Option::from_shape(shape.lesson)?.unwrap_or_default(),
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
            read_as: self.read_as.to_shape(),
            readings: self.choices.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            game: Game::from_name(&shape.game)?,
            mode: Mode::from_name(&shape.mode)?,
            text: shape.text,
            read_as: Stored::from_shape(shape.read_as)?,
            choices: Stored::from_shape(shape.readings)?,
        })
        .filter(|draft: &Self| {
            draft
                .choices
                .iter()
                .all(|it| draft.text.get(it.place.clone()).is_some())
        })
    }
}

impl Stored for Choice {
    type Shape = (usize, usize, String);

    fn to_shape(&self) -> Self::Shape {
        (self.place.start, self.place.end, self.reading.clone())
    }

    fn from_shape((start, end, reading): Self::Shape) -> Option<Self> {
        Some(Self {
            place: start..end,
            reading,
        })
    }
}

impl Stored for Style {
    type Shape = v2::Style;

    fn to_shape(&self) -> Self::Shape {
        v2::Style {
            ending: self.ending.name().to_owned(),
            hyphen: self.hyphen,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            ending: Ending::from_name(&shape.ending)?,
            hyphen: shape.hyphen,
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
