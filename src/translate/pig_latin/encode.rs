use std::ops::Range;

use super::case::Case;
use super::plain::PlainEncoder;
use super::rules::{Rule, split};
use super::style::{Ending, Style};
use crate::translate::addresses;
use crate::translate::words::next_word;

pub fn encode(text: &str) -> String {
    encode_in(Style::default(), text)
}

pub fn encode_in(style: Style, text: &str) -> String {
    let mut out = String::with_capacity(text.len() + text.len() / 2);
    let mut plain = PlainEncoder::new();
    for prose in addresses::prose(text) {
        let mut at = prose.start;
        loop {
            if style == Style::default() {
                at += plain.encode(&text[at..prose.end], &mut out);
            }
            let Some(word) = next_word(&text[..prose.end], at) else {
                break;
            };
            out.push_str(&text[at..word.start]);
            at = word.end;
            encode_word_at(style, text, word, &mut out);
        }
        out.push_str(&text[at..prose.address_end]);
    }
    out
}

pub fn encode_word_at(style: Style, text: &str, word: Range<usize>, out: &mut String) {
    encode_word(style, &text[word.clone()], Case::in_text(text, word), out);
}

pub(super) fn encode_word(style: Style, word: &str, case: Case, out: &mut String) {
    let (moved, rule) = split(word);
    case.rotate(word, moved, if style.hyphen { "-" } else { "" }, out);
    out.push_str(case.suffix(if rule == Rule::Vowel {
        style.ending
    } else {
        Ending::Ay
    }));
}

/// How one word is encoded: "square" is `start` + `rest`, and gives `rest` + `start` + "ay".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps<'a> {
    pub rule: Rule,
    pub plain_start: &'a str,
    pub plain_rest: &'a str,
    pub coded_rest: &'a str,
    pub coded_start: &'a str,
    pub suffix: &'a str,
}

impl<'a> Steps<'a> {
    /// The steps from `plain` to `coded`, its encoding. Both are given so that each keeps its case.
    pub fn between(plain: &'a str, coded: &'a str) -> Option<Self> {
        let (moved, rule) = split(plain);
        let (plain_start, plain_rest) = plain.split_at(moved);
        let is_unmoved = plain_start.is_empty() || plain_rest.is_empty();
        let (stem, suffix) = coded.split_at_checked(if is_unmoved {
            plain.len()
        } else {
            coded.len().checked_sub(2)?
        })?;
        let moved_chars = stem.chars().rev().take(plain_start.chars().count());
        let moved_len: usize = moved_chars.map(char::len_utf8).sum();
        let (coded_rest, coded_start) = stem.split_at(stem.len() - moved_len);
        Some(Self {
            rule,
            plain_start,
            plain_rest,
            coded_rest,
            coded_start,
            suffix,
        })
    }
}
