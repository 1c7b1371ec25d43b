//! Filing results, and putting right where they went.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::facts::{
    ClassFacts, MATCH_REPORTS, PupilResult, ReportHead, homework_report_id, is_entered,
    is_homework, match_report_id, report_of, result_id,
};
use super::homework::{Assignment, HandIn};
use super::state::{Applied, Effect, Refusal};
use crate::lists::roster::MAX_PUPILS;
use crate::session::{Line, Plan, Results};
use crate::time::Millis;

impl ClassFacts {
    /// A report keeps its first time and title, and the class that it has been moved to.
    pub(super) fn file_match(
        &mut self,
        session: u32,
        title: String,
        plan: Plan,
        results: Results,
        now: Millis,
    ) -> Applied {
        let report = match_report_id(session);
        let mut head = ReportHead {
            time: now,
            title,
            plan,
            questions: results.questions,
            assignment: None,
        };
        match self.reports.get(&report) {
            Some(filed) => {
                head.time = filed.time;
                head.title.clone_from(&filed.title);
                head.plan.class.clone_from(&filed.plan.class);
            }
            None if self.classes.contains_key(&head.plan.class) => {}
            None => return Err(Refusal::NoSuchClass),
        }
        let mut has_changed = self
            .reports
            .get(&report)
            .is_none_or(|filed| **filed != head);
        if has_changed {
            self.reports.insert(report.clone(), Arc::new(head));
        }
        let kept = BTreeSet::from_iter(results.lines.iter().map(|line| result_id(&report, line)));
        for id in self.result_ids_in(&report) {
            if !kept.contains(&id) && !is_entered(&id) {
                self.results.remove(&id);
                has_changed = true;
            }
        }
        for line in results.lines {
            has_changed |= self.file_line(&report, line);
        }
        if !has_changed {
            return Err(Refusal::NothingNew);
        }
        Ok(vec![Effect::NewResults])
    }

    pub(super) fn unfile_match(&mut self, session: u32) -> Applied {
        let report = match_report_id(session);
        self.reports.remove(&report).ok_or(Refusal::NothingNew)?;
        self.results.retain(|id, _| report_of(id) != report);
        Ok(Vec::new())
    }

    pub(super) fn assign(&mut self, assignment: Assignment, plan: Plan, now: Millis) -> Applied {
        let report = homework_report_id(assignment.id);
        if self.reports.contains_key(&report) {
            return Err(Refusal::NothingNew);
        }
        let head = ReportHead {
            time: now,
            title: assignment.title.clone(),
            plan,
            questions: assignment.questions(),
            assignment: Some(assignment),
        };
        self.reports.insert(report, Arc::new(head));
        Ok(Vec::new())
    }

    pub(super) fn take_in(&mut self, hand_in: HandIn) -> Applied {
        let report = homework_report_id(hand_in.assignment);
        match self.reports.get(&report) {
            Some(head) if head.questions.len() == hand_in.line.gradings.len() => {}
            None if self.deleted.contains_key(&report) => return Err(Refusal::ReportDeleted),
            _ => return Err(Refusal::Foreign),
        }
        let earlier = self.results.get(&result_id(&report, &hand_in.line));
        let is_new = earlier.is_none();
        // An inbox may be pasted again, with a link in it that was sent before the rest was done.
        let is_behind = earlier.is_some_and(|it| it.line.count_met() > hand_in.line.count_met());
        let has_changed = !is_behind && self.file_line(&report, hand_in.line);
        let mut effects = vec![Effect::TakenIn { report, is_new }];
        if has_changed {
            effects.push(Effect::NewResults);
        }
        Ok(effects)
    }

    /// A line that is filed again stays with its pupil. Says whether anything has changed.
    fn file_line(&mut self, report: &str, line: Line) -> bool {
        let id = result_id(report, &line);
        let keeps_its_pupil = |filed: &PupilResult| {
            // One sitting at homework is one child's, whatever she calls herself since.
            let is_her_homework = is_homework(report) && filed.pupil.is_some();
            filed.is_confirmed || filed.line.name == line.name || is_her_homework
        };
        let result = match self.results.get(&id) {
            Some(filed) if keeps_its_pupil(filed) => PupilResult {
                line,
                ..PupilResult::clone(filed)
            },
            Some(filed) => PupilResult {
                pupil: self.certain_owner(&id, &line),
                line,
                ..PupilResult::clone(filed)
            },
            None => PupilResult::new(line.clone(), self.certain_owner(&id, &line)),
        };
        if self.results.get(&id).is_some_and(|filed| **filed == result) {
            return false;
        }
        self.results.insert(id, Arc::new(result));
        true
    }

    pub(super) fn give_result(&mut self, result: &str, pupil: &str) -> Applied {
        let (id, pupil) = self.listed(pupil)?;
        if pupil.class != self.class_of(report_of(result)) {
            return Err(Refusal::NoSuchPupil);
        }
        let found = self.results.get_mut(result).filter(|it| !it.line.is_team);
        let result = Arc::make_mut(found.ok_or(Refusal::NoSuchResult)?);
        result.pupil = Some(id);
        result.is_confirmed = true;
        Ok(vec![Effect::NewResults])
    }

    pub(super) fn give_to_new_pupil(&mut self, result: &str, now: Millis) -> Applied {
        let found = self.results.get(result).filter(|it| !it.line.is_team);
        let name = found.ok_or(Refusal::NoSuchResult)?.line.name.clone();
        let class = self.class_of(report_of(result)).to_owned();
        if class.is_empty() {
            return Err(Refusal::NoSuchClass);
        }
        if self.roll(&class).len() >= MAX_PUPILS {
            return Err(Refusal::TooManyPupils);
        }
        let pupil = self.add_pupil(&class, &name, now);
        self.give_result(result, &pupil)
    }

    /// Each line is matched again by the name that was typed, since the pupils are others now.
    pub(super) fn move_report(&mut self, report: &str, class: String) -> Applied {
        if !class.is_empty() && !self.classes.contains_key(&class) {
            return Err(Refusal::NoSuchClass);
        }
        let head = self.reports.get_mut(report).ok_or(Refusal::NoSuchReport)?;
        if head.plan.class == class {
            return Err(Refusal::NothingNew);
        }
        Arc::make_mut(head).plan.class = class;
        for id in self.result_ids_in(report) {
            // A line that finds nobody here remembers its pupil, in case the report is moved back.
            if self.owner_of(&id).is_none()
                && let Some(pupil) = self.certain_owner(&id, &self.results[&id].line)
                && let Some(result) = self.results.get_mut(&id)
            {
                let result = Arc::make_mut(result);
                result.pupil = Some(pupil);
                result.is_confirmed = false;
            }
        }
        Ok(vec![Effect::NewResults])
    }

    pub(super) fn delete_report(&mut self, report: &str, now: Millis) -> Applied {
        if !self.reports.contains_key(report) {
            return Err(Refusal::NoSuchReport);
        }
        self.remove_report(report, now);
        self.drop_orphans();
        let session = report
            .strip_prefix(MATCH_REPORTS)
            .and_then(|id| id.parse().ok());
        Ok(Vec::from_iter(session.map(Effect::StopFiling)))
    }

    pub(super) fn remove_report(&mut self, report: &str, now: Millis) {
        self.reports.remove(report);
        if is_homework(report) {
            self.deleted.insert(report.to_owned(), now);
        }
    }
}
