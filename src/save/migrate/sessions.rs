//! Version 2's decks, challenges, drills, courses and matches, played again as sessions of a room
//! with no teams.

use rustc_hash::FxHashMap;

use super::built_in;
use super::from_v2::party;
use crate::chess::as_text::moves_from_text;
use crate::chess::collection::Collection;
use crate::hangman::Hangman;
use crate::lists::{Lists, shuffled};
use crate::room::{Action, Actor, MOST_ROUNDS, Party, Plan, Session, TEAM_COUNTS, Table};
use crate::rounds::course::Course;
use crate::rounds::first_steps::FirstStepPlay;
use crate::rounds::hangman::{self, HangmanPlay, HangmanRound};
use crate::rounds::phrase::{self, PhraseRound, Typed};
use crate::rounds::puzzle::{PuzzlePlay, PuzzleRound};
use crate::rounds::{Attempt, HouseRules, Play, Supplies};
use crate::save::envelope::Stored;
use crate::save::shapes::{v2, v3};
use crate::text::{Alphabet, Word};
use crate::translate::pig_latin::Style;
use crate::translate::translator::Translator;
use crate::translate::{Mode, coded};
use crate::work::Work;

/// A question, and what was done about it.
type Played = (Attempt, Vec<Action>);

fn session(table: Table, plan: Plan, rounds: Vec<Played>, index: usize) -> Session {
    let (questions, actions): (Vec<Attempt>, Vec<Vec<Action>>) = rounds.into_iter().unzip();
    let (mut session, solo) = (Session::new(table, 0, plan, questions), Party::default());
    let mut has_begun = false;
    for (number, actions) in actions
        .into_iter()
        .enumerate()
        .filter(|(_, actions)| !actions.is_empty())
    {
        arrive(&mut session, number, has_begun);
        has_begun = true;
        for action in actions {
            // Such as a mark on a round that needs none.
            _ = session.act(Actor::Host, action, &solo);
        }
    }
    arrive(&mut session, index, has_begun);
    session
}

fn arrive(session: &mut Session, index: usize, has_begun: bool) {
    let index = index.min(session.rounds.len());
    match has_begun {
        true => _ = session.go_to(index, &Party::default()),
        false => session.index = index,
    }
}

fn settled(is_solved: bool) -> Vec<Action> {
    vec![Action::Reveal, Action::Mark(None, is_solved)]
}

fn word(old: &v2::Game) -> Option<Played> {
    let word = Word::new(&old.word.text, Alphabet::from_code(&old.word.language)).ok()?;
    let question = Attempt::from(HangmanRound::new(Hangman::new(
        word,
        &old.hint,
        old.miss_limit,
    )));
    let (mut so_far, mut actions) = (question.clone(), Vec::new());
    for made in &old.moves {
        let play = Play::Hangman(match (made, &so_far) {
            (v2::Move::Letter(key), _) => HangmanPlay::Letter(key.to_string()),
            (v2::Move::Word(keys), _) => HangmanPlay::Word(keys.clone()),
            (v2::Move::Hint, _) => HangmanPlay::Hint,
            (v2::Move::Reveal(key), Attempt::Hangman(round)) => {
                let pick = round
                    .game
                    .hidden_keys()
                    .iter()
                    .position(|hidden| hidden == key)?;
                HangmanPlay::Uncover(pick as u32)
            }
            _ => {
                actions.push(Action::Reveal);
                break;
            }
        });
        _ = so_far.play(&play);
        actions.push(Action::Play(play));
    }
    Some((question, actions))
}

pub fn of_word(old: &v2::Round) -> Option<Session> {
    let (question, actions) = word(&old.game)?;
    let (plan, solo) = (
        Plan::of_source(old.list.clone().unwrap_or_default()),
        Party::default(),
    );
    let mut session = Session::new(Table::HANGMAN, 0, plan, []);
    session.insert(question, &solo);
    for action in actions {
        _ = session.act(Actor::Host, action, &solo);
    }
    Some(session)
}

