//! Chooses the likeliest reading of each coded word.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::case::Case;
use super::features::{cues, key};
use super::model::{DOUBT_MARGIN, ENGLISH, Score, Table};
use super::obscene::is_obscene;
use super::reverse::reversals;
use crate::translate::words::words;

/// These bound the memory of a text in which every word is new, or one is huge.
const MOST_REMEMBERED: usize = 100_000;
const LONGEST_REMEMBERED: usize = 1000;

struct Reading {
    word: String,
    score: Score,
    cues: Option<&'static Table<'static>>,
}

pub fn decode(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let mut copied = 0;
    Decoder::default().decode_each(text, &mut |word, reading, _| {
        out.push_str(&text[copied..word.start]);
        out.push_str(reading);
        copied = word.end;
    });
    out + &text[copied..]
}

/// Remembers the words that it has ranked, so that typing costs only the new ones.
#[derive(Default)]
pub struct Decoder(FxHashMap<String, Vec<Reading>>);

impl Decoder {
    /// Calls `found` for each Pig Latin word with its place, its reading and whether that is in doubt.
    pub fn decode_each(&mut self, text: &str, found: &mut dyn FnMut(Range<usize>, &str, bool)) {
        let mut words = words(text).fuse();
        let mut previous = None;
        let mut ahead = [words.next(), words.next()];
        while let [Some(word), next] = ahead {
            ahead = [next, words.next()];
            let readings = self.ranked(&text[word.clone()]);
            let in_context = readings.iter().any(|reading| reading.cues.is_some());
            let cues = in_context.then(|| {
                cues(
                    text,
                    previous.as_ref(),
                    &word,
                    ahead.each_ref().map(Option::as_ref),
                )
            });
            if let Some((best, margin)) = best(readings, cues.as_ref().map_or(&[], |cues| cues)) {
                found(word.clone(), best, margin < DOUBT_MARGIN);
            }
            previous = Some(word);
        }
    }

    fn ranked(&mut self, coded: &str) -> &[Reading] {
        if !self.0.contains_key(coded) {
            if self.0.len() == MOST_REMEMBERED || coded.len() > LONGEST_REMEMBERED {
                self.0.clear();
            }
            self.0.insert(coded.to_owned(), ranked(coded));
        }
        &self.0[coded]
    }
}

/// The clean readings of one coded word, the likeliest first.
pub fn readings(coded: &str) -> Vec<String> {
    let ranked = ranked(coded).into_iter();
    ranked.map(|reading| reading.word).collect()
}

/// The winning reading, and its lead over the runner-up.
fn best<'a>(readings: &'a [Reading], cues: &[String]) -> Option<(&'a str, Score)> {
    let score = |reading: &Reading| -> Score {
        let weight = |cue: &String| reading.cues?.get(cue.as_str());
        reading.score + cues.iter().filter_map(weight).sum::<Score>()
    };
    let (first, others) = readings.split_first()?;
    let (mut winner, mut top, mut margin) = (first, score(first), Score::MAX);
    for reading in others {
        let lead = score(reading) - top;
        if lead > 0 {
            (winner, top, margin) = (reading, top + lead, lead);
        } else {
            margin = margin.min(-lead);
        }
    }
    Some((&winner.word, margin))
}

fn ranked(coded: &str) -> Vec<Reading> {
    let is_title = Case::of(coded) == Case::Title;
    let mut words = reversals(coded);
    let is_clean = |word: &String| !is_obscene(&key(word), is_title);
    if words.iter().any(is_clean) {
        words.retain(is_clean);
    }
    let keys: Vec<String> = words.iter().map(|word| key(word)).collect();
    let scores = ENGLISH.scores(&keys, is_title);
    let mut readings: Vec<Reading> = Vec::new();
    for ((word, score), key) in words.into_iter().zip(scores).zip(&keys) {
        let rank = readings.partition_point(|other| other.score >= score);
        let cues = ENGLISH.cues(key);
        readings.insert(rank, Reading { word, score, cues });
    }
    readings
}
