//! The first names of a class, from a roster. No surname, id or address is passed on.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::error::ListError;
use super::grid::{Grid, Mark, Row};
use super::marks::{Answers, MOST_ROWS_ABOVE, has_heading_sign};
use super::name_order::is_surname_first;
use super::prose::COMMAS;
use super::roster_columns::{Columns, is_header, is_label, is_name, is_of_parents};
use super::roster_layout::is_every_name_a_pupil;
use super::roster_text::{broken_at_and, grid_of_roster};
use crate::text::names::{clean_name, distinct_name, skeleton};

pub const MAX_PUPILS: usize = 300;
/// These Arabic and Persian words are only half of a first name, with the word after or before.
const FIRST_HALVES: [&str; 6] = ["عبد", "أبو", "ابو", "أم", "سید", "سیده"];
const SECOND_HALVES: [&str; 4] = ["الله", "الدين", "الدین", "الزهراء"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RosterError {
    #[error("there are no first names in it")]
    NoNames,
    #[error("it has more than the limit of {MAX_PUPILS} pupils")]
    TooManyPupils,
    #[error("line {0} has no name")]
    NoNameOnLine(usize),
    #[error(transparent)]
    Unreadable(ListError),
}

impl From<ListError> for RosterError {
    fn from(cause: ListError) -> Self {
        match cause {
            ListError::Empty | ListError::RunningText => Self::NoNames,
            ListError::TooManyRows => Self::TooManyPupils,
            _ => Self::Unreadable(cause),
        }
    }
}

/// How a roster's grid is read: its cells stay in their columns.
pub fn answers() -> Answers {
    Answers {
        every_cell_is_a_word: Some(false),
        ..Answers::default()
    }
}

/// The names in `text`, where a line that is one of the `known` names stays as it is. So saving a
/// class again shortens no name, and a newcomer is told apart from those who are there.
pub fn names_keeping(text: &str, known: &[String]) -> Result<Vec<String>, RosterError> {
    let lines = Vec::from_iter(text.split(['\n', '\r']).filter(|it| !it.trim().is_empty()));
    let is_known = |line: &str| known.iter().any(|name| name == line.trim());
    let new = Vec::from_iter(lines.iter().copied().filter(|line| !is_known(line)));
    let read = |text: &str| -> Result<Vec<String>, RosterError> {
        Ok(told_apart(&pupils_of(&grid_of_roster(text)?)?, known))
    };
    if new.len() == lines.len() {
        return read(text);
    }
    let mut read = if new.is_empty() {
        Vec::new().into_iter()
    } else {
        read(&new.join("\n"))?.into_iter()
    };
    if lines.len() - new.len() + read.len() > MAX_PUPILS {
        return Err(RosterError::TooManyPupils);
    }
    let kept = lines.iter().filter(|line| is_known(line));
    let reserved = FxHashSet::from_iter(kept.map(|line| skeleton(line)));
    let mut names = Vec::<String>::new();
    let mut taken = FxHashSet::default();
    let mut add = |name: &str, is_kept: bool| {
        let name = distinct_name(name, |other| {
            let is_its_own = is_kept && other == name;
            taken.contains(&skeleton(other)) || (!is_its_own && reserved.contains(&skeleton(other)))
        });
        taken.insert(skeleton(&name));
        names.push(name);
    };
    for line in lines {
        if is_known(line) {
            add(line.trim(), true);
        } else if let Some(name) = read.next() {
            add(&name, false);
        }
    }
    read.for_each(|name| add(&name, false));
    Ok(names)
}

pub fn first_names_in(text: &str) -> Result<Vec<String>, RosterError> {
    first_names(&grid_of_roster(text)?)
}

/// The first name in a name that has been shortened, and the initial of "Sam B" or "Sam B 2".
pub fn first_name_and_initial(name: &str) -> (&str, Option<&str>) {
    let name: &str = name.trim_end_matches(|c: char| c.is_numeric() || c == ' ' || c == '.');
    match name.rsplit_once(' ') {
        Some((first_name, initial)) if initial.chars().count() == 1 => (first_name, Some(initial)),
        _ => (name, None),
    }
}

/// Each pupil's first name, with an initial where two would be the same.
pub fn first_names(grid: &Grid) -> Result<Vec<String>, RosterError> {
    Ok(told_apart(&pupils_of(grid)?, &[]))
}

fn pupils_of(grid: &Grid) -> Result<Vec<Pupil>, RosterError> {
    let rows = Vec::from_iter(grid.rows.iter().filter(|row| row.mark != Mark::Note));
    let header_at = rows
        .iter()
        .take(MOST_ROWS_ABOVE)
        .position(|row| is_header(row));
    let header = header_at.map(|at| rows[at]);
    let heads_parents = |row: &&Row| row.filled().any(is_of_parents);
    if header.is_none() && rows.first().is_some_and(heads_parents) {
        return Err(RosterError::NoNames);
    }
    let below = &rows[header_at.map_or(0, |at| at + 1)..];
    let is_table = below.iter().filter(|row| row.filled().count() > 2).count() * 2 > below.len();
    let rows = Vec::from_iter(below.iter().copied().filter(|row| is_pupil(row, is_table)));
    if rows.len() > MAX_PUPILS {
        return Err(RosterError::TooManyPupils);
    }
    let mut pupils = Vec::new();
    if header.is_none_or(|row| row.cells.len() == 1) && is_every_name_a_pupil(&rows)? {
        // A lone cell is no row of a table, but one child may be left over at the end of a grid.
        let left_over: Option<&&Row> = below
            .last()
            .filter(|row| is_pupil(row, false) && !is_pupil(row, is_table));
        let cells = rows.iter().chain(left_over).flat_map(|row| row.filled());
        for cell in cells.filter(|cell| is_name(cell) && cell.chars().count() > 1) {
            pupils.extend(broken_at_and(cell).lines().filter_map(Pupil::of_full_name));
        }
    } else {
        let columns = Columns::of(header, &rows).ok_or(RosterError::NoNames)?;
        let names = Vec::from_iter(rows.iter().map(|row| name_parts(row.cell(columns.name))));
        let are_first_names = names.iter().filter(|it| it.len() == 1).count() * 2 > names.len();
        let pairs = names.iter().filter_map(|parts| match parts[..] {
            [first, second, ..] => Some((first, second)),
            _ => None,
        });
        let are_inverted = columns.surname.is_none() && is_surname_first(pairs);
        for (row, parts) in rows.iter().zip(&names) {
            let name = row.cell(columns.name);
            let surname = columns.surname.map_or("", |column| row.cell(column));
            // Among first names, "Mary Jane" is one too, unless another child is a Mary.
            let has_namesake = || {
                names
                    .iter()
                    .filter(|it| it.first() == parts.first())
                    .count()
                    > 1
            };
            let is_first_name = if surname.is_empty() {
                are_first_names && parts.len() <= 2 && !name.contains(COMMAS) && !has_namesake()
            } else {
                parts.len() == 1 || !name.contains(surname)
            };
            let pupil = if columns.is_first_name || is_first_name {
                Pupil::new(name, surname)
            } else if are_inverted && parts.len() > 1 && !name.contains(COMMAS) {
                Pupil::of_full_name(&format!("{}, {}", parts[0], parts[1..].join(" ")))
            } else {
                Pupil::of_full_name(name)
            };
            match pupil {
                Some(pupil) => pupils.push(pupil),
                None if row.filled().any(is_name) => {
                    return Err(RosterError::NoNameOnLine(row.line));
                }
                None => {}
            }
        }
    }
    match pupils.len() {
        0 => Err(RosterError::NoNames),
        1..=MAX_PUPILS => Ok(pupils),
        _ => Err(RosterError::TooManyPupils),
    }
}

/// The marks were guessed for words, so a row that could be a child's is kept in spite of them.
fn is_pupil(row: &Row, is_table: bool) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let is_alone = row.filled().count() == 1;
    let is_furniture = match row.mark {
        Mark::Words => false,
        Mark::Header => {
            !is_alone && row.filled().all(|cell| !cell.contains(['@', '/'])) && is_table
        }
        _ => has_heading_sign(first) || !is_name(first) || first.split(' ').count() > 3,
    };
    !(is_furniture || is_header(row) || is_label(row) || (is_table && is_alone))
}

