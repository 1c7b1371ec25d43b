use crate::save::envelope::Stored;
use crate::save::v2;
use crate::translate::lesson::drill::{Drill, Outcome};
use crate::translate::lesson::{Lesson, Part, Tally};
use crate::translate::{Game, Mode};

impl Stored for Lesson {
    type Shape = v2::Lesson;

    fn to_shape(&self) -> Self::Shape {
        v2::Lesson {
            shown: self.shown.map(|part| match part {
                Part::Learn => v2::LessonPart::Learn,
                Part::Practise => v2::LessonPart::Practise,
            }),
            slide: self.slide,
            drill: self.drill.to_shape(),
            progress: self.progress.map(|it| (it.right, it.asked)),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            shown: shape.shown.map(|part| match part {
                v2::LessonPart::Learn => Part::Learn,
                v2::LessonPart::Practise => Part::Practise,
            }),
            slide: shape.slide,
            drill: Stored::from_shape(shape.drill)?,
            progress: shape.progress.map(|(right, asked)| Tally { right, asked }),
        })
    }
}

impl Stored for Drill {
    type Shape = v2::Drill;

    fn to_shape(&self) -> Self::Shape {
        let outcome = |it: &Outcome| match it {
            Outcome::Right => v2::Outcome::Right,
            Outcome::RightAtLast => v2::Outcome::RightAtLast,
            Outcome::Shown => v2::Outcome::Shown,
        };
        v2::Drill {
            game: self.game.name().to_owned(),
            mode: self.mode.name().to_owned(),
            words: self.words.clone(),
            outcomes: self.outcomes.iter().map(outcome).collect(),
            index: self.index,
            tried: self.tried.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let outcome = |it: &v2::Outcome| match it {
            v2::Outcome::Right => Outcome::Right,
            v2::Outcome::RightAtLast => Outcome::RightAtLast,
            v2::Outcome::Shown => Outcome::Shown,
        };
        Some(Self {
            game: Game::from_name(&shape.game)?,
            mode: Mode::from_name(&shape.mode)?,
            outcomes: shape.outcomes.iter().map(outcome).collect(),
            index: Some(shape.index).filter(|it| *it <= shape.words.len())?,
            words: shape.words,
            tried: shape.tried,
        })
    }
}
