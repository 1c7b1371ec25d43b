use parlour::matches::Kind;
use parlour::party::{Party, Reason, TeamId};
use parlour::translate::Game;

pub use crate::locales::party::*;
use crate::locales::{Phrase, practice, shell, translator};

pub fn name(party: &Party, id: TeamId) -> String {
    match party.given_name(id).trim() {
        "" => by_color(party, id),
        name => name.to_owned(),
    }
}

/// What a team is called until it has a name.
pub fn by_color(party: &Party, id: TeamId) -> String {
    team(party.color(id).unwrap_or(id).saturating_add(1))
}

pub fn reason(reason: Reason) -> Phrase {
    match reason {
        Reason::Hangman { .. } => shell::HANGMAN,
        Reason::Challenge { .. } => translator::CHALLENGE,
        Reason::Puzzle { .. } => practice::PUZZLE,
        Reason::Correction => CORRECTION,
    }
}

pub fn kind(kind: Kind) -> Phrase {
    match kind {
        Kind::Hangman => shell::HANGMAN,
        Kind::Challenge(Game::PigLatin) => translator::PIG_LATIN,
        Kind::Challenge(Game::Gibberish) => translator::GIBBERISH,
        Kind::Puzzle => practice::CHESS_PUZZLE,
    }
}
