//! From text to entries: finds the header or title, then the shape of what is below it.

use super::cells::{self, Row};
use super::export::unguarded;
use super::header::Columns;
use super::markers::{unmarked_lines, without_marker};
use super::title::{Verdict, judge};
use super::{Answers, BadRow, Entry, ListError, MAX_BYTES, MAX_ROWS, Reading, RowError};
use crate::hangman::Word;
use crate::unicode::{composed, is_invisible};

/// How far down a header may be.
const MOST_ROWS_ABOVE: usize = 10;

pub fn read(text: &str, answers: Answers) -> Result<Reading, ListError> {
    if text.len() > MAX_BYTES && text.chars().count() > MAX_BYTES {
        return Err(ListError::TooLarge);
    }
    let text = plain_lines(text);
    let lines = unmarked_lines(&text);
    let unmarked: String = lines.iter().flat_map(|(line, _)| [line, "\n"]).collect();
    let separator = cells::separator(&unmarked);
    let all_rows = cells::rows(&unmarked, separator);
    let rows: Vec<Row> = all_rows.take(MAX_ROWS + MOST_ROWS_ABOVE + 1).collect();
    let is_marked = |row: &Row| lines[row.number - 1].1;

    let mut reading = Reading::default();
    if let Some((index, columns)) = find_header(&rows, &is_marked) {
        let row = rows[index].number;
        columns.word.ok_or(ListError::NoWordColumn { row })?;
        // A header may come again where two lists were joined.
        let is_data = |row: &&Row| columns.width == 1 || row.cells != rows[index].cells;
        let columns = if columns.width == 1 {
            Columns::in_usual_order(0)
        } else {
            columns
        };
        for row in rows[index + 1..].iter().filter(is_data) {
            reading.add(row.number, entry(row, columns))?;
        }
    } else {
        let (rows, is_title) = below_title(&rows, answers.first_row_is_title, &is_marked);
        reading.assumed.first_row_is_title = is_title;
        read_headless(rows, separator, answers.every_cell_is_a_word, &mut reading)?;
    }
    if reading.entries.is_empty() && reading.bad_rows.is_empty() {
        return Err(ListError::Empty);
    }
    Ok(reading)
}

impl Reading {
    fn add(&mut self, row: usize, entry: Result<Entry, RowError>) -> Result<(), ListError> {
        if self.entries.len() + self.bad_rows.len() == MAX_ROWS {
            return Err(ListError::TooManyRows);
        }
        match entry {
            Ok(entry) => self.entries.push(entry),
            Err(cause) => self.bad_rows.push(BadRow { row, cause }),
        }
        Ok(())
    }
}

/// One kind of line end, nothing invisible, and no `sep=;` note to Excel.
fn plain_lines(text: &str) -> String {
    let text = text.replace(is_invisible, "").replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{b}', '\u{2028}', '\u{2029}'], "\n");
    match text.strip_prefix("sep=").and_then(|rest| rest.find('\n')) {
        Some(1) => text["sep=;".len()..].to_owned(),
        _ => text,
    }
}

fn find_header(rows: &[Row], is_marked: &dyn Fn(&Row) -> bool) -> Option<(usize, Columns)> {
    let mut candidates = rows.iter().take(MOST_ROWS_ABOVE).enumerate();
    candidates.find_map(|(index, row)| {
        let columns = Columns::of_header(row).filter(|_| !is_marked(row))?;
        // A lone "word" further down a list is just a word, unless only titles are above it.
        let is_under_titles = (0..index)
            .all(|above| judge(&rows[above], &rows[above + 1..], is_marked) != Verdict::Word);
        (row.filled().count() > 1 || is_under_titles).then_some((index, columns))
    })
}

/// The rows below any title, and whether there was one, if that was in question.
fn below_title<'a>(
    rows: &'a [Row],
    answer: Option<bool>,
    is_marked: &dyn Fn(&Row) -> bool,
) -> (&'a [Row], Option<bool>) {
    let Some((first, below)) = rows.split_first() else {
        return (rows, None);
    };
    let guess = match judge(first, below, is_marked) {
        Verdict::Word => None,
        verdict => Some(verdict == Verdict::Title),
    };
    let is_title = answer.or(guess);
    (if is_title == Some(true) { below } else { rows }, is_title)
}

fn read_headless(
    rows: &[Row],
    separator: &str,
    answer: Option<bool>,
    reading: &mut Reading,
) -> Result<(), ListError> {
    let first_with_letters =
        |row: &Row| (row.cells.iter()).position(|it| it.contains(char::is_alphabetic));
    let skipped = rows
        .iter()
        .filter_map(first_with_letters)
        .min()
        .unwrap_or(0);
    let width = |row: &Row| row.cells.len().saturating_sub(skipped);
    let (is_certain, guess) = match rows {
        [only] if width(only) > 3 || only.filled().any(|it| without_marker(it).is_some()) => {
            (true, true)
        }
        [only] if width(only) > 1 => (
            false,
            separator != "\t" && !is_wordy(&only.cells[skipped + 1]),
        ),
        [full @ .., _] if !full.is_empty() && full.iter().all(|row| width(row) > 3) => (
            false,
            !rows.iter().flat_map(Row::filled).any(|cell| is_wordy(cell)),
        ),
        _ => (true, false),
    };
    reading.assumed.every_cell_is_a_word = answer.or((!is_certain).then_some(guess));

    for row in rows {
        if answer.unwrap_or(guess) {
            for cell in row.filled() {
                let word = without_marker(cell).unwrap_or(cell);
                reading.add(row.number, checked(word, "", ""))?;
            }
        } else {
            reading.add(row.number, entry(row, Columns::in_usual_order(skipped)))?;
        }
    }
    Ok(())
}

/// Whether a cell reads like a hint.
fn is_wordy(cell: &str) -> bool {
    let mut words = cell.split(' ');
    let first = words.next().unwrap_or_default().to_lowercase();
    let others = words.count();
    others > 1
        || (others == 1 && matches!(&*first, "a" | "an" | "it" | "the"))
        || !cell.contains(char::is_alphabetic)
}

fn entry(row: &Row, columns: Columns) -> Result<Entry, RowError> {
    let cell = |column: Option<usize>| column.and_then(|it| row.cells.get(it)).map_or("", |it| it);
    if row.has_unclosed_quote {
        Err(RowError::UnclosedQuote)
    } else if row.cells.len() > columns.width {
        Err(RowError::TooManyCells)
    } else {
        checked(
            cell(columns.word),
            cell(columns.hint),
            cell(columns.category),
        )
    }
}

fn checked(word: &str, hint: &str, category: &str) -> Result<Entry, RowError> {
    let clean = |cell: &str| composed(unguarded(cell));
    Word::new(word, None)?;
    Ok(Entry {
        word: clean(word),
        hint: clean(hint),
        category: clean(category),
    })
}
