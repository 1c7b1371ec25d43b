//! Who needs help with what: a grid of who by what.

use std::collections::BTreeMap;

use super::facts::{ReportHead, is_homework, report_of};
use super::state::Classes;
use super::state::Whose;
use crate::lists::{Entry, WordList, guarded};
use crate::rounds::Attempt;
use crate::session::{Grading, Line, Plan, Results};
use crate::spreadsheet::csv_file;
use crate::text::Alphabet;
use crate::text::swearing::has_swearing;
use crate::time::Millis;

/// To be named above the grid, a question or a pupil has at least one wrong in so many.
const NOTABLE_ONE_IN: usize = 4;

/// Past this many questions, a report ends at the last that anybody reached.
const MOST_UNREACHED: usize = 40;

/// A report as a teacher reads it. It is never stored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub time: Millis,
    pub title: String,
    pub plan: Plan,
    pub is_homework: bool,
    pub questions: Vec<Attempt>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row {
    /// A report that is not filed does not say.
    pub whose: Option<Whose>,
    pub is_team: bool,
    /// The teacher has said that the pupil was away, or there is no result.
    pub was_away: bool,
    pub name: String,
    /// The teacher has yet to say whose it is.
    pub is_waiting: bool,
    /// How many were right at the first try, and out of how many.
    pub score: (usize, usize),
    pub gradings: Vec<Grading>,
}

/// A question's index or a row's, with the indexes of the other kind that it went wrong for.
pub type Trouble = (usize, Vec<usize>);

impl Classes {
    /// The rows are in the order of the class's list, with one for each pupil who was not there.
    pub fn report(&self, id: &str) -> Option<Report> {
        let facts = self.facts();
        let head = facts.reports.get(id)?;
        let mut by_owner: BTreeMap<Option<&String>, Vec<Row>> = BTreeMap::new();
        for (result, _) in facts.results_in(id) {
            let rows = by_owner.entry(facts.owner_of(result)).or_default();
            rows.push(self.row(result));
        }
        let is_team = Vec::from_iter(facts.results_in(id).map(|(_, result)| result.line.is_team));
        let mut rows = Vec::new();
        if is_team.is_empty() || is_team.contains(&false) {
            for (pupil, listed) in facts.roll(facts.class_of(id)) {
                match by_owner.remove(&Some(pupil)) {
                    Some(own) => rows.extend(own),
                    None => rows.push(Row {
                        whose: Some(Whose::Pupil(pupil.clone())),
                        was_away: true,
                        name: listed.name.clone(),
                        ..Row::default()
                    }),
                }
            }
        }
        rows.extend(by_owner.into_values().flatten());
        Some(Report {
            is_homework: is_homework(id),
            ..Report::new(head, rows)
        })
    }

    /// Each report that a pupil is in, with only her rows, the newest first.
    pub fn reports_on(&self, pupil: &str) -> Vec<Report> {
        let facts = self.facts();
        let Ok((pupil, listed)) = facts.listed(pupil) else {
            return Vec::new();
        };
        let mut reports = Vec::new();
        for (id, head) in self.reports_of(&listed.class) {
            for (result, _) in facts.results_in(id) {
                if facts.owner_of(result) == Some(&pupil)
                    && !facts.results[result].corrections.was_away
                {
                    reports.push(Report::new(head, vec![self.row(result)]));
                }
            }
        }
        reports
    }

