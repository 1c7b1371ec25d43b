use serde::{Deserialize, Serialize};

pub use super::super::v2::{ChessGame, Collection, FreeBoard, Puzzle, Study};

#[derive(Serialize, Deserialize)]
pub struct Chess {
    pub game: ChessGame,
    pub free_board: FreeBoard,
    pub is_free: bool,
    pub is_practising: bool,
    pub is_flipped: bool,
    pub labels_every_square: bool,
}
