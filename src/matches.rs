//! A match: so many rounds of several games, which each team starts equally often.

use crate::hangman::built_in::picture_words;
use crate::hangman::{Game as HangmanGame, Input, Round as HangmanRound, Status};
use crate::lists::{Lists, Recap, WordList};
use crate::party::{Party, Reason, TeamId};
use crate::shuffle::shuffled;
use crate::spelling::Alphabet;
use crate::translate::Game as LanguageGame;
use crate::translate::challenge::{self, Card};

pub const MOST_STARTS_EACH: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Hangman,
    Challenge(LanguageGame),
}

impl Kind {
    pub const ALL: [Self; 3] = [
        Self::Hangman,
        Self::Challenge(LanguageGame::PigLatin),
        Self::Challenge(LanguageGame::Gibberish),
    ];
}

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub kinds: Vec<Kind>,
    /// The id of a host's list. Any other means the built-in words and phrases.
    pub list: String,
    /// How many rounds each team starts.
    pub starts_each: usize,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            kinds: Kind::ALL[..2].to_vec(),
            list: String::new(),
            starts_each: 2,
        }
    }
}

/// What drawing a match's words depends on.
#[derive(Clone, Copy)]
pub struct Supplies<'a> {
    pub lists: &'a Lists,
    pub team_count: usize,
    pub page: Alphabet,
    pub miss_limit: usize,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub id: u64,
    pub game: LanguageGame,
    pub text: String,
    pub starter: TeamId,
    pub is_revealed: bool,
}

impl Phrase {
    pub fn card(&self) -> Card {
        Card::new(&self.text, self.game, self.is_revealed)
    }

    pub fn reason(&self) -> Reason {
        Reason::Challenge { round: self.id }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Round {
    Hangman(HangmanRound),
    Challenge(Phrase),
}

impl Round {
    pub fn answer(&self) -> String {
        match self {
            Self::Hangman(round) => round.game.word().text(),
            Self::Challenge(phrase) => phrase.text.clone(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Hangman(round) => round.game.status() != Status::Ongoing,
            Self::Challenge(phrase) => phrase.is_revealed,
        }
    }

    pub fn starter(&self) -> TeamId {
        match self {
            Self::Hangman(round) => round.starter(),
            Self::Challenge(phrase) => phrase.starter,
        }
    }

    pub fn turn(&self, party: &Party) -> Option<TeamId> {
        match self {
            Self::Hangman(round) => round.turn(party),
            Self::Challenge(phrase) => party
                .turn_of(phrase.starter)
                .filter(|_| !phrase.is_revealed),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub plan: Plan,
    pub rounds: Vec<Round>,
    /// The round on the stage. One past the last is the finale.
    pub index: usize,
}

impl Match {
    /// No word comes twice, so a short list gives fewer starts each. `None` if it gives none.
    pub fn draw(plan: Plan, supplies: Supplies) -> Option<Self> {
        let Supplies {
            team_count, seed, ..
        } = supplies;
        let own = supplies.lists.get(&plan.list);
        let built_in = picture_words(supplies.page);
        let words: &WordList = own.unwrap_or(&built_in);
        let entries = shuffled(words.pool(""), seed);
        let phrases =
            |game: LanguageGame| shuffled(challenge::phrases(own, game, seed).playable, seed);
        let [pig_latin, gibberish] = [LanguageGame::PigLatin, LanguageGame::Gibberish].map(phrases);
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

    pub fn round(&self) -> Option<&Round> {
        self.rounds.get(self.index)
    }

    pub fn hangman_mut(&mut self) -> Option<&mut HangmanRound> {
        match self.rounds.get_mut(self.index)? {
            Round::Hangman(round) => Some(round),
            Round::Challenge(_) => None,
        }
    }

    /// Shows the answer or, if that is on show, goes on to the next round.
    pub fn advance(&mut self, party: &mut Party) {
        match self.rounds.get_mut(self.index) {
            Some(round) if round.is_over() => {
                self.index += 1;
                self.choose_starter(party);
            }
            Some(Round::Hangman(round)) => drop(round.play(&Input::GiveUp, party)),
            Some(Round::Challenge(phrase)) => phrase.is_revealed = true,
            None => {}
        }
    }

    /// Takes back the last thing done, with its points, or reopens the round before.
    pub fn go_back(&mut self, party: &mut Party) {
        match self.rounds.get_mut(self.index) {
            Some(Round::Hangman(round)) if round.is_played() => round.undo(party),
            Some(Round::Challenge(phrase)) if phrase.is_revealed => {
                phrase.is_revealed = false;
                party.undo_all_for(phrase.reason());
            }
            _ => self.index = self.index.min(self.rounds.len()).saturating_sub(1),
        }
    }

    /// Gives or takes back a team's point for a phrase, which reveals it.
    pub fn award(&mut self, team: TeamId, party: &mut Party) {
        if let Some(Round::Challenge(phrase)) = self.rounds.get_mut(self.index) {
            party.toggle_point(team, phrase.reason());
            phrase.is_revealed = true;
        }
    }

    /// The team that has started the fewest rounds starts this one, so one that joins catches up.
    pub fn choose_starter(&mut self, party: &Party) {
        let starts = |team: &TeamId| {
            let earlier = self.rounds.iter().take(self.index);
            earlier.filter(|round| round.starter() == *team).count()
        };
        let starter = party.playing().into_iter().min_by_key(starts).unwrap_or(0);
        match self.rounds.get_mut(self.index) {
            Some(Round::Hangman(round)) if !round.is_played() => round.turns = vec![starter],
            Some(Round::Challenge(phrase)) => phrase.starter = starter,
            _ => {}
        }
    }

    pub fn recap(&self, party: &Party) -> Recap {
        let is_solved = |round: &Round| match round {
            Round::Hangman(round) => round.game.status() == Status::Won,
            Round::Challenge(phrase) => party.ledger.iter().any(|it| it.reason == phrase.reason()),
        };
        Recap::of(
            self.rounds
                .iter()
                .map(|round| (round.answer(), is_solved(round))),
        )
    }
}
