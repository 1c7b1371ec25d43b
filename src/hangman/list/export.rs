//! Writes a list as CSV that a spreadsheet shows as text and the reader takes back unchanged.

use super::{Entry, WordList};

const GUARD: char = '\'';

impl WordList {
    /// With a byte order mark, without which Excel garbles Arabic.
    pub fn to_csv_file(&self) -> String {
        format!("\u{feff}{}", self.to_csv().replace('\n', "\r\n"))
    }

    pub fn to_csv(&self) -> String {
        let row = |entry: &Entry| {
            let cells = [&entry.word, &entry.hint, &entry.category];
            cells.map(|cell| csv_cell(cell)).join(",") + "\n"
        };
        let rows = self.entries.iter().map(row);
        std::iter::once("word,hint,category\n".to_owned())
            .chain(rows)
            .collect()
    }
}

fn csv_cell(text: &str) -> String {
    let guarded = if needs_guard(text) {
        format!("{GUARD}{text}")
    } else {
        text.to_owned()
    };
    // Quotes also keep "1. Mai" from reading as a numbered item.
    if guarded.contains(|c: char| !c.is_alphabetic() && c != ' ') {
        format!("\"{}\"", guarded.replace('"', "\"\""))
    } else {
        guarded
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
