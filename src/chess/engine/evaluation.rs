//! How good a position looks, without trying any move.

use cozy_chess::{BitBoard, Board, Color, Piece, Square, get_king_moves};

use super::score::{Centipawns, DRAW};
use super::weights::{self, Tapered};
use crate::chess::diagram::Man;

const OFFICERS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// For the side to move.
pub fn evaluate(board: &Board) -> Centipawns {
    let [own, other] = [board.side_to_move(), !board.side_to_move()].map(|it| Army::of(board, it));
    if let Some(score) = own.hunt(&other).or_else(|| Some(-other.hunt(&own)?)) {
        return score;
    }
    let phase = (own.phase + other.phase).min(weights::OPENING_PHASE);
    let score = weights::blend(own.standing(&other) - other.standing(&own), phase) + weights::TEMPO;
    let (ahead, behind) = if score > 0 {
        (&own, &other)
    } else {
        (&other, &own)
    };
    match ahead.pawns.is_empty() && ahead.phase <= behind.phase + 1 {
        // With no pawn left, one minor piece more does not win.
        true => score / 8,
        false => score,
    }
}

struct Army<'a> {
    board: &'a Board,
    color: Color,
    king: Square,
    pawns: BitBoard,
    pawn_attacks: BitBoard,
    phase: i32,
}

impl<'a> Army<'a> {
    fn of(board: &'a Board, color: Color) -> Self {
        let pawns = board.colored_pieces(color, Piece::Pawn);
        let phase =
            |it: Piece| weights::PHASE[it as usize] * count(board.colored_pieces(color, it));
        Self {
            board,
            color,
            king: board.king(color),
            pawns,
            pawn_attacks: beside(advanced(pawns, color, 1)),
            phase: OFFICERS.into_iter().map(phase).sum(),
        }
    }

    fn men(&self, piece: Piece) -> BitBoard {
        self.board.colored_pieces(self.color, piece)
    }

    fn placed(&self, piece: Piece, square: Square) -> Tapered {
        weights::PLACED[piece as usize][square.relative_to(self.color) as usize]
    }

    fn standing(&self, enemy: &Self) -> Tapered {
        self.pawn_structure(enemy) + self.officers(enemy) + self.king_shelter()
    }

    fn pawn_structure(&self, enemy: &Self) -> Tapered {
        let watched = ahead_of(enemy.pawns | beside(enemy.pawns), enemy.color);
        let ahead = ahead_of(self.pawns, self.color);
        let files = self.pawns | ahead | ahead_of(self.pawns, enemy.color);
        let mut sum = weights::DOUBLED_PAWN * count(self.pawns & ahead)
            + weights::ISOLATED_PAWN * count(self.pawns - beside(files))
            + weights::GUARDED_PAWN * count(self.pawns & self.pawn_attacks);
        for pawn in self.pawns {
            sum += self.placed(Piece::Pawn, pawn);
        }
        for passer in self.pawns - watched {
            let rank = passer.rank().relative_to(self.color) as i32;
            let is_blocked =
                !advanced(passer.bitboard(), self.color, 1).is_disjoint(self.board.occupied());
            let lead = king_steps(enemy.king, passer) - king_steps(self.king, passer);
            sum += weights::PASSED_PAWN[rank as usize - usize::from(is_blocked)]
                + weights::ESCORTED_PASSER * lead * (rank - 2).max(0);
        }
        sum
    }

