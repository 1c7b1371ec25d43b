//! The numbers and bullets in front of a list's items.

use crate::unicode::digit;

/// The last is the bullet that Word pastes.
const BULLETS: [char; 11] = ['•', '·', '◦', '▪', '▫', '●', '○', '■', '‣', '☐', '\u{f0b7}'];

/// Each line without its marker, and whether it had one.
pub fn unmarked_lines(text: &str) -> Vec<(&str, bool)> {
    let counts_up = counts_up(text);
    let unmarked = |line| {
        if is_furniture(line) {
            return ("", false);
        }
        let rest =
            without_marker(line).or_else(|| bare_number(line).filter(|_| counts_up).map(|it| it.1));
        rest.map_or((line, false), |rest| (rest, true))
    };
    text.lines().map(unmarked).collect()
}

/// A comment, or a Markdown heading, fence or rule.
fn is_furniture(line: &str) -> bool {
    let is_rule = line.contains("---") && line.chars().all(|c| "-|: ".contains(c));
    line.starts_with("# ") || line.starts_with("## ") || line.starts_with("```") || is_rule
}

/// `item` without a marker that could be nothing else.
pub fn without_marker(item: &str) -> Option<&str> {
    let item = item.trim_start();
    let spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
    let numbered = || {
        let (_, rest) = number(item.strip_prefix('(').unwrap_or(item))?;
        let rest = rest.strip_prefix(['.', ')'])?;
        (!rest.starts_with(char::is_numeric)).then_some(rest)
    };
    let lettered = || {
        let rest = item.strip_prefix(|c: char| c.is_ascii_lowercase())?;
        rest.strip_prefix(['.', ')']).filter(spaced)
    };
    let dashed = || item.strip_prefix(['-', '*', '+', '–', '—']).filter(spaced);
    let rest = (item.strip_prefix(BULLETS).or_else(dashed))
        .or_else(numbered)
        .or_else(lettered)?;
    Some(rest.trim_start())
}

/// "3 cats" may be a phrase, so a bare number is a marker only in a run of 1, 2, 3.
fn counts_up(text: &str) -> bool {
    let numbers: Vec<u32> = text
        .lines()
        .filter_map(bare_number)
        .map(|it| it.0)
        .collect();
    let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
    numbers.len() > 1 && numbers.len() * 2 > lines && numbers.iter().zip(1..).all(|(n, i)| *n == i)
}

fn bare_number(line: &str) -> Option<(u32, &str)> {
    let (value, rest) = number(line.trim_start())?;
    let item = rest.trim_start_matches([' ', '-', '–', ':', 'ـ']);
    (item.len() < rest.len()).then_some((value, item))
}

fn number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|c| digit(c).is_some());
    let mut digits = text[..text.len() - rest.len()].chars().filter_map(digit);
    let first = digits.next()?;
    let value = digits.try_fold(first, |value, next| {
        value.checked_mul(10)?.checked_add(next)
    })?;
    Some((value, rest))
}
