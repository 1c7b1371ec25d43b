//! Everything on the host's table: the round, the teams, and where the next word comes from.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::built_in::picture_words;
use super::deck::Dealt;
use super::list::WordList;
use super::{Alphabet, Contest, Game, USUAL_MISS_LIMIT, Word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    #[default]
    Snowman,
    Gallows,
}

/// The host's own lists, by id.
pub type Shelf = BTreeMap<String, WordList>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub game: Game,
    pub contest: Contest,
    /// An id on the shelf, or the language code of a built-in list. With neither, the words are
    /// the built-in ones in the page's language.
    pub list: String,
    /// Empty for the whole list.
    pub category: String,
    pub miss_limit: usize,
    pub picture: Picture,
    dealt: BTreeMap<String, Dealt>,
}

impl Table {
    pub fn new(page: Alphabet, seed: u32) -> Self {
        let mut dealt: BTreeMap<String, Dealt> = BTreeMap::new();
        let first = dealt.entry(page.code().to_owned()).or_default();
        let game = deal(&picture_words(page), "", first, USUAL_MISS_LIMIT, seed);
        Self {
            game: game.expect("the built-in lists are playable"),
            contest: Contest::default(),
            list: String::new(),
            category: String::new(),
            miss_limit: USUAL_MISS_LIMIT,
            picture: Picture::default(),
            dealt,
        }
    }

    /// The list in play and its id. A deleted list gives way to the built-in one.
    pub fn source(&self, shelf: &Shelf, page: Alphabet) -> (String, WordList) {
        if let Some(own) = shelf.get(&self.list) {
            return (self.list.clone(), own.clone());
        }
        let built_in = picture_words(Alphabet::from_code(&self.list).unwrap_or(page));
        (built_in.language.code().to_owned(), built_in)
    }

    pub fn deal_next(&mut self, shelf: &Shelf, page: Alphabet, seed: u32) {
        let (id, list) = self.source(shelf, page);
        let dealt = self.dealt.entry(id).or_default();
        if let Some(next) = deal(&list, &self.category, dealt, self.miss_limit, seed) {
            self.start(next);
        }
    }

    pub fn start_secret(&mut self, word: Word, hint: &str) {
        self.start(Game::new(word, hint.trim(), self.miss_limit));
    }

    /// A word that nobody chose or has played on yet follows the page into a new language.
    pub fn follow_page(&mut self, page: Alphabet, seed: u32) {
        let word = self.game.word();
        let last_dealt = self.dealt.get(word.alphabet().code()).and_then(Dealt::last);
        let is_unchosen = self.list.is_empty() && last_dealt == Some(&word.text());
        if is_unchosen && self.game.moves().is_empty() && word.alphabet() != page {
            self.deal_next(&Shelf::new(), page, seed);
        }
    }

    pub fn set_miss_limit(&mut self, limit: usize) {
        self.miss_limit = limit;
        self.game.set_miss_limit(limit);
    }

    fn start(&mut self, next: Game) {
        let last = std::mem::replace(&mut self.game, next);
        self.contest.close_round(last);
    }
}

fn deal(
    list: &WordList,
    category: &str,
    dealt: &mut Dealt,
    limit: usize,
    seed: u32,
) -> Option<Game> {
    let entry = dealt.deal(&list.pool(category), seed)?;
    let word = Word::new(&entry.word, Some(list.language)).ok()?;
    Some(Game::new(word, &entry.hint, limit))
}
