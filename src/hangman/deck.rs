//! Deals words so that none repeats until its list is used up.

use rustc_hash::FxHashSet;

use crate::lists::Entry;
use crate::shuffle::shuffled;

/// The words that one list has dealt, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dealt(pub Vec<String>);

impl Dealt {
    /// The next word from `pool`, which is the list or one category of it.
    pub fn deal<'a>(&mut self, pool: &[&'a Entry], seed: u32) -> Option<&'a Entry> {
        let last = self.last().cloned();
        let mut fresh = self.fresh(pool);
        if fresh.is_empty() {
            let used_up: FxHashSet<&str> = pool.iter().map(|entry| &*entry.word).collect();
            self.0.retain(|word| !used_up.contains(&**word));
            fresh = pool.to_vec();
        }
        let fresh = shuffled(fresh, seed);
        let is_a_change = |entry: &&&Entry| Some(&entry.word) != last.as_ref();
        let entry = *fresh.iter().find(is_a_change).or(fresh.first())?;
        self.0.push(entry.word.clone());
        Some(entry)
    }

    pub fn last(&self) -> Option<&String> {
        self.0.last()
    }

    fn fresh<'a>(&self, pool: &[&'a Entry]) -> Vec<&'a Entry> {
        let dealt: FxHashSet<&str> = self.0.iter().map(String::as_str).collect();
        let entries = pool.iter().copied();
        entries.filter(|it| !dealt.contains(&*it.word)).collect()
    }
}
