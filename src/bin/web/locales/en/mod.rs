//! English. This folder also declares each text, so a language that lacks one does not compile.

use super::table::{Language, language};

const LANGUAGE: Language = Language {
    code: "en",
    name: "English",
    is_right_to_left: false,
    zero: '0',
};

fn plural(count: usize, [one, other]: [&'static str; 2]) -> &'static str {
    if count == 1 { one } else { other }
}

sections!(language);
