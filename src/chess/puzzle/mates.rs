//! Mates in one and two, found by trying everything.

use cozy_chess::Move;

use crate::chess::position::Position;

pub fn mates_in_one(position: &Position) -> impl Iterator<Item = Move> {
    position
        .legal_moves()
        .into_iter()
        .filter(|&it| position.after(it).is_checkmate())
}

/// If every reply to `first` allows mate: the reply that allows the fewest mates, and one of them.
pub fn mate_in_two(position: &Position, first: Move) -> Option<[Move; 3]> {
    let after = position.after(first);
    let mates_after = |reply: Move| {
        let mates = Vec::from_iter(mates_in_one(&after.after(reply)));
        Some((mates.len(), [first, reply, *mates.first()?]))
    };
    let lines: Option<Vec<_>> = after.legal_moves().into_iter().map(mates_after).collect();
    Some(lines?.into_iter().min_by_key(|it| it.0)?.1)
}
