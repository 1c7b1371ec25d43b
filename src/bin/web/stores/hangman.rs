use std::ops::Deref;

use leptos::prelude::*;
use parlour::hangman::play::{Hangman, Setting, Stage};
use parlour::hangman::{Input, NotPlayed, Round, Status, Word};
use parlour::lists::{Recap, WordList};
use parlour::save::names;
use parlour::work::Thing;

use super::lists::ListStore;
use super::party::PartyStore;
use super::replaced::ReplacedStore;
use super::saved::Saved;
use crate::platform::clock::random_seed;
use crate::wording::alphabets::page_alphabet;
use crate::wording::hangman as text;

#[derive(Clone, Copy)]
pub struct HangmanStore {
    pub(super) saved: Saved<Hangman>,
    lists: ListStore,
    party: PartyStore,
    replaced: ReplacedStore,
}

impl HangmanStore {
    pub(super) fn new() -> Self {
        Self {
            saved: Saved::load(names::HANGMAN, || {
                Hangman::new(page_alphabet(), random_seed())
            }),
            lists: expect_context(),
            party: expect_context(),
            replaced: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = Hangman> {
        self.saved.read()
    }

    /// The list in play and its id.
    pub fn source(self) -> (String, WordList) {
        self.read().source(&self.lists.read(), page_alphabet())
    }

    /// It goes through the whole list, and so does not follow every guess: see `HangmanPane`.
    pub fn progress(self) -> Option<(usize, usize)> {
        let (lists, page) = (self.lists.read(), page_alphabet());
        untrack(|| self.read().progress(&lists, page))
    }

    pub fn recap(self) -> Recap {
        self.read().recap(&self.lists.read(), page_alphabet())
    }

    /// Once the first word has been seen, a reload must not deal another.
    pub fn keep_first_word(self) {
        self.saved.save_if_fresh();
    }

    pub fn play(self, input: &Input) -> Result<(), NotPlayed> {
        self.saved
            .update(|it| self.party.play(&mut it.round, input))
    }

    /// Changes something that loses no work.
    pub fn adjust(self, change: impl FnOnce(&mut Hangman)) {
        self.saved.update(change);
    }

    pub fn pass_turn(self) {
        self.adjust(|it| it.round.pass_turn(&self.party.read()));
        self.party.reset_clock(true);
    }

    pub fn undo(self) {
        self.move_on(
            self.saved
                .update(|it| self.party.change(|party| it.undo(party))),
        );
    }

    pub fn deal(self) {
        self.start(Hangman::deal_next);
    }

    pub fn play_the_missed(self) {
        self.start(Hangman::play_the_missed);
    }

    pub fn play_list(self, id: String, category: String) {
        self.start(|it, setting| it.choose(id, category, setting));
    }

    /// As after an edit: the category stays, if it is the list in play.
    pub fn play_saved_list(self, id: String) {
        let category = Some(self.read().category.clone()).filter(|_| self.read().list == id);
        self.play_list(id, category.unwrap_or_default());
    }

    pub fn start_secret(self, word: Word, hint: &str) {
        self.start(|it, setting| it.start_secret(word, hint, setting));
    }

    pub fn follow_page(self) {
        self.with_setting(Hangman::follow_page);
    }

    fn with_setting<R>(self, change: impl FnOnce(&mut Hangman, Setting) -> R) -> R {
        self.saved.update(|it| {
            let (lists, party) = (&*self.lists.read(), &*self.party.read());
            change(
                it,
                Setting {
                    lists,
                    party,
                    page: page_alphabet(),
                    seed: random_seed(),
                },
            )
        })
    }

    fn start(self, start: impl FnOnce(&mut Hangman, Setting) -> Option<Round>) {
        self.move_on(self.with_setting(start));
    }

    fn move_on(self, skipped: Option<Round>) {
        let is_turn =
            self.read().stage == Stage::Round && self.read().round.game.status() == Status::Ongoing;
        self.party.reset_clock(is_turn);
        self.replaced
            .keep(skipped.map(Thing::Round), text::ROUND_SKIPPED);
    }
}
