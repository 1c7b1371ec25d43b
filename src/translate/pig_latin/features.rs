//! What the model looks at. The decoder and the tool that counts the model share this file.

use std::ops::Range;

use super::rules::sound;
use crate::unicode::is_latin_letter;

/// Longer words are judged by their ends alone.
const LONGEST_WORD: usize = 40;
const LONGEST_AFFIX: usize = 4;

/// A word in small plain letters, as the model lists it.
pub fn key(word: &str) -> String {
    let letter = |c: char| match c {
        '\'' | '’' | 'ʼ' => Some('\''),
        _ => is_latin_letter(c).then(|| char::from(sound(c))),
    };
    word.chars().filter_map(letter).collect()
}

/// A name is spelled alike with and without its "'s".
pub fn without_possessive(key: &str) -> &str {
    key.strip_suffix("'s").unwrap_or(key)
}

/// The first and the last few letters of `key`, as (is a start, letters).
pub fn affixes(key: &str) -> impl Iterator<Item = (bool, &str)> {
    (1..=LONGEST_AFFIX.min(key.len()))
        .flat_map(move |len| [(true, &key[..len]), (false, &key[key.len() - len..])])
}

/// What stands on each side of a coded word: a neighbour's coded stem, or a kind of punctuation.
/// Neighbours are left coded, so one wrong reading never causes another.
pub fn cues(
    text: &str,
    previous: Option<&Range<usize>>,
    word: &Range<usize>,
    [next, after_next]: [Option<&Range<usize>>; 2],
) -> [String; 4] {
    let cue = |gap: &str, neighbour: &str| -> String {
        if gap.contains(['.', '!', '?', '“', '"']) {
            ".".into()
        } else if gap == "-" {
            "-".into()
        } else if !gap.trim().is_empty() || neighbour.len() > LONGEST_WORD {
            ",".into()
        } else {
            let key = key(neighbour);
            key.strip_suffix("ay").unwrap_or(&key).into()
        }
    };
    let before = previous.map_or(".".into(), |other| {
        cue(&text[other.end..word.start], &text[other.clone()])
    });
    let following =
        |first: Option<&Range<usize>>, second: Option<&Range<usize>>| match (first, second) {
            (Some(first), Some(second)) => {
                cue(&text[first.end..second.start], &text[second.clone()])
            }
            _ => ".".into(),
        };
    let (after, further) = (following(Some(word), next), following(next, after_next));
    let place = match (text[word.clone()].starts_with(char::is_uppercase), &*before) {
        (false, _) => "=small",
        (true, ".") => "=opening",
        (true, _) => "=capital",
    };
    [
        format!("<{before}"),
        format!(">{after}"),
        format!(">{after}>{further}"),
        place.into(),
    ]
}
