//! How one pupil, or one team, did at one question.

use crate::text::unicode::tidy;

/// Enough to show what went wrong, and short enough for a link.
const MOST_SLIP_CHARS: usize = 60;

/// A text is what was typed or played by mistake, which may be nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grading {
    Right,
    /// With a hint, or at a later try.
    Helped(String),
    Wrong(String),
    Absent,
}

impl Grading {
    /// `is_unaided` is `None` for whoever was never right.
    pub(super) fn new(is_unaided: Option<bool>, slips: &[String]) -> Self {
        let slips = || {
            tidy(&slips.join(", "))
                .chars()
                .take(MOST_SLIP_CHARS)
                .collect()
        };
        match is_unaided {
            Some(true) => Self::Right,
            Some(false) => Self::Helped(slips()),
            None => Self::Wrong(slips()),
        }
    }

    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Wrong(_))
    }

    pub fn slips(&self) -> &str {
        match self {
            Self::Helped(slips) | Self::Wrong(slips) => slips,
            Self::Right | Self::Absent => "",
        }
    }
}
