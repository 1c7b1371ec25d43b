//! Lists the words whose reading, or whose doubt, the model so far gets wrong.

use std::collections::BTreeSet;

use parlour::translate::pig_latin::model::{
    CAPITAL_COST, DOUBT_MARGIN, LogOdds, Model, SCORE_PER_NAT, UNLISTED,
};
use parlour::translate::pig_latin::{Case, Ending, Rule, split};

use crate::ModelFile;
use crate::counts::{Counts, rivals};

/// By ending, the expected count below which a wrong reading is not worth its bytes.
const WORTH_CORRECTING: [f64; 4] = [0.4, 2.0, 2.0, 2.0];
/// The same, for a right reading that is wrongly marked or unmarked as doubtful.
const WORTH_MARKING: [f64; 4] = [30.0, 100.0, 100.0, 100.0];
/// The same, for a word that helps to tell a text's style.
const WORTH_WITNESSING: f64 = 120.0;

/// "isway" shows its style only if "is" is known to be common, and "antway" shows none only if "want" is.
pub fn list_witnesses(counts: &Counts, file: &mut ModelFile) {
    for (key, &count) in counts.of(Case::Lower) {
        let is_witness =
            split(key).1 == Rule::Vowel || key[..split(key).0].ends_with(['w', 'y', 'h']);
        if is_witness && count >= WORTH_WITNESSING {
            file.add("word", score(count), key);
        }
    }
}

pub fn learn(counts: &Counts, model: &Model, case: Case, ending: Ending, file: &mut ModelFile) {
    let table = ["word", "name", "caps"][case as usize];
    let expected = |key: &String| -> f64 {
        let share = (-f64::from(CAPITAL_COST) / SCORE_PER_NAT).exp() / 4.0;
        counts.get(case, key)
            + if case == Case::Lower {
                0.0
            } else {
                counts.get(Case::Lower, key) * share
            }
    };
    let groups: BTreeSet<Vec<String>> = counts
        .of(case)
        .keys()
        .map(|key| rivals(key, ending))
        .collect();
    for keys in groups.iter().filter(|keys| keys.len() > 1) {
        let counts: Vec<f64> = keys.iter().map(expected).collect();
        let wanted: Vec<LogOdds> = counts.iter().map(|&count| score(count)).collect();
        let (right, is_doubtful) = verdict(&wanted);
        let (chosen, is_marked) = verdict(&model.scores(keys, case));
        if (chosen != right && counts[right] - counts[chosen] >= WORTH_CORRECTING[ending as usize])
            || ((is_doubtful || is_marked) && counts[right] >= WORTH_MARKING[ending as usize])
        {
            for (index, (key, &score)) in keys.iter().zip(&wanted).enumerate() {
                // A far rarer rival loses just as surely when it is not listed.
                if score > UNLISTED && (index == chosen || score + 2 * DOUBT_MARGIN > wanted[right])
                {
                    file.add(table, score, key);
                }
            }
        }
    }
}

/// Rounded to half a nat: fewer scores make longer lines, which compress better.
pub fn score(count: f64) -> LogOdds {
    let halves = (count.ln() * SCORE_PER_NAT / 2.0).round();
    (halves * 2.0).max(f64::from(UNLISTED)) as LogOdds
}

/// The winner, and whether it is doubtful.
fn verdict(scores: &[LogOdds]) -> (usize, bool) {
    let mut order: Vec<usize> = (0..scores.len()).collect();
    order.sort_by_key(|&index| -scores[index]);
    (order[0], scores[order[0]] - scores[order[1]] < DOUBT_MARGIN)
}
