//! The ways that a game ends.

use cozy_chess::{BitBoard, Color, Piece};

use super::position::Position;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Score {
    #[default]
    Undecided,
    Win(Color),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This colour gave mate.
    Checkmate(Color),
    /// This colour resigned.
    Resignation(Color),
    Stalemate,
    InsufficientMaterial,
    Fivefold,
    SeventyFiveMoves,
    Threefold,
    FiftyMoves,
    Agreement,
}

impl Ending {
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
        } else if is_material_insufficient(position) {
            Some(Self::InsufficientMaterial)
        } else if occurrences(position, history) >= 5 {
            Some(Self::Fivefold)
        } else {
            (position.halfmove_clock() >= 150).then_some(Self::SeventyFiveMoves)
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

/// Bare kings, one knight, or bishops that all stand on one colour.
fn is_material_insufficient(position: &Position) -> bool {
    let [pawns, knights, bishops, rooks, queens, _] = Piece::ALL.map(|it| position.pieces(it));
    let is_one_shade =
        bishops.is_subset(BitBoard::DARK_SQUARES) || bishops.is_subset(BitBoard::LIGHT_SQUARES);
    (pawns | rooks | queens).is_empty()
        && ((knights | bishops).len() <= 1 || (knights.is_empty() && is_one_shade))
}
