//! Guesses a role for each column.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::error::{ListError, MAX_COLUMNS, MAX_GRID_ROWS};
use super::export::HEADER;
use super::grid::{Assumption, Grid, Mark, Role, Row};
use super::header::{ColumnName, is_named, is_one_of_a_series, is_sure_header, named_role};
use super::markers::without_marker;
use super::marks::{self, Line};
use super::reading::bare_heading;
use crate::text::Alphabet;

/// A wider row of words becomes a row for each.
const MOST_WORD_COLUMNS: usize = 8;
const USUAL_ORDER: [Role; 3] = [Role::Word, Role::Hint, Role::Category];

/// The user's word on what a list can leave open. `None` leaves it to a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answers {
    pub first_row_is_title: Option<bool>,
    /// As in "cat, dog, fish", where there are no hints or categories.
    pub every_cell_is_a_word: Option<bool>,
}

/// `declared` are the roles that the file itself gives to columns.
pub fn guess(
    mut lines: Vec<Line>,
    declared: &[(usize, Role)],
    answers: Answers,
) -> Result<Grid, ListError> {
    let mut assumptions = Vec::from_iter(marks::mark(&mut lines, answers.first_row_is_title));
    let is_numbered = lines.iter().any(|it| it.1.is_numbered_items);
    let is_typed = lines.iter().any(|it| it.1.is_typed);
    let mut rows: Vec<Row> = lines.into_iter().map(|it| it.0).collect();
    let header = rows
        .iter()
        .find(|row| row.mark == Mark::Header)
        .cloned()
        .unwrap_or_default();
    let is_sure = is_sure_header(&header);
    if is_sure {
        rows.iter_mut().for_each(|row| mend_overflow(row, &header));
    }
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .max()
        .ok_or(ListError::Empty)?;
    let table = Table(rows.iter().filter(|row| row.mark == Mark::Words).collect());
    let is_free =
        |column: &usize| table.has_text(*column) && declared.iter().all(|it| it.0 != *column);
    let columns = Vec::from_iter((0..width.min(MAX_COLUMNS)).filter(is_free));
    let mut roles = vec![Role::Ignored; width];
    let mut are_words = false;
    if is_sure {
        roles = named_roles(&header, &columns, width);
    } else {
        let guessed = if is_numbered
            || (header.filled().count() > 1 && header.filled().all(is_one_of_a_series))
        {
            Shape::SurelyWords
        } else if is_typed
            || !declared.is_empty()
            || header.filled().any(|it| is_named(it, ColumnName::Language))
        {
            Shape::SurelyColumns
        } else {
            table.shape(
                &columns,
                rows.iter().filter(|it| it.mark == Mark::Heading).count(),
                &header,
            )
        };
        are_words = answers
            .every_cell_is_a_word
            .unwrap_or(matches!(guessed, Shape::Words | Shape::SurelyWords));
        match (answers.every_cell_is_a_word, guessed) {
            (None, Shape::Words) => assumptions.push(Assumption::CellsAreWords),
            (None, Shape::Columns) => assumptions.push(Assumption::CellsAreColumns),
            _ => {}
        }
        table.assign(&columns, are_words, &mut roles);
    }
    for &(column, role) in declared.iter().filter(|it| it.0 < width) {
        roles[column] = role;
    }
    let own = |index: usize| {
        let column = header.cells.iter().position(|it| it == HEADER[index])?;
        table
            .0
            .iter()
            .map(|row| row.cell(column))
            .find(|it| !it.is_empty())
    };
    let title = rows
        .iter()
        .find(|row| row.mark == Mark::Title)
        .and_then(|row| row.filled().next());
    let name = own(3)
        .or(title.map(bare_heading))
        .unwrap_or_default()
        .to_owned();
    let language = own(4).and_then(Alphabet::from_code);
    if are_words {
        let cells = rows
            .iter_mut()
            .filter(|row| row.mark == Mark::Words)
            .flat_map(|row| &mut row.cells);
        cells.for_each(|cell| *cell = without_marker(cell).unwrap_or(cell).to_owned());
        if width > MOST_WORD_COLUMNS && header.filled().count() < 2 {
            (rows, roles) = (a_word_each(rows)?, vec![Role::Word]);
        }
    }
    if roles.len() > MAX_COLUMNS {
        return Err(ListError::TooManyColumns);
    }
    Ok(Grid {
        rows,
        roles,
        name,
        language,
        assumptions,
    })
}

