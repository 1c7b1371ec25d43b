//! A position on a line: a FEN, or an EPD record with its operations.

use crate::chess::diagram::Diagram;
use crate::chess::fen::FenError;
use crate::text::unicode::{is_invisible, tidy};

/// The best moves, the expected line, and the moves to avoid.
pub const ANSWER_OPCODES: [&str; 3] = ["bm", "pv", "am"];

/// Whether `text` starts with the pieces of a FEN.
pub fn is_position(text: &str) -> bool {
    let text = text.trim_start_matches(is_padding);
    let is_placement = |c: &char| c.is_alphanumeric() || *c == '/';
    text.chars()
        .take(100)
        .take_while(is_placement)
        .filter(|c| *c == '/')
        .count()
        > 2
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) || c == '"'
}

/// The position, and its operations such as `bm Ra8#`.
pub fn read_position(line: &str) -> Result<(Diagram, Vec<String>), FenError> {
    let line = tidy(line.trim_start_matches(is_padding));
    let (head, tail) = line
        .split_once(';')
        .unwrap_or((line.trim_end_matches('"'), ""));
    let fields: Vec<&str> = head.split_whitespace().collect();
    let is_opcode =
        |(index, field): &(usize, &&str)| *index >= 4 && field.starts_with(char::is_alphabetic);
    let first_opcode = fields.iter().enumerate().find(is_opcode);
    let (fen, first) = fields.split_at(first_opcode.map_or(fields.len(), |it| it.0));
    let mut diagram: Diagram = fen.join(" ").parse()?;
    let all = format!("{};{tail}", first.join(" "));
    let operations = all.split(';').map(str::trim).filter(|it| !it.is_empty());
    let operations: Vec<String> = operations.map(str::to_owned).collect();
    let number = |opcode: &str| {
        operations
            .iter()
            .find_map(|it| it.strip_prefix(opcode)?.parse().ok())
    };
    diagram.halfmove_clock = number("hmvc ").unwrap_or(diagram.halfmove_clock);
    diagram.move_number = number("fmvn ").unwrap_or(diagram.move_number).max(1);
    Ok((diagram, operations))
}
