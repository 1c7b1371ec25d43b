//! `parlour hangman list`.

use std::error::Error;
use std::io::Write;
use std::panic;

use parlour::lists::grid::{Assumption, Grid};
use parlour::lists::reading::{Account, Fate};
use parlour::lists::workbook::{self, Workbook};
use parlour::lists::{self, Answers, Entry, ListError};

use crate::args::{CellsFlag, FirstRow, List};
use crate::input::{read_bytes, text_of};
use crate::outcome::{Exit, exit_code, report, unless_pipe_closed};

/// How many rows of each kind are named.
const MOST_NAMED: usize = 10;

pub fn print(options: &List, out: &mut dyn Write) -> Exit {
    let bytes = read_bytes(&options.source, lists::MAX_BYTES, &ListError::TooLarge)?;
    let answers = Answers {
        first_row_is_title: options.first_row.map(|it| it == FirstRow::Title),
        every_cell_is_a_word: options.cells.map(|it| it == CellsFlag::Words),
    };
    let mut grid = match workbook::is_packed(&bytes) {
        true => read_workbook(&bytes, options.sheet.as_deref(), answers)?,
        false => lists::grid_of_text(&text_of(&options.source, &bytes)?, answers)?,
    };
    if let Some(roles) = &options.columns {
        grid.set_roles(roles);
    }
    let account = grid.account();
    if let Err(cause) = account.check() {
        report(&summary(&account));
        return Err(cause.into());
    }
    for (
        item,
        Entry {
            word,
            hint,
            category,
        },
    ) in grid.entries()
    {
        match item.error {
            None => unless_pipe_closed(writeln!(out, "{word}\t{hint}\t{category}"))?,
            Some(cause) => report(&format_args!("row {}: {cause}", grid.rows[item.row].line)),
        }
    }
    grid.assumptions.iter().for_each(|it| report(&note(*it)));
    if grid.roles.len() > 1 && options.columns.is_none() {
        let roles = Vec::from_iter(grid.roles.iter().map(|role| role.name())).join(",");
        report(&format_args!("note: read as --columns {roles}"));
    }
    name_rows_left_out(&grid, &account);
    report(&summary(&account));
    Ok(exit_code(account.count(Fate::Unplayable) == 0))
}

fn read_workbook(
    bytes: &[u8],
    wanted: Option<&str>,
    answers: Answers,
) -> Result<Grid, Box<dyn Error>> {
    let read = || -> Result<Grid, String> {
        let mut workbook = Workbook::open(bytes).map_err(|it| it.to_string())?;
        let names = workbook.sheet_names();
        let by_name = |wanted: &str| {
            names
                .iter()
                .position(|name| name.to_lowercase() == wanted.to_lowercase())
        };
        let by_number = |wanted: &str| {
            wanted
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|it| *it < names.len())
        };
        let sheet = match wanted {
            None => workbook.first_sheet(),
            Some(wanted) => (by_name(wanted).or(by_number(wanted))).ok_or_else(|| {
                format!("{}; it has: {}", ListError::NoSuchSheet, names.join(", "))
            })?,
        };
        if wanted.is_none() && names.len() > 1 {
            let (name, all) = (&names[sheet], names.join(", "));
            report(&format_args!(
                "note: the sheet \"{name}\" was read; --sheet takes any of: {all}"
            ));
        }
        workbook.grid(sheet, answers).map_err(|it| it.to_string())
    };
    // calamine panics on some damaged files.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let grid = panic::catch_unwind(read);
    panic::set_hook(usual_hook);
    Ok(grid.map_err(|_| ListError::DamagedWorkbook)??)
}

fn note(assumption: Assumption) -> &'static str {
    match assumption {
        Assumption::FirstRowLeftOut => {
            "note: the first row was read as a title or a header; if it is a word, use --first-row word"
        }
        Assumption::FirstRowIsAWord => {
            "note: the first row was read as a word; if it is a title, use --first-row title"
        }
        Assumption::CellsAreWords => {
            "note: every cell was read as a word; for hints, use --cells columns"
        }
        Assumption::CellsAreColumns => {
            "note: cells were read as word, hint and category; for words, use --cells words"
        }
    }
}

fn name_rows_left_out(grid: &Grid, account: &Account) {
    for fate in [Fate::Title, Fate::Header, Fate::Note, Fate::Repeat] {
        let items = account.0.iter().filter(|item| item.fate == fate);
        let lines = Vec::from_iter(
            items
                .take(MOST_NAMED)
                .map(|item| grid.rows[item.row].line.to_string()),
        );
        let more = if account.count(fate) > MOST_NAMED {
            ", …"
        } else {
            ""
        };
        if !lines.is_empty() {
            report(&format_args!(
                "note: left out as a {}: line {}{more}",
                noun(fate),
                lines.join(", ")
            ));
        }
    }
}

fn noun(fate: Fate) -> &'static str {
    [
        "word", "title", "header", "heading", "note", "repeat", "row",
    ][fate as usize]
}

/// Such as "24 words; 1 title and 1 header left out; 2 repeats; 1 row cannot be played".
fn summary(account: &Account) -> String {
    let counted = |fate: Fate| match account.count(fate) {
        0 if fate != Fate::Word => None,
        1 => Some(format!("1 {}", noun(fate))),
        count => Some(format!("{count} {}s", noun(fate))),
    };
    let left_out = Vec::from_iter(
        [Fate::Title, Fate::Header, Fate::Note]
            .into_iter()
            .filter_map(counted),
    );
    let parts = [
        counted(Fate::Word),
        (!left_out.is_empty()).then(|| left_out.join(" and ") + " left out"),
        counted(Fate::Heading).map(|it| it + " read as categories"),
        counted(Fate::Repeat),
        counted(Fate::Unplayable).map(|it| it + " cannot be played"),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("; ")
}
