//! Guesses which rows are titles, headers and headings. A row is only ever marked, never dropped.

use super::grid::{Assumption, Mark, Role, Row};
use super::header::{ColumnName, is_named, is_one_of_a_series, is_sure_header};

/// How far down a header may be.
pub const MOST_ROWS_ABOVE: usize = 10;
/// How many rows are looked at to tell what a usual one is like.
const SAMPLE_ROWS: usize = 200;

/// How a row was written.
#[derive(Clone, Copy, Default)]
pub struct Clues {
    pub has_marker: bool,
    pub is_quoted: bool,
    /// A word, a sign and a hint, and no table's cells.
    pub is_typed: bool,
    pub is_numbered_items: bool,
}

pub type Line = (Row, Clues);
/// Takes a row's index and its one cell.
type HeadingTest<'a> = &'a dyn Fn(usize, &str) -> bool;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Word,
    MaybeTitle,
    Title,
}

/// `first_row_is_title` is the user's word on a first row that is no sure header.
pub fn mark(lines: &mut [Line], first_row_is_title: Option<bool>) -> Option<Assumption> {
    let mut rows = Vec::from_iter(lines.iter_mut().filter(|line| line.0.mark == Mark::Words));
    let sure_header = (0..rows.len().min(MOST_ROWS_ABOVE)).find(|&at| is_header_at(&rows, at));
    if let Some(at) = sure_header {
        let header = rows[at].0.cells.clone();
        rows[..at]
            .iter_mut()
            .for_each(|line| line.0.mark = Mark::Title);
        // It may come again where two lists were joined.
        rows[at..]
            .iter_mut()
            .filter(|it| it.0.cells == header)
            .for_each(|it| it.0.mark = Mark::Header);
        mark_headings(&mut rows[at + 1..]);
        return None;
    }
    let (keeps_first, count) = (first_row_is_title == Some(false), rows.len());
    mark_headings(&mut rows[usize::from(keeps_first).min(count)..]);
    if keeps_first {
        return None;
    }
    let assumption = mark_top(&mut rows);
    match (first_row_is_title, rows.first_mut()) {
        (Some(true), Some(first)) if first.0.mark == Mark::Words => first.0.mark = Mark::Title,
        _ => {}
    }
    assumption.filter(|_| first_row_is_title.is_none())
}

/// Only titles may stand above a header, so that no word is ever taken for one.
fn is_header_at(rows: &[&mut Line], at: usize) -> bool {
    let (row, clues) = &*rows[at];
    let is_set_apart = at > 0 && rows[at - 1].0.line + 1 < row.line;
    let is_title = |above: usize| {
        let other = &rows[above].0;
        let is_capital = other
            .filled()
            .next()
            .is_some_and(|it| !it.starts_with(char::is_lowercase));
        let is_odd = other.filled().count() < row.filled().count() || is_set_apart;
        judge(rows[above], &rows[above + 1..]) == Verdict::Title
            || (is_capital && is_odd && !rows[above].1.has_marker)
    };
    !clues.has_marker && is_sure_header(row) && (0..at).all(is_title)
}

fn mark_top(rows: &mut [&mut Line]) -> Option<Assumption> {
    let mut assumption = None;
    for at in 0..rows.len().min(MOST_ROWS_ABOVE) {
        let (line, below) = (&*rows[at], &rows[at + 1..]);
        let mark = match (line.0.mark, judge(line, below)) {
            (Mark::Words, _) if is_likely_header(line, below) => Mark::Header,
            (Mark::Words, Verdict::Title) => Mark::Title,
            (Mark::Words, Verdict::MaybeTitle) if at == 0 => {
                return Some(Assumption::FirstRowIsAWord);
            }
            (Mark::Words | Mark::Heading, _) => break,
            _ => continue,
        };
        rows[at].0.mark = mark;
        assumption = Some(Assumption::FirstRowLeftOut);
        if mark == Mark::Header {
            break;
        }
    }
    assumption
}

/// Its cells are of one kind, and those below are not.
fn is_likely_header((row, clues): &Line, below: &[&mut Line]) -> bool {
    let Some((next, _)) = below.first().map(|it| &**it).filter(|_| !clues.has_marker) else {
        return false;
    };
    let stands_out = |is_of_kind: &dyn Fn(&str) -> bool| {
        row.filled().all(is_of_kind) && !next.filled().any(is_of_kind)
    };
    let is_capital = |cell: &str| cell.starts_with(char::is_uppercase);
    let is_short = row.filled().all(|cell| cell.split(' ').count() <= 3);
    let sample = || {
        below
            .iter()
            .take(SAMPLE_ROWS)
            .flat_map(|line| line.0.filled())
    };
    let is_only_capitals = below.len() > 1
        && stands_out(&is_capital)
        && sample().filter(|it| is_capital(it)).count() * 10 <= sample().count();
    let starts_with_words = row
        .filled()
        .next()
        .is_some_and(|it| is_named(it, ColumnName::Words));
    match row.filled().count() {
        1 => starts_with_words,
        _ if clues.is_typed => stands_out(&|cell| is_named(cell, ColumnName::Language)),
        _ => {
            stands_out(&|cell| is_named(cell, ColumnName::Language))
                || stands_out(&is_one_of_a_series)
                || (is_short
                    && (is_only_capitals || (starts_with_words && row.filled().all(is_capital))))
        }
    }
}

