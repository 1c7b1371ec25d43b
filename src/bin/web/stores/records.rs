//! Classes and their reports: filing, sending homework and taking it in, and deleting for good.

use std::collections::BTreeMap;
use std::ops::Deref;

use leptos::prelude::*;
use parlour::report::homework::{Assignment, HandIn, report_id};
use parlour::report::{Class, Records, Report};
use parlour::room::{Decision, Plan, Table};
use parlour::save::link;

use super::hosting::Hosting;
use super::lasting::lasting;
use super::lists::ListStore;
use super::room::RoomStore;
use super::storage::Storage;
use crate::platform::clock::now;
use crate::platform::database::ask_to_persist;
use crate::wording::{classes as text, party};

pub const HAND_IN_PARAMETER: &str = "r";

/// What became of the hand-ins in one link, or one paste.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Receipt {
    pub new: usize,
    pub repeated: usize,
    /// The lines that they were on.
    pub damaged: Vec<usize>,
    /// The pupils' names.
    pub foreign: Vec<String>,
    /// The id of the last report that took one.
    pub report: Option<String>,
}

#[derive(Clone, Copy)]
pub struct RecordStore {
    pub receipt: RwSignal<Option<Receipt>>,
    storage: Storage,
    room: RoomStore,
    lists: ListStore,
}

impl RecordStore {
    pub(super) fn new(
        storage: Storage,
        room: RoomStore,
        lists: ListStore,
        hosting: Hosting,
    ) -> Self {
        let receipt = lasting(None);
        let store = Self {
            receipt,
            storage,
            room,
            lists,
        };
        let due = Memo::new(move |_| {
            let playing = room
                .read()
                .sessions
                .get(&Table::Match)
                .map(|session| (session.id, session.plan.class.clone()));
            let (id, _) = playing.filter(|(_, class)| store.classes().contains_key(class))?;
            Some((match_report_id(id), store.report_at(Table::Match)?))
        });
        Effect::new(move || {
            if let Some((id, report)) = due.get() {
                store.file(id, move |filed| {
                    let (time, title) = filed
                        .map_or((report.time, report.title.clone()), |filed| {
                            (filed.time, filed.title)
                        });
                    Some(Report {
                        time,
                        title,
                        ..report
                    })
                });
            }
        });
        let roster = Memo::new(move |_| {
            hosting.with(|gathering| {
                Some(store.pupils(&gathering.plan.class)).filter(|names| *names != gathering.roster)
            })?
        });
        Effect::new(move || {
            _ = roster
                .get()
                .map(|names| hosting.decide(Decision::Roster(names)))
        });
        store
    }

    pub fn classes(self) -> impl Deref<Target = BTreeMap<String, Class>> {
        self.storage.saves.classes.read()
    }

    /// Empty if there is no such class.
    pub fn pupils(self, class: &str) -> Vec<String> {
        self.classes()
            .get(class)
            .map(|class| class.pupils.clone())
            .unwrap_or_default()
    }

    /// All of them only once [`Self::load`] has ended.
    pub fn reports(self) -> impl Deref<Target = BTreeMap<String, Report>> {
        self.storage.saves.reports.read()
    }

    pub fn load(self, then: impl FnOnce() + 'static) {
        self.storage.with_reports("", then);
    }

    /// Of the session at `table`, as far as it has got. It has no time.
    pub fn report_at(self, table: Table) -> Option<Report> {
        let room = self.room.read();
        let report = Report::of(
            room.sessions.get(&table)?,
            &room.party,
            party::name_or_number,
        )?;
        let title = untrack(|| text::title(table, &report.plan, &self.lists.read()));
        Some(Report { title, ..report })
    }

    pub fn save_class(self, id: &str, class: Class) {
        ask_to_persist();
        self.storage.saves.classes.put(id, class);
    }

    pub fn assign(self, assignment: &Assignment, plan: Plan) {
        let report = assignment.report(plan, now());
        self.file(report_id(assignment.id), |filed| filed.or(Some(report)));
    }

    /// `text` is a link, or anything with links in it.
    pub fn take_in(self, text: &str) {
        let found = link::find::<HandIn>(text, HAND_IN_PARAMETER);
        self.storage.with_reports("homework-", move || {
            let mut receipt = Receipt::default();
            for (line, hand_in) in found {
                match hand_in {
                    Ok(hand_in) => self.take_one(hand_in, &mut receipt),
                    Err(_) => receipt.damaged.push(line),
                }
            }
            self.receipt.set(Some(receipt));
        });
    }

