//! Hangman from round to round: the word in play, and where the next one comes from.

use std::collections::BTreeMap;

use super::built_in::picture_words;
use super::deck::{Deck, key};
use super::game::{Game, Status, USUAL_MISS_LIMIT};
use super::round::Round;
use crate::lists::{Entry, Lists, Recap, WordList};
use crate::party::Party;
use crate::text::{Alphabet, Word};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Picture {
    #[default]
    Snowman,
    Gallows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Round,
    /// Every word has been played. The last round is still there to be reopened.
    EndOfList,
}

/// What dealing a word depends on.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub lists: &'a Lists,
    pub party: &'a Party,
    pub page: Alphabet,
    pub seed: u32,
}

/// Each action that ends a round returns it, if it was unfinished work.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hangman {
    pub stage: Stage,
    pub round: Round,
    /// For an undo to reopen.
    pub last_round: Option<Round>,
    /// The id of a host's list, or the language code of a built-in one. With neither, the words
    /// are the built-in ones in the page's language.
    pub list: String,
    /// Empty for the whole list.
    pub category: String,
    pub miss_limit: usize,
    pub picture: Picture,
    /// By list.
    pub decks: BTreeMap<String, Deck>,
}

impl Hangman {
    pub fn new(page: Alphabet, seed: u32) -> Self {
        let list = picture_words(page);
        let game = (Deck::default().deal(&list.pool(""), "", seed))
            .and_then(|entry| Game::of_entry(entry, list.language, USUAL_MISS_LIMIT))
            .expect("the built-in lists are playable");
        Self {
            stage: Stage::Round,
            round: Round::new(seed.into(), game, 0, Some(list.language.code().to_owned())),
            last_round: None,
            list: String::new(),
            category: String::new(),
            miss_limit: USUAL_MISS_LIMIT,
            picture: Picture::default(),
            decks: BTreeMap::new(),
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

    /// The round's number and the count of words, if its word is from the list in play.
    pub fn progress(&self, lists: &Lists, page: Alphabet) -> Option<(usize, usize)> {
        let (id, list) = self.source(lists, page);
        let deck = self.decks.get(&id).cloned().unwrap_or_default();
        let (pool, word) = (
            deck.pool(list.pool(&self.category)),
            key(&self.round.game.word().text()),
        );
        let others_left = deck
            .fresh(&pool)
            .iter()
            .filter(|it| key(&it.word) != word)
            .count();
        let is_in_pool = self.round.list == Some(id) && pool.iter().any(|it| key(&it.word) == word);
        is_in_pool.then_some((pool.len() - others_left, pool.len()))
    }

    pub fn recap(&self, lists: &Lists, page: Alphabet) -> Recap {
        let (id, list) = self.source(lists, page);
        let recap = |deck: &Deck| deck.recap(&deck.pool(list.pool(&self.category)));
        self.decks.get(&id).map(recap).unwrap_or_default()
    }

    /// Deals the next word, or ends the list. After its end, starts it again.
    pub fn deal_next(&mut self, setting: Setting) -> Option<Round> {
        match self.stage {
            Stage::Round => self.deal_after(setting, |_, _| ()),
            Stage::EndOfList => self.choose(self.list.clone(), self.category.clone(), setting),
        }
    }

    /// A list that has been played through starts again.
    pub fn choose(&mut self, list: String, category: String, setting: Setting) -> Option<Round> {
        (self.list, self.category) = (list, category);
        self.deal_after(setting, |deck, entries| {
            let was_retrying = !std::mem::take(&mut deck.retrying).is_empty();
            let pool = deck.pool(entries);
            if was_retrying || deck.fresh(&pool).is_empty() {
                deck.reshuffle(&pool);
            }
        })
    }

    pub fn play_the_missed(&mut self, setting: Setting) -> Option<Round> {
        self.deal_after(setting, |deck, entries| {
            deck.retry_missed(&deck.pool(entries.clone()));
            deck.reshuffle(&deck.pool(entries));
        })
    }

    pub fn start_secret(&mut self, word: Word, hint: &str, setting: Setting) -> Option<Round> {
        self.record_round();
        self.start(Game::new(word, hint.trim(), self.miss_limit), None, setting)
    }

    /// Takes up an earlier round again. The points of both rounds stand.
    pub fn resume(&mut self, round: Round) -> Option<Round> {
        self.record_round();
        self.last_round.take_if(|it| it.id == round.id);
        let last = self.reopen(round);
        (last.id != self.round.id && (last.list.is_none() || last.is_played())).then_some(last)
    }

    pub fn can_undo(&self) -> bool {
        self.stage == Stage::EndOfList || self.round.is_played() || self.last_round.is_some()
    }

    /// Takes back a move or, before any, reopens the last round.
    pub fn undo(&mut self, party: &mut Party) -> Option<Round> {
        if self.stage == Stage::EndOfList {
            self.reopen(self.round.clone());
        } else if self.round.is_played() {
            self.round.undo(party);
        } else if let Some(last) = self.last_round.take() {
            return Some(self.reopen(last)).filter(Round::is_unfinished_work);
        }
        None
    }

    /// A word that nobody chose or has played on yet follows the page into a new language.
    pub fn follow_page(&mut self, setting: Setting) {
        let is_untouched =
            self.list.is_empty() && self.round.list.is_some() && !self.round.is_played();
        if is_untouched && self.round.game.word().alphabet() != setting.page {
            self.choose(String::new(), String::new(), setting);
        }
    }

    pub fn set_miss_limit(&mut self, limit: usize) {
        self.miss_limit = limit;
        self.round.game.set_miss_limit(limit);
    }

    /// Whether the miss limit came too late for this round.
    pub fn is_limit_waiting(&self) -> bool {
        self.round.game.miss_limit() != self.miss_limit
    }

    fn deal_after(
        &mut self,
        setting: Setting,
        prepare: impl FnOnce(&mut Deck, Vec<&Entry>),
    ) -> Option<Round> {
        self.record_round();
        let (id, list) = self.source(setting.lists, setting.page);
        let (deck, entries) = (
            self.decks.entry(id.clone()).or_default(),
            list.pool(&self.category),
        );
        prepare(deck, entries.clone());
        let entry = deck.deal(
            &deck.pool(entries),
            &self.round.game.word().text(),
            setting.seed,
        );
        match entry.and_then(|it| Game::of_entry(it, list.language, self.miss_limit)) {
            Some(game) => self.start(game, Some(id), setting),
            None => {
                self.stage = Stage::EndOfList;
                None
            }
        }
    }

    /// A word that was begun and then left counts as missed.
    fn record_round(&mut self) {
        if let (Some(list), true) = (&self.round.list, self.round.is_played()) {
            let (deck, game) = (
                self.decks.entry(list.clone()).or_default(),
                &self.round.game,
            );
            deck.record(&game.word().text(), game.status() == Status::Won);
        }
    }

    /// A word that was skipped before any move does not use up a team's start.
    fn start(&mut self, game: Game, list: Option<String>, setting: Setting) -> Option<Round> {
        let starter = setting.party.turn_of(self.round.starter()).unwrap_or(0);
        let starter = if self.round.is_played() {
            setting.party.team_after(starter)
        } else {
            starter
        };
        // The seed's share keeps the id apart from those of rounds that an undo has left behind.
        let id = self.round.id.wrapping_add(1 + u64::from(setting.seed)) % (1 << 52);
        let last = std::mem::replace(&mut self.round, Round::new(id, game, starter, list));
        self.stage = Stage::Round;
        if last.is_played() {
            self.last_round = Some(last.clone());
        }
        Some(last).filter(Round::is_unfinished_work)
    }

    fn reopen(&mut self, round: Round) -> Round {
        if let Some(deck) = round
            .list
            .as_ref()
            .and_then(|list| self.decks.get_mut(list))
        {
            deck.forget(&round.game.word().text());
        }
        self.stage = Stage::Round;
        std::mem::replace(&mut self.round, round)
    }
}
