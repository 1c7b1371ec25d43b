use std::collections::BTreeSet;

use parlour::room::{
    Action, CannotDeal, Command, PartyChange, Plan, Room, Session, Table, results_csv,
};
use parlour::rounds::hangman::HangmanPlay;
use parlour::rounds::phrase::PhraseRound;
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::{Attempt, Play, Refused, Subject, Way};
use parlour::save::{self, SaveError};
use parlour::translate::Game;
use parlour::work::{IntoParts, Work};
use proptest::prelude::*;

use crate::host::*;
use crate::seeded;

pub fn subject_of(question: &Attempt) -> Subject {
    match question {
        Attempt::Hangman(_) => Subject::Hangman,
        Attempt::Phrase(phrase) => Subject::Phrase(phrase.game),
        Attempt::Spelling(_) => Subject::Spelling,
        Attempt::Puzzle(_) => Subject::Puzzle,
        other => panic!("no match deals {other:?}"),
    }
}

fn rounds_dealt(words: &str, subjects: &[Subject], teams: usize) -> Result<usize, CannotDeal> {
    let (mut room, lists) = (Room::default(), own_list(words));
    room.party.set_count(teams);
    let plan = Plan {
        subjects: subjects.to_vec(),
        ..Plan::of_source("own")
    };
    Ok(room
        .deal_match(plan, &room.party, library(&lists, 1))?
        .rounds
        .len())
}

#[test]
fn a_short_list_gives_fewer_rounds_and_a_match_that_cannot_be_dealt_says_why() {
    let (both, arabic) = (&Subject::ALL[..2], "أسد\nقطة\nنمر\nفيل");
    assert_eq!(rounds_dealt("cat\ndog\nhen\nowl\nfox", both, 3), Ok(3));
    assert_eq!(rounds_dealt("cat\ndog", both, 3), Err(CannotDeal::TooShort));
    assert_eq!(rounds_dealt("cat\ndog", &[], 2), Err(CannotDeal::NoGame));
    assert_eq!(rounds_dealt(arabic, &[Subject::Hangman], 2), Ok(4));
    assert_eq!(
        rounds_dealt(arabic, both, 2),
        Err(CannotDeal::Unplayable(Subject::Phrase(Game::PigLatin)))
    );
}

#[test]
fn every_round_is_worth_the_same_and_the_last_may_be_doubled() {
    let questions = [
        word("ox"),
        word("hippopotamus"),
        phrase("big pig"),
        puzzle("d5c7"),
        phrase("red hen"),
    ];
    let mut host = Host::new(Table::Match, 2, questions);
    host.room
        .sessions
        .get_mut(&Table::Match)
        .unwrap()
        .plan
        .doubles_last = true;
    let points = [0, 1, 2, 3, 4].map(|index| {
        match index {
            0 | 1 => _ = host.play(whole_word(&host.answer())),
            _ => host.tick(1),
        }
        host.next();
        host.points()
    });
    assert_eq!(points, [[10, 0], [10, 10], [10, 20], [10, 30], [10, 50]]);
}

#[test]
fn a_hint_costs_in_every_game_that_has_one() {
    for (question, hint, answer) in [
        (
            word("cat"),
            Play::Hangman(HangmanPlay::Hint),
            whole_word("cat"),
        ),
        (
            word("cat"),
            Play::Hangman(HangmanPlay::Uncover(0)),
            whole_word("cat"),
        ),
        (
            puzzle("d5c7"),
            Play::Puzzle(PuzzlePlay::Hint),
            tried("d5c7"),
        ),
    ] {
        let mut host = Host::playing(Some(Way::InTurns), Table::Match, 2, [question]);
        host.play(hint);
        assert_eq!(host.round().worth, 7);
        host.play(answer);
        assert_eq!(host.points(), [7, 0]);
    }
}

#[test]
fn phrases_and_puzzles_are_played_all_at_once_and_pay_each_team_that_is_ticked() {
    for question in [phrase("big pig"), puzzle("d5c7")] {
        let mut host = Host::new(Table::Match, 3, [question]);
        assert_eq!((host.round().way, host.turn()), (Way::AllAtOnce, None));
        host.press();
        (0..3).for_each(|seat| host.tick(seat));
        host.act(Action::Mark(Some(1), false));
        assert_eq!(host.points(), [10, 0, 10]);
    }
}

fn won_by_the_second_team() -> Host {
    let mut host = Host::new(Table::Match, 2, [phrase("big pig")]);
    host.tick(1);
    host.next();
    host
}

