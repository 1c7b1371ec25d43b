//! Choosing a match's words, phrases and puzzles.

use super::{Kind, MOST_STARTS_EACH, Match, Phrase, Plan, PuzzleRound, Round};
use crate::chess::exercise::attempt::Attempt;
use crate::chess::exercise::built_in;
use crate::chess::exercise::puzzle::Theme;
use crate::hangman::built_in::picture_words;
use crate::hangman::{Game as HangmanGame, Round as HangmanRound};
use crate::lists::shuffled;
use crate::lists::{Lists, WordList};
use crate::text::Alphabet;
use crate::translate::Game as LanguageGame;
use crate::translate::challenge;

/// A room gets only the easiest puzzles of each theme.
const EASIEST_PUZZLES: usize = 24;

/// What drawing a match's words depends on.
#[derive(Clone, Copy)]
pub struct Supplies<'a> {
    pub lists: &'a Lists,
    pub team_count: usize,
    pub page: Alphabet,
    pub miss_limit: usize,
    pub seed: u32,
}

impl Match {
    /// No word comes twice, so a short list gives fewer starts each. `None` if it gives none.
    pub fn draw(plan: Plan, supplies: Supplies) -> Option<Self> {
        let Supplies {
            team_count, seed, ..
        } = supplies;
        let own = supplies.lists.get(&plan.list);
        let pictured = picture_words(supplies.page);
        let words: &WordList = own.unwrap_or(&pictured);
        let entries = shuffled(words.pool(""), seed);
        let phrases =
            |game: LanguageGame| shuffled(challenge::phrases(own, game, seed).playable, seed);
        let [pig_latin, gibberish] = [LanguageGame::PigLatin, LanguageGame::Gibberish].map(phrases);
        let easy = Theme::ALL
            .into_iter()
            .flat_map(|theme| (0..EASIEST_PUZZLES).map(move |it| (theme, it)));
        let puzzles = shuffled(easy.collect(), seed);
        let mut rounds: Vec<Round> = Vec::new();
        for number in 0..team_count * plan.starts_each.min(MOST_STARTS_EACH) {
            let is_fresh = |text: &str| {
                rounds
                    .iter()
                    .all(|it| it.answer().to_lowercase() != text.to_lowercase())
            };
            let id = (u64::from(seed) << 16) + number as u64;
            let of_kind = |kind: &Kind| match *kind {
                Kind::Hangman => {
                    let mut fresh = entries.iter().filter(|it| is_fresh(&it.word));
                    let game = fresh.find_map(|it| {
                        HangmanGame::of_entry(it, words.language, supplies.miss_limit)
                    })?;
                    Some(Round::Hangman(HangmanRound::new(
                        id,
                        game,
                        0,
                        Some(plan.list.clone()),
                    )))
                }
                Kind::Puzzle => {
                    let &(theme, index) = puzzles.get(number)?;
                    let attempt = Attempt::at(built_in::puzzle(theme, index)?);
                    Some(Round::Puzzle(Box::new(PuzzleRound {
                        id,
                        attempt,
                        starter: 0,
                    })))
                }
                Kind::Challenge(game) => {
                    let all = if game == LanguageGame::PigLatin {
                        &pig_latin
                    } else {
                        &gibberish
                    };
                    let text = all.iter().find(|it| is_fresh(it))?.clone();
                    Some(Round::Challenge(Phrase {
                        id,
                        game,
                        text,
                        starter: 0,
                        is_revealed: false,
                    }))
                }
            };
            // Each team's games come in turn. One that the list has no word for gives way to the next.
            let first = number % team_count + number / team_count;
            let next = plan
                .kinds
                .iter()
                .cycle()
                .skip(first)
                .take(plan.kinds.len())
                .find_map(of_kind);
            let Some(next) = next else { break };
            rounds.push(next);
        }
        rounds.truncate(rounds.len() - rounds.len().checked_rem(team_count)?);
        (!rounds.is_empty()).then_some(Self {
            plan,
            rounds,
            index: 0,
        })
    }
}
