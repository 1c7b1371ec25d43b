//! Which names and words should wait for the host.

use rustrict::{CensorStr, Type};

pub const MOST_TEXTS: usize = 1_000;
/// A longer text is not read, and waits for the host.
const MOST_TEXT_BYTES: usize = 1_000;

/// The word list is built at its first use, which should not be a player's arrival.
pub fn warm_up() {
    is_rude("Parlour");
}

pub fn judge(texts: Vec<String>) -> Vec<(String, bool)> {
    let verdict = |text: String| {
        let must_wait = text.len() > MOST_TEXT_BYTES || is_rude(&text);
        (text, must_wait)
    };
    texts.into_iter().map(verdict).collect()
}

fn is_rude(text: &str) -> bool {
    text.is(Type::INAPPROPRIATE)
}
