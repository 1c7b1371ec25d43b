//! Turns a typed or pasted roster into a grid, in which a list on one line has a row for each pupil.

use super::grid::Grid;
use super::marks::Answers;
use super::name_order::is_known_first_name;
use super::prose::COMMAS;
use super::roster::{RosterError, answers, name_parts};
use super::roster_columns::{is_header, is_name, is_of_group, names_a_column};
use super::text::grid_of_text;

const SEMICOLONS: [char; 2] = [';', '؛'];
const SEPARATORS: [char; 5] = [',', '،', ';', '؛', '\t'];
const MOST_WORDS_IN_A_NAME: usize = 4;

pub fn grid_of_roster(text: &str) -> Result<Grid, RosterError> {
    let is_one_line: bool = !text.trim().contains(['\n', '\r']);
    let text: String = if is_one_line && !text.trim().contains('\t') {
        one_pupil_a_line(text.trim())?
    } else {
        Vec::from_iter(
            text.lines()
                .map(|line| members_of_group(line).unwrap_or_else(|| broken_at_and(line))),
        )
        .join("\n")
    };
    let grid: Grid = grid_of_text(&text, answers())?;
    let lines: Vec<&str> = Vec::from_iter(text.lines().filter(|line| line.contains(COMMAS)));
    let has_header: bool = grid
        .rows
        .iter()
        .any(|row| row.cells.len() > 1 && is_header(row));
    let are_inverted: bool = lines.len() > 1
        && lines.len() * 2 > grid.rows.len()
        && lines.iter().all(|line| is_inverted(line))
        && !text.contains(['\t', '"', ';']);
    if are_inverted && !has_header {
        let whole: Answers = Answers {
            keeps_lines_whole: true,
            ..answers()
        };
        return Ok(grid_of_text(&text, whole)?);
    }
    Ok(grid)
}

/// Puts the names of "Wren and Jay" on a line each. In a note such as "Wren (parents Jo and Al)",
/// the "and" starts no pupil.
pub fn broken_at_and(line: &str) -> String {
    let is_one_name = |text: &str| {
        text.trim().is_empty()
            || (is_name(text) && !text.contains(COMMAS) && text.split_whitespace().count() <= 2)
    };
    let mut line: String = line.to_owned();
    for and in [" and ", " & ", " و "] {
        if line.contains(and) && line.split(and).all(is_one_name) {
            line = line.replace(and, "\n");
        }
    }
    line
}

/// Puts the names of "Wren, Robin and Jay" on a line each.
fn broken_at_separators(list: &str) -> String {
    Vec::from_iter(list.split(SEPARATORS).map(broken_at_and)).join("\n")
}

/// The names of a line such as "Table 1: Wren, Jay", on a line each.
fn members_of_group(line: &str) -> Option<String> {
    let (title, list) = line.split_once(':')?;
    let is_list: bool =
        list.trim().contains(SEPARATORS) && is_name(&list.replace(['&', ';', '؛'], ""));
    (is_list && is_of_group(title)).then(|| broken_at_separators(list))
}

/// People write "Abbot, Wren" with a space, and programs write their columns with none.
fn is_inverted(line: &str) -> bool {
    let parts: Vec<&str> = Vec::from_iter(line.split(COMMAS));
    matches!(parts[..], [_, first] if first.starts_with(' ') && is_name(&name_parts(first).join(" ")))
}

fn one_pupil_a_line(line: &str) -> Result<String, RosterError> {
    if let Some(members) = members_of_group(line) {
        return Ok(members);
    }
    if line.split(SEPARATORS).any(names_a_column) {
        return Err(RosterError::NoNames);
    }
    let entries: Vec<&str> = Vec::from_iter(line.split_terminator(SEMICOLONS).map(str::trim));
    if entries.len() > 1 && entries.iter().all(|entry| entry.split(COMMAS).count() == 2) {
        return Ok(entries.join("\n"));
    }
    let lines: String = broken_at_separators(line);
    if lines.contains('\n') {
        return Ok(lines);
    }
    // Only spaces are left, and they may part the words of one name or the names of a class.
    let words: Vec<&str> = name_parts(line);
    let known: usize = words.iter().filter(|it| is_known_first_name(it)).count();
    let ends_in_first_name: bool = words.last().is_some_and(|it| is_known_first_name(it));
    if known > 2 && known * 2 > words.len() && ends_in_first_name {
        Ok(words.join("\n"))
    } else if words.len() > MOST_WORDS_IN_A_NAME {
        Err(RosterError::NoNames)
    } else {
        Ok(lines)
    }
}
