//! A translation that remembers which word became which, for the page to point at.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::pig_latin::Decoder;
use super::words::words;
use super::{Game, Mode, Refusal, check, gibberish, pig_latin};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub source: Range<usize>,
    pub output: Range<usize>,
    /// Another reading is nearly as likely.
    pub doubtful: bool,
}

/// A reading that the user chose. Counting occurrences lets it survive edits to other words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub coded: String,
    pub occurrence: usize,
    pub reading: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotated {
    pub game: Game,
    pub mode: Mode,
    pub source: String,
    pub output: String,
    pub words: Vec<Word>,
}

impl Annotated {
    pub fn new(
        game: Game,
        mode: Mode,
        text: &str,
        choices: &[Choice],
        decoder: &mut Decoder,
    ) -> Result<Self, Refusal> {
        check(text)?;
        let mut result = Self {
            game,
            mode,
            source: text.to_owned(),
            ..Self::default()
        };
        match (game, mode) {
            (Game::PigLatin, Mode::Encode) => result.encode_pig_latin(text),
            (Game::PigLatin, Mode::Decode) => result.decode_pig_latin(text, choices, decoder),
            (Game::Gibberish, Mode::Encode) => result.map_tokens(text, gibberish::encode),
            (Game::Gibberish, Mode::Decode) => result.map_tokens(text, gibberish::decode),
        }
        result.copy_source_up_to(text.len());
        Ok(result)
    }

    /// A word as (plain, coded), whichever way it was translated.
    pub fn pair(&self, word: &Word) -> (&str, &str) {
        let source = &self.source[word.source.clone()];
        let output = &self.output[word.output.clone()];
        match self.mode {
            Mode::Encode => (source, output),
            Mode::Decode => (output, source),
        }
    }

    /// The readings that a decoded Pig Latin word could have, the likeliest first.
    pub fn readings(&self, word: &Word) -> Vec<String> {
        match (self.game, self.mode) {
            (Game::PigLatin, Mode::Decode) => pig_latin::readings(self.pair(word).1),
            _ => Vec::new(),
        }
    }

    pub fn choice(&self, word: &Word, reading: String) -> Choice {
        let coded = self.pair(word).1;
        let earlier = self.words.iter().take_while(|other| *other != word);
        Choice {
            coded: coded.to_owned(),
            occurrence: earlier.filter(|other| self.pair(other).1 == coded).count(),
            reading,
        }
    }

    /// The next doubtful word after the one at `index`, going round to the start.
    pub fn next_doubtful(&self, index: Option<usize>) -> Option<usize> {
        let after = index.map_or(0, |index| index + 1).min(self.words.len());
        let mut round = (after..self.words.len()).chain(0..after);
        round.find(|&index| self.words[index].doubtful)
    }

    /// The choices that make the decoder give back the very words that were encoded.
    pub fn choices_that_decode(&self, decoder: &mut Decoder) -> Vec<Choice> {
        let mut choices = Vec::new();
        if (self.game, self.mode) != (Game::PigLatin, Mode::Encode) {
            return choices;
        }
        let mut seen: FxHashMap<&str, usize> = FxHashMap::default();
        decoder.decode_each(&self.output, &mut |place, reading, _| {
            let coded = &self.output[place.clone()];
            let count = seen.entry(coded).or_default();
            let found = (self.words).binary_search_by_key(&place.start, |word| word.output.start);
            let plain = found.map_or(reading, |index| self.pair(&self.words[index]).0);
            if plain != reading {
                choices.push(Choice {
                    coded: coded.to_owned(),
                    occurrence: *count,
                    reading: plain.to_owned(),
                });
            }
            *count += 1;
        });
        choices
    }

    /// Gibberish to decode that encoding could not have produced.
    pub fn is_ill_formed(&self) -> bool {
        (self.game, self.mode) == (Game::Gibberish, Mode::Decode)
            && !gibberish::is_well_formed(&self.source)
    }

    fn encode_pig_latin(&mut self, text: &str) {
        let mut coded = String::new();
        for word in words(text) {
            coded.clear();
            pig_latin::encode_word_at(text, word.clone(), &mut coded);
            self.push(word, &coded, false);
        }
    }

    fn decode_pig_latin(&mut self, text: &str, choices: &[Choice], decoder: &mut Decoder) {
        let mut seen: FxHashMap<&str, usize> = choices.iter().map(|it| (&*it.coded, 0)).collect();
        let readings: FxHashMap<(&str, usize), &str> = (choices.iter())
            .map(|it| ((&*it.coded, it.occurrence), &*it.reading))
            .collect();
        decoder.decode_each(text, &mut |word, reading, doubtful| {
            let coded = &text[word.clone()];
            let chosen = seen.get_mut(coded).and_then(|count| {
                *count += 1;
                readings.get(&(coded, *count - 1)).copied()
            });
            self.push(
                word,
                chosen.unwrap_or(reading),
                doubtful && chosen.is_none(),
            );
        });
    }

    fn map_tokens(&mut self, text: &str, translate: fn(&str) -> String) {
        let mut start = 0;
        for spaced in text.split_inclusive(char::is_whitespace) {
            let token = spaced.trim_end();
            if !token.is_empty() {
                self.push(start..start + token.len(), &translate(token), false);
            }
            start += spaced.len();
        }
    }

    fn push(&mut self, source: Range<usize>, translated: &str, doubtful: bool) {
        self.copy_source_up_to(source.start);
        let output = self.output.len()..self.output.len() + translated.len();
        self.output.push_str(translated);
        self.words.push(Word {
            source,
            output,
            doubtful,
        });
    }

    fn copy_source_up_to(&mut self, end: usize) {
        let start = self.words.last().map_or(0, |word| word.source.end);
        self.output.push_str(&self.source[start..end]);
    }
}