pub fn of_hangman(old: &v2::Hangman, lists: &Lists) -> Option<Session> {
    let dealt_by = old.round.list.as_deref().and_then(Alphabet::from_code);
    let language = Alphabet::from_code(&old.list)
        .or(dealt_by)
        .unwrap_or_default();
    let (pictured, own) = (built_in::picture_words(language), lists.get(&old.list));
    let deck = old.decks.get(own.map_or(language.code(), |_| &old.list));
    let (played, retrying) = deck.map_or((&[][..], &[][..]), |deck| (&deck.played, &deck.retrying));
    let results = FxHashMap::from_iter(
        played
            .iter()
            .map(|(word, result)| (hangman::key(word), *result)),
    );
    let retrying = Vec::from_iter(retrying.iter().map(|word| hangman::key(word)));

    let latest = old
        .last_round
        .iter()
        .chain([&old.round])
        .map(|round| word(&round.game));
    let mut latest: Vec<Played> = latest.collect::<Option<_>>()?;
    let mut pool = Vec::from_iter(hangman::questions(Supplies {
        rules: HouseRules {
            miss_limit: old.miss_limit,
            ..HouseRules::default()
        },
        seed: old.round.id as u32,
        ..Supplies::of(own.unwrap_or(&pictured), &old.category)
    }));
    pool.retain(|question| retrying.is_empty() || retrying.contains(&question.key()));
    // The last round belongs to this pass through the list only if the deck has counted it.
    let is_counted = |last: &Played| {
        results.contains_key(&last.0.key()) && pool.iter().any(|other| other.key() == last.0.key())
    };
    if latest.len() > 1 && !is_counted(&latest[0]) {
        latest.remove(0);
    }
    pool.retain(|question| {
        latest
            .iter()
            .all(|(other, _)| other.key() != question.key())
    });

    let (done, fresh): (Vec<Attempt>, Vec<Attempt>) = pool
        .into_iter()
        .partition(|question| results.contains_key(&question.key()));
    let with_result = |question: Attempt| {
        let actions = results[&question.key()].map(settled).unwrap_or_default();
        (question, actions)
    };
    let mut rounds = Vec::from_iter(done.into_iter().map(with_result).chain(latest));
    let index = rounds.len() - usize::from(matches!(old.stage, v2::Stage::Round));
    rounds.extend(
        fresh
            .into_iter()
            .take(MOST_ROUNDS)
            .map(|question| (question, Vec::new())),
    );
    let plan = Plan {
        category: old.category.clone(),
        language,
        ..Plan::of_source(&old.list)
    };
    let mut session = session(Table::HANGMAN, plan, rounds, index);
    // A secret word that nobody has guessed at yet is work all the same.
    if old.round.list.is_none() && old.round.game.moves.is_empty() && index < session.rounds.len() {
        let secret = session.rounds.remove(index);
        session.insert(secret.question().clone(), &Party::default());
    }
    session.turn = old.round.turns.last().copied().unwrap_or(0);
    Some(session)
}

pub fn of_challenge(old: &v2::Challenge, work: &Work, teams: &v2::Party) -> Session {
    let Translator {
        draft, style, list, ..
    } = &work.translator;
    let mut phrases = match work.lists.get(list) {
        Some(own) => phrase::phrases(Some(own), ""),
        None => shuffled(built_in::phrases(), old.seed),
    };
    phrases
        .retain(|text| old.retrying.is_empty() || old.retrying.iter().any(|other| other == text));
    let is_solo = teams.teams.iter().all(|team| !team.is_playing);
    let played = |(index, question): (usize, Attempt)| {
        let id = (u64::from(old.seed) << 16).wrapping_add(index as u64);
        let is_solved = if is_solo {
            !old.missed.contains(&index)
        } else {
            has_points(teams, id)
        };
        (
            question,
            if 2 * index < old.presses {
                settled(is_solved)
            } else {
                Vec::new()
            },
        )
    };
    let rounds = phrase::questions(phrases, draft.game, *style)
        .enumerate()
        .map(played);
    session(
        Table::Challenge(draft.game),
        Plan::of_source(list),
        rounds.collect(),
        old.presses / 2,
    )
}

pub fn of_drill(old: v2::Drill, translator: &Translator) -> Option<Session> {
    let (game, mode, style) = (
        Stored::from_shape(old.game)?,
        Mode::from_shape(old.mode)?,
        translator.style,
    );
    let typed = |text: &str| Action::Play(Play::Phrase(Typed(text.to_owned())));
    let played = |(index, word): (usize, &String)| {
        let tried = old.tried.clone().filter(|_| index == old.index);
        let answer = || match (&tried, mode) {
            (Some(tried), _) => typed(tried),
            (None, Mode::Encode) => typed(&coded(word, game, style).unwrap_or_default()),
            (None, Mode::Decode) => typed(word),
        };
        let actions = match old.outcomes.get(index) {
            Some(v2::Outcome::Right) => vec![answer()],
            // The wrong try was not kept.
            Some(v2::Outcome::RightAtLast) => vec![typed("?"), answer()],
            Some(v2::Outcome::Shown) => vec![Action::Reveal],
            None => Vec::from_iter(tried.as_deref().map(typed)),
        };
        (
            PhraseRound::new(word, game, style, Some(mode)).into(),
            actions,
        )
    };
    let rounds = old.words.iter().enumerate().map(played).collect();
    Some(session(
        Table::Practice(game, mode),
        Plan::of_source(&translator.list),
        rounds,
        old.index,
    ))
}

