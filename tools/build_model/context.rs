//! Learns which neighbours favour which reading, for pairs such as on/no and who/how.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use parlour::translate::pig_latin::features::{Neighbour, cues, key};
use parlour::translate::pig_latin::model::Model;
use parlour::translate::pig_latin::{Case, Ending};
use parlour::translate::words::words;

use crate::counts::rivals;
use crate::fit::Trainer;
use crate::{ModelFile, TODAYS_WORDS};

const PENALTY: f64 = 2.0;
/// A reading seen less often than this gets no cues.
const FEWEST_SIGHTINGS: usize = 5;
/// In the other styles, only common words such as "was" get cues.
const FEWEST_IN_OTHER_STYLES: usize = 100;
const FEWEST_FOR_A_RIVAL: usize = 10;
/// What a sighting counts for there, which keeps their cues few.
const WORTH_IN_OTHER_STYLES: f64 = 0.6;

pub fn learn(books: &[String], model: &Model, file: &mut ModelFile) {
    let mut sightings: BTreeMap<String, usize> = BTreeMap::new();
    for book in books {
        for word in words(book) {
            *sightings.entry(key(&book[word])).or_default() += 1;
        }
    }
    let is_seen = |key: &String, least: usize| sightings.get(key).is_some_and(|&n| n >= least);
    // Old books know nothing of today's words, and would only teach their rivals' neighbours.
    let todays = BTreeSet::from_iter(TODAYS_WORDS.split_whitespace().map(key));
    // Each group of rivals, with what a sighting counts for.
    let contests = |key: &String| {
        let mut seen = BTreeSet::new();
        Vec::from_iter(Ending::ALL.into_iter().filter_map(|ending| {
            let (least, worth) = match ending {
                Ending::Ay => (FEWEST_SIGHTINGS, 1.0),
                _ => (FEWEST_IN_OTHER_STYLES, WORTH_IN_OTHER_STYLES),
            };
            let rivals = rivals(key, ending);
            let known = Vec::from_iter(
                rivals
                    .iter()
                    .filter(|it| is_seen(it, least.min(FEWEST_FOR_A_RIVAL)))
                    .cloned(),
            );
            (known.len() > 1
                && !known.iter().any(|it| todays.contains(it))
                && known.iter().any(|it| is_seen(it, least))
                && seen.insert(known))
            .then_some((rivals, least, worth))
        }))
    };
    let contested: BTreeMap<&String, _> =
        sightings.keys().map(|key| (key, contests(key))).collect();

    // The decoder heeds a word's cues in every style, so every contest must see them.
    let has_cues = |key: &String| {
        let mut contests = contested.get(key).into_iter().flatten();
        contests.any(|(_, least, _)| is_seen(key, *least))
    };

    let mut trainer = Trainer::default();
    for book in books {
        let places: Vec<Range<usize>> = words(book).collect();
        let neighbour = |index: usize| {
            places.get(index).map(|it| Neighbour {
                place: it.clone(),
                word: &book[it.clone()],
            })
        };
        for (index, place) in places.iter().enumerate() {
            let (word, key) = (&book[place.clone()], key(&book[place.clone()]));
            for (rivals, _, worth) in &contested[&key] {
                let cues = cues(
                    book,
                    place,
                    [index.wrapping_sub(1), index + 1, index + 2].map(neighbour),
                );
                let candidates = rivals.iter().zip(model.scores(rivals, Case::of(word))).map(
                    |(rival, score)| {
                        let cues = cues.iter().filter(|_| has_cues(rival));
                        (
                            score,
                            cues.map(|cue| (format!("@{rival}"), cue.clone())).collect(),
                        )
                    },
                );
                if let Some(right) = rivals.iter().position(|rival| *rival == key) {
                    trainer.add(candidates.collect(), right, *worth);
                }
            }
        }
    }
    for ((table, cue), score) in trainer.fit(PENALTY) {
        file.add(&table, score, &cue);
    }
}
