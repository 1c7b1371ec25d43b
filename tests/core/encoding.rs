use parlour::encoding::{Encoding, Unreadable, detect};

fn detected(bytes: &[u8]) -> Result<Encoding, Unreadable> {
    detect(bytes, None).map(|(encoding, _)| encoding)
}

#[test]
fn unicode_is_recognised_with_or_without_a_mark() {
    assert_eq!(
        detect(b"\xef\xbb\xbfpig", None),
        Ok((Encoding::Utf8, &b"pig"[..]))
    );
    for text in ["café au lait", "سلام دنیا", "\u{feff}🐷"] {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        assert_eq!(detected(&little), Ok(Encoding::Utf16Le));
        assert_eq!(detected(&big), Ok(Encoding::Utf16Be));
    }
}

#[test]
fn code_pages_are_told_apart() {
    assert_eq!(
        detected(b"caf\xe9 \x93cr\xe9\xe9e\x94"),
        Ok(Encoding::Windows1252)
    );
    assert_eq!(
        detected(b"word\n\xc3\xd3\xcf\n\xde\xd8\xc9"),
        Ok(Encoding::Windows1256)
    );
    let russian = b"\xea\xee\xf8\xea\xe0";
    assert_eq!(detected(russian), Err(Unreadable::UnknownCodePage));
    assert_eq!(
        detect(russian, Some(Encoding::Windows1252)).unwrap().0,
        Encoding::Windows1252
    );
}

#[test]
fn what_cannot_be_read_is_named() {
    assert_eq!(detected(b"PK\x03\x04rest"), Err(Unreadable::Office));
    assert_eq!(detected(b"%PDF-1.7"), Err(Unreadable::Document));
    assert_eq!(
        detected(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
        Err(Unreadable::Binary)
    );
    assert_eq!(detected(b"\xff\xfe\0\0a\0\0\0"), Err(Unreadable::Utf32));
    assert_eq!(detected(b"\xff\xfea\0b"), Err(Unreadable::DamagedUtf16));
    assert_eq!(
        detected(b"\xc3\xa9t\xc3\xa9\n\xc3"),
        Err(Unreadable::DamagedUtf8 { line: 2 })
    );
}
