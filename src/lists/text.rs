//! From text to rows of cells.

use std::borrow::Cow;

use super::cells::{self, Cells};
use super::error::{ListError, MAX_BYTES, MAX_GRID_ROWS, OtherFormat};
use super::export::unguarded;
use super::grid::{Grid, Mark, Row};
use super::guess::{Answers, guess};
use super::header::is_sure_header;
use super::loose;
use super::markers::Markers;
use super::marks::{Clues, MOST_ROWS_ABOVE};
use super::preamble::{Preamble, without_html};
use crate::text::unicode::{composed, is_invisible, tidy};

/// How many lines are looked at to settle how a list is written.
const SAMPLE_LINES: usize = 300;

/// How a list's lines are written.
#[derive(Clone, Copy)]
struct Style {
    markers: Markers,
    separator: char,
    /// Every line goes by the separator, and none by a sign of its own.
    is_table: bool,
    /// No space follows the separator, so one that has a space is part of a hint.
    is_tight: bool,
    has_three_parts: bool,
    /// Each line is a category and its words, as in "Pets: cat, dog".
    has_labels: bool,
    is_html: bool,
}

pub fn grid_of_text(text: &str, answers: Answers) -> Result<Grid, ListError> {
    if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = text.replace(is_invisible, "").replace("\r\n", "\n");
    let text = cards_as_lines(text.replace(['\r', '\u{b}', '\u{2028}', '\u{2029}'], "\n"));
    if let Some(format) = other_format(&text) {
        return Err(ListError::OtherFormat(format));
    }
    let preamble = Preamble::of(&text);
    let style = Style::of(&text, &preamble);
    let (mut rows, mut rest, mut line) = (Vec::new(), &*text, 1);
    while !rest.is_empty() {
        let (own_line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let (mut row, mut clues, after) = if line <= preamble.line_count || is_furniture(own_line) {
            let note = Row {
                cells: vec![tidy(own_line)],
                mark: Mark::Note,
                ..Row::default()
            };
            (note, Clues::default(), after)
        } else {
            style.read_row(rest, own_line, after)?
        };
        if style.has_labels && clues.is_typed && row.cells.len() == 2 {
            let heading = Row {
                line,
                cells: vec![format!("{}:", row.cells[0])],
                ..Row::default()
            };
            rows.push((heading, Clues::default()));
            (row.cells, clues) = (
                row.cells[1].split([',', '،']).map(tidy).collect(),
                Clues::default(),
            );
        }
        while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !row.cells.is_empty() {
            rows.push((Row { line, ..row }, clues));
        }
        if rows.len() > MAX_GRID_ROWS {
            return Err(ListError::TooManyRows);
        }
        line += rest[..rest.len() - after.len()].matches('\n').count();
        rest = after;
    }
    guess(rows, &preamble.roles, answers)
}

impl Style {
    fn of(text: &str, preamble: &Preamble) -> Self {
        let lines = text.lines().skip(preamble.line_count);
        let lines = lines.filter(|line| !line.trim().is_empty() && !is_furniture(line));
        let markers = Markers::of(lines.clone().take(SAMPLE_LINES));
        let sample = Vec::from_iter(
            lines
                .take(SAMPLE_LINES)
                .map(|it| markers.strip(it).unwrap_or(it)),
        );
        let votes = Vec::from_iter(sample.iter().filter_map(|line| own_separator(line)));
        let separator = preamble.separator.or(cells::commonest(&Vec::from_iter(
            votes.iter().map(|it| it.0),
        )));
        let separator = separator.unwrap_or(',');
        let signed = Vec::from_iter(
            sample
                .iter()
                .filter_map(|line| Some((line, loose::first_sign(line)?.1))),
        );
        let has_header = sample.iter().take(MOST_ROWS_ABOVE).any(|line| {
            let cells = cells::first_row(line, separator).unwrap_or_default().cells;
            is_sure_header(&Row {
                cells: cells.iter().map(|it| tidy(it)).collect(),
                ..Row::default()
            })
        });
        Self {
            markers,
            separator,
            is_table: has_header || preamble.separator.is_some(),
            is_tight: matches!(separator, ',' | '،')
                && votes.iter().filter(|it| !it.1).count() * 2 > votes.len(),
            has_three_parts: signed
                .iter()
                .filter(|(line, sign)| line.matches(sign).count() > 1)
                .count()
                * 2
                > signed.len().max(2),
            has_labels: signed.len() > 1 && signed.iter().all(|(line, _)| is_labelled_words(line)),
            is_html: preamble.is_html.unwrap_or(separator == '\t'),
        }
    }

    /// The row that starts `text`, and what follows it. `after` follows its first `line`.
    fn read_row<'a>(
        self,
        text: &'a str,
        line: &'a str,
        after: &'a str,
    ) -> Result<(Row, Clues, &'a str), ListError> {
        let unmarked = self.markers.strip(line).filter(|it| !it.is_empty());
        let (whole_line, line) = (line, unmarked.unwrap_or(line));
        let own = own_separator(line).map(|it| it.0);
        let separator = own.filter(|_| !self.is_table && !line.contains(self.separator));
        let table = cells::first_row(
            &text[whole_line.len() - line.len()..],
            separator.unwrap_or(self.separator),
        )?;
        let mut clues = Clues {
            has_marker: unmarked.is_some(),
            is_quoted: table.is_first_quoted,
            ..Clues::default()
        };
        let is_free = !self.is_table && !table.is_first_quoted;
        // In a tight table a sign is part of the word, unless the line has no tight comma.
        let is_tight_line =
            self.is_tight && table.cells.iter().skip(1).any(|it| !it.starts_with(' '));
        let typed = if let Some(items) = loose::numbered_items(whole_line).filter(|_| is_free) {
            clues.is_numbered_items = true;
            Some(items.into_iter().map(str::to_owned).collect())
        } else {
            let is_typed = is_free && own.is_none() && !is_tight_line && !is_heading(line);
            loose::split(line.trim(), self.has_three_parts).filter(|_| is_typed)
        };
        clues.is_typed = typed.is_some() && !clues.is_numbered_items;
        Ok(match typed {
            Some(cells) => (self.row(cells, false), clues, after),
            None => (
                self.row(self.rejoined(&table), table.has_unclosed_quote),
                clues,
                table.rest,
            ),
        })
    }

    fn rejoined(self, table: &Cells) -> Vec<String> {
        let mut cells: Vec<String> = Vec::new();
        let mut is_after_quote = false;
        for cell in &table.cells {
            let can_join = !self.is_table
                && !std::mem::replace(&mut is_after_quote, matches!(cell, Cow::Owned(_)));
            match &mut cells[..] {
                [_, .., last]
                    if can_join
                        && self.is_tight
                        && cell.starts_with(' ')
                        && !last.starts_with(' ') =>
                {
                    last.push(self.separator);
                    last.push_str(cell);
                }
                _ => cells.push(cell.to_string()),
            }
        }
        cells
    }

    fn row(self, cells: Vec<String>, has_unclosed_quote: bool) -> Row {
        let clean = |cell: String| {
            composed(&tidy(&unguarded(&if self.is_html {
                without_html(&cell)
            } else {
                cell
            })))
        };
        Row {
            cells: cells.into_iter().map(clean).collect(),
            has_unclosed_quote,
            ..Row::default()
        }
    }
}

