//! Tells whether a roster with no header has a pupil in each row or in each cell.

use rustc_hash::FxHashSet;

use super::column::Column;
use super::grid::Row;
use super::name_order::is_known_first_name;
use super::roster::RosterError;
use super::roster_columns::{columns_of_names, is_name};

/// Whether every name is a pupil of its own, as in a seating plan. Rows that may as well hold
/// surnames or parents are refused, since either guess could keep a name that must not be kept.
pub fn is_every_name_a_pupil(rows: &[&Row]) -> Result<bool, RosterError> {
    if is_run_of_names(rows) {
        return Ok(true);
    }
    let is_name_or_number = |cell: &str| is_name(cell) || cell.chars().count() <= 3;
    let columns: Vec<Column> = columns_of_names(rows);
    if columns.len() < 2
        || !rows
            .iter()
            .flat_map(|row| row.filled())
            .all(is_name_or_number)
    {
        return Ok(false);
    }
    let width: usize = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut all_columns = (0..width).filter_map(|at| Column::of(rows, at, ""));
    if all_columns.any(|column| describes_pupils(&column)) {
        return Ok(false);
    }
    let all_have_first_names = |least_share: f32| {
        columns
            .iter()
            .all(|column| column.share(is_known_first_name) > least_share)
    };
    let has_full_names = |column: &Column| column.share(|cell| cell.contains(' ')) > 0.5;
    if columns.len() == 2 && !columns.iter().all(has_full_names) {
        // Two columns are nearly always a first name and a surname.
        return Ok(!columns.iter().any(has_full_names) && all_have_first_names(0.5));
    }
    let families: usize = rows.iter().filter(|row| shares_a_surname(row)).count();
    if all_have_first_names(0.2) && families * 3 < rows.len() {
        Ok(true)
    } else {
        Err(RosterError::NoNames)
    }
}

/// Whether the rows are like "Wren, Robin, Jay", and no table.
fn is_run_of_names(rows: &[&Row]) -> bool {
    let widths: FxHashSet<usize> = FxHashSet::from_iter(rows.iter().map(|row| row.cells.len()));
    let is_ragged: bool = widths.len() > 1 && widths.iter().any(|width| *width > 2);
    let has_only_names = |row: &&Row| {
        row.cells
            .iter()
            .all(|cell| is_name(cell) && cell.chars().count() > 1)
    };
    let cells: Vec<&str> = Vec::from_iter(rows.iter().flat_map(|row| row.filled()));
    let repeats: usize = cells.len() - FxHashSet::from_iter(&cells).len();
    let is_one_run: bool = rows.len() == 1 && cells.len() != 2;
    (is_one_run || (is_ragged && rows.len() <= 6 && repeats < 2)) && rows.iter().all(has_only_names)
}

/// Whether `column` repeats itself as a house, a teacher or "Yes" and "No" do.
fn describes_pupils(column: &Column) -> bool {
    let repeats: bool = column.distinct * 4 <= column.filled * 3;
    column.has_few_values() || (repeats && column.share(is_known_first_name) == 0.0)
}

/// Whether two full names in `row` have a word in common, as a child's and a parent's do.
fn shares_a_surname(row: &Row) -> bool {
    let full_names = row.filled().filter(|cell| cell.contains(' '));
    let words: Vec<&str> = Vec::from_iter(full_names.flat_map(str::split_whitespace));
    FxHashSet::from_iter(&words).len() < words.len()
}
