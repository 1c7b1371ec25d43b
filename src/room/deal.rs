//! Choosing a session's questions. It keeps them, whatever then becomes of their list.

use fastrand::Rng;

use super::Room;
use super::command::Table;
use super::history::History;
use super::party::{Party, TEAM_COUNTS};
use super::session::Session;
use crate::chess::collection::Collection;
use crate::lists::{Lists, draw_index, shuffled};
use crate::rounds::course::Course;
use crate::rounds::phrase::{self, PhraseRound, topic_key, vocabulary};
use crate::rounds::{Attempt, HouseRules, Subject, Supplies, Way};
use crate::text::Alphabet;
use crate::translate::lesson::Topic;

/// A longer list or file is dealt this many at a time.
pub const MOST_ROUNDS: usize = 500;
pub const MOST_ROUNDS_EACH: usize = 6;

/// What the host chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The id of a host's list, the language code of a built-in one, or the name of a course. With
    /// none of those, the questions are the usual built-in ones.
    pub source: String,
    /// Empty for the whole list.
    pub category: String,
    /// The page's, when it was dealt.
    pub language: Alphabet,
    /// The rest is for matches.
    pub subjects: Vec<Subject>,
    /// How many rounds there are for each team.
    pub rounds_each: usize,
    /// With none, each kind of round is played in its usual way.
    pub way: Option<Way>,
    pub doubles_last: bool,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            source: String::new(),
            category: String::new(),
            language: Alphabet::default(),
            subjects: Subject::ALL[..2].to_vec(),
            rounds_each: 2,
            way: None,
            doubles_last: false,
        }
    }
}

impl Plan {
    pub fn of_source(source: impl Into<String>) -> Self {
        Self {
            source: source.into(),
            ..Self::default()
        }
    }

    /// Of the words that are dealt if its source is none of the host's lists.
    pub fn built_in_language(&self) -> Alphabet {
        Alphabet::from_code(&self.source).unwrap_or(self.language)
    }

    pub fn course(&self) -> Course {
        Course::from_name(&self.source).unwrap_or_default()
    }
}

/// All that questions can be dealt from.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    pub lists: &'a Lists,
    pub collection: &'a Collection,
    pub rules: HouseRules,
    pub seed: u32,
}

impl<'a> Library<'a> {
    fn supplies(self, plan: &'a Plan) -> Supplies<'a> {
        Supplies {
            list: self.lists.get(&plan.source),
            category: &plan.category,
            language: plan.built_in_language(),
            rules: self.rules,
            seed: self.seed,
        }
    }
}

/// Why a match cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotDeal {
    NoGame,
    /// The list has nothing that this game can ask.
    Unplayable(Subject),
    /// It has too little for every game and every team to have a round.
    TooShort,
}

impl Room {
    /// A session for any table but the match's. What has not been played before comes first.
    pub fn deal(&self, table: Table, plan: Plan, library: Library) -> Session {
        let (supplies, history) = (library.supplies(&plan), self.history());
        let style = library.rules.style;
        let mut first = 0;
        let questions = match table {
            Table::Hangman | Table::Match => {
                fresh_first(Subject::Hangman.questions(supplies), &history)
            }
            Table::Challenge(game) => match phrase::phrases(supplies.list) {
                // A host's own phrases may tell a story, so they keep their order.
                own if supplies.list.is_some() && own.len() <= MOST_ROUNDS => {
                    phrase::questions(own, game, style).collect()
                }
                _ => fresh_first(Subject::Phrase(game).questions(supplies), &history),
            },
            Table::Practice(game, mode) => {
                let missed = |topic: Topic| history.of(&topic_key(topic)).missed_in_100();
                let words = match supplies.list {
                    Some(list) => vocabulary::from_list(list, game, library.seed),
                    None => vocabulary::built_in(game, missed, library.seed),
                };
                let ask = |word: &str| PhraseRound::new(word, game, style, Some(mode)).into();
                words.into_iter().map(ask).collect()
            }
            Table::Puzzles => {
                let is_done = |question: &Attempt| history.of(&question.key()).right > 0;
                let mut all = plan.course().questions(library.collection, library.seed);
                let mut batch = Vec::from_iter(all.by_ref().take(MOST_ROUNDS));
                while batch.iter().all(is_done)
                    && let Some(next) = all.next()
                {
                    batch = [next]
                        .into_iter()
                        .chain(all.by_ref())
                        .take(MOST_ROUNDS)
                        .collect();
                }
                first = batch
                    .iter()
                    .position(|question| !is_done(question))
                    .unwrap_or(0);
                batch
            }
        };
        Session {
            index: first,
            ..Session::new(table, library.seed, plan, questions)
        }
    }

