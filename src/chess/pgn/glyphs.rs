//! Annotation symbols and the numbers that PGN gives them.

/// A symbol that ends in another comes before it.
#[rustfmt::skip]
const GLYPHS: [(&str, u8); 34] = [
    ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("!", 1), ("?", 2),
    ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6), ("□", 7), ("∞", 13),
    ("⩲", 14), ("+/=", 14), ("+=", 14), ("⩱", 15), ("=/+", 15), ("=+", 15),
    ("±", 16), ("+/-", 16), ("+/−", 16), ("∓", 17), ("-/+", 17), ("−/+", 17),
    ("+-", 18), ("+−", 18), ("+–", 18), ("-+", 19), ("−+", 19), ("–+", 19),
    ("=", 10), ("⨀", 22), ("↑", 36), ("→", 40),
];

pub fn glyph(nag: u8) -> Option<&'static str> {
    GLYPHS.iter().find(|it| it.1 == nag).map(|it| it.0)
}

/// A move without the symbols after it, and their numbers.
pub fn split_suffixes(mut word: &str) -> (&str, Vec<u8>) {
    let mut nags = Vec::new();
    while !word.ends_with(|c: char| c.is_ascii_alphanumeric()) {
        let mut glyphs = GLYPHS.iter();
        if let Some((rest, nag)) = glyphs.find_map(|(it, nag)| Some((word.strip_suffix(it)?, *nag)))
        {
            nags.push(nag);
            word = rest;
        } else if let Some(rest) = word.strip_suffix(['+', '#']) {
            word = rest;
        } else {
            break;
        }
    }
    nags.reverse();
    (word, nags)
}
