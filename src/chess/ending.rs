//! The ways that a game ends.

use cozy_chess::{BitBoard, Color, Piece};

use serde::{Deserialize, Serialize};

use super::as_text;
use super::position::Position;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Score {
    #[default]
    Undecided,
    Win(#[serde(with = "as_text")] Color),
    Draw,
}

impl Score {
    pub fn as_pgn(self) -> &'static str {
        match self {
            Self::Undecided => "*",
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Termination {
    /// This colour gave mate.
    Checkmate(#[serde(with = "as_text")] Color),
    /// This colour resigned.
    Resignation(#[serde(with = "as_text")] Color),
    /// This colour resigned to a side that cannot mate, which is a draw (FIDE 5.1.2).
    DrawnResignation(#[serde(with = "as_text")] Color),
    Stalemate,
    InsufficientMaterial,
    Fivefold,
    SeventyFiveMoves,
    Threefold,
    FiftyMoves,
    Agreement,
}

impl Termination {
    pub fn score(self) -> Score {
        match self {
            Self::Checkmate(winner) => Score::Win(winner),
            Self::Resignation(loser) => Score::Win(!loser),
            _ => Score::Draw,
        }
    }

    /// The ending that the laws impose on the last of a game's positions.
    pub fn forced(history: &[Position]) -> Option<Self> {
        let position = history.last()?;
        if !position.has_moves() {
            let mate = Self::Checkmate(!position.side_to_move());
            Some(position.king_in_check().map_or(Self::Stalemate, |_| mate))
        } else if Color::ALL.iter().all(|&it| cannot_mate(position, it)) {
            Some(Self::InsufficientMaterial)
        } else if occurrences(position, history) >= 5 {
            Some(Self::Fivefold)
        } else {
            (position.halfmove_clock() >= 150).then_some(Self::SeventyFiveMoves)
        }
    }

    /// What a declared ending comes to in `position`.
    pub fn judged_in(self, position: &Position) -> Self {
        match self {
            Self::Resignation(loser) if cannot_mate(position, !loser) => {
                Self::DrawnResignation(loser)
            }
            other => other,
        }
    }

    /// The draw that a player may claim in the last of a game's positions.
    pub fn claimable(history: &[Position]) -> Option<Self> {
        let position = history.last()?;
        if occurrences(position, history) >= 3 {
            Some(Self::Threefold)
        } else {
            (position.halfmove_clock() >= 100).then_some(Self::FiftyMoves)
        }
    }
}

fn occurrences(position: &Position, history: &[Position]) -> usize {
    let key = position.repetition_key();
    history
        .iter()
        .filter(|it| it.repetition_key() == key)
        .count()
}

/// Whether `color` lacks the material for any mate, even with the other side's help.
fn cannot_mate(position: &Position, color: Color) -> bool {
    let [pawns, knights, bishops, rooks, queens, kings] = Piece::ALL.map(|it| position.pieces(it));
    let [own, others] = [color, !color].map(|it| position.men_of(it) - kings);
    let is_one_shade =
        bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
    if own.is_empty() || !own.is_disjoint(pawns | rooks | queens) {
        own.is_empty()
    } else if own.is_subset(bishops) {
        is_one_shade && (pawns | knights).is_empty()
    } else {
        // A lone knight mates only a king that its own men wall in, and a queen would take it.
        own.len() == 1 && others.is_subset(queens)
    }
}
