//! Guesses which rows are titles, headers and headings. A row is only ever marked, never dropped.

use serde::{Deserialize, Serialize};

use super::column::{Column, Kind, SAMPLE_CELLS, is_capital, script};
use super::error::MAX_COLUMNS;
use super::grid::{Mark, Row};
use super::names::{
    Name, is_one_of_a_series, is_placeholder, is_worded_as_title, starts_series, sure_name_of,
};

/// How far down a header may be.
pub const MOST_ROWS_ABOVE: usize = 10;
/// With this much evidence against it, a first row is still a word, but its owner is asked.
const DOUBTFUL: i32 = 2;
/// With this much evidence against it, a first row is left out, and its owner is asked.
const LIKELY: i32 = 3;
const SURE: i32 = 4;

/// The user's answers to what a list can leave open. `None` leaves one to a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    pub first_row_is_title: Option<bool>,
    /// Whether the list is like "cat, dog, fish", with no hints or categories.
    pub every_cell_is_a_word: Option<bool>,
    /// The text is more rows for a list, so it has no title. It may still have a sure header.
    pub has_no_preamble: bool,
    /// Each line is one word or phrase, whatever signs are in it.
    pub keeps_lines_whole: bool,
}

/// How a row was written. A list is of the last form that any of its rows has.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    #[default]
    Cells,
    /// A word, a sign and a hint.
    Typed,
    /// A label and its words, as in "Pets: cat, dog".
    Labelled,
    /// Numbered items, as in "1. cat   3. owl".
    Numbered,
    /// A card from Anki, which writes no title or header.
    Card,
}

#[derive(Default)]
pub struct Line {
    pub row: Row,
    pub form: Form,
    pub has_marker: bool,
    pub is_quoted: bool,
    /// The row was split at commas that each have a space after them, as those of a sentence do.
    pub has_spaced_commas: bool,
}

impl Line {
    /// The one cell of a row that could be a title or a heading.
    fn lone_cell(&self) -> Option<&str> {
        let is_bare = self.row.filled().count() == 1 && !self.has_marker && !self.is_quoted;
        if is_bare {
            self.row.filled().next()
        } else {
            None
        }
    }

    fn first(&self) -> &str {
        self.row.filled().next().unwrap_or_default()
    }

    fn is_just_after(&self, other: &Self) -> bool {
        self.row.line <= other.row.line + 1
    }
}

/// Marks titles, headers and headings, and returns whether the top of the list is sure.
pub fn mark(lines: &mut [Line], mut answers: Answers) -> bool {
    // A document has marked its own headings, and its format may have marked a header.
    let start = lines.iter().position(|line| line.row.mark == Mark::Words);
    let (above, rest) = lines.split_at(start.unwrap_or(0));
    let has_above = |mark: Mark| above.iter().any(|line| line.row.mark == mark);
    let is_card = rest.first().is_some_and(|line| line.form == Form::Card);
    if has_above(Mark::Header) && !is_card {
        return true;
    }
    let is_headed = has_above(Mark::Title) || has_above(Mark::Heading);
    if is_headed {
        answers.first_row_is_title = None;
        answers.has_no_preamble |= rest.first().is_some_and(|line| line.row.cells.len() == 1);
    }
    let mut lines = Vec::from_iter(lines.iter_mut().filter(|line| line.row.mark == Mark::Words));
    let is_anki = lines.iter().any(|line| line.form == Form::Card);
    let depth = if answers.has_no_preamble {
        1
    } else {
        MOST_ROWS_ABOVE
    };
    let header = (0..lines.len().min(depth)).find(|&at| !is_anki && is_sure_header(&lines, at));
    // A lone "Word" may be a word of the list, and only its owner knows.
    let keeps_first = answers.first_row_is_title == Some(false);
    if let Some(at) = header.filter(|&at| !keeps_first || lines[at].lone_cell().is_none()) {
        let names = lines[at].row.cells.clone();
        for (index, line) in lines.iter_mut().enumerate() {
            if index < at {
                line.row.mark = Mark::Title;
            } else if index == at || (line.row.cells == names && names.len() > 1) {
                // The header comes again where two lists were joined.
                line.row.mark = Mark::Header;
            }
        }
        mark_headings(&mut lines[at + 1..]);
        return true;
    }
    let start = usize::from(keeps_first).min(lines.len());
    if !is_anki {
        mark_headings(&mut lines[start..]);
    }
    let is_sure = is_anki || keeps_first || answers.has_no_preamble || mark_top(&mut lines);
    if let Some(first) = lines
        .first_mut()
        .filter(|first| first.row.mark == Mark::Words)
        && answers.first_row_is_title == Some(true)
    {
        first.row.mark = left_out(&first.row);
    }
    let is_first_kept = lines
        .first()
        .is_some_and(|line| line.row.mark == Mark::Words);
    is_sure || answers.first_row_is_title.is_some() || (is_headed && is_first_kept)
}

