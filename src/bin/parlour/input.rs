//! Reads a file or stdin as text, in whatever encoding it was saved.

use std::borrow::Cow;
use std::error::Error;
use std::fs::File;
use std::io::{self, Read};

use parlour::encoding::{self, Encoding, Unreadable};

use crate::args::Source;
use crate::outcome::report;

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
    decode(bytes, source.encoding).map_err(|cause| match cause {
        Unreadable::Binary => named(&cause) + " (such as --encoding utf-16le)",
        _ => named(&cause),
    })
}

/// Names the encoding on stderr when it is a guess.
pub fn decode<'a>(
    bytes: &'a [u8],
    chosen: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, Unreadable> {
    let decoded = encoding::decode(bytes, chosen, None)?;
    if decoded.is_guess {
        report(&format_args!(
            "note: the input is not UTF-8, and was read as {}; if that is wrong, use --encoding LABEL",
            decoded.encoding.name()
        ));
    }
    Ok(decoded.text)
}
