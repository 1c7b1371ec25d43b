//! A long translation is shown a page at a time, so that drawing it costs the same at any length.

use std::ops::Range;

use parlour::translate::annotated::Annotated;
use parlour::translate::{Game, Mode, gibberish};

const PAGE_BYTES: usize = 3000;
/// How far a page runs on to end at a space.
const OVERRUN: usize = 100;

/// A word, or what lies between words.
#[derive(Clone, PartialEq, Eq)]
pub struct Piece {
    pub word: Option<usize>,
    pub is_doubtful: bool,
    /// Its text in stretches, each with whether it is an inserted syllable.
    pub stretches: Vec<(String, bool)>,
}

pub fn count(translation: &Annotated) -> usize {
    translation
        .output
        .len()
        .saturating_sub(OVERRUN)
        .div_ceil(PAGE_BYTES)
        .max(1)
}

/// The page that has the byte at `offset`, and how far down it that is, from 0 to 1.
pub fn place(translation: &Annotated, offset: usize) -> (usize, f64) {
    let page = (offset / PAGE_BYTES).min(count(translation) - 1);
    let page = page - usize::from(offset < start(translation, page));
    let (top, bottom) = (start(translation, page), start(translation, page + 1));
    (page, (offset - top) as f64 / (bottom - top).max(1) as f64)
}

fn start(translation: &Annotated, page: usize) -> usize {
    let output = &translation.output;
    if page == 0 || page >= count(translation) {
        return output.len() * usize::from(page > 0);
    }
    let at = output.ceil_char_boundary(page * PAGE_BYTES);
    let mut ahead = output[at..].bytes().take(OVERRUN);
    ahead
        .position(|byte| byte.is_ascii_whitespace())
        .map_or(at, |space| at + space + 1)
}

pub fn pieces(translation: &Annotated, page: usize) -> Vec<Piece> {
    let (mut at, end) = (start(translation, page), start(translation, page + 1));
    let has_syllables = (translation.game, translation.mode) == (Game::Gibberish, Mode::Encode);
    let piece = |range: Range<usize>, word: Option<usize>| {
        let text = &translation.output[range];
        let stretches = if has_syllables {
            gibberish::syllables(text)
        } else {
            vec![(text, false)]
        };
        Piece {
            word,
            is_doubtful: word.is_some_and(|index| translation.words[index].doubtful),
            stretches: stretches
                .into_iter()
                .map(|(text, is_added)| (text.to_owned(), is_added))
                .collect(),
        }
    };
    let first = translation
        .words
        .partition_point(|word| word.output.end <= at);
    let words = translation.words.iter().enumerate().skip(first);
    let mut pieces = Vec::new();
    for (index, word) in words.take_while(|(_, word)| word.output.start < end) {
        let shown = word.output.start.max(at)..word.output.end.min(end);
        pieces.push(piece(at..shown.start, None));
        at = shown.end;
        pieces.push(piece(shown, Some(index)));
    }
    pieces.push(piece(at..end, None));
    pieces
}
