//! The shapes that the themes make on the board.

use cozy_chess::{BitBoard, Move, Piece, Square, get_between_rays};
use parlour::chess::diagram::Diagram;
use parlour::chess::engine::worth;
use parlour::chess::position::Position;

pub fn takes_piece(position: &Position, played: Move) -> bool {
    position
        .captured_by(played)
        .is_some_and(|it| it != Piece::Pawn)
}

pub fn takes_free_piece(position: &Position, played: Move) -> bool {
    takes_piece(position, played)
        && !position
            .after(played)
            .diagram()
            .is_attacked(played.to, !position.side_to_move())
}

/// Whether it takes a piece or a pawn, and cannot be taken back.
pub fn takes_for_nothing(position: &Position, played: Move) -> bool {
    position.captured_by(played).is_some() && takers(position, played).is_empty()
}

pub fn wins_material(position: &Position, played: Move) -> bool {
    let diagram = position.diagram();
    takes_for_nothing(position, played) || value(&diagram, played.to) > value(&diagram, played.from)
}

/// Whether the moved piece is not simply lost.
pub fn is_safe(position: &Position, played: Move) -> bool {
    let after = position.after(played);
    !takers(position, played)
        .into_iter()
        .any(|taker| wins_material(&after, taker))
}

fn takers(position: &Position, played: Move) -> Vec<Move> {
    position
        .after(played)
        .moves(BitBoard::FULL, played.to.bitboard())
}

/// The pieces that the moved one attacks, if at least two are worth more than it or unguarded.
pub fn forked(position: &Position, played: Move) -> BitBoard {
    let after = position.after(played).diagram();
    let prizes: BitBoard = attacked_pieces(&after, played.to)
        .into_iter()
        .filter(|it| is_prize(&after, *it, played.to))
        .collect();
    if prizes.len() > 1 {
        prizes
    } else {
        BitBoard::EMPTY
    }
}

/// The pieces that the moved one attacks, and that shield a greater one from it or from a friend.
pub fn pinned(position: &Position, played: Move) -> BitBoard {
    let after = position.after(played).diagram();
    let (occupied, enemies) = (
        after.squares(|_| true),
        after.squares(|man| man.color == after.side_to_move),
    );
    let is_pinned_by = |shield: Square, pinner: Square| {
        let seen_through = after.at(pinner).map_or(BitBoard::EMPTY, |man| {
            man.attacks(pinner, occupied ^ shield.bitboard())
        });
        (seen_through & enemies).into_iter().any(|behind| {
            get_between_rays(pinner, behind).has(shield)
                && value(&after, behind) > value(&after, shield).max(value(&after, pinner))
        })
    };
    // A pin that wins nothing is no puzzle.
    let is_pinned = |shield: &Square| {
        let is_prize = is_prize(&after, *shield, played.to);
        (occupied - enemies)
            .into_iter()
            .any(|it| (is_prize || it != played.to) && is_pinned_by(*shield, it))
    };
    let is_check = position.after(played).king_in_check().is_some();
    attacked_pieces(&after, played.to)
        .into_iter()
        .filter(|it| !is_check && is_pinned(it))
        .collect()
}

fn is_prize(diagram: &Diagram, target: Square, attacker: Square) -> bool {
    value(diagram, target) > value(diagram, attacker)
        || !diagram.is_attacked(target, diagram.side_to_move)
}

/// Those of the side to move, pawns aside.
fn attacked_pieces(diagram: &Diagram, from: Square) -> BitBoard {
    diagram.reach(from)
        & diagram.squares(|man| man.color == diagram.side_to_move && man.piece != Piece::Pawn)
}

fn value(diagram: &Diagram, square: Square) -> i32 {
    diagram.at(square).map_or(0, |man| worth(man.piece))
}