#[test]
fn a_word_played_afterwards_changes_neither_the_winner_nor_the_results() {
    let mut host = won_by_the_second_team();
    let finale = host.view();
    host.table = Table::HANGMAN;
    host.deal(Plan::default());
    host.play(whole_word(&host.answer()));
    assert_eq!(host.points(), [10, 0]);
    host.change(PartyChange::ClearScores);
    host.change(PartyChange::SetCount(0));
    host.table = Table::Match;
    assert_eq!(host.view(), finale);
    assert_eq!(
        results_csv(
            host.view().standings(),
            ["Place", "Team", "Points"],
            |seat| seat.id.to_string()
        ),
        "\u{feff}Place,Team,Points\r\n1,1,10\r\n2,0,0\r\n"
    );
}

#[test]
fn a_match_that_was_ended_or_replaced_is_brought_back_with_its_scores() {
    for is_ended in [true, false] {
        let mut host = won_by_the_second_team();
        let finale = host.view();
        let effects = match is_ended {
            true => host.send(Command::End(host.at())).unwrap(),
            false => host.deal(Plan::default()),
        };
        let mut parts = Vec::from_iter(effects.into_iter().flat_map(IntoParts::into_parts));
        let mut work = Work {
            room: host.room,
            ..Work::default()
        };
        let displaced = work.put(save::read(&save::write(&parts.remove(0))).unwrap(), 0);
        assert_eq!(Host::of(&work.room, Table::Match).view(), finale);
        assert_eq!(displaced.len(), usize::from(!is_ended));
    }
}

#[test]
fn an_ended_match_is_no_damage_but_one_past_its_end_is() {
    let mut host = won_by_the_second_team();
    let past = Session {
        index: 2,
        ..host.session().clone()
    };
    assert_eq!(
        save::read::<Session>(&save::write(&past)),
        Err(SaveError::Damaged)
    );
    host.send(Command::End(host.at())).unwrap();
    let room: Room = save::read(&save::write(&host.room)).unwrap();
    assert_eq!((room.sessions.len(), room), (0, host.room));
}

#[test]
fn a_match_always_has_teams() {
    let mut host = Host::new(Table::Match, 0, []);
    host.deal(Plan::default());
    assert_eq!(host.points(), [0, 0]);
    for change in [PartyChange::SetCount(0), PartyChange::Leave(0)] {
        assert_eq!(host.try_change(change), Err(Refused::NotNow));
    }
}

fn spread(counts: &[usize]) -> usize {
    counts.iter().max().unwrap() - counts.iter().min().unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn one_key_reaches_the_finale_through_every_ticked_game_and_starts_are_shared(
        teams in 2..=8_usize,
        rounds_each in 1..=6_usize,
        subjects in prop::sample::subsequence(Subject::ALL.to_vec(), 1..=4),
        seed in 0..1000_u32,
    ) {
        let mut host = Host { seed, ..Host::new(Table::Match, teams, []) };
        host.deal(Plan { subjects: subjects.clone(), rounds_each, way: Some(Way::InTurns), skips_how_to: true, ..Plan::default() });
        let count = host.at().count;
        prop_assert_eq!(count, (teams * rounds_each).max(subjects.len().next_multiple_of(teams)));
        let asked = host.session().rounds.iter().map(|round| match round.question() {
            puzzle @ Attempt::Puzzle(_) => puzzle.key(),
            word => word.answer(),
        });
        prop_assert_eq!(BTreeSet::from_iter(asked).len(), count);
        let (mut starts, mut games) = (vec![0; teams], vec![0; subjects.len()]);
        while let Some(round) = host.session().round() {
            let subject = subject_of(round.question());
            games[subjects.iter().position(|other| *other == subject).unwrap()] += 1;
            starts[host.turn().unwrap()] += 1;
            host.press();
            host.press();
        }
        prop_assert_eq!(spread(&starts), 0);
        prop_assert!(spread(&games) <= 1 && !games.contains(&0), "{games:?}");
    }
}

#[test]
fn the_first_round_of_each_game_and_its_clock_wait_for_how_to_play() {
    let gibberish = PhraseRound::new("hen", Game::Gibberish, Default::default(), None);
    let questions = [word("cat"), word("dog"), phrase("pig"), gibberish.into()];
    let mut host = Host::new(Table::Match, 2, []);
    host.change(PartyChange::SetCountdown(Some(10)));
    let party = host.session().party.clone();
    let session = Session::new(Table::Match, 1, Plan::default(), questions);
    host.room.begin(Session { party, ..session }, 0);
    for waits in [true, false, true, true] {
        host.now += 4_000;
        assert_eq!(host.round().is_waiting, waits);
        assert_eq!(host.time_left(), if waits { 10_000 } else { 6_000 });
        if waits {
            host.press();
            host.now += 1_000;
            assert_eq!((host.round().is_over, host.time_left()), (false, 9_000));
        }
        host.next();
    }
}
