use std::ops::Deref;

use leptos::prelude::*;
use parlour::jobs::ReadText;
use parlour::party::TeamId;
use parlour::save::names;
use parlour::translate::challenge::Challenge;
use parlour::translate::choices::Choice;
use parlour::translate::lesson::Lesson;
use parlour::translate::pig_latin::Style;
use parlour::translate::translator::{Activity, Draft, MAX_CHARS, Translator, is_too_long};
use parlour::translate::{Game, Mode};
use parlour::work::Thing;
use web_sys::File;

use super::lists::ListStore;
use super::party::PartyStore;
use super::reader::{Limit, Reader};
use super::replaced::ReplacedStore;
use super::saved::Saved;
use super::toasts::Toasts;
use crate::locales::Phrase;
use crate::platform::clock::random_seed;
use crate::wording::{shell, translator as text};

#[derive(Clone, Copy)]
pub struct TranslatorStore {
    pub(super) saved: Saved<Translator>,
    replaced: ReplacedStore,
    lists: ListStore,
    party: PartyStore,
    reader: Reader,
    toasts: Toasts,
}

impl TranslatorStore {
    pub(super) fn new() -> Self {
        Self {
            saved: Saved::load(names::TRANSLATOR, Translator::default),
            replaced: expect_context(),
            lists: expect_context(),
            party: expect_context(),
            reader: expect_context(),
            toasts: expect_context(),
        }
    }

    pub fn read(self) -> impl Deref<Target = Translator> {
        self.saved.read()
    }

    /// `typed` was made from the text on show, so it must not go over a newer one.
    pub fn type_text(self, typed: String, caret: usize) {
        let Draft { game, mode, .. } = self.read().draft;
        if self.saved.catch_up() {
            let ours = Thing::Text(Draft::new(game, mode, typed));
            self.replaced.keep([ours], shell::OTHER_TAB_IS_NEWER);
        } else {
            let old = self.saved.update(|it| it.type_text(typed, caret));
            self.replaced.keep_quietly(old.map(Thing::Text));
        }
    }

    pub fn set_game(self, game: Game) {
        if self.read().draft.game != game {
            self.saved
                .update(|it| (it.draft.game, it.lesson.slide) = (game, 0));
            self.keep_drill_in_step();
        }
    }

    pub fn set_mode(self, mode: Mode) {
        self.saved.update(|it| it.draft.mode = mode);
        self.keep_drill_in_step();
    }

    pub fn set_style(self, style: Style) {
        self.saved.update(|it| it.style = style);
    }

    pub fn read_in(self, style: Option<Style>) {
        self.saved.update(|it| it.draft.read_in(style));
    }

    pub fn set_activity(self, activity: Activity) {
        if activity == self.read().activity() {
            return;
        } else if self.read().challenge.is_some() || activity == Activity::Challenge {
            self.set_challenge(activity == Activity::Challenge);
        }
        self.saved.update(|it| it.turn_lesson_to(activity));
        self.keep_drill_in_step();
    }

    pub fn change_lesson(self, change: impl FnOnce(&mut Lesson)) {
        self.saved.update(|it| change(&mut it.lesson));
    }

    pub fn start_drill(self) {
        self.saved
            .update(|it| it.start_drill(&self.lists.read(), random_seed()));
    }

    fn keep_drill_in_step(self) {
        if self.read().needs_new_drill() {
            self.start_drill();
        }
    }

    pub fn choose(self, choice: Choice) {
        self.saved.update(|it| it.draft.choose(choice));
    }

    pub fn swap(self) {
        let old = self.saved.update(Translator::swap);
        self.replaced.keep(old.map(Thing::Text), text::REPLACED);
    }

    pub fn open(self, draft: Draft) {
        self.replace(draft, text::REPLACED);
    }

    pub fn clear(self) {
        self.replace(self.draft_of(String::new()), text::TEXT_CLEARED);
    }

    pub fn open_file(self, file: File) {
        let limit = Limit(MAX_CHARS * char::MAX_LEN_UTF8, text::TOO_LONG);
        (self.reader).read_file(file, limit, ReadText, move |read| match read {
            Ok(content) if is_too_long(&content) => self.toasts.say(text::TOO_LONG),
            Ok(content) if content.is_empty() => self.toasts.say(shell::EMPTY_FILE),
            Ok(content) => self.open(self.draft_of(content)),
            Err(message) => self.toasts.say(message),
        });
    }

    pub fn set_challenge(self, is_on: bool) {
        let challenge = is_on.then(|| Challenge::new(random_seed()));
        let old = self.saved.update(|it| it.replace_challenge(challenge));
        self.replaced
            .keep(old.map(Thing::Challenge), text::CHALLENGE_ENDED);
        self.party.reset_clock(is_on);
    }

    /// After its end: with only these phrases, or with none named all of them.
    pub fn play_again(self, retrying: Vec<String>) {
        self.saved.update(|it| {
            it.challenge = Some(Challenge {
                retrying,
                ..Challenge::new(random_seed())
            })
        });
        self.party.reset_clock(true);
    }

    pub fn step_challenge(self, phrases: &[String], step: impl FnOnce(&mut Challenge, &[String])) {
        let is_turn = self.saved.update(|it| {
            it.challenge.as_mut().is_some_and(|challenge| {
                step(challenge, phrases);
                !challenge.is_revealed() && challenge.index() < phrases.len()
            })
        });
        self.party.reset_clock(is_turn);
    }

    pub fn award(self, team: TeamId) {
        self.step_challenge(&[], |challenge, _| {
            self.party.award(|party| challenge.award(team, party))
        });
    }

    /// Starts a practice set or else a challenge, on the list with this id or on the built-in words.
    pub fn play_list(self, id: String) {
        self.saved.update(|it| it.list = id);
        let is_practising = self.read().activity() == Activity::Practise;
        if is_practising {
            self.start_drill()
        } else {
            self.set_challenge(true)
        }
    }

    fn draft_of(self, text: String) -> Draft {
        let Draft { game, mode, .. } = self.read().draft;
        Draft::new(game, mode, text)
    }

    fn replace(self, draft: Draft, message: Phrase) {
        let old = self.saved.update(|it| Thing::displaced_by_text(it, draft));
        let has_ended_challenge = matches!(old.last(), Some(Thing::Challenge(_)));
        self.replaced.keep(
            old,
            if has_ended_challenge {
                text::CHALLENGE_ENDED
            } else {
                message
            },
        );
    }
}
