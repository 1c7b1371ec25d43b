//! Tells first names from surnames in a roster with no header.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use super::names::comparable;

/// Common first names. Arabic men's names are not among them, since a father's follows a child's.
static FIRST_NAMES: LazyLock<FxHashSet<String>> = LazyLock::new(|| {
    let names = include_str!("first_names.txt").split_whitespace();
    names.map(comparable).collect()
});

/// Whether `name` starts with a common first name.
pub fn is_known_first_name(name: &str) -> bool {
    let first: &str = name.split(' ').next().unwrap_or_default();
    FIRST_NAMES.contains(&comparable(first))
}

/// Whether the second of each pair is far more often a first name than the first is. Names that
/// repeat tell nothing, since twins share a surname as namesakes share a first name.
pub fn is_surname_first<'a>(pairs: impl Iterator<Item = (&'a str, &'a str)>) -> bool {
    let mut known = [FxHashSet::default(), FxHashSet::default()];
    for (first, second) in pairs {
        for (known, cell) in known.iter_mut().zip([first, second]) {
            let name = cell.split(' ').next().unwrap_or_default();
            known.extend(FIRST_NAMES.get(&comparable(name)));
        }
    }
    let [first, second] = known.map(|names| names.len());
    second >= 2 && second > first * 2
}
