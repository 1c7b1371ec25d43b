//! The TCP server's commands and replies, apart from any socket.

use std::fmt::Display;

use super::game::{Hangman, Move, Status};

pub const MAX_LINE_BYTES: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Response {
    Line(String),
    /// The game is over: send this, then stop serving.
    LastLine(String),
    Shutdown,
}

/// Answers one line, given without its line end.
pub fn respond(game: &mut Hangman, line: &[u8]) -> Response {
    if line.len() > MAX_LINE_BYTES {
        return error(&format!("a line is at most {MAX_LINE_BYTES} bytes"));
    }
    let Ok(line) = str::from_utf8(line) else {
        return error(&"the line is not UTF-8");
    };
    let line = line.trim_start_matches('\u{feff}').trim();
    let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (command.to_ascii_uppercase().as_str(), argument) {
        ("STATUS", "") => status(game),
        ("SHUTDOWN", "") => Response::Shutdown,
        // Unlike the page, the wire records a repeated letter, which makes it a miss.
        ("GUESS", typed) => match game
            .read_letter(typed)
            .and_then(|key| game.play(Move::Letter(key)))
        {
            Ok(()) => status(game),
            Err(reason) => error(&reason),
        },
        _ => error(&"expected STATUS, GUESS and a letter, or SHUTDOWN"),
    }
}

fn error(reason: &dyn Display) -> Response {
    Response::Line(format!("ERROR {{{reason}}}"))
}

fn status(game: &Hangman) -> Response {
    let mask: String = game.mask().iter().map(|it| it.unwrap_or("_")).collect();
    let mask = tcl_element(&game.word().alphabet().capitals(&mask));
    let line = |status: &str| format!("{} {mask} {status}", game.misses_left());
    match game.status() {
        Status::Ongoing => Response::Line(line("ongoing")),
        Status::Won => Response::LastLine(line("win")),
        Status::Lost => Response::LastLine(line("lose")),
    }
}

/// Quotes `text` so that Tcl reads it as one element of a list.
fn tcl_element(text: &str) -> String {
    let is_special = |c: char| " \"$;[]{}\\".contains(c);
    if text.contains(['{', '}', '\\']) {
        let escaped = |c: char| is_special(c).then_some('\\').into_iter().chain([c]);
        text.chars().flat_map(escaped).collect()
    } else if text.contains(is_special) {
        format!("{{{text}}}")
    } else {
        text.to_owned()
    }
}