/// The cells of the header that a section starts with, or none.
pub fn header_of(lines: &mut [Line]) -> Vec<String> {
    let is_row = |line: &&mut Line| matches!(line.row.mark, Mark::Words | Mark::Header);
    let rows = Vec::from_iter(lines.iter_mut().filter(is_row));
    match rows.first() {
        Some(first) if first.row.mark == Mark::Header || is_sure_header(&rows, 0) => {
            first.row.cells.clone()
        }
        _ => Vec::new(),
    }
}

/// What a first row is, if it is no word.
pub fn left_out(row: &Row) -> Mark {
    if row.filled().count() > 1 {
        Mark::Header
    } else {
        Mark::Title
    }
}

/// Only titles may stand above a header, so that no word is ever taken for one.
fn is_sure_header(lines: &[&mut Line], at: usize) -> bool {
    let is_title = |above: &&mut Line| {
        let is_odd = above.row.filled().count() < lines[at].row.filled().count()
            || !lines[at].is_just_after(lines[at - 1]);
        is_odd && !above.has_marker && !above.first().starts_with(char::is_lowercase)
    };
    lines[..at].iter().all(is_title) && header_evidence(lines[at], &lines[at + 1..]) >= SURE
}

fn mark_top(lines: &mut [&mut Line]) -> bool {
    for at in 0..lines.len().min(MOST_ROWS_ABOVE) {
        let line = &*lines[at];
        let below = &lines[at + 1..];
        let (evidence, mark) = match (title_evidence(line, below), header_evidence(line, below)) {
            _ if line.row.mark == Mark::Note => continue,
            _ if line.row.mark == Mark::Heading => break,
            (title, header) if title >= header => (title, Mark::Title),
            (_, header) => (header, Mark::Header),
        };
        if evidence < LIKELY {
            return evidence < DOUBTFUL || at > 0;
        }
        lines[at].row.mark = mark;
        if evidence < SURE || mark == Mark::Header {
            return evidence >= SURE;
        }
    }
    true
}

/// How much a row differs in kind from the columns below it, and how much it reads as names.
fn header_evidence(line: &Line, below: &[&mut Line]) -> i32 {
    let rows = Vec::from_iter(below.iter().take(SAMPLE_CELLS).map(|line| &line.row));
    let mut evidence = 0;
    let mut capitals = 0;
    let mut blank_columns: usize = 0;
    let mut names = Vec::new();
    let is_alone = line.row.filled().count() == 1;
    let is_over_table = rows.iter().filter(|row| row.filled().count() > 1).count() * 2 > rows.len();
    if line.has_marker || (is_alone && (is_over_table || rows.is_empty())) {
        return 0;
    }
    let cells = line.row.cells.iter().enumerate().take(MAX_COLUMNS);
    for (index, cell) in cells.filter(|(_, cell)| !cell.is_empty()) {
        let kind = Kind::of(cell);
        let next = rows.first().map_or("", |row| row.cell(index));
        // In a list of languages the next row is one too, and a word may be beside its translation.
        let name = sure_name_of(cell)
            .filter(|name| *name != Name::Language || Some(*name) != sure_name_of(next));
        evidence += match name {
            _ if !is_alone && is_one_of_a_series(cell) && !is_one_of_a_series(next) => 2,
            _ if is_placeholder(cell) => SURE,
            Some(name) if name != Name::Language && names.contains(&name) => 0,
            Some(Name::Words) => 3,
            Some(_) => 2,
            None if kind == Kind::Phrase && cell.matches(' ').count() > 2 => -2,
            None => 0,
        };
        names.extend(name);
        let Some(column) = Column::of(&rows, index, "") else {
            blank_columns += usize::from(is_capital(cell) && rows.len() > 1);
            continue;
        };
        let is_never = |test: &dyn Fn(&str) -> bool| rows.len() > 1 && column.share(test) < 0.1;
        capitals += i32::from(is_capital(cell) && is_never(&is_capital));
        evidence += if is_alone {
            0
        } else if column.sample.contains(&&**cell) {
            -2 * i32::from(name.is_none())
        } else if !column.is_text() {
            let is_label = kind.is_text() || cell.contains('_');
            if is_label && column.share_of(kind) < 0.1 {
                if column.filled > 1 { 4 } else { 2 }
            } else if name.is_none() {
                -2
            } else {
                0
            }
        } else if is_never(&|other| script(other) == script(cell)) {
            2 + i32::from(column.filled > 3)
        } else {
            let is_short = kind == Kind::Term && is_never(&|other| Kind::of(other) == Kind::Term);
            i32::from(is_short || column.has_few_values())
                + i32::from(is_short && column.filled > 2)
        };
    }
    // A practice sheet has columns such as "Cover", "Write" and "Check" for the child to fill in.
    if blank_columns >= 3 {
        evidence += LIKELY;
    }
    let is_all_capitals = capitals as usize == line.row.filled().count();
    match names[..] {
        // Capitals alone may be a name's.
        [] if is_all_capitals => evidence + (capitals + 1).min(LIKELY),
        [name] if is_alone && name != Name::Words => evidence,
        _ => evidence + capitals.min(1),
    }
}