/// Judges a row by how it differs from those `below`.
fn judge((row, clues): &Line, below: &[&mut Line]) -> Verdict {
    const TITLE_WORDS: [ColumnName; 2] = [ColumnName::Words, ColumnName::Series];
    let below = &below[..below.len().min(SAMPLE_ROWS)];
    let (Some(text), Some(next), false) = (
        row.filled().next(),
        below.first(),
        clues.has_marker || clues.is_quoted,
    ) else {
        return Verdict::Word;
    };
    let (is_alone, is_phrase) = (row.filled().count() == 1, text.contains(' '));
    let is_set_apart = next.0.line > row.line + 1;
    let is_title_word = |word: &str| {
        TITLE_WORDS.iter().any(|&it| is_named(word, it))
            || is_named(word, ColumnName::Of(Role::Word))
    };
    let is_worded_as_title = is_phrase
        && text.split(' ').take(20).any(is_title_word)
        && (!text.starts_with(char::is_lowercase) || text.contains(char::is_numeric));
    let is_like_next =
        next.0.filled().next().is_some_and(is_one_of_a_series) && is_one_of_a_series(text);
    let is_apart_or_alone =
        is_alone || is_set_apart || (clues.is_typed && is_one_of_a_series(text));
    if is_like_next {
        return Verdict::Word;
    } else if (is_alone && has_heading_sign(text))
        || (is_worded_as_title && is_apart_or_alone)
        || (is_alone && below.len() > 1 && below.iter().all(|it| it.1.has_marker))
    {
        return Verdict::Title;
    }
    let signs = [
        is_phrase,
        is_phrase && text.contains(char::is_numeric),
        below.iter().all(|other| other.0.filled().count() > 1),
        is_set_apart && below.windows(2).all(|it| it[1].0.line == it[0].0.line + 1),
    ];
    match signs.into_iter().filter(|sign| *sign && is_alone).count() {
        3.. => Verdict::Title,
        2 => Verdict::MaybeTitle,
        1 if !is_phrase => Verdict::MaybeTitle,
        _ => Verdict::Word,
    }
}

fn has_heading_sign(text: &str) -> bool {
    let is_wrapped = |(start, end): (&str, &str)| text.starts_with(start) && text.ends_with(end);
    text.ends_with([':', '：'])
        || [
            ("# ", ""),
            ("##", ""),
            ("[", "]"),
            ("**", "**"),
            ("==", "=="),
        ]
        .into_iter()
        .any(is_wrapped)
}

/// Headings are of one kind, each has words under it, and one at least comes after other words. A
/// single one at the top is a title.
fn mark_headings(rows: &mut [&mut Line]) {
    let lone = |at: usize| {
        let (row, clues) = &**rows.get(at)?;
        row.filled()
            .next()
            .filter(|_| row.filled().count() == 1 && !clues.has_marker && !clues.is_quoted)
    };
    let starts_block = |at: usize| at == 0 || rows[at - 1].0.line + 1 < rows[at].0.line;
    let is_full = |at: usize| {
        rows.get(at)
            .is_some_and(|it| it.1.has_marker || it.0.filled().count() > 1)
    };
    let is_shouted =
        |text: &str| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
    let is_capital = |at: usize| {
        rows.get(at)
            .and_then(|it| it.0.filled().next())
            .is_some_and(|it| it.starts_with(char::is_uppercase))
    };
    let kinds: [(HeadingTest, bool); 4] = [
        (
            &|_, text| has_heading_sign(text) || is_one_of_a_series(text),
            true,
        ),
        (
            &|at, text| {
                starts_block(at)
                    && (is_full(at + 1)
                        || (is_capital(at) && !is_capital(at + 1))
                        || (is_shouted(text) && !lone(at + 1).is_some_and(is_shouted)))
            },
            false,
        ),
        (
            &|at, _| rows.get(at + 1).is_some_and(|it| it.1.has_marker),
            false,
        ),
        (
            &|at, _| is_capital(at) && is_full(at + 1) && !is_capital(at + 1),
            false,
        ),
    ];
    let headings = kinds.into_iter().find_map(|(is_of_kind, is_sure)| {
        let is_candidate = |at: &usize| lone(*at).is_some_and(|text| is_of_kind(*at, text));
        let found = Vec::from_iter((0..rows.len()).filter(is_candidate));
        let with_words = Vec::from_iter(
            found
                .iter()
                .copied()
                .filter(|at| at + 1 < rows.len() && !is_candidate(&(at + 1))),
        );
        let follows_words = found
            .iter()
            .enumerate()
            .any(|(index, at)| *at > index && with_words.binary_search(at).is_ok());
        let is_pattern = is_sure || (with_words.len() > 1 && with_words[0] <= 1);
        (follows_words && is_pattern).then_some(with_words)
    });
    for at in headings.unwrap_or_default() {
        rows[at].0.mark = Mark::Heading;
    }
    for (row, clues) in rows.iter_mut().map(|it| &mut **it) {
        if row.mark == Mark::Words && row.cell(0).starts_with("# ") && !clues.is_quoted {
            row.mark = Mark::Note;
        }
    }
}
