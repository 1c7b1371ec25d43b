//! Dealing a match, for teams at the stage or for players on their devices.

use std::collections::BTreeSet;

use fastrand::Rng;

use super::Room;
use super::command::Table;
use super::crowd::PlayerId;
use super::deal::{Library, MOST_ROUNDS, fresh_first};
use super::gathering::Gathering;
use super::party::Party;
use super::plan::{Format, MOST_ROUNDS_EACH, Plan, ROUNDS_ON_DEVICES};
use super::round::Round;
use super::session::Session;
use crate::lists::{draw_index, shuffled};
use crate::rounds::vote::VoteRound;
use crate::rounds::{Attempt, Subject, Way};

/// Why a match cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotDeal {
    NoGame,
    /// The list has nothing that this game can ask.
    Unplayable(Subject),
    /// It has too little for every game and every team to have a round.
    TooShort,
    /// No player has sent in a word.
    NoWords,
}

impl Room {
    /// Every game comes as evenly as can be, and no word twice, so a short list gives fewer rounds.
    pub fn deal_match(
        &self,
        plan: Plan,
        teams: &Party,
        library: Library,
    ) -> Result<Session, CannotDeal> {
        let party = teams.for_match();
        let team_count = party.playing().len();
        let wanted = team_count * plan.rounds_each.min(MOST_ROUNDS_EACH);
        let questions = self.draw(&plan, wanted, team_count, library)?;
        let mut session = Session::new(Table::Match, library.seed, plan, questions);
        // Where the starts cannot be shared out exactly, the first is drawn by lot.
        let first = match is_even(&session, team_count) {
            true => 0,
            false => draw_index(&mut Rng::with_seed(library.seed.into()), team_count),
        };
        session.turn = party.playing()[first];
        session.party = Some(party);
        Ok(session)
    }

    /// A match that the guests play all at once, alone or in `teams`.
    pub fn deal_for_devices(
        &self,
        plan: Plan,
        teams: &Party,
        library: Library,
    ) -> Result<Session, CannotDeal> {
        let plan = Plan {
            way: Some(Way::AllAtOnce),
            ..plan
        };
        let round = |question: Attempt| Round::new(question, plan.way);
        let rounds = match plan.format {
            Format::Quiz => {
                let wanted = ROUNDS_ON_DEVICES * plan.rounds_each.min(MOST_ROUNDS_EACH);
                Vec::from_iter(self.draw(&plan, wanted, 1, library)?.into_iter().map(round))
            }
            Format::Stump => self.rounds_by_players(&plan, library)?,
            Format::Vote => Vec::from_iter(
                VoteRound::after(Vec::new(), plan.level).map(|first| round(first.into())),
            ),
        };
        let doubles_last = plan.doubles_last && plan.format != Format::Vote;
        Ok(Session {
            rounds,
            party: Some(teams.afresh()),
            players: Some(Default::default()),
            ..Session::new(
                Table::Match,
                library.seed,
                Plan {
                    doubles_last,
                    ..plan
                },
                [],
            )
        })
    }

    /// A match of these very questions: on devices if the room is open to them, and else for the
    /// teams that last played.
    pub fn match_of(&self, questions: Vec<Attempt>, plan: Plan, id: u32) -> Session {
        let way = self.gathering.as_ref().map(|_| Way::AllAtOnce);
        let plan = Plan {
            way,
            format: Format::Quiz,
            ..plan
        };
        let mut session = Session::new(Table::Match, id, plan, questions);
        session.players = self.gathering.as_ref().map(|_| Default::default());
        session.party = Some(match &self.gathering {
            Some(gathering) => gathering.teams.afresh(),
            None => self.party(Some(Table::Match)).for_match(),
        });
        session
    }

