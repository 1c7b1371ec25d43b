//! One learner's state, and the one way to change it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::activity::Activity;
use super::game::{SoloGame, SoloView};
use super::stars::computer_key;
use crate::chess::engine::Level;
use crate::chess::play::NamedGame;
use crate::lists::WordList;
use crate::packs::Age;
use crate::rounds::{Attempt, HouseRules, Refused, Subject, Supplies};
use crate::session::{
    self, Change, Cue, History, MOST_ROUNDS, Plan, RoundId, Session, Stage, Viewer,
};
use crate::text::names::clean_name;
use crate::time::Millis;

/// Homework is kept for half a year after it is first opened.
const HOMEWORK_MILLISECONDS: Millis = 183 * 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner(LearnerFacts);

/// All that a learner is made of. A learner lends it out, but never for changing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LearnerFacts {
    /// It is `None` until it has been asked for, and empty if the question was skipped.
    pub name: Option<String>,
    /// The built-in words that the learner is dealt, once those have been chosen.
    pub level: Option<Age>,
    /// The results of the games that have been put away.
    pub past: Arc<History>,
    pub games: BTreeMap<Activity, SoloGame>,
    /// The learner's game of chess waits here while somebody else has the board.
    pub chess_game: Option<Arc<NamedGame>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Activity, session::Command),
    PlayMissed(Activity, RoundId),
    /// Starts a game that is newly dealt, or carries on with one that is brought back.
    Begin(Box<SoloGame>),
    End(Activity),
    /// Slips a question of the host's own into a game.
    Ask(Activity, Attempt),
    /// Homework that has been opened before carries on where it was left.
    OpenHomework(Homework),
    /// Plays what was missed in the finished homework with this id, which changes none of its marks.
    GoOver(u32),
    /// Puts a name to the homework with this id.
    Sign(u32, String),
    /// Applies new house rules to the rounds that nobody has played on.
    Follow(HouseRules),
    /// The list with the first id now has the second.
    FollowList(String, String),
    /// The learner has won against the computer.
    Beat(Level),
    /// The learner leaves the board with this game, or comes back to it and keeps none.
    KeepChessGame(Option<Arc<NamedGame>>),
    /// Sets that have not been begun are dropped, to be dealt again at this level.
    Level(Age),
    /// An empty name skips the question.
    Name(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Homework {
    pub id: u32,
    pub title: String,
    pub questions: Vec<Attempt>,
    /// This number tells this pupil's go at it from any other.
    pub sitting: u32,
    pub opened_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    /// Another round or game has taken the stage.
    MovedOn,
    /// This game belongs in Recently replaced.
    PutAway(Box<SoloGame>),
}

impl Learner {
    pub fn of_facts(facts: LearnerFacts) -> Self {
        Self(facts)
    }

    pub fn facts(&self) -> &LearnerFacts {
        &self.0
    }

    /// The name is empty if none has been given.
    pub fn name(&self) -> &str {
        self.0.name.as_deref().unwrap_or_default()
    }

    pub fn was_asked_for_name(&self) -> bool {
        self.0.name.is_some()
    }

    pub fn game(&self, activity: Activity) -> Option<&SoloGame> {
        self.0.games.get(&activity)
    }

    pub fn games(&self) -> impl Iterator<Item = &SoloGame> {
        self.0.games.values()
    }

    /// The games that have been begun and not finished, homework first.
    pub fn under_way(&self) -> Vec<Activity> {
        let games = self.games().filter(|game| game.is_under_way());
        let mut activities = Vec::from_iter(games.map(|game| game.activity));
        activities.sort_by_key(|activity| !matches!(activity, Activity::Homework(_)));
        activities
    }

    /// Whether any word of this list has been spelled by the learner, or `elsewhere`.
    pub fn has_spelled(&self, list: &WordList, elsewhere: &History) -> bool {
        let history = self.history();
        let mut words = Subject::Spelling
            .questions(Supplies::of(list, ""))
            .take(MOST_ROUNDS);
        words.any(|word| history.of(&word.key()).asked + elsewhere.of(&word.key()).asked > 0)
    }

    /// The results of every game, past and present.
    pub fn history(&self) -> History {
        let mut history = History::clone(&self.0.past);
        for game in self.games() {
            history.add(game.results(), 1);
        }
        history
    }

    pub fn view(&self, activity: Activity, viewer: Viewer) -> SoloView {
        let Some(game) = self.game(activity) else {
            return SoloView::default();
        };
        let mut session = game.session.view(viewer, &[]);
        let mut homework_score = None;
        if let (Activity::Homework(_), Stage::End(recap)) = (activity, &mut session.stage) {
            *recap = game.graded_recap();
            homework_score = Some(game.line().homework_score());
        }
        let was_ever_solved = game.session.round().is_some_and(|round| {
            let may_know = viewer == Viewer::Host || round.is_over();
            let was_solved_before = self.0.past.of(&round.question().key()).right > 0;
            (round.is_over() && round.is_solved(false)) || (may_know && was_solved_before)
        });
        SoloView {
            activity: Some(activity),
            source: game.plan.source.clone(),
            learner: self.name().to_owned(),
            session,
            was_ever_solved,
            stars: game.stars(),
            homework_score,
        }
    }

    /// The learner's homework with this id, as it would be for somebody else to begin.
    pub fn homework_to_pass_on(&self, id: u32, sitting: u32, now: Millis) -> Option<Homework> {
        let game = self.game(Activity::Homework(id))?;
        let questions = game.session.rounds().map(|round| round.question().clone());
        Some(Homework {
            id,
            title: game.plan.source.clone(),
            questions: questions.collect(),
            sitting,
            opened_at: now,
        })
    }

    /// A refused command changes nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Effect>, Refused> {
        match command {
            Command::Play(activity, command) => self.change(activity, Change::Command(command)),
            Command::Ask(activity, question) => self.change(activity, Change::Ask(question)),
            Command::PlayMissed(activity, at) => self.play_missed(activity, at),
            Command::Begin(game) => Ok(self.begin(*game)),
            Command::OpenHomework(homework) => self.open_homework(homework),
            Command::End(activity) => Ok(Vec::from_iter(self.put_away(activity))),
            Command::GoOver(id) => self.go_over(id),
            Command::Sign(id, name) => {
                let game = self.game_mut(Activity::Homework(id))?;
                game.signature = clean_name(&name).ok_or(Refused::NotNow)?;
                Ok(Vec::new())
            }
            Command::Follow(rules) => {
                for game in self.0.games.values_mut() {
                    // Homework and Today's three refuse, and keep the rules that they were set with.
                    _ = game.session.apply(Change::Follow(rules), &[]);
                }
                Ok(Vec::new())
            }
            Command::FollowList(old, new) => {
                for game in self
                    .0
                    .games
                    .values_mut()
                    .filter(|game| game.plan.source == old)
                {
                    game.plan.source.clone_from(&new);
                }
                Ok(Vec::new())
            }
            Command::Beat(level) => {
                self.remember([(computer_key(level), true)].into_iter(), 1);
                Ok(vec![Effect::Cue(Cue::Finale)])
            }
            Command::KeepChessGame(game) => {
                self.0.chess_game = game;
                Ok(Vec::new())
            }
            Command::Level(level) => {
                self.0.level = Some(level);
                self.0
                    .games
                    .retain(|_, game| !game.follows_level() || game.session.is_work());
                Ok(Vec::new())
            }
            Command::Name(name) => {
                self.0.name = Some(clean_name(&name).unwrap_or_default());
                Ok(Vec::new())
            }
        }
    }

    fn game_mut(&mut self, activity: Activity) -> Result<&mut SoloGame, Refused> {
        self.0.games.get_mut(&activity).ok_or(Refused::NotNow)
    }

    fn change(&mut self, activity: Activity, change: Change) -> Result<Vec<Effect>, Refused> {
        let outcome = self.game_mut(activity)?.session.apply(change, &[])?;
        let mut effects = Vec::from_iter(outcome.cue.map(Effect::Cue));
        if outcome.has_moved_on {
            effects.push(Effect::MovedOn);
        }
        Ok(effects)
    }

    fn play_missed(&mut self, activity: Activity, at: RoundId) -> Result<Vec<Effect>, Refused> {
        let game = self.game(activity).ok_or(Refused::NotNow)?;
        let missed = game.session.missed();
        if game.session.at() != at || missed.is_empty() {
            return Err(Refused::NotNow);
        }
        let session = Session::of_rounds(at.session.wrapping_add(1), activity.rules(), missed);
        Ok(self.begin(SoloGame::of_session(activity, game.plan.clone(), session)))
    }

    fn go_over(&mut self, id: u32) -> Result<Vec<Effect>, Refused> {
        let homework = self.game(Activity::Homework(id)).ok_or(Refused::NotNow)?;
        let missed = homework
            .session
            .rounds()
            .filter(|round| round.grading(None).is_missed());
        let questions = Vec::from_iter(missed.map(|round| round.question().clone().for_practice()));
        if !homework.session.is_finished() || questions.is_empty() {
            return Err(Refused::NotNow);
        }
        let number = homework.session.id().wrapping_add(1);
        let game = SoloGame::new(
            Activity::GoingOver(id),
            number,
            homework.plan.clone(),
            questions,
        );
        let earlier = self
            .0
            .games
            .keys()
            .find(|it| matches!(it, Activity::GoingOver(_)));
        let mut effects = Vec::from_iter(earlier.copied().and_then(|it| self.put_away(it)));
        effects.extend(self.begin(game));
        Ok(effects)
    }

    fn open_homework(&mut self, homework: Homework) -> Result<Vec<Effect>, Refused> {
        let activity = Activity::Homework(homework.id);
        if self.game(activity).is_some() {
            return Err(Refused::NotNow);
        }
        let now = homework.opened_at;
        let mut old = Vec::new();
        for game in self.0.games.values_mut() {
            if matches!(game.activity, Activity::Homework(_)) {
                let opened_at = *game.opened_at.get_or_insert(now);
                if now.saturating_sub(opened_at) > HOMEWORK_MILLISECONDS {
                    old.push(game.activity);
                }
            }
        }
        let mut effects = Vec::from_iter(old.into_iter().filter_map(|old| self.put_away(old)));
        let plan = Plan::of_source(homework.title);
        let mut game = SoloGame::new(activity, homework.sitting, plan, homework.questions);
        game.opened_at = Some(now);
        effects.extend(self.begin(game));
        Ok(effects)
    }

    fn begin(&mut self, game: SoloGame) -> Vec<Effect> {
        let put_away = self.put_away(game.activity);
        // A game that is brought back takes its results out of the past, so that none counts twice.
        self.remember(game.results(), -1);
        self.0.games.insert(game.activity, game);
        put_away.into_iter().chain([Effect::MovedOn]).collect()
    }

    fn put_away(&mut self, activity: Activity) -> Option<Effect> {
        let game = self.0.games.remove(&activity)?;
        self.remember(game.results(), 1);
        let is_work = game.is_work();
        is_work.then(|| Effect::PutAway(Box::new(game)))
    }

    fn remember(&mut self, results: impl Iterator<Item = (String, bool)>, sign: i32) {
        Arc::make_mut(&mut self.0.past).add(results, sign);
    }
}
