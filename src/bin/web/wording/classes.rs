//! Classes and reports.

use parlour::lists::Lists;
use parlour::session::{Grading, Plan};

use super::{lists, matches};
pub use crate::locales::classes::*;
use crate::locales::{Phrase, tests};

/// What a report is called: its list, or else its games.
pub fn title(plan: &Plan, own: &Lists) -> String {
    let mut parts = match own.get(&plan.source) {
        Some(list) => vec![lists::name(list), plan.category.clone()],
        None => plan
            .subjects
            .iter()
            .map(|game| matches::subject(*game).into())
            .collect(),
    };
    parts.extend(plan.is_test().then(|| tests::TEST.into()));
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · ")
}

/// One list may be set in several games, so homework names its game too.
pub fn homework_title(plan: &Plan, own: &Lists) -> String {
    let mut parts = vec![title(plan, own)];
    if own.contains_key(&plan.source) && !plan.is_test() {
        parts.extend(
            plan.subjects
                .iter()
                .map(|game| matches::subject(*game).into()),
        );
    }
    parts.join(" · ")
}

/// A sign that needs no colour, and its meaning.
pub fn sign(grading: &Grading) -> (&'static str, Phrase) {
    match grading {
        Grading::Right => ("✓", RIGHT),
        Grading::ShownFirst => ("✓*", SHOWN_FIRST),
        Grading::Helped(_) => ("◐", HELPED),
        Grading::Wrong(_) => ("✗", WRONG),
        Grading::Absent => ("–", ABSENT),
    }
}

pub fn grading(grading: &Grading) -> String {
    match (sign(grading).1.get(), grading.slips()) {
        (meaning, "") => meaning.to_owned(),
        (meaning, slips) => format!("{meaning}: {slips}"),
    }
}
