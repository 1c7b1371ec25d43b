//! Arabic. It is model-written.

use super::table::{Language, language};

/// Many Arab countries use Western digits, and so does chess.
const LANGUAGE: Language = Language {
    code: "ar",
    name: "العربية",
    is_right_to_left: true,
    zero: '0',
};

fn plural(count: usize, [zero, one, two, few, many, other]: [&'static str; 6]) -> &'static str {
    match (count, count % 100) {
        (0, _) => zero,
        (1, _) => one,
        (2, _) => two,
        (_, 3..=10) => few,
        (_, 11..) => many,
        _ => other,
    }
}

sections!(language);
