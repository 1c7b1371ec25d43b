//! Learns how English words start and end, for words that the model does not list.

use parlour::translate::pig_latin::features::affixes;
use parlour::translate::pig_latin::{Case, Ending};

use crate::ModelFile;
use crate::counts::{Counts, rivals};
use crate::fit::{Feature, Trainer};

const PENALTY: f64 = 2.0;
/// What a word counts for in each style but the default.
const OTHER_STYLES: f64 = 0.15;

pub fn learn(counts: &Counts, file: &mut ModelFile) {
    let mut trainer = Trainer::default();
    for (words, is_title) in [
        (counts.of(Case::Lower), false),
        (counts.of(Case::Title), true),
    ] {
        for (key, count) in words {
            let is_name = is_title && !counts.of(Case::Lower).contains_key(key);
            let mut groups = Vec::from(Ending::ALL.map(|ending| rivals(key, ending)));
            groups.dedup();
            for (rivals, share) in
                groups
                    .into_iter()
                    .zip([1.0, OTHER_STYLES, OTHER_STYLES, OTHER_STYLES])
            {
                let right = rivals.iter().position(|rival| rival == key);
                if let (Some(right), true) = (right, rivals.len() > 1 && is_title == is_name) {
                    let candidates = rivals.iter().map(|rival| (0, features(rival, is_title)));
                    // Unlisted words are rare ones, so a common word counts for little more.
                    trainer.add(
                        candidates.collect(),
                        right,
                        share * count.powf(0.25).min(2.0),
                    );
                }
            }
        }
    }
    for ((table, affix), score) in trainer.fit(PENALTY) {
        file.add(&table, score, &affix);
    }
}

fn features(key: &str, is_title: bool) -> Vec<Feature> {
    let tables = &[["end", "start"], ["End", "Start"]][..=usize::from(is_title)];
    affixes(key)
        .flat_map(|(is_start, affix)| {
            let names = tables.iter().map(move |ends| ends[usize::from(is_start)]);
            names.map(move |name| (name.to_owned(), affix.to_owned()))
        })
        .collect()
}
