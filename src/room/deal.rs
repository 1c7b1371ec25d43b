//! Choosing a session's questions. It keeps them, whatever then becomes of their list.

use super::command::Table;
use super::history::History;
use super::plan::Plan;
use super::session::Session;
use super::{Room, today};
use crate::chess::collection::Collection;
use crate::chess::puzzle::MOST_IN_A_SET;
use crate::lists::Lists;
use crate::rounds::course::Course;
use crate::rounds::phrase::{self, PhraseRound, topic_key, vocabulary};
use crate::rounds::{Attempt, HouseRules, Subject, Supplies, lesson};
use crate::text::Alphabet;
use crate::translate::lesson::Topic;

/// A longer list or file is dealt this many at a time.
pub const MOST_ROUNDS: usize = 500;

/// All that questions can be dealt from.
#[derive(Clone, Copy)]
pub struct Library<'a> {
    pub lists: &'a Lists,
    pub collection: &'a Collection,
    pub rules: HouseRules,
    pub seed: u32,
}

impl<'a> Library<'a> {
    pub(super) fn supplies(self, plan: &'a Plan) -> Supplies<'a> {
        Supplies {
            list: self.lists.get(&plan.source),
            category: &plan.category,
            language: plan.built_in_language(),
            puzzles: plan.puzzles,
            collection: self.collection,
            age: plan.pack().map(|pack| pack.age),
            eases: &plan.eases,
            rules: self.rules,
            seed: self.seed,
        }
    }
}

impl Room {
    /// A session for any table but the match's. What has not been played before comes first.
    pub fn deal(&self, table: Table, plan: Plan, library: Library) -> Session {
        let (supplies, history) = (library.supplies(&plan), self.history());
        let style = library.rules.style;
        let mut first = 0;
        let questions = match table {
            Table::Match | Table::Homework(_) => Vec::new(),
            Table::Lesson(game) => lesson::questions(game, style, self.own_name()),
            Table::Today => today::questions(&plan, library),
            Table::Words(subject) => {
                fresh_first(subject.questions(supplies), &history, MOST_ROUNDS)
            }
            Table::Challenge(game) => match phrase::phrases(supplies.list, supplies.category) {
                // A host's own phrases may tell a story, so they keep their order.
                own if supplies.list.is_some() && own.len() <= MOST_ROUNDS => {
                    phrase::questions(own, game, style).collect()
                }
                _ => fresh_first(
                    Subject::Phrase(game).questions(supplies),
                    &history,
                    MOST_ROUNDS,
                ),
            },
            Table::Practice(game, mode) => {
                let missed = |topic: Topic| history.of(&topic_key(topic)).missed_in_100();
                let words = match supplies.list {
                    Some(list) => vocabulary::from_list(list, &plan.category, game, library.seed),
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
            players,
            rounds,
            ..
        } = self.sessions.get(&table)?;
        match party {
            Some(teams) if players.is_some() => {
                self.deal_for_devices(plan.clone(), teams, library).ok()
            }
            Some(teams) => self.deal_match(plan.clone(), teams, library).ok(),
            None if plan.course() == Course::Single || table.is_homework() => {
                let questions = rounds.iter().map(|round| round.question().clone());
                Some(Session::new(table, library.seed, plan.clone(), questions))
            }
            None => Some(self.deal(table, plan.clone(), library)),
        }
    }

    /// The plan to deal at `table` unasked: it has no session, or one of words that are no longer
    /// wanted. `language` is the page's, `list` the id of the phrases that were chosen, and `date` today's.
    pub fn plan_due(
        &self,
        table: Table,
        language: Alphabet,
        list: &str,
        date: &str,
        lists: &Lists,
    ) -> Option<Plan> {
        let source = match table {
            Table::Match | Table::Homework(_) => return None,
            Table::Challenge(_) | Table::Practice(..) => list,
            Table::Today => date,
            Table::Words(_) | Table::Puzzles | Table::Lesson(_) => "",
        };
        let is_stale = |session: &Session| match table {
            Table::Words(_) => {
                let Plan {
                    source,
                    language: dealt_in,
                    ..
                } = &session.plan;
                let follows_page = !lists.contains_key(source) && session.plan.pack().is_none();
                follows_page && *dealt_in != language && session.is_at_fresh_round()
            }
            Table::Challenge(_) | Table::Practice(..) => {
                session.plan.source != source && !session.is_work()
            }
            Table::Today => session.plan.source != date,
            Table::Match | Table::Puzzles | Table::Homework(_) | Table::Lesson(_) => false,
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

    /// How many of a course's exercises have been done, and how many it has.
    pub fn progress(&self, course: Course, collection: &Collection) -> (usize, usize) {
        let history = self.history();
        let keys = Vec::from_iter(
            course
                .questions(collection, 0)
                .take(MOST_IN_A_SET)
                .map(|question| question.key()),
        );
        (
            keys.iter().filter(|key| history.of(key).right > 0).count(),
            keys.len(),
        )
    }
}

pub(super) fn fresh_first(
    questions: impl Iterator<Item = Attempt>,
    history: &History,
    most: usize,
) -> Vec<Attempt> {
    let (mut fresh, mut played) = (Vec::new(), Vec::new());
    for question in questions {
        match history.of(&question.key()).asked {
            0 => fresh.push(question),
            asked => played.push((asked, question)),
        }
        if fresh.len() == most {
            break;
        }
    }
    played.sort_by_key(|(asked, _)| *asked);
    let played = played.into_iter().map(|(_, question)| question);
    fresh.into_iter().chain(played).take(most).collect()
}