fn puzzle(old: v2::Attempt) -> Option<Played> {
    let puzzle = super::chess::puzzle(old.puzzle)?;
    let made = puzzle
        .solution
        .iter()
        .take(if old.is_revealed { 0 } else { old.plies_played });
    let mut plays = Vec::from_iter(made.enumerate().map(|(ply, made)| match ply % 2 {
        0 => PuzzlePlay::Try(*made),
        _ => PuzzlePlay::Reply,
    }));
    plays.extend(std::iter::repeat_n(PuzzlePlay::Hint, old.hints.min(2)));
    if let Some((moves, stage)) = old.miss {
        let moves = moves_from_text(&moves)?;
        plays.push(PuzzlePlay::Try(*moves.first()?));
        plays.extend(moves.get(1).copied().map(PuzzlePlay::Refute));
        plays.extend(matches!(stage, v2::MissStage::TakenBack).then_some(PuzzlePlay::TakeBack));
    }
    let actions = plays
        .into_iter()
        .map(|play| Action::Play(Play::Puzzle(play)));
    let reveal = old.is_revealed.then_some(Action::Reveal);
    Some((
        PuzzleRound::at(puzzle).into(),
        actions.chain(reveal).collect(),
    ))
}

pub fn of_practice(old: v2::Practice, collection: &Collection) -> Option<Session> {
    let course = Course::from_name(&old.course)?;
    let first_step = |question: v3::Question, plays: Vec<FirstStepPlay>| {
        let actions = plays
            .into_iter()
            .map(|play| Action::Play(Play::FirstStep(play)));
        Some((Attempt::from_shape(question)?, actions.collect()))
    };
    let current = match old.exercise {
        v2::Exercise::Puzzle(attempt) => puzzle(attempt),
        v2::Exercise::Naming { squares, answers } => first_step(
            v3::Question::Naming(old.index, squares),
            answers.into_iter().map(FirstStepPlay::Name).collect(),
        ),
        v2::Exercise::Stars {
            piece,
            start,
            stars,
            path,
        } => first_step(
            v3::Question::Stars(old.index, piece, start, stars),
            Vec::from_shape(path)?
                .into_iter()
                .map(FirstStepPlay::GoTo)
                .collect(),
        ),
    }?;
    let index = old.index % MOST_ROUNDS;
    let batch = course
        .questions(collection, 0)
        .skip(old.index - index)
        .take(MOST_ROUNDS);
    let mut rounds = Vec::from_iter(batch.map(|question| (question, Vec::new())));
    let index = index.min(rounds.len());
    rounds.splice(index..rounds.len().min(index + 1), [current]);
    Some(session(
        Table::Puzzles,
        Plan::of_source(old.course),
        rounds,
        index,
    ))
}

pub fn of_match(old: v2::Match, teams: &v2::Party, style: Style) -> Option<Session> {
    let mut own = party(teams)?;
    if own.is_solo() {
        own.set_count(*TEAM_COUNTS.start());
    }
    let turn = match old.rounds.get(old.index) {
        Some(v2::MatchRound::Hangman(round)) => round.turns.last().copied().unwrap_or(0),
        Some(
            v2::MatchRound::Challenge(v2::Phrase { starter, .. })
            | v2::MatchRound::Puzzle { starter, .. },
        ) => *starter,
        None => 0,
    };
    let played = |round: v2::MatchRound| {
        let was_won = has_points(teams, id_of(&round));
        let (question, mut actions) = match round {
            v2::MatchRound::Hangman(round) => return word(&round.game),
            v2::MatchRound::Puzzle { attempt, .. } => puzzle(attempt)?,
            v2::MatchRound::Challenge(old) => (
                PhraseRound::new(&old.text, Stored::from_shape(old.game)?, style, None).into(),
                Vec::from_iter(old.is_revealed.then_some(Action::Reveal)),
            ),
        };
        actions.extend(was_won.then_some(Action::Mark(None, true)));
        Some((question, actions))
    };
    let plan = Plan {
        subjects: Stored::from_shape(old.plan.kinds)?,
        rounds_each: old.plan.starts_each,
        ..Plan::of_source(old.plan.list)
    };
    let rounds = old.rounds.into_iter().map(played).collect::<Option<_>>()?;
    Some(Session {
        turn: own.seat_from(turn).unwrap_or(0),
        party: Some(own),
        ..session(Table::Match, plan, rounds, old.index)
    })
}

pub fn has_points_of(teams: &v2::Party, old: &v2::Match) -> bool {
    old.rounds
        .iter()
        .any(|round| has_points(teams, id_of(round)))
}

fn id_of(round: &v2::MatchRound) -> u64 {
    match round {
        v2::MatchRound::Hangman(v2::Round { id, .. })
        | v2::MatchRound::Challenge(v2::Phrase { id, .. })
        | v2::MatchRound::Puzzle { id, .. } => *id,
    }
}

fn has_points(teams: &v2::Party, round: u64) -> bool {
    teams.ledger.iter().any(|entry| match entry.reason {
        v2::Reason::Hangman(id, _) | v2::Reason::Challenge(id) | v2::Reason::Puzzle(id) => {
            id == round
        }
        v2::Reason::Correction => false,
    })
}
