//! Finds the columns of a roster that have the pupils' names.

use super::column::Column;
use super::grid::Row;
use super::name_order::{is_known_first_name, is_surname_first};
use super::names::comparable;
use crate::text::unicode::is_mark;

// A name of several words is written without its spaces.
const PREFERRED: &str = "preferredname preferredfirstname preferredforename knownas nickname";
const FIRST: &str = "firstname firstnames first forename forenames givenname givennames fname \
    prénom vorname voornaam الاسمالأول نامکوچک";
const SURNAME: &str = "surname lastname last familyname lname apellido apellidos nachname \
    familienname nomdefamille cognome sobrenome achternaam soyadı фамилия اسمالعائلة العائلة اللقب \
    الاسمالأخير نامخانوادگی";
const FULL: &str = "name names fullname displayname student students pupil pupils child children \
    learner nameofchild nameofpupil nameofstudent lastfirst firstmiddle nom nombre nome naam alumno élève schüler adı имя الاسم الاسمالكامل \
    اسمالطالب اسمالطالبة الطالب الطالبة نام نامونامخانوادگی دانشآموز نامدانشآموز";
/// These stand before a column's name, as in "Pupil's first name".
const OWNERS: [&str; 9] = [
    "", "student", "students", "pupil", "pupils", "child", "childs", "learner", "legal",
];
const PARENTS: &str = "parent parents guardian guardians carer mother mothers father fathers";
/// These may stand before a list of pupils.
const GROUPS: &str = "class form year grade group table team names pupils students children boys \
    girls الصف الفصل کلاس";
/// A line that starts with one of these is about the class or its adults.
const LABELS: &str = "room school date total number absent id email teacher teachers tutor \
    assistant mr mrs ms miss dr المعلم المعلمة المجموع آموزگار جمع";

pub struct Columns {
    pub name: usize,
    /// The header says that the column has first names, so one of two words is kept whole.
    pub is_first_name: bool,
    pub surname: Option<usize>,
}

impl Columns {
    pub fn of(header: Option<&Row>, rows: &[&Row]) -> Option<Self> {
        match header {
            Some(header) => Self::by_header(header, rows),
            None => Self::by_cells(rows),
        }
    }

    fn by_header(header: &Row, rows: &[&Row]) -> Option<Self> {
        // On a form that parents fill in, a plain "Name" beside "Child's name" is their own.
        let is_childs = |cell: &str| comparable(cell).starts_with("child") && names_a_column(cell);
        let has_childs: bool = header.filled().any(is_childs);
        let find = |names: &str, least_share: f32| {
            (0..header.cells.len()).find(|&at| {
                let filled = rows
                    .iter()
                    .filter(|row| row.cell(at).contains(char::is_alphabetic));
                is_called(header.cell(at), names)
                    && (!has_childs || is_childs(header.cell(at)))
                    && filled.count() as f32 >= least_share * rows.len() as f32
            })
        };
        let first = find(PREFERRED, 1.0).or_else(|| find(FIRST, 0.5));
        let full = find(FULL, 0.5);
        // Beside "Vorname" or "Prénom", the plain "Name" or "Nom" is the surname.
        let surname = find(SURNAME, 0.0).or(first.and(full));
        Some(Self {
            name: first.or(full)?,
            is_first_name: first.is_some(),
            surname,
        })
    }

