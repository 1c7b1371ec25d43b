//! What an EPD record's operations say of its answer. The reader keeps them as the opening comment.

use cozy_chess::Move;

use crate::chess::pgn::{ANSWER_OPCODES, split_suffixes};
use crate::chess::position::Position;
use crate::chess::san;

/// Each opcode, with its operands.
pub struct Operations<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Operations<'a> {
    /// `None` if the comment is prose.
    pub fn of(comment: &'a str) -> Option<Self> {
        let mut is_quoted = false;
        let ends_operation = move |c: char| {
            is_quoted ^= c == '"';
            c == ';' && !is_quoted
        };
        let operations = comment.strip_suffix(';')?.split(ends_operation);
        Some(Self(Vec::from_iter(
            operations.filter_map(|it| it.trim().split_once(' ')),
        )))
    }

    /// As much of `pv` as can be played.
    pub fn line(&self, start: &Position) -> Vec<Move> {
        let play = |position: &mut Position, word: &str| {
            let next = san::read(position, word).ok()?;
            *position = position.after(next);
            Some(next)
        };
        self.words("pv").scan(start.clone(), play).collect()
    }

    pub fn best_moves(&self, start: &Position) -> Vec<Move> {
        self.moves("bm", start)
    }

    /// With `am`, every move but those that it says to avoid.
    pub fn allowed_moves(&self, start: &Position) -> Vec<Move> {
        let avoided = self.moves("am", start);
        let mut moves = start.legal_moves();
        moves.retain(|it| !avoided.is_empty() && !avoided.contains(it));
        moves
    }

    pub fn comment(&self) -> &'a str {
        self.operands("c0").trim_matches('"')
    }

    /// The operations that name moves, as they were written.
    pub fn written_answers(&self) -> impl Iterator<Item = String> {
        let answers = self.0.iter().filter(|it| ANSWER_OPCODES.contains(&it.0));
        answers.map(|(opcode, operands)| format!("[{opcode} {operands}]"))
    }

    fn moves(&self, opcode: &str, start: &Position) -> Vec<Move> {
        Vec::from_iter(
            self.words(opcode)
                .filter_map(|it| san::read(start, it).ok()),
        )
    }

    fn words(&self, opcode: &str) -> impl Iterator<Item = &str> {
        let words = self.operands(opcode).split([' ', ',', '"', '.']);
        words
            .filter(|it| it.parse::<u32>().is_err() && !it.is_empty())
            .map(|it| split_suffixes(it).0)
    }

    fn operands(&self, opcode: &str) -> &'a str {
        let found = self.0.iter().find(|it| it.0 == opcode);
        found.map_or("", |it| it.1.trim())
    }
}
