//! From the shapes of version 1 to those of version 2.

use std::collections::BTreeMap;

use super::envelope::{SaveError, VERSION, open, parse, seal};
use super::{names, v1, v2};

/// The name of the version 1 save that held what `name` holds now.
pub fn old_name(name: &str) -> &str {
    name
}

/// The saves of this version, each with its name, that hold all of one save of any version.
pub fn upgrade(name: &str, text: &str) -> Result<Vec<(String, String)>, SaveError> {
    let upgraded = match (open(text)?, name) {
        ((VERSION, _), _) => text.to_owned(),
        ((_, data), names::SETTINGS) => seal(&parse::<v1::Settings>(data)?),
        ((_, data), names::TRANSLATOR) => seal(&translator(parse(data)?)),
        ((_, data), names::CHESS) => seal(&chess(parse(data)?)),
        ((_, data), names::HANGMAN) => seal(&hangman(parse(data)?)),
        ((_, data), _) if name.starts_with(names::LIST) => seal(&parse::<v1::List>(data)?),
        _ => return Err(SaveError::Damaged),
    };
    Ok(vec![(name.to_owned(), upgraded)])
}

pub fn backup(old: v1::Backup) -> v2::Backup {
    v2::Backup {
        work: v2::Work {
            settings: old.settings,
            translator: translator(old.translator),
            chess: chess(old.chess),
            collection: v2::Collection::default(),
            hangman: hangman(old.hangman),
            lists: old.lists,
        },
        replaced: BTreeMap::new(),
        set_aside: old.set_aside,
    }
}

fn translator(old: v1::Translator) -> v2::Translator {
    v2::Translator {
        draft: v2::Draft {
            // Version 1 kept this in the address, which still sets it.
            game: "pig-latin".to_owned(),
            mode: old.mode,
            text: old.text,
            choices: old.choices,
        },
        phrases: old.phrases,
        challenge: old.challenge,
    }
}

fn chess(old: v1::Chess) -> v2::Chess {
    v2::Chess {
        game: v2::ChessGame {
            players: old.players,
            study: old.study,
        },
        free_board: old.free_board,
        board: match old.is_free {
            true => v2::Board::Free,
            false => v2::Board::Game,
        },
        is_flipped: old.is_flipped,
        labels_every_square: old.labels_every_square,
    }
}

fn hangman(old: v1::Hangman) -> v2::Hangman {
    let round = |starter: usize, game: v1::Game| v2::Round {
        is_secret: !(old.dealt.values()).any(|words| words.contains(&game.word.text)),
        game,
        starter,
    };
    let past = old.contest.past_rounds.into_iter().enumerate();
    let past_rounds: Vec<v2::Round> = past.map(|(number, game)| round(number, game)).collect();
    v2::Hangman {
        round: round(past_rounds.len(), old.game),
        contest: v2::Contest {
            teams: old.contest.teams,
            past_rounds,
            corrections: old.contest.corrections,
        },
        list: old.list,
        category: old.category,
        miss_limit: old.miss_limit,
        picture: old.picture,
        dealt: old.dealt,
    }
}
