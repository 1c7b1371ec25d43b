//! What the evaluation counts, in centipawns. Tables by piece run from the pawn to the king.

use cozy_chess::{Piece, Square};

use super::score::Centipawns;

/// A middlegame and an endgame weight in one number, so that one addition sums both.
pub type Tapered = i32;

pub const fn tapered(middle: Centipawns, end: Centipawns) -> Tapered {
    (end << 16) + middle
}

pub const PHASE: [i32; Piece::NUM] = [0, 1, 1, 2, 4, 0];
pub const OPENING_PHASE: i32 = 24;

/// `phase` falls from [`OPENING_PHASE`] to 0 as pieces leave the board.
pub fn blend(sum: Tapered, phase: i32) -> Centipawns {
    let (middle, end) = (i32::from(sum as i16), (sum + 0x8000) >> 16);
    (middle * phase + end * (OPENING_PHASE - phase)) / OPENING_PHASE
}

const MATERIAL: [Tapered; Piece::NUM] = [
    tapered(80, 105),
    tapered(325, 315),
    tapered(340, 335),
    tapered(460, 570),
    tapered(980, 1040),
    0,
];

/// From the edge to the centre.
const BY_FILE: [[(i32, i32); 4]; Piece::NUM] = [
    [(-8, 2), (0, 2), (0, 0), (4, -2)],
    [(-22, -20), (-4, -8), (4, 4), (9, 11)],
    [(-6, -8), (5, -2), (2, 2), (2, 5)],
    [(-6, 0), (-4, 1), (3, 1), (8, 0)],
    [(-4, -14), (-1, -4), (2, 5), (2, 10)],
    [(20, -30), (36, -6), (0, 7), (-18, 12)],
];

/// From the piece's own first rank.
const BY_RANK: [[(i32, i32); 8]; Piece::NUM] = [
    [
        (0, 0),
        (-4, 0),
        (-2, -3),
        (0, 0),
        (5, 6),
        (16, 20),
        (40, 50),
        (0, 0),
    ],
    [
        (-18, -22),
        (-8, -8),
        (2, 0),
        (10, 10),
        (18, 12),
        (22, 4),
        (6, -6),
        (-40, -20),
    ],
    [
        (-12, -8),
        (4, -4),
        (7, 2),
        (6, 4),
        (6, 5),
        (8, 3),
        (-6, 0),
        (-18, -4),
    ],
    [
        (0, -4),
        (-10, -4),
        (-8, -3),
        (-6, 2),
        (2, 5),
        (10, 6),
        (20, 14),
        (14, 10),
    ],
    [
        (2, -24),
        (4, -14),
        (1, -2),
        (-2, 10),
        (-2, 14),
        (2, 14),
        (-4, 14),
        (0, 8),
    ],
    [
        (12, -34),
        (-6, -10),
        (-34, 2),
        (-52, 12),
        (-60, 20),
        (-60, 22),
        (-60, 10),
        (-60, -16),
    ],
];

const CENTRE_PAWN: Tapered = tapered(16, 0);

/// A white piece's worth on each square.
pub static PLACED: [[Tapered; Square::NUM]; Piece::NUM] = {
    let mut placed = [[0; Square::NUM]; Piece::NUM];
    let mut index = 0;
    while index < Piece::NUM * Square::NUM {
        let (piece, rank, file) = (index / 64, index % 64 / 8, index % 8);
        let from_edge = if file < 4 { file } else { 7 - file };
        let (across, along) = (BY_FILE[piece][from_edge], BY_RANK[piece][rank]);
        let is_centre_pawn = piece == 0 && from_edge == 3 && (rank == 3 || rank == 4);
        placed[piece][index % 64] = MATERIAL[piece]
            + tapered(across.0 + along.0, across.1 + along.1)
            + if is_centre_pawn { CENTRE_PAWN } else { 0 };
        index += 1;
    }
    placed
};

/// For each safe square that a piece has beyond its usual number.
pub const MOBILITY: [Tapered; Piece::NUM] = [
    0,
    tapered(5, 5),
    tapered(5, 5),
    tapered(3, 4),
    tapered(1, 3),
    0,
];
pub const USUAL_MOBILITY: [i32; Piece::NUM] = [0, 4, 6, 6, 12, 0];

/// For each square beside the enemy king that a piece attacks. The sum is squared.
pub const KING_PRESSURE: [i32; Piece::NUM] = [0, 3, 2, 3, 4, 0];
pub const MOST_KING_DANGER: Centipawns = 450;
pub const SHELTERING_PAWN: Tapered = tapered(12, 0);
pub const KING_ON_OPEN_FILE: Tapered = tapered(-28, 0);

/// By rank.
pub const PASSED_PAWN: [Tapered; 8] = [
    0,
    tapered(0, 8),
    tapered(0, 12),
    tapered(6, 28),
    tapered(20, 52),
    tapered(40, 92),
    tapered(60, 130),
    0,
];
/// For each step by which its own king is the nearer, and each rank past the third.
pub const ESCORTED_PASSER: Tapered = tapered(0, 4);
pub const DOUBLED_PAWN: Tapered = tapered(-8, -18);
pub const ISOLATED_PAWN: Tapered = tapered(-10, -10);
pub const GUARDED_PAWN: Tapered = tapered(8, 8);

pub const BISHOP_PAIR: Tapered = tapered(28, 52);
pub const ROOK_ON_OPEN_FILE: Tapered = tapered(30, 8);
pub const ROOK_ON_HALF_OPEN_FILE: Tapered = tapered(12, 8);
pub const ATTACKED_BY_PAWN: Tapered = tapered(-42, -32);
pub const MAJOR_ATTACKED_BY_MINOR: Tapered = tapered(-32, -20);
pub const TEMPO: Centipawns = 12;

/// Against a bare king: for each step that it is from the centre, and that the kings are closer.
pub const CORNERED: Centipawns = 24;
pub const CLOSED_IN: Centipawns = 10;
