//! `parlour chess replay`.

use std::io::Write;

use parlour::chess::import::{Import, ImportError, MAX_BYTES, import};
use parlour::chess::position::Position;

use crate::args::Source;
use crate::input::read_text;
use crate::{Outcome, exit_code, report};

pub fn replay(source: &Source, out: &mut dyn Write) -> Outcome {
    let mut bytes = Vec::new();
    let text = read_text(source, MAX_BYTES, &ImportError::TooLarge, &mut bytes)?;
    let mut is_clean = true;
    match import(&text)? {
        Import::Position(diagram) => {
            writeln!(out, "{}", Position::from_diagram(&diagram)?.diagram())?
        }
        Import::Games(games) => {
            for game in games {
                match game {
                    Ok(record) => writeln!(out, "{}", record.final_position().diagram())?,
                    Err(error) => {
                        report(&error);
                        is_clean = false;
                    }
                }
            }
        }
    }
    Ok(exit_code(is_clean))
}