    fn by_cells(rows: &[&Row]) -> Option<Self> {
        let width = rows.iter().map(|row| row.cells.len()).max()?;
        let columns: Vec<Column> = columns_of_names(rows);
        let is_shouted = |column: &Column| {
            column.share(|cell| {
                cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase)
            }) > 0.8
        };
        let (name, surname) = match &columns[..] {
            [] if width == 1 => (0, None),
            [] => return None,
            [first, second, ..]
                if second.index == first.index + 1
                    && first.share(|cell| cell.contains(' ')) <= 0.5 =>
            {
                let pairs = rows
                    .iter()
                    .map(|row| (row.cell(first.index), row.cell(second.index)));
                let is_one_inverted_row: bool = rows.len() == 1
                    && is_known_first_name(second.sample[0])
                    && !is_known_first_name(first.sample[0]);
                if (is_shouted(first) && !is_shouted(second))
                    || is_surname_first(pairs)
                    || is_one_inverted_row
                {
                    (second.index, Some(first.index))
                } else {
                    (first.index, Some(second.index))
                }
            }
            // The only other column has the initials that tell namesakes apart.
            [only]
                if width == 2
                    && only.index == 0
                    && rows.iter().all(|row| row.cell(1).chars().count() <= 1) =>
            {
                (0, Some(1))
            }
            [first, ..] => (first.index, None),
        };
        Some(Self {
            name,
            is_first_name: false,
            surname,
        })
    }
}

/// The columns that have a name in most rows, and not the same few again and again.
pub fn columns_of_names<'a>(rows: &[&'a Row]) -> Vec<Column<'a>> {
    let width: usize = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let has_names = |column: &Column| {
        let is_long_name = |cell: &str| is_name(cell) && cell.chars().count() > 1;
        let is_shared: bool = column.filled > 2 && column.distinct * 2 < column.filled;
        column.filled * 2 > rows.len() && column.share(is_long_name) > 0.5 && !is_shared
    };
    let columns = (0..width).filter_map(|at| Column::of(rows, at, ""));
    Vec::from_iter(columns.filter(has_names))
}

/// Whether a cell of `row` names a column of names. A child may be called Child or Last, but then
/// their row also has a number or an address.
pub fn is_header(row: &Row) -> bool {
    let has_data = row
        .filled()
        .any(|cell| cell.contains('@') || cell.parse::<u64>().is_ok());
    !has_data && row.filled().any(names_a_column)
}

pub fn names_a_column(cell: &str) -> bool {
    [PREFERRED, FIRST, SURNAME, FULL]
        .iter()
        .any(|names| is_called(cell, names))
}

/// Whether `cell` is like "Parent's name".
pub fn is_of_parents(cell: &str) -> bool {
    starts_with_one_of(cell, PARENTS)
}

/// Whether `cell` is like "Class 3B" or "Girls".
pub fn is_of_group(cell: &str) -> bool {
    starts_with_one_of(cell, GROUPS)
}

/// Whether `row` is like "Class 3B" or "Teacher: Mrs Jones", and not like "Class 3B, Wren".
pub fn is_label(row: &Row) -> bool {
    let first: &str = row.filled().next().unwrap_or_default();
    let has_label: bool =
        starts_with_one_of(first, LABELS) || is_of_group(first) || is_of_parents(first);
    match row.filled().count() {
        1 => has_label,
        2 => has_label && !first.contains(char::is_numeric),
        _ => false,
    }
}

fn starts_with_one_of(cell: &str, words: &str) -> bool {
    let mut parts = cell.split([' ', ':', '/', '_']).map(comparable);
    let first: String = parts.find(|part| !part.is_empty()).unwrap_or_default();
    words
        .split_whitespace()
        .any(|word| comparable(word) == first)
}

pub fn is_name(cell: &str) -> bool {
    let is_allowed = |c: char| c.is_alphabetic() || is_mark(c) || " -'’.,،\u{200c}".contains(c);
    cell.contains(char::is_alphabetic) && cell.chars().all(is_allowed)
}

fn is_called(cell: &str, names: &str) -> bool {
    if cell.len() > 60 || cell.contains(char::is_numeric) {
        return false;
    }
    // Only its dot tells this first name from the Turkish for "name".
    if cell.trim() == "Adi" {
        return false;
    }
    let cell = comparable(cell);
    let owned = OWNERS
        .iter()
        .filter_map(|owner| cell.strip_prefix(&comparable(owner)));
    let owned = Vec::from_iter(owned);
    names
        .split_whitespace()
        .any(|name| owned.contains(&&*comparable(name)))
}
