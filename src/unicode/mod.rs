//! Facts about single characters that more than one game needs.

mod normal;

use std::sync::LazyLock;

use unicode_segmentation::UnicodeSegmentation;

use normal::{Form, normalised};

const FIRST_COMBINING_MARK: char = '\u{300}';

pub fn composed(text: &str) -> String {
    normalised(text, Form::Composed)
}

/// The letters that a ligature or a presentation form stands for.
pub fn expanded(c: char) -> String {
    normalised(c.encode_utf8(&mut [0; 4]), Form::Plain)
}

/// Whether `c` is drawn on the letter before it.
pub fn is_mark(c: char) -> bool {
    match c {
        // Joiners and skin tones cling to what is before them too, but are not marks.
        ..FIRST_COMBINING_MARK | '\u{2000}'..='\u{206f}' | '🏻'..='🏿' => false,
        FIRST_COMBINING_MARK..='\u{36f}' => true,
        _ => {
            let mut pair = [b'a'; 5];
            let len = 1 + c.encode_utf8(&mut pair[1..]).len();
            str::from_utf8(&pair[..len]).is_ok_and(|pair| pair.graphemes(true).nth(1).is_none())
        }
    }
}

/// The letter under any accents: é gives e.
pub fn base_letter(c: char) -> char {
    fn decompose(c: char) -> char {
        let parts = normalised(c.encode_utf8(&mut [0; 4]), Form::Decomposed);
        parts.chars().next().unwrap_or(c)
    }
    // Pig Latin asks for the letters of European languages once a word.
    static EUROPEAN: LazyLock<Vec<char>> = LazyLock::new(|| ('\0'..='ſ').map(decompose).collect());
    EUROPEAN
        .get(c as usize)
        .copied()
        .unwrap_or_else(|| decompose(c))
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