    /// The spellings that at least one pupil in four missed the last time that they were asked.
    pub fn words_still_missed(&self, class: &str) -> Vec<Entry> {
        let mut latest: BTreeMap<String, (Entry, bool)> = BTreeMap::new();
        let reports = self.reports_of(class).into_iter();
        for report in reports.filter_map(|(id, _)| self.report(id)) {
            for (index, question) in report.questions.iter().enumerate() {
                let column = report.rows.iter().map(|row| &row.gradings[index]);
                let met = column.clone().filter(|it| **it != Grading::Absent).count();
                let missed = column.filter(|it| it.is_missed()).count();
                if let (Attempt::Spelling(_), Some(entry), 1..) = (question, question.entry(), met)
                {
                    let is_missed = NOTABLE_ONE_IN * missed >= met;
                    latest
                        .entry(entry.word.to_lowercase())
                        .or_insert((entry, is_missed));
                }
            }
        }
        latest.retain(|_, (_, is_missed)| *is_missed);
        latest.into_values().map(|(entry, _)| entry).collect()
    }

    fn row(&self, result: &str) -> Row {
        let facts = self.facts();
        let filed = &facts.results[result];
        let line = &filed.corrected(facts.reports[report_of(result)].questions.len());
        let mut row = Row::of(line);
        if let Some(owner) = facts.owner_of(result) {
            row.name.clone_from(&facts.pupils[owner].name);
        }
        row.was_away = filed.corrections.was_away;
        if is_homework(result) && !row.was_away {
            row.score = line.homework_score();
        }
        row.whose = Some(Whose::Result(result.to_owned()));
        row.is_waiting = facts.is_waiting(result);
        row
    }
}

impl Row {
    /// The id of a person's result, if one is filed.
    pub fn result(&self) -> Option<&String> {
        match &self.whose {
            Some(Whose::Result(id)) if !self.is_team => Some(id),
            _ => None,
        }
    }

    fn of(line: &Line) -> Self {
        Self {
            whose: None,
            is_team: line.is_team,
            was_away: false,
            name: line.name.clone(),
            is_waiting: false,
            score: line.score(),
            gradings: line.gradings.iter().map(fit_to_show).collect(),
        }
    }
}

/// A report may be on a projector, so it holds back a rude wrong answer.
fn fit_to_show(grading: &Grading) -> Grading {
    match grading {
        Grading::Helped(slips) if has_swearing(slips) => Grading::Helped(String::new()),
        Grading::Wrong(slips) if has_swearing(slips) => Grading::Wrong(String::new()),
        other => other.clone(),
    }
}

impl Report {
    /// The report of a match that is not filed. It has no time.
    pub fn of_match(title: String, plan: Plan, results: Results) -> Self {
        let head = ReportHead {
            title,
            plan,
            questions: results.questions,
            ..ReportHead::default()
        };
        Self::new(&head, results.lines.iter().map(Row::of).collect())
    }

    fn new(head: &ReportHead, mut rows: Vec<Row>) -> Self {
        let last_met = |row: &Row| row.gradings.iter().rposition(|it| *it != Grading::Absent);
        let reached = rows
            .iter()
            .filter_map(last_met)
            .max()
            .map_or(0, |last| last + 1);
        let count = head.questions.len().min(reached.max(MOST_UNREACHED));
        for row in &mut rows {
            row.gradings.resize(count, Grading::Absent);
        }
        Self {
            time: head.time,
            title: head.title.clone(),
            plan: head.plan.clone(),
            is_homework: false,
            questions: head.questions[..count].to_vec(),
            rows,
        }
    }

    /// The names of the pupils whose homework has yet to come.
    pub fn not_handed_in(&self) -> Vec<&str> {
        let is_owed = |row: &&Row| self.is_homework && matches!(row.whose, Some(Whose::Pupil(_)));
        self.rows
            .iter()
            .filter(is_owed)
            .map(|row| &*row.name)
            .collect()
    }

    /// The names of the pupils who handed their homework in before its end.
    pub fn not_finished(&self) -> Vec<&str> {
        if !self.is_homework {
            return Vec::new();
        }
        let has_stopped = |row: &&Row| !row.was_away && row.gradings.contains(&Grading::Absent);
        self.rows
            .iter()
            .filter(has_stopped)
            .map(|row| &*row.name)
            .collect()
    }

