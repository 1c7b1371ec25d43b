use crate::matches::{Kind, Match, Phrase, Plan, PuzzleRound, Round};
use crate::party::{Clock, Countdown, Entry, Party, Reason, TEAM_COUNTS, Team};
use crate::save::envelope::Stored;
use crate::save::v2;
use crate::translate::Game;

impl Stored for Party {
    type Shape = v2::Party;

    fn to_shape(&self) -> Self::Shape {
        v2::Party {
            teams: self.teams.to_shape(),
            ledger: self.ledger.to_shape(),
            clock: self.clock.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            teams: Stored::from_shape(shape.teams)?,
            ledger: Stored::from_shape(shape.ledger)?,
            clock: Stored::from_shape(shape.clock)?,
        })
    }
}

impl Stored for Team {
    type Shape = v2::Team;

    fn to_shape(&self) -> Self::Shape {
        v2::Team {
            name: self.name.clone(),
            color: self.color,
            is_playing: self.is_playing,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            name: shape.name,
            color: Some(shape.color).filter(|it| it < TEAM_COUNTS.end())?,
            is_playing: shape.is_playing,
        })
    }
}

impl Stored for Entry {
    type Shape = v2::LedgerEntry;

    fn to_shape(&self) -> Self::Shape {
        v2::LedgerEntry {
            team: self.team,
            points: self.points,
            reason: self.reason.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            team: shape.team,
            points: shape.points,
            reason: Stored::from_shape(shape.reason)?,
        })
    }
}

impl Stored for Reason {
    type Shape = v2::Reason;

    fn to_shape(&self) -> Self::Shape {
        match *self {
            Self::Hangman { round, move_index } => v2::Reason::Hangman(round, move_index),
            Self::Challenge { round } => v2::Reason::Challenge(round),
            Self::Puzzle { round } => v2::Reason::Puzzle(round),
            Self::Correction => v2::Reason::Correction,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Reason::Hangman(round, move_index) => Self::Hangman { round, move_index },
            v2::Reason::Challenge(round) => Self::Challenge { round },
            v2::Reason::Puzzle(round) => Self::Puzzle { round },
            v2::Reason::Correction => Self::Correction,
        })
    }
}

impl Stored for Clock {
    type Shape = v2::Clock;

    fn to_shape(&self) -> Self::Shape {
        v2::Clock {
            seconds: self.seconds,
            countdown: self.countdown.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            seconds: shape.seconds,
            countdown: Stored::from_shape(shape.countdown)?,
        })
    }
}

impl Stored for Countdown {
    type Shape = v2::Countdown;

    fn to_shape(&self) -> Self::Shape {
        match *self {
            Self::Idle => v2::Countdown::Idle,
            Self::RunningUntil(end) => v2::Countdown::RunningUntil(end),
            Self::PausedWith(left) => v2::Countdown::PausedWith(left),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Countdown::Idle => Self::Idle,
            v2::Countdown::RunningUntil(end) => Self::RunningUntil(end),
            v2::Countdown::PausedWith(left) => Self::PausedWith(left),
        })
    }
}

impl Stored for Match {
    type Shape = v2::Match;

    fn to_shape(&self) -> Self::Shape {
        v2::Match {
            plan: self.plan.to_shape(),
            rounds: self.rounds.to_shape(),
            index: self.index,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            plan: Stored::from_shape(shape.plan)?,
            index: Some(shape.index).filter(|it| *it <= shape.rounds.len())?,
            rounds: Stored::from_shape(shape.rounds)?,
        })
    }
}

impl Stored for Plan {
    type Shape = v2::Plan;

    fn to_shape(&self) -> Self::Shape {
        v2::Plan {
            kinds: self.kinds.to_shape(),
            list: self.list.clone(),
            starts_each: self.starts_each,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            kinds: Stored::from_shape(shape.kinds)?,
            list: shape.list,
            starts_each: shape.starts_each,
        })
    }
}

impl Stored for Kind {
    type Shape = String;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Hangman => "hangman",
            Self::Challenge(game) => game.name(),
            Self::Puzzle => "puzzle",
        }
        .to_owned()
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.to_shape() == shape)
    }
}

impl Stored for Round {
    type Shape = v2::MatchRound;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Hangman(it) => v2::MatchRound::Hangman(it.to_shape()),
            Self::Challenge(it) => v2::MatchRound::Challenge(it.to_shape()),
            Self::Puzzle(it) => v2::MatchRound::Puzzle {
                id: it.id,
                attempt: it.attempt.to_shape(),
                starter: it.starter,
            },
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::MatchRound::Hangman(it) => Self::Hangman(Stored::from_shape(it)?),
            v2::MatchRound::Challenge(it) => Self::Challenge(Stored::from_shape(it)?),
            v2::MatchRound::Puzzle {
                id,
                attempt,
                starter,
            } => Self::Puzzle(Box::new(PuzzleRound {
                id,
                attempt: Stored::from_shape(attempt)?,
                starter,
            })),
        })
    }
}

impl Stored for Phrase {
    type Shape = v2::Phrase;

    fn to_shape(&self) -> Self::Shape {
        v2::Phrase {
            id: self.id,
            game: self.game.name().to_owned(),
            text: self.text.clone(),
            starter: self.starter,
            is_revealed: self.is_revealed,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            id: shape.id,
            game: Game::from_name(&shape.game)?,
            text: shape.text,
            starter: shape.starter,
            is_revealed: shape.is_revealed,
        })
    }
}
