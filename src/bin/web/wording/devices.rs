//! Playing from other devices.

use parlour::devices::Wait;
use parlour::devices::wire::Rejection;
use parlour::room::{Format, Notice, OwnView, View};
use parlour::rounds::Progress;

use super::{hangman, party};
use crate::locales::Phrase;
pub use crate::locales::devices::*;
use crate::platform::socket::Reach;

pub fn format(format: Format) -> Phrase {
    match format {
        Format::Quiz => party::MATCH,
        Format::Stump => STUMP,
        Format::Vote => AGAINST_THE_COMPUTER,
    }
}

pub fn notice(notice: Notice) -> String {
    match notice {
        Notice::NoName => NO_NAME.into(),
        Notice::NameTaken => NAME_TAKEN.into(),
        Notice::Locked => ROOM_IS_LOCKED.into(),
        Notice::Full => ROOM_IS_FULL.into(),
        Notice::Unplayable(cause) => hangman::word_error(cause).into(),
        Notice::TooLate => TOO_LATE.into(),
        Notice::Guess(_) | Notice::NotNow => String::new(),
    }
}

/// To a guest.
pub fn rejection(cause: Rejection) -> Phrase {
    match cause {
        Rejection::RoomClosed => ROOM_IS_CLOSED,
        Rejection::RoomFull => ROOM_IS_FULL,
        Rejection::TooManyGuesses => TOO_MANY_GUESSES,
        _ => NO_SUCH_ROOM,
    }
}

/// To the host.
pub fn trouble(reach: Reach) -> Phrase {
    match reach {
        Reach::Refused(Rejection::WrongKey) => NEEDS_KEY,
        Reach::Refused(Rejection::TooManyRooms) => TOO_MANY_ROOMS,
        Reach::Refused(_) => OTHER_TAB_HOSTS,
        _ => RELAY_IS_GONE,
    }
}

pub fn wait(wait: &Wait) -> Phrase {
    match wait {
        Wait::Name => NAME_WAITS,
        Wait::Claim => CLAIM_WAITS,
        Wait::Removed => REMOVED,
        Wait::Pairing(_) => TYPE_THIS_NUMBER,
    }
}

/// How the round has gone for the player whose view it is.
pub fn outcome(view: &View) -> Option<String> {
    let round = view.round()?;
    let Some(OwnView {
        progress,
        is_author,
        earned,
    }) = round.own
    else {
        return round.is_over.then(|| NEXT_ROUND_IS_YOURS.into());
    };
    let standing = || {
        view.seats
            .first()
            .map(|seat| format!(" · {}", place(seat.place)))
            .unwrap_or_default()
    };
    Some(match (earned, progress) {
        _ if !round.is_scored => (progress.is_right() && !round.is_over)
            .then_some(VOTE_IS_IN)?
            .into(),
        (Some(earned), _) if earned > 0 => gained(earned) + &standing(),
        (Some(_), _) => NOT_THIS_TIME.get().to_owned() + &standing(),
        (None, _) if is_author => THIS_IS_YOURS.into(),
        (None, Progress::Open) => return None,
        (None, Progress::Wrong) => NO_MORE_TRIES.into(),
        (None, Progress::Right | Progress::RightAtLast) => RIGHT_AND_SENT.into(),
    })
}