struct Pupil {
    first_name: String,
    initial: Option<char>,
}

impl Pupil {
    fn new(first_name: &str, surname: &str) -> Option<Self> {
        let first_name = clean_name(&name_parts(first_name).join(" "))?;
        let surname = surname.strip_prefix("ال").unwrap_or(surname);
        let initial = surname.chars().find(|c| c.is_alphabetic());
        first_name.contains(char::is_alphabetic).then(|| Self {
            first_name,
            initial: initial.and_then(|letter| letter.to_uppercase().next()),
        })
    }

    fn of_full_name(name: &str) -> Option<Self> {
        if let Some((surname, given)) = name.split_once(COMMAS)
            && let Some(pupil) = Self::of_full_name(&given.replace(COMMAS, " "))
        {
            return Self::new(&pupil.first_name, surname);
        }
        let mut parts = name_parts(name);
        // Registers in many countries put the surname first, in capitals.
        if let Some(given) = parts
            .iter()
            .position(|part| part.contains(char::is_lowercase))
            && parts[..given].iter().all(|part| part.chars().count() > 2)
        {
            parts.rotate_left(given);
        }
        let length = match parts[..] {
            [first, second, ..]
                if FIRST_HALVES.contains(&first) || SECOND_HALVES.contains(&second) =>
            {
                2
            }
            // The teacher has already told this child from another, as in "Sam B" or "Sam 2".
            [_, last] if last.trim_end_matches('.').chars().count() == 1 => 2,
            [_, last] if last.starts_with(char::is_numeric) => 2,
            _ => 1,
        };
        let (first, rest) = parts.split_at_checked(length)?;
        Self::new(&first.join(" "), rest.last().unwrap_or(&""))
    }
}