#[derive(Clone, Copy)]
enum Shape {
    SurelyWords,
    Words,
    Columns,
    SurelyColumns,
}

/// The rows that have words.
struct Table<'a>(Vec<&'a Row>);

impl Table<'_> {
    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.0
            .iter()
            .map(move |row| row.cell(column))
            .filter(|cell| !cell.is_empty())
    }

    /// Neither empty nor mostly numbers. An emoji is a hint.
    fn has_text(&self, column: usize) -> bool {
        let is_figure = |cell: &&str| {
            cell.chars()
                .all(|c| c.is_numeric() || c.is_ascii_punctuation())
        };
        self.column(column).filter(is_figure).count() * 3 < self.column(column).count() * 2
    }

    fn has_repeats(&self, column: usize) -> bool {
        FxHashSet::from_iter(self.column(column)).len() * 4 <= self.column(column).count() * 3
    }

    fn shape(&self, columns: &[usize], heading_count: usize, header: &Row) -> Shape {
        let later = columns.get(1..).unwrap_or_default();
        let cells = || later.iter().flat_map(|&it| self.column(it));
        let is_wordy = cells().filter(|it| reads_like_a_hint(it)).count() * 5 > cells().count();
        let script = |column: &usize| {
            Alphabet::infer(&String::from_iter(self.column(*column).take(20))).is_right_to_left()
        };
        let is_table = is_wordy
            || later
                .iter()
                .any(|it| self.has_repeats(*it) || script(it) != script(&columns[0]));
        let wide_rows = self.0.iter().filter(|row| row.filled().count() > 2).count();
        match (self.0.len(), columns.len()) {
            (_, 0 | 1) => Shape::SurelyColumns,
            (1, 4..) => Shape::SurelyWords,
            (1, _) if is_table => Shape::Columns,
            (1, _) => Shape::Words,
            _ if is_table => Shape::SurelyColumns,
            (_, 2) if self.is_numbered_twice(columns) => Shape::SurelyWords,
            (count, 2) if count <= heading_count => Shape::Words,
            (_, 2) => Shape::SurelyColumns,
            (count, _) if wide_rows * 2 < count => Shape::Columns,
            (count, width)
                if width > 3 || count > 3 || heading_count > 0 || header.filled().count() > 2 =>
            {
                Shape::Words
            }
            _ => Shape::Columns,
        }
    }

    /// As in "1, cat, 11, owl".
    fn is_numbered_twice(&self, columns: &[usize]) -> bool {
        columns
            .iter()
            .filter(|&&it| self.follows_numbers(it))
            .count()
            > 1
            && self.follows_numbers(columns[0])
    }

    fn follows_numbers(&self, column: usize) -> bool {
        column > 0 && !self.has_text(column - 1) && self.column(column - 1).next().is_some()
    }

    fn assign(&self, columns: &[usize], are_words: bool, roles: &mut [Role]) {
        let (is_numbered_twice, mut place) = (self.is_numbered_twice(columns), 0);
        for &column in columns {
            place = if is_numbered_twice && self.follows_numbers(column) {
                0
            } else {
                place
            };
            // What only a few rows have, and no two share, is the rest of a hint with a comma in it.
            let is_rare =
                self.column(column).count() * 2 < self.0.len() && !self.has_repeats(column);
            roles[column] = match USUAL_ORDER.get(place) {
                _ if are_words => Role::Word,
                Some(Role::Category) | None
                    if is_rare && self.column(column).any(|it| it.contains(' ')) =>
                {
                    Role::Hint
                }
                Some(&role) => role,
                None => Role::Ignored,
            };
            place += 1;
        }
        let is_wordy = |column: usize| {
            self.column(column)
                .filter(|it| reads_like_a_hint(it))
                .count()
                * 2
                > self.0.len()
        };
        let is_plain = |column: usize| {
            self.column(column).filter(|it| !it.contains(' ')).count() == self.0.len()
        };
        if let (&[first, second], false) = (columns, are_words)
            && self.0.len() > 2
            && is_wordy(first)
            && is_plain(second)
            && !self.has_repeats(second)
            && !is_wordy(second)
        {
            roles.swap(first, second);
        }
        // An empty second column still leaves the third for categories.
        if let ([word, other], false) = (columns, are_words || is_numbered_twice)
            && *other == word + 2
            && self.column(word + 1).next().is_none()
            && self.has_repeats(*other)
        {
            (roles[word + 1], roles[*other]) = (Role::Hint, Role::Category);
        }
        if columns.is_empty() {
            roles[0] = Role::Word;
        }
    }
}

