use cozy_chess::Square;

use crate::chess::as_text::{moves_from_text, moves_to_text};
use crate::chess::exercise::attempt::{Attempt, Miss, MissStage};
use crate::chess::exercise::naming::Naming;
use crate::chess::exercise::puzzle::{Puzzle, Theme};
use crate::chess::exercise::stars::{STEPS, StarHunt};
use crate::chess::exercise::{Course, Exercise, Practice};
use crate::chess::position::Position;
use crate::save::envelope::Stored;
use crate::save::v2;

impl Stored for Practice {
    type Shape = v2::Practice;

    fn to_shape(&self) -> Self::Shape {
        v2::Practice {
            course: self.course.name(),
            index: self.index,
            exercise: self.exercise.to_shape(),
            done: self.done.iter().cloned().collect(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            course: Course::from_name(&shape.course)?,
            index: Some(shape.index).filter(|it| *it < i32::MAX as usize)?,
            exercise: Stored::from_shape(shape.exercise)?,
            done: shape.done.into_iter().collect(),
        })
    }
}

impl Stored for Square {
    type Shape = String;

    fn to_shape(&self) -> Self::Shape {
        self.to_string()
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        shape.parse().ok()
    }
}

impl Stored for Exercise {
    type Shape = v2::Exercise;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Naming(it) => v2::Exercise::Naming {
                squares: it.squares.to_shape(),
                answers: it.answers.clone(),
            },
            Self::Stars(it) => v2::Exercise::Stars {
                piece: it.piece.to_string(),
                start: it.start.to_shape(),
                stars: Vec::from_iter(it.stars).to_shape(),
                path: it.path.to_shape(),
            },
            Self::Puzzle(it) => v2::Exercise::Puzzle(it.to_shape()),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Exercise::Naming { squares, answers } => Self::Naming(Naming {
                squares: Stored::from_shape(squares)?,
                answers,
            }),
            v2::Exercise::Stars {
                piece,
                start,
                stars,
                path,
            } => {
                // Each star more doubles the search for the fewest moves.
                let stars = Vec::<Square>::from_shape(stars).filter(|it| it.len() <= 2 * STEPS)?;
                let mut hunt = StarHunt {
                    piece: piece.parse().ok()?,
                    start: Stored::from_shape(start)?,
                    stars: stars.into_iter().collect(),
                    path: Vec::new(),
                };
                Vec::from_shape(path)?
                    .into_iter()
                    .try_for_each(|it| hunt.go_to(it))
                    .ok()?;
                Self::Stars(hunt)
            }
            v2::Exercise::Puzzle(it) => Self::Puzzle(Box::new(Stored::from_shape(it)?)),
        })
    }
}

impl Stored for Puzzle {
    type Shape = v2::Puzzle;

    fn to_shape(&self) -> Self::Shape {
        v2::Puzzle {
            fen: self.start.diagram().to_string(),
            solution: moves_to_text(&self.solution),
            also_right: moves_to_text(&self.also_right),
            theme: self.theme.map(|it| it.name().to_owned()),
            comment: self.comment.clone(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            start: Position::from_fen(&shape.fen)?,
            solution: moves_from_text(&shape.solution)?,
            also_right: moves_from_text(&shape.also_right)?,
            theme: shape.theme.as_deref().and_then(Theme::from_name),
            comment: shape.comment,
        })
        .filter(Self::is_sound)
    }
}

impl Stored for Attempt {
    type Shape = v2::Attempt;

    fn to_shape(&self) -> Self::Shape {
        v2::Attempt {
            puzzle: self.puzzle.to_shape(),
            plies_played: self.plies_played,
            hints: self.hints,
            miss: self.miss.to_shape(),
            miss_count: self.miss_count,
            is_revealed: self.is_revealed,
            is_solution_computed: self.is_solution_computed,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            puzzle: Stored::from_shape(shape.puzzle)?,
            plies_played: shape.plies_played,
            hints: shape.hints,
            miss: Stored::from_shape(shape.miss)?,
            miss_count: shape.miss_count,
            is_revealed: shape.is_revealed,
            is_solution_computed: shape.is_solution_computed,
        })
        .filter(Self::is_sound)
    }
}

impl Stored for Miss {
    type Shape = (String, v2::MissStage);

    fn to_shape(&self) -> Self::Shape {
        let moves = Vec::from_iter([self.tried].into_iter().chain(self.refutation));
        let stage = match self.stage {
            MissStage::AwaitingRefutation => v2::MissStage::AwaitingRefutation,
            MissStage::OnShow => v2::MissStage::OnShow,
            MissStage::TakenBack => v2::MissStage::TakenBack,
        };
        (moves_to_text(&moves), stage)
    }

    fn from_shape((moves, stage): Self::Shape) -> Option<Self> {
        let moves = moves_from_text(&moves)?;
        let stage = match stage {
            v2::MissStage::AwaitingRefutation => MissStage::AwaitingRefutation,
            v2::MissStage::OnShow => MissStage::OnShow,
            v2::MissStage::TakenBack => MissStage::TakenBack,
        };
        Some(Self {
            tried: *moves.first()?,
            refutation: moves.get(1).copied(),
            stage,
        })
    }
}
