//! Learns which neighbours favour which reading, for pairs such as on/no and who/how.

use std::collections::BTreeMap;
use std::ops::Range;

use parlour::translate::pig_latin::encode;
use parlour::translate::pig_latin::features::{cues, key};
use parlour::translate::pig_latin::model::Model;
use parlour::translate::words::words;

use crate::ModelFile;
use crate::counts::rivals;
use crate::fit::Trainer;

const PENALTY: f64 = 1.3;
/// A reading seen less often than this gets no cues.
const FEWEST_SIGHTINGS: usize = 5;

pub fn learn(books: &[String], model: &Model, file: &mut ModelFile) {
    let mut sightings: BTreeMap<String, usize> = BTreeMap::new();
    for book in books {
        for word in words(book) {
            *sightings.entry(key(&book[word])).or_default() += 1;
        }
    }
    let is_common = |key: &String| sightings.get(key).is_some_and(|&n| n >= FEWEST_SIGHTINGS);
    let contested: BTreeMap<&String, Vec<String>> = (sightings.keys())
        .map(|key| (key, rivals(key)))
        .filter(|(_, rivals)| rivals.iter().filter(|key| is_common(key)).count() > 1)
        .collect();

    let mut trainer = Trainer::default();
    for book in books {
        let coded = encode(book);
        let places: Vec<Range<usize>> = words(&coded).collect();
        assert_eq!(
            places.len(),
            words(book).count(),
            "encoding keeps each word"
        );
        for (index, word) in words(book).enumerate() {
            let word = &book[word];
            let key = key(word);
            let Some(rivals) = contested.get(&key) else {
                continue;
            };
            let previous = index.checked_sub(1).map(|index| &places[index]);
            let cues = cues(
                &coded,
                previous,
                &places[index],
                [1, 2].map(|ahead| places.get(index + ahead)),
            );
            let scores = model.scores(rivals, word.starts_with(char::is_uppercase));
            let candidates = rivals.iter().zip(scores).map(|(rival, score)| {
                let cues = cues.iter().filter(|_| is_common(rival));
                (
                    score,
                    cues.map(|cue| (format!("@{rival}"), cue.clone())).collect(),
                )
            });
            if let Some(right) = rivals.iter().position(|rival| *rival == key) {
                trainer.add(candidates.collect(), right, 1.0);
            }
        }
    }
    for ((table, cue), score) in trainer.fit(PENALTY) {
        file.add(&table, score, &cue);
    }
}
