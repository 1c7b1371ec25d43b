//! Cuts a stream into JSON requests without parsing them, so that a broken one spoils only itself.
//! A request may share a line with others, or be spread over several.

use std::io::{self, BufRead};

use parlour::translate::{MAX_BYTES, Refusal};

/// Escapes make a request longer than its text.
const MAX_REQUEST_BYTES: usize = 2 * MAX_BYTES;

#[derive(Default)]
struct Scanner {
    bytes: Vec<u8>,
    depth: usize,
    is_in_string: bool,
    is_escaped: bool,
    is_line_start: bool,
}

enum Cut {
    NotYet,
    Before,
    After,
}

impl Scanner {
    fn take(&mut self, byte: u8) -> Cut {
        let is_byte_order_mark = matches!(byte, 0xef | 0xbb | 0xbf);
        if self.bytes.is_empty() && (byte.is_ascii_whitespace() || is_byte_order_mark) {
            return Cut::NotYet;
        }
        // A brace in the first column starts a request, even if the last was cut short.
        if std::mem::replace(&mut self.is_line_start, byte == b'\n') && byte == b'{' {
            return Cut::Before;
        }
        if self.bytes.len() <= MAX_REQUEST_BYTES {
            self.bytes.push(byte);
        }
        let is_escaped = std::mem::take(&mut self.is_escaped);
        let is_bracketed = matches!(self.bytes[0], b'{' | b'[');
        match (byte, self.is_in_string) {
            (b'\n', is_in_string) if is_in_string || !is_bracketed => return Cut::After,
            (b'\\', true) => self.is_escaped = !is_escaped,
            (b'"', _) if !is_escaped => self.is_in_string ^= true,
            (b'{' | b'[', false) => self.depth += 1,
            (b'}' | b']', false) if is_bracketed && self.depth == 1 => return Cut::After,
            (b'}' | b']', false) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        Cut::NotYet
    }
}

/// `None` at the end of the input.
pub fn next_request(input: &mut dyn BufRead) -> io::Result<Option<Result<Vec<u8>, Refusal>>> {
    let mut scanner = Scanner::default();
    loop {
        let buffer = input.fill_buf()?;
        let available = buffer.len();
        let cut = (buffer.iter().enumerate()).find_map(|(at, &byte)| match scanner.take(byte) {
            Cut::NotYet => None,
            Cut::Before => Some(at),
            Cut::After => Some(at + 1),
        });
        input.consume(cut.unwrap_or(available));
        if cut.is_some() || available == 0 {
            return Ok(match scanner.bytes.len() {
                0 => None,
                1..=MAX_REQUEST_BYTES => Some(Ok(scanner.bytes)),
                _ => Some(Err(Refusal::TooLong)),
            });
        }
    }
}
