//! Where each square is, on a board that may be flipped.

use cozy_chess::{File, Rank, Square};

/// Columns and rows from the top left of the board as it is shown.
pub fn place(square: Square, is_flipped: bool) -> (i8, i8) {
    let seen = if is_flipped {
        square.flip_file()
    } else {
        square.flip_rank()
    };
    (seen.file() as i8, seen.rank() as i8)
}

pub fn square_at(column: usize, row: usize, is_flipped: bool) -> Option<Square> {
    let seen = Square::new(File::try_index(column)?, Rank::try_index(row)?);
    Some(if is_flipped {
        seen.flip_file()
    } else {
        seen.flip_rank()
    })
}
