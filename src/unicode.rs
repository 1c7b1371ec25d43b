//! Facts about single characters that more than one game needs.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

const FIRST_COMBINING_MARK: char = '\u{300}';

pub fn is_mark(c: char) -> bool {
    c >= FIRST_COMBINING_MARK && is_combining_mark(c)
}

/// The letter under any accents: é gives e.
pub fn base_letter(c: char) -> char {
    let mut base = None;
    decompose_canonical(c, |part| {
        base.get_or_insert(part);
    });
    base.unwrap_or(c)
}

pub fn is_latin_letter(c: char) -> bool {
    match c {
        '\0'..='\u{bf}' => c.is_ascii_alphabetic(),
        '×' | '÷' => false,
        // The last two are the Kelvin and Ångström signs, which normalise to letters.
        'À'..='ʯ'
        | 'Ḁ'..='ỿ'
        | 'Ⱡ'..='Ɀ'
        | 'Ꜣ'..='ꞇ'
        | 'Ꞌ'..='ꟿ'
        | 'ﬀ'..='ﬆ'
        | '\u{212a}'
        | '\u{212b}' => true,
        _ => false,
    }
}

pub fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

/// The value of a Western, Arabic or Persian digit.
pub fn digit(c: char) -> Option<u32> {
    let zero = match c {
        '0'..='9' => '0',
        '٠'..='٩' => '٠',
        '۰'..='۹' => '۰',
        _ => return None,
    };
    Some(c as u32 - zero as u32)
}

/// `text` with Arabic and Persian digits as Western ones.
pub fn with_western_digits(text: &str) -> String {
    let western = |c: char| digit(c).and_then(|value| char::from_digit(value, 10));
    text.chars().map(|c| western(c).unwrap_or(c)).collect()
}

/// Direction marks, byte order marks and the like, which pasted text picks up unseen.
pub fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    ) || (c.is_control() && !c.is_whitespace())
}

/// `text` on one line, with single spaces between its words and nothing invisible.
pub fn tidy(text: &str) -> String {
    let visible = text.replace(is_invisible, "");
    visible.split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// A hyphen, or what a word processor turns one into.
pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}
