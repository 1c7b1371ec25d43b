//! How far one list has been played. A word is used up by being played, not by being dealt.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::lists::shuffled;
use crate::lists::{Entry, Recap};
use crate::text::Word;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    /// Each word in small letters, with whether it was solved, where that is known.
    pub played: Vec<(String, Option<bool>)>,
    /// Unless this is empty, only these words are in play.
    pub retrying: Vec<String>,
}

impl Deck {
    /// Those of `entries` that are in play.
    pub fn pool<'a>(&self, mut entries: Vec<&'a Entry>) -> Vec<&'a Entry> {
        let retrying = FxHashSet::from_iter(&self.retrying);
        let is_retried = |entry: &Entry| retrying.contains(&key(&entry.word));
        let has_any = !retrying.is_empty() && entries.iter().any(|it| is_retried(it));
        entries.retain(|entry| (!has_any || is_retried(entry)) && Word::is_playable(&entry.word));
        entries
    }

    pub fn fresh<'a>(&self, pool: &[&'a Entry]) -> Vec<&'a Entry> {
        let played = FxHashSet::from_iter(self.played.iter().map(|it| &it.0));
        pool.iter()
            .copied()
            .filter(|it| !played.contains(&key(&it.word)))
            .collect()
    }

    /// A fresh word, other than `last` if there is another.
    pub fn deal<'a>(&self, pool: &[&'a Entry], last: &str, seed: u32) -> Option<&'a Entry> {
        let fresh = shuffled(self.fresh(pool), seed);
        fresh
            .iter()
            .find(|it| key(&it.word) != key(last))
            .or(fresh.first())
            .copied()
    }

    pub fn record(&mut self, word: &str, is_solved: bool) {
        self.forget(word);
        self.played.push((key(word), Some(is_solved)));
    }

    pub fn forget(&mut self, word: &str) {
        let word = key(word);
        self.played.retain(|it| it.0 != word);
    }

    pub fn recap(&self, pool: &[&Entry]) -> Recap {
        let results = FxHashMap::from_iter(self.played.iter().map(|it| (&it.0, it.1)));
        Recap::of(
            pool.iter()
                .filter_map(|it| Some((it.word.clone(), (*results.get(&key(&it.word))?)?))),
        )
    }

    /// Makes the words of `pool` fresh again.
    pub fn reshuffle(&mut self, pool: &[&Entry]) {
        let words = FxHashSet::from_iter(pool.iter().map(|it| key(&it.word)));
        self.played.retain(|it| !words.contains(&it.0));
    }

    /// Narrows the play to those of `pool` that were missed.
    pub fn retry_missed(&mut self, pool: &[&Entry]) {
        self.retrying = self.recap(pool).missed.iter().map(|it| key(it)).collect();
    }
}

/// The same for a list's spelling of a word and a round's.
pub fn key(word: &str) -> String {
    Word::plain_spelling(word).to_lowercase()
}