fn title_evidence(line: &Line, below: &[&mut Line]) -> i32 {
    let text = line.first();
    let below = &below[..below.len().min(SAMPLE_CELLS)];
    if line.has_marker {
        return 0;
    }
    let Some(next) = below.first() else {
        return 0;
    };
    let is_set_apart = !next.is_just_after(line);
    let is_worded_so = is_worded_as_title(text) && !is_worded_as_title(next.first());
    let is_over_items = below.len() > 1 && below.iter().all(|line| line.has_marker);
    if line.lone_cell().is_none() {
        return LIKELY * i32::from(is_worded_so && is_set_apart);
    } else if has_heading_sign(text)
        || is_over_items
        || (is_worded_so && text.contains(char::is_numeric))
    {
        return SURE;
    }
    let is_over_table = below.iter().all(|line| line.row.filled().count() > 1);
    let is_only_gap = is_set_apart && below.windows(2).all(|pair| pair[1].is_just_after(pair[0]));
    let signs =
        3 * i32::from(is_worded_so) + 2 * i32::from(is_over_table) + 2 * i32::from(is_only_gap);
    signs + i32::from(text.contains(' '))
        - 2 * i32::from(text.starts_with(char::is_lowercase) && signs > 2)
}

pub fn has_heading_sign(text: &str) -> bool {
    let is_wrapped = |(start, end): (&str, &str)| text.starts_with(start) && text.ends_with(end);
    let wraps = [
        ("# ", ""),
        ("##", ""),
        ("[", "]"),
        ("**", "**"),
        ("==", "=="),
    ];
    text.ends_with([':', '：']) || wraps.into_iter().any(is_wrapped)
}

/// Each heading has words under it, and one at least comes after other words. A single one at the
/// top is a title.
fn mark_headings(lines: &mut [&mut Line]) {
    let is_shouted = |text: &str| is_capital(text) && !text.contains(char::is_lowercase);
    let stands_out = |at: usize, text: &str| {
        let starts_block = at == 0 || !lines[at].is_just_after(lines[at - 1]);
        lines.get(at + 1).is_some_and(|next| {
            let is_louder = (is_capital(text) && !is_capital(next.first()))
                || (is_shouted(text) && !is_shouted(next.first()));
            let signs = [starts_block, is_louder, next.row.filled().count() > 1];
            next.has_marker || signs.into_iter().filter(|sign| *sign).count() > 1
        })
    };
    let headings = [true, false].into_iter().find_map(|by_sign| {
        let is_candidate = |at: usize| {
            lines[at].lone_cell().is_some_and(|text| {
                if by_sign {
                    has_heading_sign(text) || starts_series(text)
                } else {
                    stands_out(at, text)
                }
            })
        };
        let found = Vec::from_iter(
            (1..lines.len())
                .filter(|&at| is_candidate(at - 1) && !is_candidate(at))
                .map(|at| at - 1),
        );
        let follows_words = found
            .last()
            .is_some_and(|&last| !(0..last).all(is_candidate));
        (follows_words && (by_sign || (found.len() > 1 && found[0] <= 1))).then_some(found)
    });
    for at in headings.unwrap_or_default() {
        lines[at].row.mark = Mark::Heading;
    }
    for line in lines
        .iter_mut()
        .filter(|line| line.row.mark == Mark::Words && !line.is_quoted)
    {
        if line.row.cell(0).starts_with("# ") && line.row.cells.len() < 3 {
            line.row.mark = Mark::Note;
        }
    }
}
