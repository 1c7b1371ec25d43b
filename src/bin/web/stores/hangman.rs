use std::ops::Deref;

use leptos::prelude::*;
use parlour::hangman::play::Hangman;
use parlour::hangman::{Game, NotPlayed, Round, Word};
use parlour::lists::WordList;
use parlour::save::names;
use parlour::work::Thing;

use super::lasting::lasting;
use super::lists::ListStore;
use super::replaced::ReplacedStore;
use super::saved::Saved;
use crate::platform::clock::random_seed;
use crate::wording::alphabets::page_alphabet;
use crate::wording::hangman as text;

#[derive(Clone, Copy)]
pub struct HangmanStore {
    pub(super) saved: Saved<Hangman>,
    /// Why the last input was not a move.
    refusal: RwSignal<Option<NotPlayed>>,
    lists: ListStore,
    replaced: ReplacedStore,
}

impl HangmanStore {
    pub(super) fn new() -> Self {
        Self {
            saved: Saved::load(names::HANGMAN, || {
                Hangman::new(page_alphabet(), random_seed())
            }),
            refusal: lasting(None),
            lists: expect_context(),
            replaced: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = Hangman> {
        self.saved.read()
    }

    pub fn refusal(self) -> Option<NotPlayed> {
        self.refusal.get()
    }

    /// The list in play and its id.
    pub fn source(self) -> (String, WordList) {
        self.read().source(&self.lists.read(), page_alphabet())
    }

    /// Once the first word has been seen, a reload must not deal another.
    pub fn keep_first_word(self) {
        self.saved.save_if_fresh();
    }

    pub fn play(self, play: impl FnOnce(&mut Game) -> Result<(), NotPlayed>) {
        let played = self.saved.update(|it| play(&mut it.round.game));
        self.refusal.set(played.err());
    }

    /// Changes something that loses no work.
    pub fn adjust(self, change: impl FnOnce(&mut Hangman)) {
        self.saved.update(change);
        self.refusal.set(None);
    }

    pub fn deal(self) {
        self.start(|it| it.deal_next(&self.lists.read(), page_alphabet(), random_seed()));
    }

    pub fn play_list(self, id: String, category: String) {
        self.adjust(|it| (it.list, it.category) = (id, category));
        self.deal();
    }

    /// As after an edit: the category stays, if it is the list in play.
    pub fn play_saved_list(self, id: String) {
        let category = Some(self.read().category.clone()).filter(|_| self.read().list == id);
        self.play_list(id, category.unwrap_or_default());
    }

    pub fn start_secret(self, word: Word, hint: &str) {
        self.start(|it| it.start_secret(word, hint));
    }

    pub fn follow_page(self) {
        self.adjust(|it| it.follow_page(page_alphabet(), random_seed()));
    }

    pub fn restart_contest(self, team_count: usize) {
        let (scores, round) = self.saved.update(|it| {
            it.restart_contest(
                team_count,
                &self.lists.read(),
                page_alphabet(),
                random_seed(),
            )
        });
        let things = scores
            .map(Thing::Scores)
            .into_iter()
            .chain(round.map(Thing::Round));
        self.replaced.keep(things, text::SCORES_CLEARED);
    }

    fn start(self, start: impl FnOnce(&mut Hangman) -> Option<Round>) {
        let skipped = self.saved.update(start);
        self.refusal.set(None);
        self.replaced
            .keep(skipped.map(Thing::Round), text::ROUND_SKIPPED);
    }
}
