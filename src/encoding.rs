//! Works out how a file's bytes spell its text. The shells do the decoding, the page with the
//! browser's own decoder.

/// An encoding that people's files come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
    Windows1256,
}

impl Encoding {
    /// The name in the WHATWG Encoding Standard.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Utf8 => "utf-8",
            Self::Utf16Le => "utf-16le",
            Self::Utf16Be => "utf-16be",
            Self::Windows1252 => "windows-1252",
            Self::Windows1256 => "windows-1256",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error(
        "this is a spreadsheet or another Office file (such as .xlsx), not plain text; \
         copy its cells and paste them, or save it as CSV or text"
    )]
    Office,
    #[error("this is a PDF or RTF document, not plain text; copy its text and paste it")]
    Document,
    #[error("this is binary data, not text")]
    Binary,
    #[error("this text is in UTF-32; save it as UTF-8")]
    Utf32,
    #[error("this UTF-16 text is damaged or cut short")]
    DamagedUtf16,
    #[error("this UTF-8 text is damaged on line {line}")]
    DamagedUtf8 { line: usize },
    #[error("this text is in an old encoding that is neither Western nor Arabic; save it as UTF-8")]
    UnknownCodePage,
}

/// The encoding of `bytes`, and the bytes without their byte order mark. `code_page` is the
/// user's word on text that turns out not to be Unicode.
pub fn detect(bytes: &[u8], code_page: Option<Encoding>) -> Result<(Encoding, &[u8]), Unreadable> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Unreadable::Office),
        [b'%', b'P', b'D', b'F', b'-', ..] | [b'{', b'\\', b'r', b't', b'f', ..] => {
            Err(Unreadable::Document)
        }
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(Unreadable::Utf32),
        [0xff, 0xfe, body @ ..] => check_utf16(Encoding::Utf16Le, body),
        [0xfe, 0xff, body @ ..] => check_utf16(Encoding::Utf16Be, body),
        [0xef, 0xbb, 0xbf, body @ ..] => match first_bad_utf8_line(body) {
            None => Ok((Encoding::Utf8, body)),
            Some(line) => Err(Unreadable::DamagedUtf8 { line }),
        },
        _ => match unmarked_utf16(bytes) {
            Some(encoding) => check_utf16(encoding, bytes),
            None => Ok((detect_eight_bit(bytes, code_page)?, bytes)),
        },
    }
}

/// In UTF-16, every other byte of Latin, Greek, Cyrillic or Arabic text is below a tab.
fn unmarked_utf16(bytes: &[u8]) -> Option<Encoding> {
    let units = &bytes.as_chunks::<2>().0[..(bytes.len() / 2).min(1024)];
    let is_high_half = |half: usize| {
        let small = units.iter().filter(|unit| unit[half] < b'\t').count();
        small * 3 > units.len() * 2
    };
    match (is_high_half(0), is_high_half(1)) {
        (false, true) => Some(Encoding::Utf16Le),
        (true, false) => Some(Encoding::Utf16Be),
        _ => None,
    }
}

fn check_utf16(encoding: Encoding, body: &[u8]) -> Result<(Encoding, &[u8]), Unreadable> {
    let (pairs, odd_byte) = body.as_chunks::<2>();
    let units = pairs.iter().map(|&pair| match encoding {
        Encoding::Utf16Be => u16::from_be_bytes(pair),
        _ => u16::from_le_bytes(pair),
    });
    if odd_byte.is_empty() && char::decode_utf16(units).all(|c| c.is_ok()) {
        Ok((encoding, body))
    } else {
        Err(Unreadable::DamagedUtf16)
    }
}

fn first_bad_utf8_line(bytes: &[u8]) -> Option<usize> {
    let good = simdutf8::compat::from_utf8(bytes).err()?.valid_up_to();
    Some(memchr::memchr_iter(b'\n', &bytes[..good]).count() + 1)
}

fn detect_eight_bit(bytes: &[u8], code_page: Option<Encoding>) -> Result<Encoding, Unreadable> {
    if memchr::memchr(0, bytes).is_some() {
        return Err(Unreadable::Binary);
    }
    let Some(line) = first_bad_utf8_line(bytes) else {
        return Ok(Encoding::Utf8);
    };
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    let controls = bytes.iter().filter(|b| matches!(b, 1..=8 | 14..=25));
    if controls.count() * 50 > bytes.len() {
        Err(Unreadable::Binary)
    } else if let Some(chosen) = code_page {
        Ok(chosen)
    } else if good >= bad {
        Err(Unreadable::DamagedUtf8 { line })
    } else {
        detect_code_page(bytes)
    }
}

/// Western text has a high byte here and there in a word; other scripts have whole words of them.
fn detect_code_page(bytes: &[u8]) -> Result<Encoding, Unreadable> {
    // Windows-1256 keeps these for French, where Greek and Cyrillic have common letters.
    let is_french = |b: &&u8| matches!(b, 0xe0 | 0xe2 | 0xe7..=0xeb | 0xee | 0xef | 0xf4 | 0xf9);
    let is_high_letter = |b: &u8| matches!(b, 0x81 | 0x8d | 0x8e | 0x90 | 0x98 | 0xc0..);
    let (mut accents, mut foreign, mut french) = (0, 0, 0);
    for word in bytes.split(|b| !b.is_ascii_alphabetic() && !is_high_letter(b)) {
        if word.len() > 1 && word.iter().all(is_high_letter) {
            foreign += word.len();
            french += word.iter().filter(is_french).count();
        } else {
            accents += word.iter().filter(|b| is_high_letter(b)).count();
        }
    }
    if foreign <= accents {
        Ok(Encoding::Windows1252)
    } else if french * 20 < foreign {
        Ok(Encoding::Windows1256)
    } else {
        Err(Unreadable::UnknownCodePage)
    }
}
