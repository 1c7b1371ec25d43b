//! Reads a file or stdin as text, in whatever encoding it was saved.

use std::borrow::Cow;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read};

use parlour::encoding::{Encoding, Unreadable, detect};

use crate::args::{CodePage, Source};

/// Stops reading at `limit` bytes, so that a huge or endless input is refused quickly.
/// The text may borrow from `bytes`, which it is read into.
pub fn read_text<'a>(
    source: &Source,
    limit: usize,
    too_large: &dyn Error,
    bytes: &'a mut Vec<u8>,
) -> Result<Cow<'a, str>, String> {
    let path = source.file.as_ref().filter(|path| path.as_os_str() != "-");
    let named = |cause: &dyn Error| match path {
        Some(path) => format!("{}: {cause}", path.display()),
        None => cause.to_string(),
    };
    let reader: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path).map_err(|cause| named(&cause))?),
        None => Box::new(io::stdin()),
    };
    let read = reader.take(limit as u64 + 1).read_to_end(bytes);
    if read.map_err(|cause| named(&cause))? > limit {
        return Err(named(too_large));
    }
    decode(bytes, source.encoding).map_err(|cause| named(&cause))
}

pub fn decode(bytes: &[u8], code_page: Option<CodePage>) -> Result<Cow<'_, str>, Unreadable> {
    let code_page = code_page.map(|it| match it {
        CodePage::Western => Encoding::Windows1252,
        CodePage::Arabic => Encoding::Windows1256,
    });
    let (encoding, body) = detect(bytes, code_page)?;
    let decoder = match encoding {
        Encoding::Utf8 => encoding_rs::UTF_8,
        Encoding::Utf16Le => encoding_rs::UTF_16LE,
        Encoding::Utf16Be => encoding_rs::UTF_16BE,
        Encoding::Windows1252 => encoding_rs::WINDOWS_1252,
        Encoding::Windows1256 => encoding_rs::WINDOWS_1256,
    };
    Ok(decoder.decode_without_bom_handling(body).0)
}
