//! The sets that chess practice is dealt from.

use cozy_chess::Piece;

use super::Attempt;
use super::first_steps::{FirstStep, naming, stars};
use super::puzzle::PuzzleRound;
use crate::chess::collection::Collection;
use crate::chess::puzzle::{Puzzle, Theme, built_in};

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

impl Default for Course {
    fn default() -> Self {
        Self::Puzzles(Theme::MateInOne)
    }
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

    pub fn next(self) -> Option<Self> {
        Self::built_in().skip_while(|course| *course != self).nth(1)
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
            .find(|course| course.name() == name)
    }

    pub fn questions(
        self,
        collection: &Collection,
        seed: u32,
    ) -> Box<dyn Iterator<Item = Attempt> + '_> {
        let ask = |puzzle: Puzzle| PuzzleRound::at(puzzle).into();
        match self {
            Self::Squares => {
                Box::new((0..naming::SETS).map(move |set| FirstStep::naming(set, seed).into()))
            }
            Self::Stars(piece) => {
                Box::new((0..stars::STEPS).map(move |step| FirstStep::stars(piece, step).into()))
            }
            Self::Puzzles(theme) => Box::new(built_in::of_theme(theme).map(ask)),
            Self::Collection => {
                let games = collection.games.iter();
                Box::new(games.map(move |game| ask(Puzzle::of(&game.record()))))
            }
            Self::Single => Box::new(std::iter::empty()),
        }
    }
}
