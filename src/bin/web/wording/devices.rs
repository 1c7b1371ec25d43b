//! Playing from other devices.

use parlour::devices::Wait;
use parlour::devices::wire::Rejection;
use parlour::matches::{MatchView, Refusal};
use parlour::rounds::Progress;
use parlour::session::{Format, OwnView};

use super::{hangman, matches};
use crate::locales::Phrase;
pub use crate::locales::devices::*;
use crate::platform::socket::ConnectionState;

pub fn format(format: Format) -> Phrase {
    match format {
        Format::Quiz => matches::MATCH,
        Format::Stump => STUMP,
        Format::Vote => AGAINST_THE_COMPUTER,
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::NoName => NO_NAME.into(),
        Refusal::NameTaken => NAME_TAKEN.into(),
        Refusal::Locked => ROOM_IS_LOCKED.into(),
        Refusal::Full => ROOM_IS_FULL.into(),
        Refusal::Unplayable(cause) => hangman::word_error(cause).into(),
        Refusal::TooLate => TOO_LATE.into(),
        Refusal::Guess(_) | Refusal::NotNow => String::new(),
    }
}

/// What a guest is told.
pub fn rejection(cause: Rejection) -> Phrase {
    match cause {
        Rejection::RoomClosed => ROOM_IS_CLOSED,
        Rejection::TooManyGuesses => TOO_MANY_GUESSES,
        _ => NO_SUCH_ROOM,
    }
}

/// What the host is told.
pub fn trouble(state: ConnectionState) -> Phrase {
    match state {
        ConnectionState::Refused(Rejection::WrongKey) => NEEDS_KEY,
        ConnectionState::Refused(Rejection::TooManyRooms) => TOO_MANY_ROOMS,
        ConnectionState::Refused(_) => OTHER_TAB_HOSTS,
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
pub fn outcome(view: &MatchView) -> Option<String> {
    let round = view.session.round()?;
    let Some(OwnView {
        progress,
        is_author,
    }) = round.own
    else {
        let has_missed_it = round.is_over || round.turn.is_some();
        return has_missed_it.then(|| NEXT_ROUND_IS_YOURS.into());
    };
    let own_place = || {
        // After the last round, a place would give away the podium.
        match view.own.as_ref().and_then(|own| own.place) {
            Some(number) if round.has_next => format!(" · {}", place(number)),
            _ => String::new(),
        }
    };
    Some(match (view.own.as_ref()?.earned, progress) {
        _ if !round.is_scored => (progress.is_right() && !round.is_over)
            .then_some(VOTE_IS_IN)?
            .into(),
        (Some(earned), _) if earned > 0 => gained(earned) + &own_place(),
        (Some(_), _) => NOT_THIS_TIME.get().to_owned() + &own_place(),
        (None, _) if is_author => THIS_IS_YOURS.into(),
        (None, Progress::Open) if round.is_over => NOT_THIS_TIME.into(),
        (None, Progress::Open) if round.turn.is_none() => return None,
        (None, Progress::Open | Progress::Wrong) => NO_MORE_TRIES.into(),
        (None, Progress::Right | Progress::RightAtLast) => RIGHT_AND_SENT.into(),
    })
}

/// The moves that the room voted for, a line each, the winner first.
pub fn tally(moves: &[(String, usize)]) -> String {
    if moves.is_empty() {
        return NOBODY_VOTED.into();
    }
    let entries = moves
        .iter()
        .map(|(chosen, count)| votes_for(chosen, *count));
    Vec::from_iter(entries).join("\n")
}
