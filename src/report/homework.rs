//! Homework with no server: it goes out in one link, and comes back in another.

use super::{Line, Report};
use crate::chess::puzzle::PuzzleSet;
use crate::lists::WordList;
use crate::room::{Effect, MOST_ROUNDS, Millis, Plan, Room, Session, Table};
use crate::rounds::puzzle::PuzzleRound;
use crate::rounds::{Attempt, Ease, HouseRules, Subject, Supplies};

/// The longest link that Google Classroom takes.
pub const MOST_LINK_CHARS: usize = 2_024;
/// Past this many on one device, finished homework makes way.
const MOST_KEPT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub id: u32,
    pub title: String,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Words {
        subject: Subject,
        /// It has no name, and no categories.
        list: WordList,
        eases: Vec<Ease>,
        rules: HouseRules,
    },
    Puzzles(PuzzleSet),
}

/// One pupil's result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HandIn {
    pub assignment: u32,
    pub line: Line,
}

impl Task {
    pub fn of_words(subject: Subject, list: &WordList, plan: &Plan, rules: HouseRules) -> Self {
        let mut part = list.part(&plan.category);
        part.name.clear();
        for entry in &mut part.entries {
            entry.category.clear();
            if matches!(subject, Subject::Phrase(_)) {
                entry.hint.clear();
            }
        }
        let eases = plan.eases.clone();
        Self::Words {
            subject,
            list: part,
            eases,
            rules,
        }
    }
}

impl Assignment {
    /// In an order that the teacher's computer and the pupil's agree on.
    pub fn questions(&self) -> Vec<Attempt> {
        match &self.task {
            Task::Puzzles(set) => {
                let puzzles = set.clone().into_puzzles().into_iter().take(MOST_ROUNDS);
                puzzles
                    .map(|puzzle| PuzzleRound::at(puzzle).into())
                    .collect()
            }
            Task::Words {
                subject,
                list,
                eases,
                rules,
            } => {
                let supplies = Supplies {
                    eases,
                    rules: *rules,
                    seed: self.id,
                    ..Supplies::of(list, "")
                };
                subject
                    .questions(supplies)
                    .take(MOST_ROUNDS)
                    .map(Attempt::for_one)
                    .collect()
            }
        }
    }

    /// With nothing handed in yet.
    pub fn report(&self, plan: Plan, time: Millis) -> Report {
        Report {
            time,
            title: self.title.clone(),
            plan,
            questions: self.questions(),
            lines: Vec::new(),
            is_homework: true,
        }
    }
}

/// That of the report which an assignment's hand-ins go to.
pub fn report_id(assignment: u32) -> String {
    format!("homework-{assignment}")
}

impl Room {
    /// Homework that has been opened before carries on where it was left.
    pub fn open_homework(
        &mut self,
        assignment: &Assignment,
        sitting: u32,
        now: Millis,
    ) -> Vec<Effect> {
        let table = Table::Homework(assignment.id);
        if self.sessions.contains_key(&table) {
            return Vec::new();
        }
        let kept = Vec::from_iter(
            self.sessions
                .values()
                .filter(|session| session.table.is_homework()),
        );
        let finished = kept.iter().find(|session| !session.signature.is_empty());
        let surplus = finished
            .filter(|_| kept.len() >= MOST_KEPT)
            .map(|session| session.table);
        let put_away = surplus.and_then(|table| self.put_away(table)).map(Box::new);
        let plan = Plan::of_source(&assignment.title);
        let mut effects = self.begin(
            Session::new(table, sitting, plan, assignment.questions()),
            now,
        );
        effects.extend(put_away.map(Effect::PutAway));
        effects
    }
}

impl HandIn {
    /// `None` until it is finished and signed.
    pub fn of(session: &Session) -> Option<Self> {
        let Table::Homework(assignment) = session.table else {
            return None;
        };
        let line = Line {
            name: session.signature.clone(),
            is_team: false,
            sitting: session.id,
            gradings: session
                .rounds
                .iter()
                .map(|round| round.grading(None))
                .collect(),
        };
        (session.round().is_none() && !line.name.is_empty()).then_some(Self { assignment, line })
    }

    /// Says whether it was new to `report`. `None` if it does not fit it.
    pub fn file_in(self, report: &mut Report) -> Option<bool> {
        let fits = report.is_homework && self.line.gradings.len() == report.questions.len();
        fits.then(|| report.take(self.line))
    }
}
