//! The phrases that a room is asked to crack.

use crate::shuffle::shuffled;

const BUILT_IN: &str = include_str!("phrases.txt");

/// The host's phrases, a line each and in their order, or else the built-in ones shuffled.
pub fn phrases(pasted: &str, seed: u32) -> Vec<&str> {
    let lines = pasted.split(['\n', '\r']).map(str::trim);
    let own: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    if own.is_empty() {
        shuffled(BUILT_IN.lines().collect(), seed)
    } else {
        own
    }
}
