//! Chess for one: first steps and puzzles, in courses, and how far the child has got.

pub mod attempt;
pub mod built_in;
pub mod mates;
pub mod naming;
pub mod puzzle;
pub mod stars;

mod operations;

use std::collections::BTreeSet;

use cozy_chess::{BitBoard, Piece};

use super::collection::Collection;
use super::interaction::{Gesture, Interaction};
use super::players::Players;
use super::scene::Scene;
use attempt::Attempt;
use naming::Naming;
use puzzle::{Puzzle, Theme};
use stars::StarHunt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Course {
    Squares,
    Stars(Piece),
    Puzzles(Theme),
    /// The games or positions of the last file.
    Collection,
    /// One puzzle, from a link or from the board.
    Single,
}

impl Course {
    /// The easiest first.
    pub fn built_in() -> impl Iterator<Item = Self> {
        let stars = stars::PIECES.into_iter().map(Self::Stars);
        [Self::Squares]
            .into_iter()
            .chain(stars)
            .chain(Theme::ALL.map(Self::Puzzles))
    }

    /// Saves hold it.
    pub fn name(self) -> String {
        match self {
            Self::Squares => "squares".to_owned(),
            Self::Stars(piece) => format!("stars-{piece}"),
            Self::Puzzles(theme) => theme.name().to_owned(),
            Self::Collection => "collection".to_owned(),
            Self::Single => "single".to_owned(),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::built_in()
            .chain([Self::Collection, Self::Single])
            .find(|it| it.name() == name)
    }

    pub fn length(self, collection: &Collection) -> usize {
        match self {
            Self::Squares => naming::SETS,
            Self::Stars(_) => stars::STEPS,
            Self::Puzzles(theme) => built_in::count(theme),
            Self::Collection => collection.games.len(),
            Self::Single => 1,
        }
    }

    fn puzzle(self, index: usize, collection: &Collection) -> Option<Puzzle> {
        match self {
            Self::Puzzles(theme) => built_in::puzzle(theme, index),
            Self::Collection => Some(Puzzle::of(&collection.games.get(index)?.record())),
            _ => None,
        }
    }

    /// What is remembered of an exercise once it is done. A puzzle goes by its position, so
    /// progress outlasts any change of their order.
    fn key(self, index: usize, puzzle: Option<&Puzzle>) -> String {
        puzzle.map_or_else(|| format!("{} {index}", self.name()), Puzzle::key)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exercise {
    Naming(Naming),
    Stars(StarHunt),
    Puzzle(Box<Attempt>),
}

/// What an exercise has to say of the last try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right,
    /// With the whole line.
    Solved(String),
    Revealed(String),
    Refuted {
        tried: String,
        reply: String,
    },
    NotTheAnswer(String),
    /// A square to look at, or a move.
    Hint(String),
    ComputersAnswer,
    NotThatSquare,
    Named {
        right: usize,
        of: usize,
    },
    MovesSoFar {
        made: usize,
        fewest: usize,
    },
    Collected {
        made: usize,
        fewest: usize,
    },
    /// The pawn has passed a star.
    Stuck,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Practice {
    pub course: Course,
    pub index: usize,
    pub exercise: Exercise,
    pub done: BTreeSet<String>,
}

impl Default for Practice {
    fn default() -> Self {
        let theme = Theme::MateInOne;
        Self {
            course: Course::Puzzles(theme),
            index: 0,
            exercise: built_in::puzzle(theme, 0).unwrap_or_default().into(),
            done: BTreeSet::new(),
        }
    }
}

impl From<Puzzle> for Exercise {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(Attempt::at(puzzle)))
    }
}

impl Practice {
    /// Does nothing past the course's end.
    pub fn open(&mut self, course: Course, index: usize, collection: &Collection, seed: u32) {
        let exercise = match course {
            _ if index >= course.length(collection) => None,
            Course::Squares => Some(Exercise::Naming(Naming::new(index, seed))),
            Course::Stars(piece) => Some(Exercise::Stars(StarHunt::new(piece, index))),
            Course::Single => self.attempt().map(|it| it.puzzle.clone().into()),
            _ => course.puzzle(index, collection).map(Exercise::from),
        };
        if let Some(exercise) = exercise {
            (self.course, self.index, self.exercise) = (course, index, exercise);
        }
    }

