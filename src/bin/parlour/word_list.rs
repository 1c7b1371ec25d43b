//! `parlour hangman list`.

use std::io::Write;

use parlour::hangman::list::{self, Answers, Entry, ListError};

use crate::args::{Cells, FirstRow, List};
use crate::input::read_text;
use crate::outcome::{Outcome, exit_code, report};

pub fn print(options: &List, out: &mut dyn Write) -> Outcome {
    let mut bytes = Vec::new();
    let text = read_text(
        &options.source,
        list::MAX_BYTES,
        &ListError::TooLarge,
        &mut bytes,
    )?;
    let answers = Answers {
        first_row_is_title: options.first_row.map(|it| it == FirstRow::Title),
        every_cell_is_a_word: options.cells.map(|it| it == Cells::Words),
    };
    let reading = list::read(&text, answers)?;
    for Entry {
        word,
        hint,
        category,
    } in &reading.entries
    {
        writeln!(out, "{word}\t{hint}\t{category}")?;
    }
    if let (None, Some(is_title)) = (options.first_row, reading.assumed.first_row_is_title) {
        report(&match is_title {
            true => {
                "note: the first row was read as a title; if it is a word, use --first-row word"
            }
            false => {
                "note: the first row was read as a word; if it is a title, use --first-row title"
            }
        });
    }
    if let (None, Some(are_words)) = (options.cells, reading.assumed.every_cell_is_a_word) {
        report(&match are_words {
            true => "note: every cell was read as a word; for hints, use --cells columns",
            false => {
                "note: cells were read as word, hint and category; for words, use --cells words"
            }
        });
    }
    for bad_row in &reading.bad_rows {
        report(bad_row);
    }
    Ok(exit_code(reading.bad_rows.is_empty()))
}
