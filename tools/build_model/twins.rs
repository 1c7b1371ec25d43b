//! Lists the real words that share a code with another word. Marking and doubt never ask about any
//! other, so this short list does the work of a dictionary.

use std::collections::BTreeSet;

use parlour::translate::pig_latin::features::key;
use parlour::translate::pig_latin::{Case, Ending, readings};

use crate::counts::{Counts, ScowlList, code};
use crate::lexicon::score;
use crate::{ModelFile, TODAYS_WORDS};

/// Above this SCOWL size, a word is likelier to be a child's slip than a word that the child knows.
const LARGEST_EVERYDAY_SIZE: u8 = 55;
/// SCOWL lists these, but a teacher would not take them. Model-written.
const ODDITIES: &str = "agings ares cis dis em ems er es hes hims hos hots ilks im ins mu nu och \
    pis shes ta ti yer yest";

#[derive(Default)]
pub struct Dictionary {
    /// Whatever a list of words might ask for, names included.
    askable: BTreeSet<String>,
    real: BTreeSet<String>,
}

impl Dictionary {
    pub fn of(lists: &[ScowlList]) -> Self {
        let mut dictionary = Self::default();
        for list in lists {
            let is_everyday = list.size <= LARGEST_EVERYDAY_SIZE
                && (list.kind.ends_with("words") || list.kind.ends_with("contractions"));
            for word in list.words() {
                dictionary.add(word, is_everyday);
            }
        }
        for word in TODAYS_WORDS.split_whitespace() {
            dictionary.add(word, true);
        }
        dictionary
    }

    fn add(&mut self, word: &str, is_everyday: bool) {
        let key = key(word);
        let is_word = match key.len() {
            1 => key == "a" || key == "i",
            _ => key == word && !ODDITIES.split_whitespace().any(|odd| odd == word),
        };
        if is_everyday && is_word {
            self.real.insert(key.clone());
        }
        self.askable.insert(key);
    }

    pub fn list_twins(&self, counts: &Counts, file: &mut ModelFile) {
        for ending in Ending::ALL {
            for asked in &self.askable {
                let (coded, style) = code(asked, ending);
                // These are the decoder's readings, so no obscene one is among them.
                for twin in readings(&coded, &style.into()) {
                    if twin != *asked && self.real.contains(&twin) {
                        file.add_twin(score(counts.get(Case::Lower, &twin)), &twin);
                    }
                }
            }
        }
    }
}
