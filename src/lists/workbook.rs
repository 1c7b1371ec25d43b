//! From one sheet of an .xlsx, .xls or .ods file to a grid.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Sheets, open_workbook_auto_from_rs};
use zip::ZipArchive;

use super::error::{ListError, MAX_COLUMNS, MAX_GRID_ROWS, MAX_UNPACKED_BYTES, OtherFormat};
use super::grid::{Grid, Row};
use super::guess::{Answers, guess};
use super::loose;
use super::markers::without_marker;
use super::marks::{Clues, Line};
use crate::text::unicode::{composed, tidy};

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_packed(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub struct Workbook<'a>(Sheets<Cursor<&'a [u8]>>);

impl<'a> Workbook<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ListError> {
        if bytes.starts_with(ZIP) {
            check_archive(bytes)?;
        }
        open_workbook_auto_from_rs(Cursor::new(bytes))
            .map(Self)
            .map_err(|_| {
                let word_stream =
                    Vec::from_iter("WordDocument".encode_utf16().flat_map(u16::to_le_bytes));
                let is_word = memchr::memmem::find(bytes, &word_stream).is_some();
                if is_word {
                    ListError::OtherFormat(OtherFormat::Word)
                } else {
                    ListError::DamagedWorkbook
                }
            })
    }

    pub fn sheet_names(&self) -> Vec<String> {
        self.0.sheet_names()
    }

    /// The first sheet on show that has anything in it.
    pub fn first_sheet(&mut self) -> usize {
        let is_shown = |(index, sheet): (usize, &calamine::Sheet)| {
            (sheet.visible == SheetVisible::Visible).then_some(index)
        };
        let shown = Vec::from_iter(
            self.0
                .sheets_metadata()
                .iter()
                .enumerate()
                .filter_map(is_shown),
        );
        let has_cells = |index: &usize| {
            self.lines(*index)
                .map_or_else(|it| it != ListError::DamagedWorkbook, |it| !it.is_empty())
        };
        shown.into_iter().find(has_cells).unwrap_or(0)
    }

    pub fn grid(&mut self, sheet: usize, answers: Answers) -> Result<Grid, ListError> {
        guess(self.lines(sheet)?, &[], answers)
    }

    fn lines(&mut self, sheet: usize) -> Result<Vec<Line>, ListError> {
        let name = self
            .sheet_names()
            .into_iter()
            .nth(sheet)
            .ok_or(ListError::NoSuchSheet)?;
        let (mut rows, mut bytes) = (BTreeMap::<u32, Vec<String>>::new(), 0);
        let mut put = |(row, column): (u32, u32), value: &Data| {
            let (text, column) = (composed(&tidy(&value.to_string())), column as usize);
            bytes += text.len() as u64;
            if text.is_empty() {
                return Ok(());
            } else if column >= MAX_COLUMNS {
                return Err(ListError::TooManyColumns);
            } else if rows.len() > MAX_GRID_ROWS {
                return Err(ListError::TooManyRows);
            } else if bytes > MAX_UNPACKED_BYTES {
                return Err(ListError::UnpacksTooLarge);
            }
            let cells = rows.entry(row).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
            Ok(())
        };
        // A range has room for every cell between its corners, however few are filled.
        if let Sheets::Xlsx(xlsx) = &mut self.0 {
            let mut cells = xlsx.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                put(cell.get_position(), &cell.get_value().clone().into())?;
            }
        } else {
            let range = self.0.worksheet_range(&name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                put((top + row as u32, left + column as u32), value)?;
            }
        }
        let is_one_column = rows
            .values()
            .all(|cells| cells.iter().filter(|it| !it.is_empty()).count() == 1);
        Ok(rows
            .into_iter()
            .map(|(row, cells)| line(row as usize + 1, cells, is_one_column))
            .collect())
    }
}

/// A list that was pasted into one column still has its numbers and its dashes.
fn line(line: usize, mut cells: Vec<String>, is_one_column: bool) -> Line {
    let mut clues = Clues::default();
    let first = cells.iter().position(|it| !it.is_empty()).unwrap_or(0);
    if let Some(bare) = without_marker(&cells[first]).filter(|it| !it.is_empty()) {
        (cells[first], clues.has_marker) = (bare.to_owned(), true);
    }
    if let Some(parts) = loose::split(&cells[first], false).filter(|_| is_one_column) {
        cells.splice(first.., parts.iter().map(|it| tidy(it)));
        clues.is_typed = true;
    }
    (
        Row {
            line,
            cells,
            ..Row::default()
        },
        clues,
    )
}

fn damaged<E>(_: E) -> ListError {
    ListError::DamagedWorkbook
}

/// Unpacks it all, since the sizes that an archive declares may be untrue.
fn check_archive(bytes: &[u8]) -> Result<(), ListError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    let is_ods =
        memchr::memmem::find(&bytes[..bytes.len().min(200)], b"opendocument.spreadsheet").is_some();
    let other = [
        (has("word/document.xml"), OtherFormat::Word),
        (has("ppt/presentation.xml"), OtherFormat::PowerPoint),
        (
            has("content.xml")
                && !is_ods
                && memchr::memmem::find(bytes, b"opendocument.text").is_some(),
            OtherFormat::OpenDocument,
        ),
        (
            !has("content.xml") && !has("[Content_Types].xml"),
            OtherFormat::Zip,
        ),
    ];
    if let Some((_, format)) = other.into_iter().find(|it| it.0) {
        return Err(ListError::OtherFormat(format));
    }
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut file.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ListError::UnpacksTooLarge)?;
    }
    Ok(())
}
