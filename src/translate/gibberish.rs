//! Gibberish of the "idig" kind: "id" goes before every plain vowel.

use crate::text::unicode::is_mark;

const MARKER_LEN: usize = 2;

pub fn encode(text: &str) -> String {
    let mut coded = String::with_capacity(text.len() * 7 / 4);
    let mut copied = 0;
    for at in vowels(text) {
        let is_capital = text.as_bytes()[at].is_ascii_uppercase();
        coded.push_str(&text[copied..at]);
        coded.push_str(if is_capital { "Id" } else { "id" });
        copied = at;
    }
    coded + &text[copied..]
}

pub fn decode(coded: &str) -> String {
    let mut text = String::with_capacity(coded.len());
    let mut copied = 0;
    for at in markers(coded) {
        text.push_str(&coded[copied..at]);
        copied = at + MARKER_LEN;
    }
    text + &coded[copied..]
}

/// Whether encoding the decoded text gives `coded` back, the markers' case aside.
pub fn is_well_formed(coded: &str) -> bool {
    encode(&decode(coded)).eq_ignore_ascii_case(coded)
}

/// `coded` in stretches, each with whether it is an inserted marker.
pub fn syllables(coded: &str) -> Vec<(&str, bool)> {
    let mut stretches = Vec::new();
    let mut copied = 0;
    for at in markers(coded) {
        stretches.push((&coded[copied..at], false));
        copied = at + MARKER_LEN;
        stretches.push((&coded[at..copied], true));
    }
    stretches.push((&coded[copied..], false));
    stretches.retain(|(stretch, _)| !stretch.is_empty());
    stretches
}

fn is_plain_vowel(text: &str, at: usize) -> bool {
    let letter = text.as_bytes().get(at).map(u8::to_ascii_lowercase);
    matches!(letter, Some(b'a' | b'e' | b'i' | b'o' | b'u')) && !text[at + 1..].starts_with(is_mark)
}

fn vowels(text: &str) -> impl Iterator<Item = usize> {
    (0..text.len()).filter(|&at| is_plain_vowel(text, at))
}

/// Where each marker starts. The search resumes after the marker's vowel, so "idea" survives.
fn markers(coded: &str) -> impl Iterator<Item = usize> {
    let bytes = coded.as_bytes();
    let mut resume = 0;
    memchr::memchr2_iter(b'i', b'I', bytes).filter(move |&at| {
        let is_marker = at >= resume
            && matches!(bytes.get(at + 1), Some(b'd' | b'D'))
            && is_plain_vowel(coded, at + MARKER_LEN);
        if is_marker {
            resume = at + MARKER_LEN + 1;
        }
        is_marker
    })
}
