//! A list or some puzzles as the text that a link carries. Like a save, it must open in every later release.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::envelope::{SaveError, Stored, open, parse, write};
use crate::chess::puzzle::{Puzzle, PuzzleSet};
use crate::lists::{ListError, MAX_BYTES, MAX_ROWS, WordList};

/// Chat programs drop a `-` or `_` from the end of a link, so a letter ends it.
const END: char = 'z';

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum LinkError {
    Save(SaveError),
    /// It is past a limit that a file of words has too.
    Limit(ListError),
}

pub fn pack(value: &impl Stored) -> String {
    let packed = compress_to_vec_zlib(write(value).as_bytes(), 9);
    format!("{}{END}", URL_SAFE_NO_PAD.encode(packed))
}

pub fn unpack_list(packed: &str) -> Result<WordList, LinkError> {
    match unpack::<WordList>(packed)? {
        list if list.entries.is_empty() => Err(ListError::Empty.into()),
        list if list.entries.len() > MAX_ROWS => Err(ListError::TooManyRows.into()),
        list => Ok(list),
    }
}

pub fn unpack_puzzle(packed: &str) -> Result<Puzzle, LinkError> {
    unpack(packed)
}

pub fn unpack_puzzles(packed: &str) -> Result<PuzzleSet, LinkError> {
    unpack(packed)
}

/// Links began with version 2, and the shapes that they carry still read that version's.
fn unpack<T: Stored>(packed: &str) -> Result<T, LinkError> {
    let text = inflate(packed)?;
    let (_, data) = open(&text)?;
    Ok(T::from_shape(parse(data)?).ok_or(SaveError::Damaged)?)
}

/// zlib's checksum shows a link that was cut short or changed.
fn inflate(packed: &str) -> Result<String, LinkError> {
    let encoded = packed.strip_suffix(END).ok_or(SaveError::Damaged)?;
    let bytes = URL_SAFE_NO_PAD
        .decode(encoded)
        .map_err(|_| SaveError::Damaged)?;
    match decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES) {
        Ok(bytes) => Ok(String::from_utf8(bytes).map_err(|_| SaveError::Damaged)?),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(ListError::TooLarge.into()),
        Err(_) => Err(SaveError::Damaged.into()),
    }
}