    /// Another session like the one at `table`. `None` if a match's list no longer gives one.
    pub fn deal_again(&self, table: Table, library: Library) -> Option<Session> {
        let Session {
            plan,
            party,
            rounds,
            ..
        } = self.sessions.get(&table)?;
        match party {
            Some(teams) => self.deal_match(plan.clone(), teams, library).ok(),
            None if plan.course() == Course::Single => {
                let questions = rounds.iter().map(|round| round.question().clone());
                Some(Session::new(table, library.seed, plan.clone(), questions))
            }
            None => Some(self.deal(table, plan.clone(), library)),
        }
    }

    /// The plan to deal at `table` unasked: it has no session, or one of words that are no longer
    /// wanted. `language` is the page's, and `list` the id of the phrases that were chosen.
    pub fn plan_due(
        &self,
        table: Table,
        language: Alphabet,
        list: &str,
        lists: &Lists,
    ) -> Option<Plan> {
        let source = match table {
            Table::Match => return None,
            Table::Challenge(_) | Table::Practice(..) => list,
            Table::Hangman | Table::Puzzles => "",
        };
        let is_stale = |session: &Session| match table {
            Table::Hangman => {
                let Plan {
                    source,
                    language: dealt_in,
                    ..
                } = &session.plan;
                let follows_page =
                    !lists.contains_key(source) && Alphabet::from_code(source).is_none();
                follows_page && *dealt_in != language && session.is_at_fresh_round()
            }
            Table::Challenge(_) | Table::Practice(..) => {
                session.plan.source != source && !session.is_work()
            }
            Table::Match | Table::Puzzles => false,
        };
        let plan = Plan {
            language,
            ..Plan::of_source(source)
        };
        self.sessions
            .get(&table)
            .is_none_or(is_stale)
            .then_some(plan)
    }

    /// How many of a built-in course's exercises have been done, and how many it has.
    pub fn progress(&self, course: Course) -> (usize, usize) {
        let history = self.history();
        let keys = Vec::from_iter(
            course
                .questions(&Collection::default(), 0)
                .map(|question| question.key()),
        );
        (
            keys.iter().filter(|key| history.of(key).right > 0).count(),
            keys.len(),
        )
    }

    /// Every game comes as evenly as can be, and no word twice, so a short list gives fewer rounds.
    pub fn deal_match(
        &self,
        plan: Plan,
        teams: &Party,
        library: Library,
    ) -> Result<Session, CannotDeal> {
        let (mut party, history) = (teams.afresh(), self.history());
        party.set_count(party.playing().len().max(*TEAM_COUNTS.start()));
        let team_count = party.playing().len();
        let least = plan.subjects.len().next_multiple_of(team_count);
        let wanted = least.max(team_count * plan.rounds_each.min(MOST_ROUNDS_EACH));

        let mut piles = Vec::new();
        for &subject in &shuffled(plan.subjects.clone(), library.seed) {
            let mut pile = fresh_first(
                subject.questions(library.supplies(&plan)).take(MOST_ROUNDS),
                &history,
            );
            pile.truncate(wanted);
            if pile.is_empty() {
                return Err(CannotDeal::Unplayable(subject));
            }
            piles.push((subject, pile));
        }
        if piles.is_empty() {
            return Err(CannotDeal::NoGame);
        }
        let mut drawn = draw_evenly(piles, wanted);
        drawn.truncate(drawn.len() - drawn.len() % team_count);
        if drawn.len() < least {
            return Err(CannotDeal::TooShort);
        }
        // With each game's rounds together, its starts pass round the table too.
        drawn.sort_by_key(|(subject, _)| plan.subjects.iter().position(|other| other == subject));

        let questions = drawn.into_iter().map(|(_, question)| question);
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
}

fn fresh_first(questions: impl Iterator<Item = Attempt>, history: &History) -> Vec<Attempt> {
    let (mut fresh, mut played) = (Vec::new(), Vec::new());
    for question in questions {
        match history.of(&question.key()).asked {
            0 => fresh.push(question),
            asked => played.push((asked, question)),
        }
        if fresh.len() == MOST_ROUNDS {
            break;
        }
    }
    played.sort_by_key(|(asked, _)| *asked);
    let played = played.into_iter().map(|(_, question)| question);
    fresh.into_iter().chain(played).take(MOST_ROUNDS).collect()
}

/// Takes one from each pile in turn, until there are enough or a pile runs out.
fn draw_evenly(mut piles: Vec<(Subject, Vec<Attempt>)>, wanted: usize) -> Vec<(Subject, Attempt)> {
    // The game with the least choice goes first, so that another cannot take its only word.
    piles.sort_by_key(|(_, pile)| pile.len());
    let (mut drawn, mut answers) = (Vec::new(), Vec::new());
    for (subject, pile) in piles.iter().cycle().take(wanted) {
        let answer = |question: &Attempt| question.answer().to_lowercase();
        let Some(question) = pile
            .iter()
            .find(|question| !answers.contains(&answer(question)))
        else {
            break;
        };
        answers.push(answer(question));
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
