//! Cuts PGN into tokens. Whatever is not recognised is a word, for the reader to refuse.

use cozy_chess::Color;

use crate::chess::ending::Score;
use crate::chess::san::{castling, without_check_marks};
use crate::unicode::{is_dash, is_invisible};

use super::glyphs::split_suffixes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    /// A name, and a value that still has its escapes.
    Tag(&'a str, &'a str),
    BadTag,
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    Nag(u8),
    Number,
    /// Move 1 after a blank line, which starts a game even if the last had no result.
    FreshStart,
    Score(Score),
    Word,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind<'a>,
    pub text: &'a str,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut text = self.rest.trim_start_matches(is_gap);
        while let Some(rest) = past_ignored(text) {
            text = rest.trim_start_matches(is_gap);
        }
        let gap = &self.rest[..self.rest.len() - text.len()];
        let (kind, len) = match text.chars().next()? {
            '[' => tag(text).unwrap_or_else(|| (Kind::BadTag, line_len(text))),
            '{' => brace_comment(text),
            ';' => (Kind::Comment(&text[1..line_len(text)]), line_len(text)),
            '(' => (Kind::Open, 1),
            ')' => (Kind::Close, 1),
            '*' => (Kind::Score(Score::Undecided), 1),
            '$' => nag(text),
            _ => match word(text) {
                (Kind::Number, 2) if text.starts_with("1.") && gap.matches('\n').count() > 1 => {
                    (Kind::FreshStart, 2)
                }
                other => other,
            },
        };
        let (text, rest) = text.split_at(len);
        self.rest = rest;
        Some(Token { kind, text })
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ',' || is_invisible(c)
}

/// What follows an escaped line, or a line break copied from a web page's source.
fn past_ignored(text: &str) -> Option<&str> {
    match text.as_bytes().first()? {
        b'%' => Some(&text[line_len(text)..]),
        b'<' => ["<br>", "<br/>", "<br />"]
            .iter()
            .find_map(|it| text.strip_prefix(it)),
        _ => None,
    }
}

fn line_len(text: &str) -> usize {
    text.find(['\n', '\r']).unwrap_or(text.len())
}

/// The name of the tag that `text` starts with, and what follows its opening quote.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let after = inside.trim_start_matches(|c: char| c.is_alphanumeric() || "_-?".contains(c));
    let name = Some(&inside[..inside.len() - after.len()]).filter(|it| !it.is_empty())?;
    Some((name, after.trim_start().strip_prefix(['"', '“', '”', '„'])?))
}

/// The value ends at a quote before `]`, so quotes that nobody escaped stay in it.
fn tag(text: &str) -> Option<(Kind<'_>, usize)> {
    let (name, value) = tag_opening(text)?;
    let is_curly = !text[..text.len() - value.len()].ends_with('"');
    let mut chars = value.char_indices();
    while let Some((at, c)) = chars.next().filter(|(_, c)| !matches!(c, '\n' | '\r')) {
        if c == '\\' {
            chars.next();
        } else if c == '"' || (is_curly && matches!(c, '”' | '“')) {
            let after = chars.as_str().trim_start_matches([' ', '\t']);
            if let Some(rest) = after.strip_prefix(']') {
                return Some((Kind::Tag(name, &value[..at]), text.len() - rest.len()));
            }
        }
    }
    None
}

/// A comment that runs into a tag has lost its brace, and must not swallow the next game.
fn brace_comment(text: &str) -> (Kind<'_>, usize) {
    for at in memchr::memchr2_iter(b'}', b'\n', text.as_bytes()) {
        if text.as_bytes()[at] == b'}' {
            return (Kind::Comment(&text[1..at]), at + 1);
        } else if tag_opening(&text[at + 1..]).is_some() {
            return (Kind::UnclosedComment, at);
        }
    }
    (Kind::UnclosedComment, text.len())
}

fn nag(text: &str) -> (Kind<'_>, usize) {
    let len = 1 + text[1..].bytes().take_while(u8::is_ascii_digit).count();
    (text[1..len].parse().map_or(Kind::Word, Kind::Nag), len)
}

fn word(text: &str) -> (Kind<'_>, usize) {
    // These few characters spell every result and castling, which may have spaces round a dash.
    let is_figure = |c: char| "012½/:.5OoОΟ".contains(c);
    if text.starts_with(is_figure) {
        let len = dashed_len(text, is_figure);
        if let Some(score) = score(&text[..len]) {
            return (Kind::Score(score), len);
        } else if castling(&text[..len]).is_some() {
            return (Kind::Word, len + bare_len(&text[len..]));
        }
    }
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let after_dots = after_digits.trim_start_matches(['.', '…']);
    if after_dots.len() < text.len() {
        // "12)" is a move number too: no variation ends in a bare one.
        let rest = after_digits.strip_prefix(')').unwrap_or(after_dots);
        if rest.len() < after_digits.len() || !rest.starts_with(|c| is_dash(c) || c == '/') {
            return (Kind::Number, text.len() - rest.len());
        }
    }
    let len = bare_len(text).max(text.chars().next().map_or(0, char::len_utf8));
    match (&text[..len], &text.as_bytes()[len..]) {
        ("N" | "TN", _) => (Kind::Nag(146), len),
        (pawn, [b'(', b'Q' | b'R' | b'B' | b'N', b')', ..]) if pawn.ends_with(['1', '8']) => {
            (Kind::Word, len + 3 + bare_len(&text[len + 3..]))
        }
        _ => (Kind::Word, len),
    }
}

fn bare_len(text: &str) -> usize {
    let is_end =
        |c: char| is_gap(c) || matches!(c, '{' | '}' | '(' | ')' | '[' | ';' | '$' | '*' | '<');
    text.find(is_end).unwrap_or(text.len())
}

/// The length of up to three short runs of figures with dashes between them.
fn dashed_len(text: &str, is_figure: impl Fn(char) -> bool) -> usize {
    let run = |text: &str| -> usize {
        let figures = text.chars().take(4).take_while(|&c| is_figure(c));
        figures.map(char::len_utf8).sum()
    };
    let mut len = run(text);
    for _ in 0..2 {
        let after_dash = text[len..].trim_start_matches(' ').strip_prefix(is_dash);
        let next = after_dash.unwrap_or_default().trim_start_matches(' ');
        if run(next) > 0 {
            len = text.len() - next.len() + run(next);
        }
    }
    len
}

pub fn score(text: &str) -> Option<Score> {
    let text = text.strip_suffix('.').unwrap_or(text);
    let mut sides = text.split(|c| is_dash(c) || c == ':').map(str::trim);
    let is_half = |side: &str| matches!(side, "1/2" | "½" | "0.5" | ".5");
    match (sides.next()?, sides.next(), sides.next()) {
        ("1", Some("0"), None) => Some(Score::Win(Color::White)),
        ("0", Some("1"), None) => Some(Score::Win(Color::Black)),
        ("1/2" | "½", None, _) => Some(Score::Draw),
        (white, Some(black), None) if is_half(white) && is_half(black) => Some(Score::Draw),
        _ => None,
    }
}

/// A word's move, which is empty if the word is only annotations, and those annotations.
pub fn move_and_nags(word: &str) -> (&str, Vec<u8>) {
    let (written, nags) = split_suffixes(word);
    (without_check_marks(written), nags)
}
