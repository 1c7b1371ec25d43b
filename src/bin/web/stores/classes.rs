//! Classes and their reports as one signal: commands go in, and effects are carried out.

use std::ops::Deref;

use leptos::prelude::*;
use parlour::classes::homework::{Assignment, HandIn};
use parlour::classes::{
    Classes, Command, Effect, HOMEWORK_REPORTS, Refusal, homework_report_id, match_report_id,
};
use parlour::matches::{self, Member};
use parlour::save::link;
use parlour::session::Plan;

use super::lasting::lasting;
use super::matches::MatchStore;
use super::replaced::ReplacedStore;
use super::storage::Storage;
use crate::platform::database::ask_to_persist;

pub const HAND_IN_PARAMETER: &str = "r";

/// What became of the hand-ins in one link, or one paste.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Receipt {
    pub new: usize,
    pub repeated: usize,
    /// The numbers of the lines that had a damaged link.
    pub damaged: Vec<usize>,
    /// The names of the pupils whose homework was not sent from here.
    pub foreign: Vec<String>,
    /// The names of the pupils whose homework's report has been deleted.
    pub too_late: Vec<String>,
    /// This is what was pasted, for taking to another Parlour.
    pub text: String,
}

/// What is open under Classes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum ClassPage {
    Class,
    Report(String),
    /// The report's marks are being entered or corrected.
    Marking(String),
    Pupil(String),
}

impl ClassPage {
    pub fn is_a_report(&self) -> bool {
        matches!(self, Self::Report(_) | Self::Marking(_))
    }

    pub fn exists_in(&self, classes: &Classes) -> bool {
        match self {
            Self::Class => true,
            Self::Report(id) | Self::Marking(id) => classes.facts().reports.contains_key(id),
            Self::Pupil(id) => classes.facts().pupils.contains_key(id),
        }
    }
}

#[derive(Clone, Copy)]
pub struct ClassStore {
    pub receipt: RwSignal<Option<Receipt>>,
    /// The id of a class, and its page that is open. With none, it is the latest class's.
    pub open: RwSignal<Option<(String, ClassPage)>>,
    storage: Storage,
    matches: MatchStore,
    replaced: ReplacedStore,
}

impl ClassStore {
    pub(super) fn new(storage: Storage, matches: MatchStore, replaced: ReplacedStore) -> Self {
        let store = Self {
            receipt: lasting(None),
            open: lasting(None),
            storage,
            matches,
            replaced,
        };
        storage.on_loaded(move || store.name_team_members());
        store
    }

    /// It has every report only once [`Self::load`] has ended.
    pub fn read(self) -> impl Deref<Target = Classes> {
        self.storage.saves.classes.read()
    }

    pub fn load(self, then: impl FnOnce() + 'static) {
        self.load_reports("", then);
    }

    /// Reads the reports whose ids start with `start`. That may need the password, and never end.
    pub fn load_reports(self, start: &str, then: impl FnOnce() + 'static) {
        self.storage.with_classes(start, then);
    }

    /// Does the same, but ends even if the classes stay locked.
    pub fn look_for_reports(self, start: &str, then: impl FnOnce() + 'static) {
        self.storage.with_reports(start, then);
    }

    pub fn is_locked(self) -> bool {
        self.storage.vault.lock().is_some()
    }

    pub fn is_report_open(self) -> bool {
        self.open
            .read()
            .as_ref()
            .is_some_and(|(_, page)| page.is_a_report())
    }

    pub fn open_for_marking(self, report: String) {
        let class = self.read().class_of(&report).to_owned();
        self.open.set(Some((class, ClassPage::Marking(report))));
    }

    /// Reads the report of the match that is being played, which a reload has left in the storage.
    pub fn load_match(self) {
        if let Some(id) = untrack(|| Some(self.matches.read().session()?.id())) {
            self.storage.with_reports(&match_report_id(id), || ());
        }
    }

    /// The reports that the command touches must have loaded.
    pub fn send(self, command: Command) {
        for effect in self
            .storage
            .saves
            .change_classes(command)
            .unwrap_or_default()
        {
            match effect {
                Effect::Forget { class, pupils } => {
                    self.replaced.forget(&class, &pupils);
                    self.matches.send(matches::Command::Forget(class, pupils));
                }
                Effect::StopFiling(id) => self.matches.send(matches::Command::StopFiling(id)),
                Effect::NewResults | Effect::TakenIn { .. } | Effect::Restored(_) => {}
            }
        }
        self.name_team_members();
        // The phones at the door are offered the pupils' names.
        self.matches.tell_devices();
    }

    /// A class's pupils, as a match knows them.
    pub fn members(self, class: &str) -> Vec<Member> {
        self.read()
            .roll(class)
            .into_iter()
            .map(Member::from)
            .collect()
    }

    /// A pupil may have been renamed, or her name may have been sealed until now.
    fn name_team_members(self) {
        let roll = self.members(&self.matches.read().plan().class);
        self.matches.send(matches::Command::FollowRoll(roll));
    }

    pub fn save_class(
        self,
        class: String,
        name: String,
        pupil_names: Vec<String>,
        then: impl FnOnce() + 'static,
    ) {
        ask_to_persist();
        self.storage.with_password(move || {
            self.send(Command::SaveClass {
                class,
                name,
                pupil_names,
            });
            then();
        });
    }

    pub fn assign(self, assignment: Assignment, plan: Plan) {
        // Sending never waits for the password, since a report with no results names nobody.
        let command = Command::Assign(assignment, plan);
        self.storage
            .with_reports(HOMEWORK_REPORTS, move || self.send(command));
    }

    /// `text` is a link, or anything with links in it.
    pub fn take_in(self, text: &str) {
        let found = link::find::<HandIn>(text, HAND_IN_PARAMETER);
        let hand_ins = found
            .iter()
            .filter_map(|(_, hand_in)| hand_in.as_ref().ok());
        let reports = Vec::from_iter(hand_ins.map(|it| homework_report_id(it.assignment)));
        let mut receipt = Receipt {
            text: text.to_owned(),
            ..Receipt::default()
        };
        let take_all = move || {
            for (line, hand_in) in found {
                match hand_in {
                    Ok(hand_in) => self.take_one(hand_in, &mut receipt),
                    Err(_) => receipt.damaged.push(line),
                }
            }
            self.receipt.set(Some(receipt));
        };
        self.load_reports(HOMEWORK_REPORTS, move || {
            if reports
                .iter()
                .any(|id| self.read().facts().reports.contains_key(id))
            {
                self.storage.with_password(take_all);
            } else {
                take_all();
            }
        });
    }

    fn take_one(self, hand_in: HandIn, receipt: &mut Receipt) {
        let name = hand_in.line.name.clone();
        let taken = self.storage.saves.change_classes(Command::TakeIn(hand_in));
        if taken == Err(Refusal::ReportDeleted) {
            return receipt.too_late.push(name);
        }
        let Some(Effect::TakenIn { report, is_new }) = taken.into_iter().flatten().next() else {
            return receipt.foreign.push(name);
        };
        if is_new {
            receipt.new += 1;
        } else {
            receipt.repeated += 1;
        }
        let class = self.read().class_of(&report).to_owned();
        self.open.set(Some((class, ClassPage::Report(report))));
    }
}
