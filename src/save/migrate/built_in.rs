//! The model-written lists that versions 1 and 2 had. Their saves hold only a seed or a place in
//! them, so neither the entries nor their order may change.

use crate::lists::WordList;
use crate::packs;
use crate::text::Alphabet;

pub fn phrases() -> Vec<&'static str> {
    include_str!("phrases_of_v2.txt").lines().collect()
}

/// The pack differs by one word, which spares the page a second copy.
pub fn picture_words(language: Alphabet) -> WordList {
    let mut list = packs::picture_words(language);
    for entry in &mut list.entries {
        if entry.word == "eyeglasses" {
            entry.word = "glasses".to_owned();
        }
    }
    list
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fingerprint(text: &str) -> u32 {
        let step = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        text.bytes().fold(0, step)
    }

    /// To change the picture pack, first undo the change in `picture_words`, or freeze a copy here.
    #[test]
    fn the_lists_are_as_version_2_had_them() {
        let entries = packs::ALPHABETS.map(|language| picture_words(language).entries);
        let rows = entries.into_iter().flatten();
        let rows = rows.map(|entry| entry.word + &entry.hint + &entry.category);
        assert_eq!(fingerprint(&String::from_iter(rows)), 293_128_986);
        assert_eq!(fingerprint(&phrases().concat()), 2_882_781_986);
    }
}