    fn officers(&self, enemy: &Self) -> Tapered {
        let safe = !(self.board.colors(self.color) | enemy.pawn_attacks);
        let around_king = get_king_moves(enemy.king);
        let majors = enemy.men(Piece::Rook) | enemy.men(Piece::Queen);
        let (mut sum, mut pressure, mut attackers) = (0, 0, 0);
        for piece in OFFICERS {
            for square in self.men(piece) {
                let attacks = Man {
                    color: self.color,
                    piece,
                }
                .attacks(square, self.board.occupied());
                let freedom = count(attacks & safe) - weights::USUAL_MOBILITY[piece as usize];
                sum += self.placed(piece, square) + weights::MOBILITY[piece as usize] * freedom;
                sum += weights::ATTACKED_BY_PAWN * i32::from(enemy.pawn_attacks.has(square));
                sum += match piece {
                    Piece::Rook => self.rook_file(square, enemy),
                    Piece::Queen => 0,
                    _ => {
                        -weights::MAJOR_ATTACKED_BY_MINOR * i32::from(!attacks.is_disjoint(majors))
                    }
                };
                if !attacks.is_disjoint(around_king) {
                    attackers += 1;
                    pressure +=
                        weights::KING_PRESSURE[piece as usize] * count(attacks & around_king);
                }
            }
        }
        if attackers > 1 && !self.men(Piece::Queen).is_empty() {
            sum += weights::tapered((pressure * pressure / 2).min(weights::MOST_KING_DANGER), 0);
        }
        sum + weights::BISHOP_PAIR * i32::from(self.men(Piece::Bishop).len() > 1)
    }

    fn rook_file(&self, rook: Square, enemy: &Self) -> Tapered {
        match [self.pawns, enemy.pawns].map(|it| it.is_disjoint(rook.file().bitboard())) {
            [true, true] => weights::ROOK_ON_OPEN_FILE,
            [true, false] => weights::ROOK_ON_HALF_OPEN_FILE,
            [false, _] => 0,
        }
    }

    fn king_shelter(&self) -> Tapered {
        let row = self.king.bitboard() | beside(self.king.bitboard());
        let shelter = advanced(row, self.color, 1) | advanced(row, self.color, 2);
        self.placed(Piece::King, self.king)
            + weights::SHELTERING_PAWN * count(shelter & self.pawns).min(3)
            + weights::KING_ON_OPEN_FILE
                * i32::from(self.pawns.is_disjoint(self.king.file().bitboard()))
    }

    /// With no pawns against a bare king, all that counts is driving it to a corner.
    fn hunt(&self, prey: &Self) -> Option<Centipawns> {
        if prey.phase > 0 || !(self.pawns | prey.pawns).is_empty() {
            return None;
        }
        let (bishops, knights) = (self.men(Piece::Bishop), count(self.men(Piece::Knight)));
        if self.phase < 2 || (self.phase == 2 && knights == 2) {
            return Some(DRAW);
        }
        let (file, rank) = (prey.king.file() as i32, prey.king.rank() as i32);
        let cornered = match (self.phase, knights) {
            // A bishop and a knight mate only in a corner of the bishop's shade.
            (2, 1) if bishops.is_subset(BitBoard::DARK_SQUARES) => 2 * (file + rank - 7).abs(),
            (2, 1) => 2 * (file - rank).abs(),
            _ => (2 * file - 7).abs() / 2 + (2 * rank - 7).abs() / 2,
        };
        let apart = (self.king.file() as i32 - file).abs() + (self.king.rank() as i32 - rank).abs();
        Some(
            300 * self.phase.min(weights::OPENING_PHASE) + 400 + weights::CORNERED * cornered
                - weights::CLOSED_IN * apart,
        )
    }
}

fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

fn king_steps(from: Square, to: Square) -> i32 {
    let files = (from.file() as i32 - to.file() as i32).abs();
    files.max((from.rank() as i32 - to.rank() as i32).abs())
}

fn advanced(squares: BitBoard, color: Color, ranks: u32) -> BitBoard {
    match color {
        Color::White => BitBoard(squares.0 << (8 * ranks)),
        Color::Black => BitBoard(squares.0 >> (8 * ranks)),
    }
}

/// Every square further up the same files.
fn ahead_of(squares: BitBoard, color: Color) -> BitBoard {
    let spread = |found: BitBoard, ranks: u32| found | advanced(found, color, ranks);
    [1, 2, 4]
        .into_iter()
        .fold(advanced(squares, color, 1), spread)
}

fn beside(squares: BitBoard) -> BitBoard {
    let [a_file, h_file] = [cozy_chess::File::A, cozy_chess::File::H].map(|it| it.bitboard());
    BitBoard((squares - a_file).0 >> 1 | (squares - h_file).0 << 1)
}