/// The separator that ends the line's first cell, and whether a space follows it. `None` if a sign
/// or a bracket comes first.
fn own_separator(line: &str) -> Option<(char, bool)> {
    let (at, separator) = cells::first_separator(line)?;
    let before = &line[..at];
    let is_in_hint = loose::first_sign(line)
        .is_some_and(|it| it.0 < at && !line[it.0..at].trim().is_empty())
        || before.matches('(').count() > before.matches(')').count();
    let is_spaced = line[at + separator.len_utf8()..].starts_with(' ');
    (separator == '\t' || line.starts_with('"') || !is_in_hint).then_some((separator, is_spaced))
}

fn is_labelled_words(line: &str) -> bool {
    line.split_once(':').is_some_and(|(label, words)| {
        let is_short = |word: &str| word.split_whitespace().count() <= 2;
        !label.starts_with(char::is_lowercase)
            && words.contains([',', '،'])
            && words.split([',', '،']).all(is_short)
    })
}

fn is_heading(line: &str) -> bool {
    line.starts_with('#') || line.trim_end().ends_with(':')
}

/// A Markdown fence or rule.
fn is_furniture(line: &str) -> bool {
    let is_rule =
        (line.contains("---") || line.contains("===")) && line.chars().all(|c| "-=|: ".contains(c));
    line.starts_with("```") || is_rule
}

/// Quizlet can put all its cards on one line, with semicolons between them.
fn cards_as_lines(text: String) -> String {
    let cards = Vec::from_iter(text.trim().split_terminator(';').take(MAX_GRID_ROWS + 1));
    let is_card = |card: &&str| card.contains([',', '\t']) || loose::first_sign(card).is_some();
    match !text.trim().contains('\n') && cards.len() > 1 && cards.iter().all(is_card) {
        true => text.replace(';', "\n"),
        false => text,
    }
}

fn other_format(text: &str) -> Option<OtherFormat> {
    let start =
        String::from_iter(text.chars().filter(|c| !c.is_whitespace()).take(16)).to_lowercase();
    let starts = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
    if starts(&["<html", "<!doctypehtml", "<table"]) {
        Some(OtherFormat::Html)
    } else if starts(&["<?xml", "<!doctype"])
        || (starts(&["<"]) && text.trim_end().ends_with('>') && text.contains("></"))
    {
        Some(OtherFormat::Xml)
    } else {
        starts(&["{\"", "[{", "[\""]).then_some(OtherFormat::Json)
    }
}