    /// At the first exercise that is not done.
    pub fn take_up(&mut self, course: Course, collection: &Collection, seed: u32) {
        let first =
            (0..course.length(collection)).find(|&it| !self.has_done(course, it, collection));
        self.open(course, first.unwrap_or(0), collection, seed);
    }

    /// The exercise that follows, which may be in the next course.
    pub fn next(&self, collection: &Collection) -> Option<(Course, usize)> {
        match self.index + 1 < self.course.length(collection) {
            true => Some((self.course, self.index + 1)),
            false => Some((
                Course::built_in()
                    .skip_while(|it| *it != self.course)
                    .nth(1)?,
                0,
            )),
        }
    }

    pub fn set_puzzle(&mut self, puzzle: Puzzle) {
        (self.course, self.index, self.exercise) = (Course::Single, 0, puzzle.into());
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match &self.exercise {
            Exercise::Puzzle(attempt) => Some(attempt),
            _ => None,
        }
    }

    pub fn attempt_mut(&mut self) -> Option<&mut Attempt> {
        match &mut self.exercise {
            Exercise::Puzzle(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// This puzzle, and those that follow it in its course.
    pub fn puzzles_from_here(&self, most: usize, collection: &Collection) -> Vec<Puzzle> {
        let later = (self.index + 1..).map_while(|it| self.course.puzzle(it, collection));
        self.attempt()
            .map(|it| it.puzzle.clone())
            .into_iter()
            .chain(later)
            .take(most)
            .collect()
    }

    pub fn count_done(&self, course: Course) -> usize {
        let none = Collection::default();
        (0..course.length(&none))
            .filter(|&it| self.has_done(course, it, &none))
            .count()
    }

    /// Now, or at any time before.
    pub fn is_done(&self) -> bool {
        self.done.contains(&self.key())
    }

    pub fn is_over(&self) -> bool {
        match &self.exercise {
            Exercise::Naming(naming) => naming.is_over(),
            Exercise::Stars(hunt) => hunt.stars_left().is_empty(),
            Exercise::Puzzle(attempt) => attempt.is_over(),
        }
    }

    pub fn is_flipped(&self) -> bool {
        match &self.exercise {
            Exercise::Naming(_) => self.index == naming::FROM_BLACKS_SIDE,
            Exercise::Stars(_) => false,
            Exercise::Puzzle(attempt) => attempt.is_flipped(),
        }
    }

    pub fn respond(&mut self, interaction: &mut Interaction, gesture: Gesture, players: &Players) {
        let is_passed = match &mut self.exercise {
            Exercise::Naming(naming) => {
                if let Gesture::Type(typed) = gesture {
                    naming.answer(&typed);
                }
                naming.is_passed()
            }
            Exercise::Stars(hunt) => {
                hunt.respond(interaction, gesture, players);
                hunt.is_perfect()
            }
            Exercise::Puzzle(attempt) => {
                attempt.respond(interaction, gesture, players);
                attempt.is_solved()
            }
        };
        if is_passed {
            self.done.insert(self.key());
        }
    }

    pub fn scene(&self, players: &Players) -> Scene {
        match &self.exercise {
            Exercise::Naming(naming) => naming.scene(players),
            Exercise::Stars(hunt) => hunt.scene(players),
            Exercise::Puzzle(attempt) => attempt.scene(players),
        }
    }

    pub fn targets(&self, interaction: &Interaction) -> BitBoard {
        match &self.exercise {
            Exercise::Naming(_) => BitBoard::EMPTY,
            Exercise::Stars(hunt) => interaction.held().map_or(BitBoard::EMPTY, |_| hunt.reach()),
            Exercise::Puzzle(attempt) => attempt.targets(interaction),
        }
    }

    fn key(&self) -> String {
        self.course
            .key(self.index, self.attempt().map(|it| &it.puzzle))
    }

    fn has_done(&self, course: Course, index: usize, collection: &Collection) -> bool {
        self.done
            .contains(&course.key(index, course.puzzle(index, collection).as_ref()))
    }
}
