use encoding_rs::{
    ISO_2022_JP, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
    WINDOWS_1254, WINDOWS_1256,
};
use parlour::text::encoding::{DecodedText, Encoding, Unreadable, decode};
use proptest::prelude::*;

use crate::seeded;

fn certain<'a>(text: &'a str, encoding: &'static Encoding) -> Result<DecodedText<'a>, Unreadable> {
    Ok(DecodedText {
        text: text.into(),
        encoding,
        is_guess: false,
    })
}

fn guessed<'a>(text: &'a str, encoding: &'static Encoding) -> Result<DecodedText<'a>, Unreadable> {
    certain(text, encoding).map(|decoded| DecodedText {
        is_guess: true,
        ..decoded
    })
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn a_mark_or_valid_utf8_outranks_a_chosen_code_page() {
    let (text, marked) = ("café سلام 🐷", "\u{feff}café سلام 🐷");
    for chosen in [None, Some(WINDOWS_1252), Some(WINDOWS_1256)] {
        for (bytes, encoding) in [
            (text.into(), UTF_8),
            (marked.into(), UTF_8),
            (utf16(marked, u16::to_le_bytes), UTF_16LE),
            (utf16(marked, u16::to_be_bytes), UTF_16BE),
        ] {
            assert_eq!(decode(&bytes, chosen, None), certain(text, encoding));
        }
    }
    let big = utf16(marked, u16::to_be_bytes);
    assert_eq!(decode(&big, Some(UTF_16LE), None), certain(text, UTF_16BE));
}

#[test]
fn a_chosen_encoding_reads_text_with_no_mark() {
    for (bytes, encoding, text) in [
        (utf16("pig", u16::to_le_bytes), UTF_16LE, "pig"),
        (utf16("سلام", u16::to_be_bytes), UTF_16BE, "سلام"),
        (ISO_2022_JP.encode("ねこ").0.into(), ISO_2022_JP, "ねこ"),
        (b"\xfd\xfe\xfdk".into(), WINDOWS_1254, "ışık"),
        (b"\xfd\xfe\xfdk".into(), WINDOWS_1252, "ýþýk"),
    ] {
        let decoded = decode(&bytes, Some(encoding), None);
        assert_eq!(decoded, certain(text, encoding));
    }
}

#[test]
fn an_old_encoding_is_guessed_and_named() {
    for (encoding, list) in [
        (WINDOWS_1252, "café\n“créée”\n"),
        (WINDOWS_1252, "naïve - too trusting\npound - £1\n"),
        (WINDOWS_1251, "КОШКА\nСОБАКА\nЛОШАДЬ\nКОРОВА\n"),
        (WINDOWS_1251, "кошка\nсобака\nлошадь\nкорова\n"),
        (WINDOWS_1253, "γάτα\nσκύλος\nάλογο\n"),
        (WINDOWS_1256, "word\nأسد\nقطة\nحصان\n"),
    ] {
        let bytes = encoding.encode(list).0;
        assert_eq!(decode(&bytes, None, None), guessed(list, encoding));
    }
}

#[test]
fn a_guess_looks_past_a_long_run_of_ascii() {
    let text = "cat\n".repeat(100_000) + "кошка\nсобака\nлошадь\n";
    let bytes = WINDOWS_1251.encode(&text).0;
    assert!(decode(&bytes, None, None) == guessed(&text, WINDOWS_1251));
}

#[test]
fn the_language_of_the_user_settles_a_close_guess() {
    for (language, encoding, text) in [
        ("ar", WINDOWS_1256, "قط"),
        ("fa", WINDOWS_1256, "قط"),
        ("tr-TR", WINDOWS_1254, "ışık\nkuş"),
        ("cs", WINDOWS_1250, "řeka\nměsto"),
    ] {
        let bytes = encoding.encode(text).0;
        assert_ne!(decode(&bytes, None, Some("en")).unwrap().text, text);
        assert_eq!(
            decode(&bytes, None, Some(language)),
            guessed(text, encoding)
        );
    }
}

#[test]
fn what_cannot_be_read_is_named() {
    for (bytes, cause) in [
        (&b"PK\x03\x04rest"[..], Unreadable::Office),
        (b"\xd0\xcf\x11\xe0rest", Unreadable::Office),
        (b"%PDF-1.7", Unreadable::Document),
        (b"{\\rtf1 cat}", Unreadable::Document),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Unreadable::Binary),
        (b"\xff\xfe\0\0a\0\0\0", Unreadable::Binary),
        (b"p\0i\0g\0", Unreadable::Binary),
        (b"\xff\xfea\0b", Unreadable::Damaged),
        (b"\xef\xbb\xbf\xc3\xa9t\xc3", Unreadable::Damaged),
    ] {
        assert_eq!(decode(bytes, None, None), Err(cause), "{bytes:?}");
    }
    let not_utf8 = decode(b"caf\xe9", Some(UTF_8), None);
    assert_eq!(not_utf8, Err(Unreadable::Damaged));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_guess_loses_no_bytes(bytes: Vec<u8>, language in "ar|fa|\\PC{0,3}") {
        match decode(&bytes, None, Some(&language)) {
            Ok(read) if read.encoding.is_single_byte() => prop_assert_eq!(read.encoding.encode(&read.text).0, &bytes[..]),
            Ok(read) => prop_assert!(!read.text.contains(char::REPLACEMENT_CHARACTER)),
            Err(cause) => prop_assert!(bytes.contains(&0) || cause == Unreadable::Damaged),
        }
    }
}
