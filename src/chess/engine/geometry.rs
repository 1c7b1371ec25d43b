//! Sets of squares, and the distances between them.

use cozy_chess::{BitBoard, Color, File, Square};

pub fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

pub fn king_steps(from: Square, to: Square) -> i32 {
    let files = (from.file() as i32 - to.file() as i32).abs();
    files.max((from.rank() as i32 - to.rank() as i32).abs())
}

pub fn advanced(squares: BitBoard, color: Color, ranks: u32) -> BitBoard {
    match color {
        Color::White => BitBoard(squares.0 << (8 * ranks)),
        Color::Black => BitBoard(squares.0 >> (8 * ranks)),
    }
}

/// Every square further up the same files.
pub fn ahead_of(squares: BitBoard, color: Color) -> BitBoard {
    let spread = |found: BitBoard, ranks: u32| found | advanced(found, color, ranks);
    [1, 2, 4]
        .into_iter()
        .fold(advanced(squares, color, 1), spread)
}

pub fn beside(squares: BitBoard) -> BitBoard {
    let [a_file, h_file] = [File::A, File::H].map(|it| it.bitboard());
    BitBoard((squares - a_file).0 >> 1 | (squares - h_file).0 << 1)
}
