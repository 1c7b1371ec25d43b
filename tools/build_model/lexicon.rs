//! Lists the words whose reading, or whose doubt, the model so far gets wrong.

use std::collections::BTreeSet;

use parlour::translate::pig_latin::model::{CAPITAL_COST, DOUBT_MARGIN, Model, Score, UNLISTED};

use crate::ModelFile;
use crate::counts::{Counts, rivals};
use crate::fit::SCORE_PER_NAT;

/// The expected count below which a wrong reading is not worth its bytes.
const WORTH_CORRECTING: f64 = 0.1;
/// The same, for a right reading that is wrongly marked or unmarked as doubtful.
const WORTH_MARKING: f64 = 12.0;

pub fn learn(counts: &Counts, model: &Model, is_title: bool, file: &mut ModelFile) {
    let (table, words) = if is_title {
        ("name", &counts.title)
    } else {
        ("word", &counts.small)
    };
    let expected = |key: &String| -> f64 {
        let small = counts.small.get(key).unwrap_or(&0.0);
        if is_title {
            let share = (-f64::from(CAPITAL_COST) / SCORE_PER_NAT).exp();
            counts.title.get(key).unwrap_or(&0.0) + small * share / 4.0
        } else {
            *small
        }
    };
    let groups: BTreeSet<Vec<String>> = words.keys().map(|key| rivals(key)).collect();
    for keys in groups.iter().filter(|keys| keys.len() > 1) {
        let counts: Vec<f64> = keys.iter().map(expected).collect();
        let wanted: Vec<Score> = counts.iter().map(|&count| score(count)).collect();
        let (right, is_doubtful) = verdict(&wanted);
        let current = model.scores(keys, is_title);
        let (chosen, is_marked) = verdict(&current);
        if (chosen != right && counts[right] - counts[chosen] >= WORTH_CORRECTING)
            || ((is_doubtful || is_marked) && counts[right] >= WORTH_MARKING)
        {
            for (key, &score) in keys.iter().zip(&wanted) {
                if score > UNLISTED {
                    file.add(table, score, key);
                }
            }
        }
    }
}

/// Rounded to half a nat: fewer scores make longer lines, which compress better.
fn score(count: f64) -> Score {
    let halves = (count.ln() * SCORE_PER_NAT / 2.0).round();
    (halves * 2.0).max(f64::from(UNLISTED)) as Score
}

/// The winner, and whether it is doubtful.
fn verdict(scores: &[Score]) -> (usize, bool) {
    let mut order: Vec<usize> = (0..scores.len()).collect();
    order.sort_by_key(|&index| -scores[index]);
    (order[0], scores[order[0]] - scores[order[1]] < DOUBT_MARGIN)
}
