//! Hangman from round to round: the word in play, the teams, and where the next word comes from.

use std::collections::BTreeMap;

use super::built_in::picture_words;
use super::deck::Dealt;
use super::game::{Game, USUAL_MISS_LIMIT};
use super::teams::{Contest, Round};
use crate::lists::{Lists, WordList};
use crate::spelling::{Alphabet, Word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Picture {
    #[default]
    Snowman,
    Gallows,
}

/// Each action that ends a round returns it, if it was unfinished work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman {
    pub round: Round,
    pub contest: Contest,
    /// The id of a host's list, or the language code of a built-in one. With neither, the words
    /// are the built-in ones in the page's language.
    pub list: String,
    /// Empty for the whole list.
    pub category: String,
    pub miss_limit: usize,
    pub picture: Picture,
    /// By list.
    pub dealt: BTreeMap<String, Dealt>,
}

impl Hangman {
    pub fn new(page: Alphabet, seed: u32) -> Self {
        let list = picture_words(page);
        let mut dealt: BTreeMap<String, Dealt> = BTreeMap::new();
        let first = dealt.entry(list.language.code().to_owned()).or_default();
        let game = deal(&list, "", first, USUAL_MISS_LIMIT, seed);
        Self {
            round: Round {
                game: game.expect("the built-in lists are playable"),
                starter: 0,
                is_secret: false,
            },
            contest: Contest::default(),
            list: String::new(),
            category: String::new(),
            miss_limit: USUAL_MISS_LIMIT,
            picture: Picture::default(),
            dealt,
        }
    }

    /// The list in play and its id. A deleted list gives way to the built-in one.
    pub fn source(&self, lists: &Lists, page: Alphabet) -> (String, WordList) {
        if let Some(own) = lists.get(&self.list) {
            return (self.list.clone(), own.clone());
        }
        let built_in = picture_words(Alphabet::from_code(&self.list).unwrap_or(page));
        (built_in.language.code().to_owned(), built_in)
    }

    pub fn deal_next(&mut self, lists: &Lists, page: Alphabet, seed: u32) -> Option<Round> {
        let (id, list) = self.source(lists, page);
        let dealt = self.dealt.entry(id).or_default();
        let next = deal(&list, &self.category, dealt, self.miss_limit, seed)?;
        self.start(next, false)
    }

    pub fn start_secret(&mut self, word: Word, hint: &str) -> Option<Round> {
        self.start(Game::new(word, hint.trim(), self.miss_limit), true)
    }

    /// Takes up an earlier round again. The points of both rounds stand, each counted once.
    pub fn resume(&mut self, round: Round) -> Option<Round> {
        let past = &mut self.contest.past_rounds;
        if let Some(index) = past.iter().rposition(|it| *it == round) {
            past.remove(index);
        }
        let last = std::mem::replace(&mut self.round, round);
        self.contest.close_round(last.clone());
        (last.is_secret || !last.game.moves().is_empty()).then_some(last)
    }

    /// Starts the scores afresh for `count` teams, which keep their names. Returns the old scores.
    pub fn restart_contest(
        &mut self,
        count: usize,
        lists: &Lists,
        page: Alphabet,
        seed: u32,
    ) -> (Option<Contest>, Option<Round>) {
        // Otherwise the round's moves would be scored again, for other teams.
        let is_round_dropped = count > 0 && !self.round.game.moves().is_empty();
        let round = is_round_dropped.then(|| self.deal_next(lists, page, seed));
        let name = |team: usize| self.contest.teams.get(team).cloned().unwrap_or_default();
        let fresh = Contest::between((0..count).map(name).collect()).unwrap_or_default();
        self.round.starter = 0;
        (self.replace_contest(fresh), round.flatten())
    }

    /// Returns the contest that was there, if anything of it is lost.
    pub fn replace_contest(&mut self, contest: Contest) -> Option<Contest> {
        let old = std::mem::replace(&mut self.contest, contest);
        let is_only_grown = old.past_rounds.is_empty()
            && old.corrections.is_empty()
            && self.contest.teams.starts_with(&old.teams);
        (old.is_work() && !is_only_grown).then_some(old)
    }

    /// A word that nobody chose or has played on yet follows the page into a new language.
    pub fn follow_page(&mut self, page: Alphabet, seed: u32) {
        let Round {
            game, is_secret, ..
        } = &self.round;
        let is_untouched = self.list.is_empty() && !is_secret && game.moves().is_empty();
        if is_untouched && game.word().alphabet() != page {
            self.deal_next(&Lists::new(), page, seed);
        }
    }

    pub fn set_miss_limit(&mut self, limit: usize) {
        self.miss_limit = limit;
        self.round.game.set_miss_limit(limit);
    }

    pub fn scores(&self) -> Vec<i32> {
        self.contest.scores(&self.round)
    }

    fn start(&mut self, game: Game, is_secret: bool) -> Option<Round> {
        self.contest.close_round(self.round.clone());
        let next = Round {
            game,
            starter: self.contest.past_rounds.len(),
            is_secret,
        };
        Some(std::mem::replace(&mut self.round, next)).filter(Round::is_unfinished_work)
    }
}

fn deal(
    list: &WordList,
    category: &str,
    dealt: &mut Dealt,
    limit: usize,
    seed: u32,
) -> Option<Game> {
    let mut pool = list.pool(category);
    pool.retain(|entry| Word::new(&entry.word, None).is_ok());
    let entry = dealt.deal(&pool, seed)?;
    let word = Word::new(&entry.word, Some(list.language)).ok()?;
    Some(Game::new(word, &entry.hint, limit))
}