fn reads_like_a_hint(cell: &str) -> bool {
    let mut words = cell.split(' ');
    let first = words.next().unwrap_or_default().to_lowercase();
    let others = words.count();
    others > 1
        || (others == 1 && matches!(&*first, "a" | "an" | "it" | "the" | "to"))
        || !cell.contains(char::is_alphabetic)
}

/// Where no column is named for the words, or for the hints, the first that has no known name is.
fn named_roles(header: &Row, columns: &[usize], width: usize) -> Vec<Role> {
    let mut roles = Vec::from_iter((0..width).map(|it| named_role(header.cell(it))));
    let is_language = |column: usize| is_named(header.cell(column), ColumnName::Language);
    for missing in [Role::Word, Role::Hint] {
        let can_serve = |it: &&usize| {
            roles[**it].is_none()
                && (missing == Role::Word || is_language(**it) || header.cell(**it).is_empty())
        };
        if let (false, Some(&column)) = (
            roles.contains(&Some(missing)),
            columns.iter().find(can_serve),
        ) {
            roles[column] = Some(missing);
        }
    }
    // "Word, Definition, Translation" has one hint, and "Word, Hint, Word, Hint" two words.
    let mut used = Vec::new();
    let settle = |role: Option<Role>| {
        let role = role
            .filter(|it| *it == Role::Word || !used.contains(it))
            .unwrap_or(Role::Ignored);
        if role == Role::Word && used.contains(&role) {
            used.clear();
        }
        used.push(role);
        role
    };
    roles.into_iter().map(settle).collect()
}

/// Cells past the header's last come from a comma in the hint.
fn mend_overflow(row: &mut Row, header: &Row) {
    let hint = header
        .cells
        .iter()
        .position(|it| named_role(it) == Some(Role::Hint));
    let extra = row.cells.len().saturating_sub(header.cells.len());
    if let Some(hint) = hint.filter(|_| extra > 0 && row.mark == Mark::Words) {
        let pieces = Vec::from_iter(
            row.cells
                .drain(hint..=hint + extra)
                .filter(|it| !it.is_empty()),
        );
        row.cells.insert(hint, pieces.join(", "));
    }
}

fn a_word_each(rows: Vec<Row>) -> Result<Vec<Row>, ListError> {
    let split = |row: Row| match row.mark {
        Mark::Words => Vec::from_iter(row.filled().map(|word| Row {
            line: row.line,
            cells: vec![word.to_owned()],
            ..Row::default()
        })),
        _ => vec![Row {
            cells: vec![Vec::from_iter(row.filled()).join(", ")],
            ..row
        }],
    };
    let rows = Vec::from_iter(rows.into_iter().flat_map(split).take(MAX_GRID_ROWS + 1));
    if rows.len() > MAX_GRID_ROWS {
        Err(ListError::TooManyRows)
    } else {
        Ok(rows)
    }
}