    /// Whether anybody has a mark in it.
    pub fn has_marks(&self) -> bool {
        self.rows
            .iter()
            .flat_map(|row| &row.gradings)
            .any(|it| *it != Grading::Absent)
    }

    /// The questions, each with the rows that had it wrong, the hardest first.
    pub fn hardest(&self) -> Vec<Trouble> {
        let column = |index: usize| self.rows.iter().map(move |row| &row.gradings[index]);
        notable((0..self.questions.len()).map(column))
    }

    /// The rows, each with the questions that it had wrong, the most first.
    pub fn needing_help(&self) -> Vec<Trouble> {
        notable(self.rows.iter().map(|row| row.gradings.iter()))
    }

    pub fn missed(&self) -> Vec<Attempt> {
        let hardest = self.hardest().into_iter();
        hardest
            .map(|(index, _)| self.questions[index].clone().for_practice())
            .collect()
    }

    /// A list of the missed questions that are words or phrases.
    pub fn missed_list(&self, name: String) -> WordList {
        let entries = Vec::from_iter(self.missed().iter().filter_map(Attempt::entry));
        let letters = String::from_iter(entries.iter().map(|entry| &*entry.word));
        let own = self.questions.iter().find_map(Attempt::alphabet);
        WordList {
            name,
            language: own.unwrap_or_else(|| Alphabet::infer(&letters)),
            entries,
            is_guest: false,
        }
    }

    /// `headings` are those of the name, the score, and what it is out of. A spreadsheet would take
    /// "3/5" for a date, so those are two columns. Names and answers stay text.
    pub fn to_csv(&self, headings: [&str; 3], wording: impl Fn(&Grading) -> String) -> String {
        let mut header = Vec::from(headings.map(guarded));
        header.extend(self.questions.iter().map(|it| guarded(&it.answer())));
        let line = |row: &Row| {
            let mut cells = vec![guarded(&row.name)];
            cells.extend(match row.score {
                (_, 0) => [String::new(), String::new()],
                (right, out_of) => [right.to_string(), out_of.to_string()],
            });
            cells.extend(row.gradings.iter().map(|it| guarded(&wording(it))));
            cells
        };
        csv_file([header].into_iter().chain(self.rows.iter().map(line)))
    }

    /// The answers that were missed the last time that they were asked. The newest of `reports` comes first.
    pub fn still_missed(reports: &[Self]) -> Vec<String> {
        let mut latest = BTreeMap::new();
        for report in reports.iter().rev() {
            for row in &report.rows {
                let graded = report.questions.iter().zip(&row.gradings);
                let met = graded.filter(|(_, grading)| **grading != Grading::Absent);
                latest.extend(
                    met.map(|(question, grading)| (question.answer(), grading.is_missed())),
                );
            }
        }
        latest.retain(|_, is_missed| *is_missed);
        latest.into_keys().collect()
    }
}

/// The rows with a notable share wrong or, if there are none, those with any. The worst come first.
fn notable<'a>(
    rows: impl Iterator<Item = impl Iterator<Item = &'a Grading> + Clone>,
) -> Vec<Trouble> {
    let mut troubled = Vec::new();
    for (index, row) in rows.enumerate() {
        let met = row
            .clone()
            .filter(|grading| **grading != Grading::Absent)
            .count();
        let wrong = row.enumerate().filter(|(_, grading)| grading.is_missed());
        troubled.push((index, Vec::from_iter(wrong.map(|(at, _)| at)), met));
    }
    troubled.retain(|(_, wrong, _)| !wrong.is_empty());
    troubled.sort_by_key(|(_, wrong, met)| std::cmp::Reverse(1000 * wrong.len() / met));
    let count = troubled.partition_point(|(_, wrong, met)| NOTABLE_ONE_IN * wrong.len() >= *met);
    if count > 0 {
        troubled.truncate(count);
    }
    troubled
        .into_iter()
        .map(|(index, wrong, _)| (index, wrong))
        .collect()
}
