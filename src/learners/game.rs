//! One session that a learner plays, with what it was dealt from.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::activity::Activity;
use super::stars::DAY_KEY;
use crate::chess::collection::Collection;
use crate::chess::puzzle::{MOST_IN_A_SET, Puzzle, PuzzleSet};
use crate::rounds::Attempt;
use crate::rounds::course::Course;
use crate::rounds::puzzle::PuzzleRound;
use crate::session::{Grading, Line, Plan, Recap, Round, Session, View};
use crate::time::Millis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloGame {
    pub activity: Activity,
    pub plan: Plan,
    pub session: Session,
    /// The name that homework was handed in under. Until then it is empty.
    pub signature: String,
    /// When homework, or Today's three, was first opened. Other games, and homework from version 3, do not say.
    pub opened_at: Option<Millis>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoloView {
    pub activity: Option<Activity>,
    /// The source that the game's plan names.
    pub source: String,
    /// The learner's name, which is empty if none has been given.
    pub learner: String,
    pub session: View,
    /// The question has been solved, now or before. That is a clue, so the audience must wait for it.
    pub was_ever_solved: bool,
    /// See [`SoloGame::stars`].
    pub stars: Vec<Option<bool>>,
    /// Finished homework has the score that its teacher will see.
    pub homework_score: Option<(usize, usize)>,
}

impl SoloGame {
    pub fn new(
        activity: Activity,
        id: u32,
        plan: Plan,
        questions: impl IntoIterator<Item = Attempt>,
    ) -> Self {
        Self::of_session(
            activity,
            plan,
            Session::new(id, activity.rules(), questions),
        )
    }

    pub fn of_session(activity: Activity, plan: Plan, session: Session) -> Self {
        Self {
            activity,
            plan,
            session,
            signature: String::new(),
            opened_at: None,
        }
    }

    pub fn of_puzzles(puzzles: Vec<Puzzle>, id: u32) -> Self {
        let questions = puzzles
            .into_iter()
            .map(|puzzle| PuzzleRound::at(puzzle).into());
        let plan = Plan::of_source(Course::Single.name());
        Self::new(Activity::Puzzles, id, plan, questions)
    }

    pub fn is_under_way(&self) -> bool {
        match self.activity {
            Activity::Homework(_) => self.signature.is_empty(),
            // It waits for its marks, and is ended once they have been entered.
            Activity::Dictation => self.session.at().index > 0,
            _ => self.session.is_work() && !self.session.is_finished(),
        }
    }

    /// Whether anything is lost if another takes its place. Nothing is played in a paper test.
    pub fn is_work(&self) -> bool {
        self.session.is_work() || (self.activity == Activity::Dictation && self.is_under_way())
    }

    /// Whether the learner should be told when it is put away. Puzzles and lessons keep their
    /// progress, and homework goes only when it is old.
    pub fn would_be_missed(&self) -> bool {
        match self.activity {
            Activity::Puzzles
            | Activity::Lesson(_)
            | Activity::Homework(_)
            | Activity::GoingOver(_) => false,
            // A paper test that has finished still waits for its marks.
            Activity::Dictation => true,
            _ => !self.session.is_finished(),
        }
    }

    /// Its puzzles as they were set, from the round at `index` on.
    pub fn puzzles_from(&self, index: usize) -> impl Iterator<Item = &Puzzle> {
        let rounds = self.session.rounds().skip(index);
        rounds.filter_map(|round| match round.question() {
            Attempt::Puzzle(question) => Some(&*question.puzzle),
            _ => None,
        })
    }

    /// The whole set that its puzzles were dealt from, unless that file has been replaced.
    pub fn puzzle_set(&self, collection: &Collection) -> PuzzleSet {
        let mut puzzles = Vec::from_iter(self.puzzles_from(0).cloned());
        match self.plan.course() {
            Course::Puzzles(selection) => return PuzzleSet::BuiltIn(selection),
            Course::Collection => {
                let file = Vec::from_iter(collection.puzzles().take(MOST_IN_A_SET));
                let keys = BTreeSet::from_iter(file.iter().map(Puzzle::key));
                if puzzles.iter().all(|dealt| keys.contains(&dealt.key())) {
                    puzzles = file;
                }
            }
            Course::Squares | Course::Stars(_) | Course::Single => {}
        }
        PuzzleSet::Own(puzzles)
    }

    /// What is handed in, once the game is finished and signed.
    pub fn signed_result(&self) -> Option<Line> {
        if !self.session.is_finished() || self.signature.is_empty() {
            return None;
        }
        Some(self.line())
    }

    pub(super) fn line(&self) -> Line {
        let gradings = self.session.rounds().map(|round| round.grading(None));
        Line {
            name: self.signature.clone(),
            is_team: false,
            key: self.session.id(),
            gradings: gradings.collect(),
        }
    }

    /// The answers, parted as a teacher's report parts them.
    pub(super) fn graded_recap(&self) -> Recap {
        let mut recap = Recap::default();
        for round in self.session.rounds() {
            match round.grading(None) {
                Grading::Right | Grading::ShownFirst => recap.solved.push(round.attempt().answer()),
                Grading::Helped(_) | Grading::Wrong(_) => {
                    recap.missed.push(round.attempt().answer())
                }
                Grading::Absent => {}
            }
        }
        recap
    }

    /// What it adds to its learner's history. Today's three counts towards its date too.
    pub(super) fn results(&self) -> impl Iterator<Item = (String, bool)> {
        let day =
            (self.activity == Activity::Today).then(|| format!("{DAY_KEY}{}", self.plan.source));
        let rounds = self.session.rounds();
        let played = rounds
            .filter(|round| round.is_played() && round.is_scored() && !self.session.hides_marks());
        played.flat_map(move |round| {
            let keys = [round.question().key()].into_iter().chain(day.clone());
            keys.map(move |key| (key, earns_a_star(round)))
        })
    }
}

/// A phrase that is only shown may have been said aloud, but nobody can know that it was.
fn earns_a_star(round: &Round) -> bool {
    let was_only_shown = round.question().is_answered_aloud() && round.grading(None).is_wrong();
    round.is_solved(false) && !was_only_shown
}
