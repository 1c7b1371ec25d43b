//! Splits text into rows of cells.
//!
//! A CSV library would not do: people put spaces before quotes, separate with "،" or " - ", and
//! an unclosed quote must spoil one row only.

use crate::unicode::tidy;

/// These separate cells wherever they are the commonest.
const SEPARATORS: [&str; 5] = [",", "،", ";", "؛", "\t"];
/// These stand in phrases too, so most lines must have them.
const LOOSE_SEPARATORS: [&str; 6] = ["|", " - ", " – ", " — ", ": ", " = "];

#[derive(Clone, Debug, Default)]
pub struct Row {
    /// The line that the row starts on, from 1.
    pub number: usize,
    /// Tidied, with no empty ones at the end.
    pub cells: Vec<String>,
    pub has_unclosed_quote: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// Each line votes for the separator that ends its first cell, since hints hold the others.
pub fn separator(text: &str) -> &'static str {
    let lines: Vec<&str> = (text.lines().map(str::trim))
        .filter(|line| !line.is_empty())
        .take(200)
        .collect();
    let all = || SEPARATORS.into_iter().chain(LOOSE_SEPARATORS);
    let vote = |line: &&str| {
        let rest = quoted(line).map_or(*line, |(_, rest)| rest);
        let places = all().filter_map(|separator| Some((rest.find(separator)?, separator)));
        // Pasted cells are never quoted for a comma, but typed text never has a tab.
        places.min_by_key(|&(at, separator)| (separator != "\t", at))
    };
    let votes: Vec<&str> = lines.iter().filter_map(vote).map(|it| it.1).collect();
    let count = |separator: &str| votes.iter().filter(|vote| **vote == separator).count();
    let is_eligible = |separator: &&str| {
        let fewest = if SEPARATORS.contains(separator) {
            0
        } else {
            (lines.len() / 2).max(1)
        };
        count(separator) > fewest
    };
    let winner = all().filter(is_eligible).max_by_key(|it| count(it));
    winner.unwrap_or(",")
}

/// The rows that have anything in them. Lines end in "\n".
pub fn rows<'a>(mut text: &'a str, separator: &'a str) -> impl Iterator<Item = Row> {
    let mut number = 1;
    let next_row = move || {
        let start = Some(text).filter(|text| !text.is_empty())?;
        let mut row = Row {
            number,
            ..Row::default()
        };
        loop {
            let rest = take_cell(text, separator, &mut row);
            match rest.strip_prefix(separator) {
                Some(rest) => text = rest,
                None => break text = rest.strip_prefix('\n').unwrap_or(rest),
            }
        }
        number += start[..start.len() - text.len()].matches('\n').count();
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Some(row)
    };
    std::iter::from_fn(next_row).filter(|row| !row.cells.is_empty())
}

/// Adds the first cell of `text` to `row`, and returns what follows it.
fn take_cell<'a>(text: &'a str, separator: &str, row: &mut Row) -> &'a str {
    let is_end =
        |rest: &str| rest.is_empty() || rest.starts_with('\n') || rest.starts_with(separator);
    let unpadded = |mut rest: &'a str| {
        while let (false, Some(after)) = (is_end(rest), rest.strip_prefix([' ', '\u{a0}', '\t'])) {
            rest = after;
        }
        rest
    };
    let text = unpadded(text);
    if let Some((inside, rest)) = quoted(text).filter(|(_, rest)| is_end(unpadded(rest))) {
        row.cells.push(tidy(&inside.replace("\"\"", "\"")));
        return unpadded(rest);
    }
    let mut ends = text.char_indices().map(|(at, _)| at);
    let end = ends.find(|&at| is_end(&text[at..])).unwrap_or(text.len());
    let (cell, rest) = text.split_at(end);
    row.has_unclosed_quote |= cell.starts_with('"') && cell.matches('"').count() % 2 == 1;
    row.cells.push(tidy(cell));
    rest
}

/// What is inside the quotes that open `text`, and what follows them.
fn quoted(text: &str) -> Option<(&str, &str)> {
    if let Some(body) = text.strip_prefix('“') {
        // Word processors curl the quotes. They only count as such when they guard a comma.
        let (inside, rest) = body.split_at(body.find(['“', '”', '\n'])?);
        return inside
            .contains([',', ';'])
            .then_some((inside, rest.strip_prefix('”')?));
    }
    let body = text.strip_prefix('"')?;
    let mut end = body.find('"')?;
    while body[end + 1..].starts_with('"') {
        end += 2 + body[end + 2..].find('"')?;
    }
    Some((&body[..end], &body[end + 1..]))
}