    pub fn delete_pupil(self, class: &str, name: &str) {
        let saves = self.storage.saves;
        saves.classes.revise(class, |class| {
            let mut class = class?;
            class.pupils.retain(|pupil| pupil != name);
            Some(class)
        });
        for id in self.ids_of(class) {
            saves.reports.revise(&id, |report| {
                let mut report = report?;
                report.forget(name);
                Some(report)
            });
        }
        self.forget(class, &[name.to_owned()]);
    }

    pub fn delete_class(self, id: &str) {
        let saves = self.storage.saves;
        let class = saves.classes.remove(id).unwrap_or_default();
        let reports = Vec::from_iter(
            self.ids_of(id)
                .iter()
                .filter_map(|id| saves.reports.remove(id)),
        );
        self.forget(id, &class.everyone(reports.iter()));
    }

    pub fn delete_report(self, id: &str) {
        let saves = self.storage.saves;
        saves.reports.remove(id);
        // Its match, if that is still on the stage, would file it again.
        saves.room.adjust(|room| {
            let session = room.sessions.get_mut(&Table::Match);
            if let Some(session) = session.filter(|session| id == match_report_id(session.id)) {
                session.plan.class.clear();
            }
        });
    }

    /// The reports must have loaded.
    pub(super) fn all(self) -> Records {
        Records {
            classes: self.classes().clone(),
            reports: self.reports().clone(),
        }
    }

    /// Adds a backup's records to those that are here, which must have loaded.
    pub(super) fn merge(self, records: Records) {
        let saves = self.storage.saves;
        for (id, class) in records.classes {
            saves.classes.revise(&id, |own| {
                let mut own = own.unwrap_or_else(|| class.clone());
                own.merge(class);
                Some(own)
            });
        }
        for (id, report) in records.reports {
            saves.reports.revise(&id, |own| {
                let mut own = own.unwrap_or_else(|| report.clone());
                own.merge(report);
                Some(own)
            });
        }
    }

    fn take_one(self, hand_in: HandIn, receipt: &mut Receipt) {
        let (id, name) = (report_id(hand_in.assignment), hand_in.line.name.clone());
        let mut was_new = None;
        let has_changed = self.storage.saves.reports.revise(&id, |report| {
            let mut report = report?;
            was_new = hand_in.file_in(&mut report);
            Some(report)
        });
        self.note_results(has_changed);
        match was_new {
            Some(true) => receipt.new += 1,
            Some(false) => receipt.repeated += 1,
            None => return receipt.foreign.push(name),
        }
        receipt.report = Some(id);
    }

    fn file(self, id: String, change: impl FnOnce(Option<Report>) -> Option<Report> + 'static) {
        self.storage.with_reports(&id.clone(), move || {
            let dated = |filed| {
                change(filed).map(|report| match report.time {
                    0 => Report {
                        time: now(),
                        ..report
                    },
                    _ => report,
                })
            };
            let has_changed = self.storage.saves.reports.revise(&id, dated);
            let has_results = self
                .reports()
                .get(&id)
                .is_some_and(|report| !report.lines.is_empty());
            self.note_results(has_changed && has_results);
        });
    }

    fn note_results(self, are_new: bool) {
        self.storage
            .saves
            .place
            .adjust(|place| place.has_new_results |= are_new);
    }

    fn ids_of(self, class: &str) -> Vec<String> {
        let reports = self.reports();
        let own = reports
            .iter()
            .filter(|(_, report)| report.plan.class == class);
        own.map(|(id, _)| id.clone()).collect()
    }

    fn forget(self, class: &str, pupils: &[String]) {
        let saves = self.storage.saves;
        saves.room.adjust(|room| room.forget(class, pupils));
        let ids = Vec::from_iter(saves.replaced.read().keys().cloned());
        for id in ids {
            saves.replaced.revise(&id, |entry| {
                let mut entry = entry?;
                entry.part.forget(class, pupils);
                Some(entry)
            });
        }
    }
}

fn match_report_id(session: u32) -> String {
    format!("match-{session}")
}
