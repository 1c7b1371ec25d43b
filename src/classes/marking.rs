//! The marks that a teacher enters, and those that she corrects.

use std::sync::Arc;

use super::facts::{
    ClassFacts, PupilResult, ReportHead, entered_result_id, is_entered, paper_report_id, report_of,
};
use super::state::{Applied, Effect, Refusal, Whose};
use crate::session::{Grading, Line};

impl ClassFacts {
    /// Every pupil starts with everything right.
    pub(super) fn file_paper_test(&mut self, session: u32, head: ReportHead) -> Applied {
        let report = paper_report_id(session);
        if self.reports.contains_key(&report) {
            return Err(Refusal::NothingNew);
        }
        if !self.classes.contains_key(&head.plan.class) {
            return Err(Refusal::NoSuchClass);
        }
        let pupils = Vec::from_iter(
            self.roll(&head.plan.class)
                .into_iter()
                .map(|(id, _)| id.clone()),
        );
        self.reports.insert(report.clone(), Arc::new(head));
        for pupil in pupils {
            self.enter(&report, &pupil)?;
        }
        Ok(vec![Effect::NewResults])
    }

    /// A mark goes round from what it was to right, to wrong, and back to what it was.
    pub(super) fn change_mark(&mut self, report: &str, whose: Whose, question: usize) -> Applied {
        let head = self.reports.get(report).ok_or(Refusal::NoSuchReport)?;
        if question >= head.questions.len() {
            return Err(Refusal::NoSuchResult);
        }
        // A stray tap must not give a score to a pupil who was away.
        let Whose::Result(id) = whose else {
            return Err(Refusal::NoSuchResult);
        };
        let result = self.result_mut(report, &id)?;
        let marks = &mut result.corrections.marks;
        if result.corrections.was_away {
            return Err(Refusal::NothingNew);
        }
        let next = match (result.line.gradings.get(question), marks.get(&question)) {
            (Some(grading), None) if grading.is_right() => Some(false),
            (_, None) => Some(true),
            (Some(Grading::Wrong(_)), _) | (_, Some(false)) => None,
            (_, Some(true)) => Some(false),
        };
        match next {
            Some(is_right) => marks.insert(question, is_right),
            None => marks.remove(&question),
        };
        Ok(vec![Effect::NewResults])
    }

    /// A pupil who was there after all has her marks back or, with none, starts with everything right.
    pub(super) fn toggle_away(&mut self, report: &str, whose: Whose) -> Applied {
        match whose {
            Whose::Pupil(pupil) => self.enter(report, &pupil)?,
            Whose::Result(id) => {
                self.result_mut(report, &id)?.corrections.was_away ^= true;
                self.drop_if_empty(&id);
            }
        }
        Ok(vec![Effect::NewResults])
    }

    fn result_mut(&mut self, report: &str, id: &str) -> Result<&mut PupilResult, Refusal> {
        let found = self.results.get_mut(id).filter(|_| report_of(id) == report);
        Ok(Arc::make_mut(found.ok_or(Refusal::NoSuchResult)?))
    }

    /// Gives a pupil a result with everything right.
    fn enter(&mut self, report: &str, pupil: &str) -> Result<(), Refusal> {
        let count = self
            .reports
            .get(report)
            .ok_or(Refusal::NoSuchReport)?
            .questions
            .len();
        let (pupil, listed) = self.listed(pupil)?;
        if listed.class != self.class_of(report) {
            return Err(Refusal::NoSuchPupil);
        }
        // What was entered for her before may have been given to another pupil.
        let mut id = entered_result_id(report, &pupil);
        while self.results.contains_key(&id) {
            id.push('+');
        }
        let line = Line {
            name: listed.name,
            is_team: false,
            key: 0,
            gradings: vec![Grading::Right; count],
        };
        let result = PupilResult {
            is_confirmed: true,
            ..PupilResult::new(line, Some(pupil))
        };
        self.results.insert(id, Arc::new(result));
        Ok(())
    }

    /// An entered result that says nothing must not stand in the way of a hand-in.
    fn drop_if_empty(&mut self, id: &str) {
        let result = &self.results[id];
        if is_entered(id) && result.corrections.was_away && result.corrections.marks.is_empty() {
            self.results.remove(id);
        }
    }
}
