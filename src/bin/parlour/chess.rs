//! `parlour chess replay`, `export` and `puzzles`.

use std::io::Write;

use parlour::chess::import::{Import, ImportError, MAX_BYTES, import};
use parlour::chess::pgn::{ReadGame, Record};
use parlour::chess::position::Position;
use parlour::chess::puzzle::Theme;
use parlour::chess::puzzle::built_in;

use crate::args::Source;
use crate::input::{read_bytes, text_of};
use crate::outcome::{Exit, exit_code, report, unless_pipe_closed};

pub fn replay(source: &Source, out: &mut dyn Write) -> Exit {
    print_each(source, out, |record| {
        format!("{}\n", record.final_position().diagram())
    })
}

pub fn export(source: &Source, out: &mut dyn Write) -> Exit {
    print_each(source, out, Record::to_string)
}

pub fn puzzles(out: &mut dyn Write) -> Exit {
    for theme in Theme::ALL {
        for (puzzle, number) in built_in::of_theme(theme).zip(1..) {
            let mut record = puzzle.record();
            record.set_tag("Event", format!("{} {number}", theme.name()));
            write!(out, "{record}")?;
        }
    }
    Ok(exit_code(true))
}

/// Reads on after the pipe has closed, so that the exit code speaks for the whole file.
fn print_each(source: &Source, out: &mut dyn Write, written: fn(&Record) -> String) -> Exit {
    let bytes = read_bytes(source, MAX_BYTES, &ImportError::TooLarge)?;
    let text = text_of(source, &bytes)?;
    let mut print = |record: &Record| unless_pipe_closed(out.write_all(written(record).as_bytes()));
    let mut is_clean = true;
    match import(&text)? {
        Import::Position(diagram) => {
            print(&Record::starting_from(Position::from_diagram(&diagram)?))?
        }
        Import::Games(games) => {
            for (
                ReadGame {
                    record,
                    fault,
                    side_faults,
                    notations,
                },
                number,
            ) in games.zip(1..)
            {
                if !notations.is_empty() {
                    let names =
                        Vec::from_iter(notations.iter().map(ToString::to_string)).join(" or ");
                    report(&format_args!(
                        "note: game {number} was read with {names} piece letters"
                    ));
                }
                for error in &side_faults {
                    report(&format_args!(
                        "{error}; the rest of that variation is left out"
                    ));
                }
                is_clean &= fault.is_none() && side_faults.is_empty();
                match fault {
                    Some(error) => report(&error),
                    None => print(&record)?,
                }
            }
        }
    }
    Ok(exit_code(is_clean))
}
