//! Turns, the clock, undo and the end, which every kind of session shares.

use parlour::room::{Action, Command, Onward, PartyChange, Plan, Room, Table};
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::{Play, Refused, Way};
use parlour::text::Alphabet;
use parlour::translate::{Game, Mode};

use crate::host::*;

fn timed(mut host: Host) -> Host {
    host.change(PartyChange::SetCountdown(Some(10)));
    host.change(PartyChange::ToggleClock);
    host
}

fn puzzle_in_turns(teams: usize) -> Host {
    Host::playing(Some(Way::InTurns), Table::Match, teams, [puzzle("d5c7")])
}

#[test]
fn every_team_gets_a_go_before_any_gets_a_second() {
    let mut host = Host::new(Table::HANGMAN, 3, [word("banana")]);
    assert_eq!(host.play_as(0, letter('a')), Err(Refused::NotYours));
    let turns = ['a', 'z', 'n', 'b'].map(|guess| {
        let turn = host.turn().unwrap();
        host.play(letter(guess));
        turn
    });
    assert_eq!((turns, host.points()), ([0, 1, 2, 0], vec![10, 0, 0]));
}

#[test]
fn a_timed_out_round_of_any_kind_is_passed_and_the_next_team_scores() {
    for (question, answer) in [
        (word("cat"), whole_word("cat")),
        (phrase("big pig"), typed("big pig")),
        (puzzle("d5c7"), tried("d5c7")),
    ] {
        let mut host = timed(Host::playing(
            Some(Way::InTurns),
            Table::Match,
            2,
            [question],
        ));
        host.now = 10_000;
        assert_eq!(host.view().onward(host.now), Some(Onward::Pass(0)));
        let pass = host.press();
        assert_eq!(host.send(pass), Err(Refused::NotNow));
        assert_eq!((host.turn(), host.time_left()), (Some(1), 10_000));
        host.play(answer);
        assert_eq!(host.points(), [0, 10]);
    }
}

#[test]
fn a_pass_before_the_first_guess_does_not_change_who_started() {
    let mut host = Host::new(Table::Match, 2, [word("cat"), word("dog")]);
    host.act(Action::Pass(0));
    host.play(whole_word("cat"));
    host.next();
    assert_eq!(host.turn(), Some(1));
}

#[test]
fn only_its_holders_leaving_moves_the_turn_and_the_next_team_has_a_whole_clock() {
    let mut host = timed(puzzle_in_turns(3));
    host.play(tried("h2h3"));
    host.now = 4000;
    host.change(PartyChange::Join(None));
    host.change(PartyChange::Leave(0));
    assert_eq!((host.turn(), host.time_left()), (Some(1), 6000));
    host.change(PartyChange::Leave(1));
    assert_eq!((host.turn(), host.time_left()), (Some(2), 10_000));
    host.change(PartyChange::Join(Some(1)));
    assert_eq!(host.turn(), Some(2));
}

#[test]
fn a_team_that_leaves_does_not_restart_a_clock_that_all_share() {
    let mut host = timed(Host::new(Table::Match, 3, [phrase("big pig")]));
    host.now = 4000;
    host.change(PartyChange::Leave(0));
    assert_eq!(host.time_left(), 6000);
}

#[test]
fn a_paused_clock_runs_again_in_the_next_session() {
    for table in [Table::Match, Table::HANGMAN] {
        let mut host = timed(Host::new(table, 2, [word("cat")]));
        host.change(PartyChange::ToggleClock);
        host.deal(Plan {
            skips_how_to: true,
            ..Plan::default()
        });
        host.now = 3000;
        assert_eq!(host.time_left(), 7000, "{table:?}");
    }
}

#[test]
fn undo_takes_back_a_pass_and_not_the_guess_before_it() {
    let mut host = Host::new(Table::HANGMAN, 2, [word("cat")]);
    host.guess("a");
    host.act(Action::Pass(1));
    let undo = host.view().undo().unwrap();
    host.undo();
    assert_eq!(host.send(undo), Err(Refused::NotNow));
    assert_eq!((host.turn(), &*host.mask()), (Some(1), "_a_"));
}

#[test]
fn undo_takes_back_one_try_at_a_puzzle_with_the_computers_answer_to_it() {
    let mut host = puzzle_in_turns(3);
    host.play(tried("h2h3"));
    host.play(Play::Puzzle(PuzzlePlay::TakeBack));
    let after_first = host.view();
    host.play(tried("h2h4"));
    host.play(Play::Puzzle(PuzzlePlay::TakeBack));
    host.undo();
    assert_eq!((host.view(), host.turn()), (after_first, Some(1)));
}

#[test]
fn undo_reopens_the_round_before_and_then_takes_back_its_points() {
    let mut host = Host::new(CHALLENGE, 2, [phrase("big pig"), phrase("red hen")]);
    host.press();
    host.tick(1);
    host.press();
    host.undo();
    assert_eq!((host.place(), host.points()), ((1, 2), vec![0, 10]));
    host.undo();
    assert_eq!((host.round().is_over, host.points()), (true, vec![0, 0]));
    host.undo();
    assert_eq!((host.phrase().answer, host.view().undo()), (None, None));
}

