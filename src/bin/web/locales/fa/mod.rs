//! Persian. It is model-written.

use super::table::{Language, language};

const LANGUAGE: Language = Language {
    code: "fa",
    name: "فارسی",
    is_right_to_left: true,
    zero: '۰',
};

/// A noun stays singular after a number.
fn plural(_: usize, [only]: [&'static str; 1]) -> &'static str {
    only
}

sections!(language);