/// The words of `cell`, without any address, id or note in brackets.
pub(super) fn name_parts(cell: &str) -> Vec<&str> {
    let before_note = cell.split(['(', '<', '[']).next().unwrap_or_default();
    let is_id = |part: &&str| part.contains('@') || part.matches(char::is_numeric).count() > 2;
    let parts = before_note
        .trim_end_matches([',', '،', ';', ' '])
        .split_whitespace()
        .filter(|part| !is_id(part));
    Vec::from_iter(parts.skip_while(|part| !part.contains(char::is_alphabetic)))
}

/// A pupil also gets an initial where a namesake among the `known` names has one.
fn told_apart(pupils: &[Pupil], known: &[String]) -> Vec<String> {
    let mut counts = FxHashMap::<String, usize>::default();
    for name in known {
        if let (first_name, Some(_)) = first_name_and_initial(name) {
            counts.insert(skeleton(first_name), 1);
        }
    }
    for pupil in pupils {
        *counts.entry(skeleton(&pupil.first_name)).or_default() += 1;
    }
    let mut taken = FxHashSet::default();
    let mut names = Vec::new();
    for pupil in pupils {
        let first_name = &pupil.first_name;
        let name = match pupil.initial {
            Some(initial) if counts[&skeleton(first_name)] > 1 => format!("{first_name} {initial}"),
            _ => first_name.clone(),
        };
        let name = clean_name(&name).unwrap_or(name);
        let name = distinct_name(&name, |name| taken.contains(&skeleton(name)));
        taken.insert(skeleton(&name));
        names.push(name);
    }
    names
}