#[test]
fn a_command_that_is_sent_twice_is_obeyed_once_all_the_way_to_the_recap() {
    let mut host = Host::new(Table::Match, 2, [word("cat"), phrase("big pig")]);
    for _ in 0..4 {
        let command = host.press();
        assert_eq!(host.send(command), Err(Refused::NotNow));
    }
    assert_eq!(host.recap().missed, ["cat", "big pig"]);
    assert_eq!(host.view().onward(0), None);
}

#[test]
fn a_command_for_the_last_session_does_nothing_to_the_next() {
    let mut host = Host::new(Table::Match, 2, []);
    host.deal(Plan::default());
    let late = host.at();
    host.deal(Plan::default());
    for command in [Command::InRound(late, Action::Reveal), Command::End(late)] {
        assert_eq!(host.send(command), Err(Refused::NotNow));
    }
}

#[test]
fn the_hosts_own_word_comes_before_an_unplayed_one_and_after_a_played_one() {
    let mut host = Host::new(Table::HANGMAN, 2, [word("cat"), word("dog")]);
    host.room.ask(host.at(), word("owl"), 0).unwrap();
    host.play(whole_word("owl"));
    host.room.ask(host.at(), word("hen"), 0).unwrap();
    assert_eq!(host.answers(), ["owl", "hen", "cat", "dog"]);
    assert_eq!((host.turn(), host.points()), (Some(1), vec![10, 0]));
}

#[test]
fn points_outlast_their_session_and_cleared_ones_can_be_put_back() {
    let mut host = Host::new(Table::HANGMAN, 2, [word("cat")]);
    host.play(whole_word("cat"));
    host.deal(Plan::default());
    host.play(whole_word(&host.answer()));
    let scores = host.room.scores();
    host.change(PartyChange::ClearScores);
    assert_eq!(host.points(), [0, 0]);
    host.room.set_scores(scores);
    assert_eq!(host.points(), [20, 0]);
}

#[test]
fn a_practice_set_pays_no_team() {
    let mut host = Host::new(Table::Practice(Game::PigLatin, Mode::Decode), 2, []);
    host.deal(Plan::default());
    assert_eq!(
        host.play_as(0, typed(&host.answer())),
        Err(Refused::NotYours)
    );
    let tick = Command::InRound(host.at(), Action::Mark(Some(0), true));
    assert_eq!(host.send(tick), Err(Refused::NotNow));
}

fn due(host: &Host, language: Alphabet, list: &str) -> Option<Plan> {
    host.room
        .plan_due(host.table, language, list, "", &host.lists)
}

#[test]
fn every_empty_table_but_the_matchs_is_dealt_unasked() {
    let source = |table| {
        due(&Host::of(&Room::default(), table), Alphabet::English, "own").map(|plan| plan.source)
    };
    assert_eq!(
        [Table::Match, Table::HANGMAN, Table::Puzzles, CHALLENGE].map(source),
        [None, Some("".into()), Some("".into()), Some("own".into())]
    );
}

#[test]
fn only_an_untouched_built_in_word_follows_the_pages_language() {
    let mut host = Host::new(Table::HANGMAN, 0, [word("cat")]);
    host.lists = own_list("cat\ndog");
    assert_eq!(due(&host, Alphabet::English, ""), None);
    let changes: [fn(&mut Host); 4] = [
        |host| host.guess("a"),
        |host| _ = host.room.ask(host.at(), word("secret"), 0),
        |host| _ = host.deal(Plan::of_source("own")),
        |host| _ = host.deal(Plan::of_source("en")),
    ];
    for change in changes {
        let mut touched = host.clone();
        change(&mut touched);
        assert_eq!(due(&touched, Alphabet::Persian, ""), None);
    }
    host.deal(due(&host, Alphabet::Persian, "").unwrap());
    assert_eq!(host.hangman().alphabet, Alphabet::Persian);
    assert_eq!(due(&host, Alphabet::Persian, ""), None);
}

#[test]
fn a_session_keeps_its_questions_whatever_becomes_of_the_list() {
    let mut host = Host::new(CHALLENGE, 0, []);
    host.lists = own_list("big pig\nred hen");
    host.deal(due(&host, Alphabet::English, "own").unwrap());
    assert_eq!(due(&host, Alphabet::English, ""), Some(Plan::default()));
    host.press();
    for (lists, chosen) in [
        (own_list("old owl"), "own"),
        (Default::default(), "own"),
        (own_list("old owl"), ""),
    ] {
        host.lists = lists;
        assert_eq!(due(&host, Alphabet::English, chosen), None);
    }
    assert_eq!(host.phrase().answer.unwrap().0, "big pig");
    host.press();
    assert_eq!(
        (&*host.phrase().given, host.phrase().answer),
        ("edray enhay", None)
    );
}

#[test]
fn a_practice_set_waits_while_the_other_direction_is_practised() {
    let [encode, decode] =
        [Mode::Encode, Mode::Decode].map(|mode| Table::Practice(Game::PigLatin, mode));
    let mut host = Host::new(decode, 0, []);
    host.deal(Plan::default());
    host.play(typed(&host.answer()));
    host.next();
    let before = host.view();
    host.table = encode;
    host.deal(due(&host, Alphabet::English, "").unwrap());
    host.table = decode;
    assert_eq!(
        (due(&host, Alphabet::English, ""), host.view()),
        (None, before)
    );
}
