//! A Word document's paragraphs, lists and tables, as blocks.

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::{attribute, damaged};
use crate::lists::document::MAX_BLOCKS;
use crate::lists::document::block::{Block, Kind};
use crate::lists::error::ListError;
use crate::text::unicode::{is_invisible, tidy};

pub const PATH: &str = "word/document.xml";

#[derive(Default)]
struct Document {
    blocks: Vec<Block>,
    line: usize,
    kind: Option<Kind>,
    text: String,
    /// The bold words that the line starts with.
    bold: String,
    is_run_bold: bool,
    is_run_hidden: bool,
    is_in_text: bool,
    table_depth: usize,
    /// The lines of each cell of the row that is open.
    cells: Vec<Vec<Block>>,
}

pub fn blocks(xml: &str) -> Result<Vec<Block>, ListError> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut document = Document::default();
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                // These hold tab stops, a second copy of a text box, and what was changed or moved.
                "tabs" | "Fallback" | "del" | "moveFrom" | "pPrChange" | "rPrChange" => {
                    reader.read_to_end(tag.name()).map_err(damaged)?;
                }
                _ => document.open(&tag),
            },
            Event::End(tag) => document.close(tag.local_name().as_ref()),
            Event::Text(piece) if document.is_in_text => document.add(&piece.xml10_content()),
            Event::GeneralRef(name) if document.is_in_text => {
                let entity = format!("&{};", name.xml10_content());
                document.add(&html_escape::decode_html_entities(&entity));
            }
            Event::Eof => return Ok(document.blocks),
            _ => {}
        }
        if document.blocks.len() > MAX_BLOCKS {
            return Err(ListError::TooManyRows);
        }
    }
}

impl Document {
    fn open(&mut self, tag: &BytesStart) {
        let value = || attribute(tag, "val").unwrap_or_default();
        let is_on = || !matches!(&*value(), "0" | "false" | "off");
        let is_heading = matches!(self.kind, Some(Kind::Heading(_)));
        match tag.local_name().as_ref() {
            "p" => {
                self.end_line();
                self.kind = None;
            }
            "pStyle" => self.kind = kind_of_style(&value()),
            "outlineLvl" => {
                if let Ok(level @ 0..=8) = value().parse::<usize>() {
                    self.kind = Some(Kind::Heading(level + 1));
                }
            }
            "ilvl" if !is_heading => {
                self.kind = Some(Kind::Item(value().parse::<u8>().unwrap_or(0).into()));
            }
            "r" => {
                self.is_run_bold = false;
                self.is_run_hidden = false;
            }
            "b" => self.is_run_bold = is_on(),
            "vanish" => self.is_run_hidden = is_on(),
            "t" => self.is_in_text = true,
            "tab" => self.add("\t"),
            "noBreakHyphen" => self.add("-"),
            "br" | "cr" if !self.text.is_empty() => {
                self.end_line();
                self.kind = None;
            }
            "tbl" => self.table_depth += 1,
            "tc" if self.table_depth == 1 => self.cells.push(Vec::new()),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "t" => self.is_in_text = false,
            "p" if self.text.is_empty() && self.cells.is_empty() => self.line += 1,
            "p" => self.end_line(),
            "tr" if self.table_depth == 1 => self.end_row(),
            "tbl" => self.table_depth = self.table_depth.saturating_sub(1),
            _ => {}
        }
    }

    fn add(&mut self, piece: &str) {
        if self.is_run_hidden {
            return;
        }
        let piece = piece
            .replace(is_invisible, "")
            .replace(['\u{a0}', '\n', '\r'], " ");
        if self.is_run_bold && self.bold.len() == self.text.len() {
            self.bold.push_str(&piece);
        }
        self.text.push_str(&piece);
    }

    fn end_line(&mut self) {
        let mut text = std::mem::take(&mut self.text);
        let bold = std::mem::take(&mut self.bold);
        if text.trim().is_empty() {
            return;
        }
        let kind = self.kind.unwrap_or(Kind::Text);
        if matches!(kind, Kind::Item(_)) {
            text.insert_str(0, "• ");
        }
        let block = Block::styled(self.line + 1, kind, &text, &bold);
        match self.cells.last_mut() {
            Some(cell) => cell.push(block),
            None => {
                self.line += 1;
                self.blocks.push(block);
            }
        }
    }

    fn end_row(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        // A table whose cells hold whole lists only lays them out side by side.
        let is_list = |cell: &Vec<Block>| cell.len() > 2 || cell.is_empty();
        if cells.len() == 1 || cells.iter().all(is_list) {
            for block in cells.into_iter().flatten() {
                self.line += 1;
                self.blocks.push(Block {
                    line: self.line,
                    ..block
                });
            }
            return;
        }
        let cell_text = |cell: &Vec<Block>| {
            tidy(&Vec::from_iter(cell.iter().map(text_in_cell)).join(" ")) + "\t"
        };
        self.line += 1;
        self.blocks.push(Block {
            line: self.line,
            kind: Kind::Row,
            text: cells.iter().map(cell_text).collect(),
        });
    }
}

/// A number with a cell to itself is kept, since it shows where a second list starts.
fn text_in_cell(block: &Block) -> &str {
    match block.bare() {
        "" => block.text.trim_matches(|c: char| !c.is_numeric()),
        text => text,
    }
}

/// Word names its styles in the language that it runs in, and drops their accents.
fn kind_of_style(style: &str) -> Option<Kind> {
    let style = style.to_lowercase();
    let name = style.trim_end_matches(|c: char| c.is_ascii_digit());
    let level = style[name.len()..].parse::<u8>().unwrap_or(0).into();
    match name {
        "heading" | "title" | "subtitle" | "berschrift" | "titel" | "titre" | "ttulo"
        | "titolo" | "kop" => Some(Kind::Heading(level)),
        "listbullet" | "listnumber" => Some(Kind::Item(level)),
        "toc" => Some(Kind::Note),
        _ => None,
    }
}
