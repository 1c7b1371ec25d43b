//! The translator's text and style.

use std::ops::Deref;

use parlour::jobs::ReadText;
use parlour::learners::Activity;
use parlour::session::Plan;
use parlour::translate::pig_latin::Style;
use parlour::translate::translator::{Draft, MAX_CHARS, Translator, is_too_long};
use parlour::translate::{Game, Mode};
use parlour::work::Part;
use web_sys::File;

use super::learners::LearnerStore;
use super::reader::{Limit, Reader};
use super::replaced::ReplacedStore;
use super::saved::Saved;
use super::saves::Saves;
use super::toasts::Toasts;
use crate::locales::Phrase;
use crate::wording::{shell, translator as text};

#[derive(Clone, Copy)]
pub struct TranslatorStore {
    saved: Saved<Translator>,
    learners: LearnerStore,
    replaced: ReplacedStore,
    reader: Reader,
    toasts: Toasts,
}

impl TranslatorStore {
    pub(super) fn new(
        saves: Saves,
        learners: LearnerStore,
        replaced: ReplacedStore,
        reader: Reader,
        toasts: Toasts,
    ) -> Self {
        let saved = saves.translator;
        Self {
            saved,
            learners,
            replaced,
            reader,
            toasts,
        }
    }

    pub fn read(self) -> impl Deref<Target = Translator> {
        self.saved.read()
    }

    /// Changes something that loses no work.
    pub fn change(self, change: impl FnOnce(&mut Translator)) {
        self.saved.update(change);
    }

    pub fn type_text(self, typed: String, caret: usize) {
        let old = self
            .saved
            .update(|translator| translator.type_text(typed, caret));
        self.replaced.keep_quietly(old.map(Part::Text));
    }

    pub fn set_game(self, game: Game) {
        if self.read().draft.game != game {
            let old = self.saved.update(|translator| translator.change_game(game));
            self.replaced.keep(old.map(Part::Text), text::REPLACED);
        }
    }

    pub fn set_style(self, style: Style) {
        self.change(|translator| translator.style = style);
        self.learners.follow_house_rules();
    }

    pub fn turn_to(self, mode: Mode) {
        let old = self.saved.update(|translator| translator.turn_to(mode));
        self.replaced.keep(old.map(Part::Text), text::REPLACED);
    }

    pub fn open(self, draft: Draft) {
        self.replace(draft, text::REPLACED);
    }

    pub fn clear(self) {
        self.replace(self.draft_of(String::new()), text::TEXT_CLEARED);
    }

    pub fn open_file(self, file: File) {
        let limit = Limit(MAX_CHARS * char::MAX_LEN_UTF8, text::TOO_LONG);
        self.reader
            .read_file(file, limit, ReadText, move |read| match read {
                Ok(content) if is_too_long(&content) => self.toasts.say(text::TOO_LONG),
                Ok(content) if content.is_empty() => self.toasts.say(shell::EMPTY_FILE),
                Ok(content) => self.open(self.draft_of(content)),
                Err(message) => self.toasts.say(message),
            });
    }

    /// Deals a learner's game. A list that is chosen for a language game serves all of them.
    pub fn deal(self, activity: Activity, plan: Plan) {
        if activity.language_game().is_some() {
            self.change(|translator| translator.list.clone_from(&plan.source));
        }
        self.learners.deal(activity, plan);
    }

    fn draft_of(self, text: String) -> Draft {
        let Draft { game, mode, .. } = self.read().draft;
        Draft::new(game, mode, text)
    }

    fn replace(self, draft: Draft, message: Phrase) {
        let old = self.saved.update(|translator| translator.open(draft));
        self.replaced.keep(old.map(Part::Text), message);
    }
}