    /// The ticked games take the words in turn. Hangman takes any that they cannot.
    fn rounds_by_players(&self, plan: &Plan, library: Library) -> Result<Vec<Round>, CannotDeal> {
        let mut words = shuffled(
            Vec::from_iter(self.gathering.iter().flat_map(Gathering::words)),
            library.seed,
        );
        let mut seen = BTreeSet::new();
        words.retain(|(_, word)| seen.insert(word.to_lowercase()));
        let games = Vec::from_iter(
            plan.subjects
                .iter()
                .filter(|subject| **subject != Subject::Puzzle),
        );
        let round = |((author, word), game): ((PlayerId, &str), &&Subject)| {
            let ask = |game: Subject| game.ask(word, library.supplies(plan));
            Some(
                Round::new(ask(**game).or_else(|| ask(Subject::Hangman))?, plan.way)
                    .by(Some(author)),
            )
        };
        match Vec::from_iter(
            words
                .into_iter()
                .zip(games.iter().cycle())
                .filter_map(round),
        ) {
            _ if games.is_empty() => Err(CannotDeal::NoGame),
            rounds if rounds.is_empty() => Err(CannotDeal::NoWords),
            rounds => Ok(rounds),
        }
    }

    /// About `wanted` questions: at least one of each game, and a multiple of `share`.
    fn draw(
        &self,
        plan: &Plan,
        wanted: usize,
        share: usize,
        library: Library,
    ) -> Result<Vec<Attempt>, CannotDeal> {
        let (history, least) = (self.history(), plan.subjects.len().next_multiple_of(share));
        let (wanted, mut piles) = (wanted.max(least), Vec::new());
        for subject in shuffled(plan.subjects.clone(), library.seed) {
            let mut seen = BTreeSet::new();
            let questions = subject.questions(library.supplies(plan)).take(MOST_ROUNDS);
            let distinct = questions.filter(|question| seen.insert(identity(question)));
            let pile = fresh_first(distinct, &history, wanted);
            if pile.is_empty() {
                return Err(CannotDeal::Unplayable(subject));
            }
            piles.push((subject, pile));
        }
        if piles.is_empty() {
            return Err(CannotDeal::NoGame);
        }
        let mut drawn = draw_evenly(piles, wanted);
        drawn.truncate(drawn.len() - drawn.len() % share);
        if drawn.len() < least {
            return Err(CannotDeal::TooShort);
        }
        // With each game's rounds together, its starts pass round the table too.
        drawn.sort_by_key(|(subject, _)| plan.subjects.iter().position(|other| other == subject));
        Ok(drawn.into_iter().map(|(_, question)| question).collect())
    }
}

/// A word is the same in any game. Two puzzles may well have one answer.
fn identity(question: &Attempt) -> String {
    match question.entry() {
        Some(entry) => entry.word.to_lowercase(),
        None => question.key(),
    }
}

/// Takes one from each pile in turn, until there are enough or a pile runs out.
fn draw_evenly(mut piles: Vec<(Subject, Vec<Attempt>)>, wanted: usize) -> Vec<(Subject, Attempt)> {
    // The game with the least choice goes first, so that another cannot take its only word.
    piles.sort_by_key(|(_, pile)| pile.len());
    let (mut drawn, mut seen) = (Vec::new(), BTreeSet::new());
    for (subject, pile) in piles.iter().cycle().take(wanted) {
        let Some(question) = pile.iter().find(|question| seen.insert(identity(question))) else {
            break;
        };
        drawn.push((*subject, question.clone()));
    }
    drawn
}

/// Whether every team starts each kind of round equally often.
fn is_even(session: &Session, team_count: usize) -> bool {
    let in_turns = session
        .rounds
        .iter()
        .filter(|round| round.way() == Way::InTurns);
    let kinds = Vec::from_iter(in_turns.map(|round| std::mem::discriminant(round.question())));
    let mut runs = kinds.chunk_by(PartialEq::eq);
    !session.plan.doubles_last && runs.all(|run| run.len().is_multiple_of(team_count))
}
