//! All that a teacher keeps about her pupils.

use std::collections::{BTreeMap, BTreeSet};

use super::{Class, Line, Report};
use crate::room::Grading;
use crate::room::names::is_same_name;

/// Each by its id.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub classes: BTreeMap<String, Class>,
    pub reports: BTreeMap<String, Report>,
}

/// One pupil in one report.
pub type Showing<'a> = (&'a Report, &'a Line);

impl Class {
    /// Takes in a backup's copy of this class.
    pub fn merge(&mut self, other: Self) {
        for name in other.pupils {
            if !self.pupils.iter().any(|own| is_same_name(own, &name)) {
                self.pupils.push(name);
            }
        }
    }

    /// Those on its list, and then any others who are in its `reports`.
    pub fn everyone<'a>(&self, reports: impl Iterator<Item = &'a Report>) -> Vec<String> {
        let lines = reports
            .flat_map(|report| &report.lines)
            .filter(|line| !line.is_team);
        let named = BTreeSet::from_iter(lines.map(|line| line.name.clone()));
        let mut all = self.clone();
        all.merge(Self {
            name: String::new(),
            pupils: named.into_iter().collect(),
        });
        all.pupils
    }
}

impl Report {
    /// Takes in a backup's copy of this report: the one that got further, or the homework of both.
    pub fn merge(&mut self, other: Self) {
        if self.is_homework && self.questions.len() == other.questions.len() {
            for line in other.lines {
                if self.lines.iter().all(|own| own.sitting != line.sitting) {
                    self.take(line);
                }
            }
        } else if other.questions.len() > self.questions.len() {
            *self = other;
        }
    }

    pub fn showing(&self, pupil: &str) -> Option<Showing<'_>> {
        let is_theirs = |line: &&Line| !line.is_team && is_same_name(&line.name, pupil);
        Some((self, self.lines.iter().find(is_theirs)?))
    }

    pub fn forget(&mut self, pupil: &str) {
        self.lines
            .retain(|line| line.is_team || !is_same_name(&line.name, pupil));
    }

    /// The answers that were wrong the last time that they were asked. `showings` has the oldest first.
    pub fn still_missed<'a>(showings: impl Iterator<Item = Showing<'a>>) -> Vec<String> {
        let mut latest = BTreeMap::new();
        for (report, line) in showings {
            let graded = report.questions.iter().zip(&line.gradings);
            let met = graded.filter(|(_, grading)| **grading != Grading::Absent);
            latest.extend(met.map(|(question, grading)| (question.answer(), grading.is_wrong())));
        }
        latest.retain(|_, is_wrong| *is_wrong);
        latest.into_keys().collect()
    }
}
