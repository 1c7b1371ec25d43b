//! Writes a game in PGN's export form.

use std::fmt;

use cozy_chess::Color;

use super::{Line, Record};
use crate::chess::position::Position;
use crate::chess::san;

const WIDTH: usize = 79;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (name, value) in &self.tags {
            let value = value.replace('\\', "\\\\").replace('"', "\\\"");
            writeln!(f, "[{name} \"{}\"]", value.replace(['\n', '\r'], " "))?;
        }
        let mut text = MoveText::default();
        text.line(&self.line, self.start.clone());
        text.word(self.score.as_pgn());
        writeln!(
            f,
            "{}{}",
            if self.tags.is_empty() { "" } else { "\n" },
            text.written
        )
    }
}

#[derive(Default)]
struct MoveText {
    written: String,
    line_start: usize,
}

impl MoveText {
    fn line(&mut self, line: &Line, mut position: Position) {
        self.comments(&line.intro);
        let mut is_interrupted = true;
        for ply in &line.plies {
            let (number, san) = (position.move_number(), san::write(&position, ply.played));
            self.word(&match position.side_to_move() {
                Color::White => format!("{number}. {san}"),
                Color::Black if is_interrupted => format!("{number}... {san}"),
                Color::Black => san,
            });
            for nag in &ply.nags {
                self.word(&format!("${nag}"));
            }
            self.comments(&ply.comments);
            for variation in &ply.variations {
                self.word("(");
                self.line(variation, position.clone());
                self.word(")");
            }
            is_interrupted = !ply.comments.is_empty() || !ply.variations.is_empty();
            position = position.after(ply.played);
        }
    }

    fn comments(&mut self, comments: &[String]) {
        for comment in comments {
            if comment.contains('}') {
                self.word(&format!("; {comment}"));
                self.new_line();
            } else {
                self.word(&format!("{{{comment}}}"));
            }
        }
    }

    fn word(&mut self, word: &str) {
        let column = self.written.len() - self.line_start;
        if column > 0 && column + word.len() >= WIDTH {
            self.new_line();
        } else if column > 0 && word != ")" && !self.written.ends_with('(') {
            self.written.push(' ');
        }
        self.written.push_str(word);
    }

    fn new_line(&mut self) {
        self.written.push('\n');
        self.line_start = self.written.len();
    }
}
