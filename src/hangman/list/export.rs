//! Writes a list as CSV that a spreadsheet shows as text and the reader takes back unchanged.

use csv::{QuoteStyle, WriterBuilder};

use super::WordList;

const GUARD: char = '\'';

impl WordList {
    /// With a byte order mark, without which Excel garbles Arabic.
    pub fn to_csv_file(&self) -> String {
        format!("\u{feff}{}", self.to_csv().replace('\n', "\r\n"))
    }

    pub fn to_csv(&self) -> String {
        let entries = self.entries.iter();
        let rows = entries.map(|it| [&*it.word, &*it.hint, &*it.category]);
        let mut bytes = Vec::new();
        for row in std::iter::once(["word", "hint", "category"]).chain(rows) {
            write_row(row, &mut bytes).expect("writing one row to memory cannot fail");
        }
        String::from_utf8(bytes).expect("the cells are text")
    }
}

fn write_row(cells: [&str; 3], bytes: &mut Vec<u8>) -> csv::Result<()> {
    // Quotes also keep "1. Mai" from reading as a numbered item, and "a;b" as two cells.
    let is_plain = |cell: &&str| cell.chars().all(|c| c.is_alphabetic() || c == ' ');
    let style = if cells.iter().all(is_plain) {
        QuoteStyle::Necessary
    } else {
        QuoteStyle::Always
    };
    let mut writer = WriterBuilder::new().quote_style(style).from_writer(bytes);
    writer.write_record(cells.map(guarded))?;
    Ok(writer.flush()?)
}

fn guarded(text: &str) -> String {
    if needs_guard(text) {
        format!("{GUARD}{text}")
    } else {
        text.to_owned()
    }
}

/// A cell that already starts with the guard gets another, so that one can always be taken off.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches(GUARD)
        .starts_with(['=', '+', '-', '@'])
}

pub fn unguarded(cell: &str) -> &str {
    cell.strip_prefix(GUARD)
        .filter(|rest| needs_guard(rest))
        .unwrap_or(cell)
}
