//! All that a teacher keeps about her pupils, and the one way to change it.

use std::cmp::Reverse;

use super::facts::{ClassFacts, ReportHead};
use super::homework::{Assignment, HandIn, Task};
use super::restoring::Restore;
use crate::rounds::Attempt;
use crate::session::{Plan, Results};
use crate::time::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Classes(ClassFacts);

/// A text is an id, unless it is called a name or a title.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Makes a class or renames it, and adds those of the names that it does not have.
    SaveClass {
        class: String,
        name: String,
        pupil_names: Vec<String>,
    },
    DeleteClass(String),
    RenamePupil {
        pupil: String,
        name: String,
    },
    /// The two are one child, who keeps the name of `into` and the results of both.
    MergePupil {
        pupil: String,
        into: String,
    },
    DeletePupil(String),
    /// Files a match as far as it has got. With no results, it takes away what was filed.
    FileMatch {
        session: u32,
        title: String,
        plan: Plan,
        results: Option<Results>,
    },
    /// Opens the report that an assignment's hand-ins go to.
    Assign(Assignment, Plan),
    TakeIn(HandIn),
    /// Opens the report of a test that was written on paper, for the teacher to mark.
    FilePaperTest {
        session: u32,
        title: String,
        plan: Plan,
        questions: Vec<Attempt>,
    },
    /// The question is given by its index.
    ChangeMark {
        report: String,
        whose: Whose,
        question: usize,
    },
    ToggleAway {
        report: String,
        whose: Whose,
    },
    /// The teacher says whose a result is.
    GiveResult {
        result: String,
        pupil: String,
    },
    /// Adds a pupil to the class, under the name that is on this result.
    GiveToNewPupil(String),
    DeleteResult(String),
    MoveReport {
        report: String,
        class: String,
    },
    DeleteReport(String),
    Restore(Restore),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// There are results that no backup has.
    NewResults,
    TakenIn {
        report: String,
        is_new: bool,
    },
    /// Nothing else may go on naming these pupils of this class.
    Forget {
        class: String,
        pupils: Vec<String>,
    },
    /// The match whose session has this id must not file its report again.
    StopFiling(u32),
    /// This would undo the restore that has just been made.
    Restored(Restore),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchClass,
    NoSuchPupil,
    NoSuchReport,
    NoSuchResult,
    NoName,
    TooManyPupils,
    /// The hand-in is for no homework that was sent from here.
    Foreign,
    /// The hand-in is for homework whose report has been deleted.
    ReportDeleted,
    NothingNew,
}

pub(super) type Applied = Result<Vec<Effect>, Refusal>;

/// One row of a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Whose {
    Result(String),
    /// This pupil has no result in the report.
    Pupil(String),
}

impl Classes {
    pub fn of_facts(facts: ClassFacts) -> Self {
        Self(facts)
    }

    pub fn facts(&self) -> &ClassFacts {
        &self.0
    }

    /// The name is empty if there is no such class.
    pub fn class_name(&self, class: &str) -> String {
        let found = self.0.classes.get(class);
        found.map(|it| it.name.clone()).unwrap_or_default()
    }

    /// The ids and names of a class's pupils, in the order of its list.
    pub fn roll(&self, class: &str) -> Vec<(String, String)> {
        let roll = self.0.roll(class).into_iter();
        roll.map(|(id, pupil)| (id.clone(), pupil.name.clone()))
            .collect()
    }

    /// The names on a class's list. There are none if there is no such class.
    pub fn pupils(&self, class: &str) -> Vec<String> {
        self.roll(class).into_iter().map(|(_, name)| name).collect()
    }

    /// A class's reports with their ids, the newest first. An empty id gives those with no class.
    pub fn reports_of(&self, class: &str) -> Vec<(&String, &ReportHead)> {
        let mut own = Vec::from_iter(self.0.reports.iter().map(|(id, head)| (id, &**head)));
        own.retain(|(id, _)| self.0.class_of(id) == class);
        own.sort_by_key(|(_, head)| Reverse(head.time));
        own
    }

    /// The id of a report's class, which is empty if it has none.
    pub fn class_of(&self, report: &str) -> &str {
        self.0.class_of(report)
    }

    /// How many results a report has, and how many of those wait to be told whose they are.
    pub fn count_results(&self, report: &str) -> (usize, usize) {
        let ids = self.0.result_ids_in(report);
        (
            ids.len(),
            ids.iter().filter(|id| self.0.is_waiting(id)).count(),
        )
    }

    /// The class with the newest report, or else the first. The id is empty only if there is no class.
    pub fn latest_class(&self) -> String {
        let heads = self.0.reports.values();
        let with_class = heads.filter(|head| self.0.classes.contains_key(&head.plan.class));
        let newest = with_class.max_by_key(|head| head.time);
        let class = newest.map(|head| &head.plan.class);
        class
            .or(self.0.classes.keys().next())
            .cloned()
            .unwrap_or_default()
    }

    /// The homework in which this class was last set this very task.
    pub fn sent_before(&self, class: &str, task: &Task) -> Option<&Assignment> {
        let heads = self.reports_of(class).into_iter();
        let mut sent = heads.filter_map(|(_, head)| head.assignment.as_ref());
        sent.find(|assignment| assignment.task == *task)
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command, now: Millis) -> Applied {
        let facts = &mut self.0;
        match command {
            Command::SaveClass {
                class,
                name,
                pupil_names,
            } => facts.save_class(class, &name, pupil_names, now),
            Command::DeleteClass(class) => facts.delete_class(class, now),
            Command::RenamePupil { pupil, name } => facts.rename_pupil(&pupil, &name),
            Command::MergePupil { pupil, into } => facts.merge_pupil(&pupil, &into),
            Command::DeletePupil(pupil) => facts.delete_pupil(&pupil),
            Command::FileMatch {
                session,
                title,
                plan,
                results,
            } => match results {
                Some(results) => facts.file_match(session, title, plan, results, now),
                None => facts.unfile_match(session),
            },
            Command::Assign(assignment, plan) => facts.assign(assignment, plan, now),
            Command::TakeIn(hand_in) => facts.take_in(hand_in),
            Command::FilePaperTest {
                session,
                title,
                plan,
                questions,
            } => {
                let head = ReportHead {
                    time: now,
                    title,
                    plan,
                    questions,
                    assignment: None,
                };
                facts.file_paper_test(session, head)
            }
            Command::ChangeMark {
                report,
                whose,
                question,
            } => facts.change_mark(&report, whose, question),
            Command::ToggleAway { report, whose } => facts.toggle_away(&report, whose),
            Command::GiveResult { result, pupil } => facts.give_result(&result, &pupil),
            Command::GiveToNewPupil(result) => facts.give_to_new_pupil(&result, now),
            Command::DeleteResult(result) => {
                facts.results.remove(&result).ok_or(Refusal::NoSuchResult)?;
                Ok(Vec::new())
            }
            Command::MoveReport { report, class } => facts.move_report(&report, class),
            Command::DeleteReport(report) => facts.delete_report(&report, now),
            Command::Restore(restore) => Ok(vec![Effect::Restored(facts.restore(restore))]),
        }
    }
}
