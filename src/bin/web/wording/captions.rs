//! The words round a stage: which round it is, who plays it, and what comes next.

use parlour::learners::{Activity, SoloView};
use parlour::matches::{Beat, MatchView};
use parlour::rounds::course::Course;
use parlour::rounds::{Shown, Way};
use parlour::session::{NextAction, RoundView, View};

use super::{chess, devices, hangman, lesson, matches, practice, shell, show, translator};
use crate::locales::{Phrase, child, isolated, spelling, tests};

/// Nobody means to finish a longer game, so its rounds are not counted aloud.
const MOST_TO_FINISH: usize = 40;

/// A word for whoever moves on the board.
pub fn player(view: &View) -> Phrase {
    match view.round().map(|round| &round.shown) {
        Some(Shown::Vote(_)) => devices::THE_ROOM,
        Some(Shown::Puzzle(puzzle)) if puzzle.is_flipped => chess::BLACK,
        Some(Shown::Puzzle(_)) => chess::WHITE,
        _ => matches::SOLVER,
    }
}

pub fn player_in_match(view: &MatchView) -> String {
    let turn = view.session.round().and_then(|round| round.turn);
    match turn.and_then(|team| view.score(team)) {
        Some(team) => matches::name(team),
        None => player(&view.session).into(),
    }
}

pub fn alone(view: &SoloView) -> Option<String> {
    let at = view.session.at?;
    let number = at.index + 1;
    let place = shell::place_of(number, at.count);
    Some(match view.activity? {
        Activity::Words(_) | Activity::Challenge(_) if at.count > MOST_TO_FINISH => String::new(),
        Activity::Words(_) => hangman::word_of(number, at.count),
        Activity::Challenge(_) | Activity::Practice(..) | Activity::Lesson(_) => place,
        Activity::Today => format!("{} · {place}", child::TODAY.get()),
        Activity::Homework(_) | Activity::GoingOver(_) => {
            let named = [&view.learner, &view.source]
                .into_iter()
                .filter(|it| !it.is_empty());
            Vec::from_iter(named.map(|it| isolated(it)).chain([place])).join(" · ")
        }
        Activity::Dictation => format!("{} · {place}", tests::TEST.get()),
        Activity::Puzzles => {
            let mut caption = practice::course(Course::from_name(&view.source).unwrap_or_default());
            if at.count > 1 {
                caption += &format!(" · {place}");
            }
            if view.was_ever_solved {
                caption += " ✓";
            }
            caption
        }
    })
}

/// `game` is the name of the round's game.
pub fn in_match(view: &MatchView, game: Phrase) -> Option<String> {
    let at = view.session.at?;
    let round = view.session.round()?;
    if let Shown::Vote(vote) = &round.shown {
        return Some(devices::move_number(
            vote.scene.diagram.move_number as usize,
        ));
    }
    let mut parts = vec![
        matches::round_of(at.index + 1, at.count),
        game.into(),
        matches::points(view.worth.unsigned_abs() as usize),
    ];
    if view.is_doubled {
        parts.push(matches::DOUBLE.into());
    }
    if !view.is_on_devices && view.beat != Some(Beat::Standings) {
        parts.extend(call_to_teams(round).map(String::from));
    }
    Some(parts.join(" · "))
}

fn call_to_teams(round: &RoundView) -> Option<Phrase> {
    match round.way {
        Way::AllAtOnce if round.is_over => Some(matches::WHO_WAS_RIGHT),
        Way::AllAtOnce if round.shown.cover().is_some() => None,
        Way::AllAtOnce if round.has_answer => Some(matches::WRITE_IT_DOWN),
        _ => None,
    }
}

pub fn next_alone(view: &SoloView) -> Phrase {
    match (view.session.next_action(), view.activity) {
        (Some(NextAction::NextRound), Some(Activity::Challenge(_))) => translator::NEXT_PHRASE,
        (Some(NextAction::NextRound), Some(Activity::Puzzles)) => practice::NEXT_PUZZLE,
        (
            Some(NextAction::NextRound),
            Some(Activity::Today | Activity::Homework(_) | Activity::GoingOver(_)),
        ) => practice::NEXT,
        (Some(NextAction::NextRound), _) => lesson::NEXT_WORD,
        (Some(NextAction::Cover), _) => spelling::COVER,
        (Some(NextAction::Reveal), _) if view.session.is_in_a_test() => tests::DONT_KNOW,
        (Some(NextAction::Reveal), _) => matches::SHOW_THE_ANSWER,
        _ => matches::FINISH,
    }
}

/// With nothing to come next, the match, or a game against the computer, is over.
pub fn next_in_match(view: &View) -> Phrase {
    let is_vote = view.round().is_some_and(|round| !round.is_scored);
    match view.next_action() {
        None => show::ANOTHER_GAME,
        Some(NextAction::Begin) => matches::GO,
        Some(NextAction::CloseDevices) => devices::TEAMS_WITH_NO_PHONE,
        Some(NextAction::Cover) => spelling::COVER,
        Some(NextAction::Reveal) if view.is_in_a_test() => lesson::NEXT_WORD,
        Some(NextAction::Reveal) if is_vote => devices::COUNT_VOTES,
        Some(NextAction::Reveal) => matches::SHOW_THE_ANSWER,
        Some(NextAction::NextRound) if is_vote => chess::NEXT_MOVE,
        Some(NextAction::NextRound) => matches::NEXT_ROUND,
        Some(NextAction::Finish) => matches::SEE_THE_WINNER,
    }
}
