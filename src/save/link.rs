//! A list or a puzzle as the text that a link carries. Like a save, it must open in every later release.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::envelope::{SaveError, Stored, read, write};
use crate::lists::MAX_BYTES;

/// Chat programs drop a `-` or `_` from the end of a link, so a letter ends it.
const END: char = 'z';

pub fn pack(thing: &impl Stored) -> String {
    let text = write(thing);
    format!(
        "{}{END}",
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))
    )
}

/// zlib's checksum shows a link that was cut short or changed.
pub fn unpack<T: Stored>(packed: &str) -> Result<T, SaveError> {
    read(&inflate(packed).ok_or(SaveError::Damaged)?)
}

fn inflate(packed: &str) -> Option<String> {
    let bytes = URL_SAFE_NO_PAD.decode(packed.strip_suffix(END)?).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).ok()?).ok()
}
