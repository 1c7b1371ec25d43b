//! Each kind of round on devices, and how a round ends.

use parlour::chess::scene::{Remark, Scene};
use parlour::devices::DeviceView;
use parlour::hangman::NotPlayed;
use parlour::matches::{Beat, CannotDeal, Command, Decision, Refusal, Request};
use parlour::rounds::hangman::HangmanPlay;
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::vote::VoteShown;
use parlour::rounds::{Attempt, Play, Progress, Shown, Subject};
use parlour::session::{Action, Format, Plan, RoundView};
use parlour::text::WordError;
use parlour::translate::Game;

use super::hall::Hall;
use crate::host::*;

fn done(hall: &Hall) -> Vec<bool> {
    hall.progress()
        .iter()
        .map(|player| player.is_done)
        .collect()
}

fn arrows(scene: &Scene) -> Vec<String> {
    let drawings = scene.drawings.iter();
    drawings
        .map(|arrow| format!("{}{} {} {}", arrow.from, arrow.to, arrow.color, arrow.width))
        .collect()
}

fn planning(players: usize, plan: Plan) -> Hall {
    let mut hall = Hall::of(players);
    hall.must(Command::Plan(plan));
    hall
}

#[test]
fn in_hangman_each_plays_their_own_copy_and_fewer_misses_earn_more() {
    let mut hall = Hall::playing(4, [word("lamp")]);
    hall.guess(0, "lamp");
    hall.guess(1, "zla");
    assert_eq!(
        hall.play(1, letter('z')),
        Some(Refusal::Guess(NotPlayed::Repeated))
    );
    assert_eq!(
        (done(&hall), hall.host.mask()),
        (vec![true, false, false, false], "____".into())
    );
    assert_eq!((hall.earned_by(0), hall.view(1).worth), (None, 9));
    hall.guess(1, "qmp");
    hall.plays(2, [Play::Hangman(HangmanPlay::Hint), whole_word("lamp")]);
    hall.guess(3, "bcdefghij");
    assert_eq!(
        (hall.earned(), hall.go_to(Beat::Winners).count),
        (vec![10, 8, 7, 0], 3)
    );
}

#[test]
fn a_phrase_is_marked_as_in_practice_and_three_misses_end_it() {
    let mut hall = Hall::playing(4, [phrase("Big pig!")]);
    hall.plays(0, ["a", "b", "c"].map(typed));
    assert_eq!(hall.own(0).progress, Progress::Wrong);
    assert_eq!(hall.play(0, typed("big pig")), Some(Refusal::NotNow));
    hall.plays(1, ["a", "b", "big pig"].map(typed));
    hall.plays(2, ["a", "big pig"].map(typed));
    hall.plays(3, [typed("  BIG pig. ")]);
    assert_eq!(hall.earned(), [0, 4, 7, 10]);
}

#[test]
fn an_accepted_near_miss_counts_for_all_who_typed_it_until_it_is_undone() {
    let mut hall = Hall::playing(3, [phrase("big pig")]);
    hall.plays(0, [typed("Big  Pigg")]);
    hall.plays(1, ["cow", "big pigg", "big pig"].map(typed));
    assert_eq!(hall.host.screen().shown, None);
    hall.act(Action::Reveal);
    assert_eq!(
        hall.wrong_answers(),
        [("big pigg".into(), 2), ("cow".into(), 1)]
    );
    hall.act(Action::Accept("big pigg".into()));
    assert_eq!(
        (hall.earned(), hall.wrong_answers().len()),
        (vec![10, 7, 0], 1)
    );
    hall.must(hall.host.view().undo().unwrap());
    assert_eq!(hall.earned(), [0, 4, 0]);
}

#[test]
fn a_puzzle_replies_by_itself_and_three_misses_end_it() {
    let mut hall = Hall::playing(3, [puzzle("d5c7 e8d7 c7a8")]);
    assert_eq!(
        hall.play(0, Play::Puzzle(PuzzlePlay::Hint)),
        Some(Refusal::NotNow)
    );
    hall.plays(0, ["d5c7", "c7a8"].map(tried));
    hall.plays(1, ["h2h3", "h2h4", "d5f6"].map(tried));
    assert_eq!(hall.play(1, tried("d5c7")), Some(Refusal::NotNow));
    hall.plays(2, ["d5c7", "h2h3"].map(tried));
    assert_eq!(done(&hall), [true, true, false]);
    hall.plays(2, [tried("c7a8")]);
    assert_eq!(hall.earned(), [10, 0, 7]);
}

#[test]
fn a_puzzles_first_moves_become_arrows_that_are_thicker_for_more() {
    let mut hall = Hall::playing(7, [puzzle("d5c7")]);
    for (phone, first) in ["h2h4", "d5c7", "d5c7", "h2h3", "h2h3", "h2h3", "h2h3"]
        .into_iter()
        .enumerate()
    {
        hall.plays(phone, [tried(first)]);
    }
    hall.plays(0, [tried("d5c7")]);
    assert_eq!(hall.host.puzzle().scene.drawings, []);
    hall.act(Action::Reveal);
    assert_eq!(
        arrows(&hall.host.puzzle().scene),
        ["h2h3 Y 200", "d5c7 G 115", "h2h4 Y 72"]
    );
}

#[test]
fn a_quiz_deals_five_rounds_of_the_ticked_games_for_each_of_its_lengths() {
    let mut hall = planning(
        1,
        Plan {
            subjects: Subject::ALL.into(),
            ..Plan::default()
        },
    );
    hall.deal().unwrap();
    let rounds = &hall.host.session().facts().rounds;
    let has = |subject: Subject| {
        rounds
            .iter()
            .any(|round| crate::matches::subject_of(round.question()) == subject)
    };
    assert_eq!((rounds.len(), Subject::ALL.map(has)), (10, [true; 5]));
    assert_eq!(hall.own(0).progress, Progress::Open);
}

pub fn stumping(players: usize, subjects: &[Subject]) -> Hall {
    planning(
        players,
        Plan {
            format: Format::Stump,
            subjects: subjects.into(),
            ..Plan::default()
        },
    )
}

#[test]
fn an_author_scores_only_when_some_get_the_word_and_some_do_not() {
    for (solvers, earned) in [(0, [0, 0, 0]), (1, [10, 10, 0]), (2, [0, 10, 10])] {
        let mut hall = stumping(3, &[Subject::Hangman]);
        hall.ask(0, Request::SendWord("lamp".into()));
        hall.deal().unwrap();
        assert!(hall.own(0).is_author);
        assert_eq!(hall.play(0, whole_word("lamp")), Some(Refusal::NotNow));
        for phone in 1..=solvers {
            hall.plays(phone, [whole_word("lamp")]);
        }
        assert_eq!(hall.is_over(), solvers == 2);
        if !hall.is_over() {
            hall.act(Action::Reveal);
        }
        assert_eq!(hall.go_to(Beat::Author).faces[0].name, "Player 0");
        assert_eq!(hall.earned(), earned);
    }
}

#[test]
fn a_rude_word_waits_for_the_host_who_can_allow_or_drop_any() {
    let mut hall = stumping(3, &[Subject::Hangman]);
    assert_eq!(
        hall.ask(0, Request::SendWord("42".into())),
        Some(Refusal::Unplayable(WordError::NoLetters))
    );
    hall.ask(0, Request::SendWord("rude one".into()));
    hall.ask(1, Request::SendWord("rude two".into()));
    assert_eq!((hall.deal(), hall.waiting()), (Err(CannotDeal::NoWords), 2));
    hall.ask(2, Request::SendWord("lamp".into()));
    assert_eq!(hall.host.screen().lobby.unwrap().words, Some(3));
    hall.decide(Decision::AllowWord(hall.id(1))).unwrap();
    hall.decide(Decision::DropWord(hall.id(2))).unwrap();
    assert!(matches!(hall.seen(2), DeviceView::Lobby(lobby) if lobby.word.is_none()));
    hall.deal().unwrap();
    assert_eq!(
        (hall.host.answers(), hall.waiting()),
        (vec!["rude two".to_owned()], 0)
    );
}

#[test]
fn a_word_is_played_once_and_as_hangman_if_it_has_no_code() {
    let mut hall = stumping(3, &[Subject::Phrase(Game::PigLatin)]);
    for (phone, sent) in ["big pig", "BIG PIG", "قطة"].into_iter().enumerate() {
        hall.ask(phone, Request::SendWord(sent.into()));
    }
    hall.deal().unwrap();
    let kind = |question: &Attempt| {
        (
            question.answer().to_lowercase(),
            matches!(question, Attempt::Hangman(_)),
        )
    };
    let mut kinds = Vec::from_iter(
        hall.host
            .session()
            .rounds()
            .map(|round| kind(round.question())),
    );
    kinds.sort();
    assert_eq!(kinds, [("big pig".into(), false), ("قطة".into(), true)]);
}

fn voting(players: usize) -> Hall {
    let mut hall = planning(
        players,
        Plan {
            format: Format::Vote,
            ..Plan::default()
        },
    );
    hall.deal().unwrap();
    hall
}

fn board(round: &RoundView) -> VoteShown {
    match &round.shown {
        Shown::Vote(shown) => (**shown).clone(),
        other => panic!("{other:?}"),
    }
}

fn last_move(round: &RoundView) -> Option<String> {
    board(round).scene.last_move.map(|made| made.to_string())
}

#[test]
fn the_move_with_most_votes_is_made_and_announced() {
    let mut hall = voting(3);
    assert_eq!(hall.play(0, vote("e2e5")), Some(Refusal::NotNow));
    hall.plays(0, [vote("d2d4")]);
    assert_eq!(hall.play(0, vote("e2e4")), Some(Refusal::NotNow));
    hall.plays(1, [vote("e2e4")]);
    hall.plays(2, [vote("e2e4")]);
    let scene = board(&hall.host.round()).scene;
    assert_eq!(arrows(&scene), ["e2e4 G 200", "d2d4 Y 115"]);
    assert_eq!(scene.messages[0].square, "E4");
    let tally = vec![("e4".to_owned(), 2), ("d4".to_owned(), 1)];
    assert_eq!(board(hall.round(0)).tally, Some(tally));
    assert_eq!(
        (board(hall.round(0)).scene, hall.view(0).scores.len()),
        (scene, 0)
    );
}

#[test]
fn of_moves_that_tie_the_first_to_come_in_is_made() {
    let mut hall = voting(4);
    for (phone, chosen) in [(3, "g1f3"), (0, "e2e4"), (1, "e2e4"), (2, "g1f3")] {
        hall.plays(phone, [vote(chosen)]);
    }
    assert_eq!(last_move(&hall.host.round()).unwrap(), "g1f3");
}

#[test]
fn with_no_votes_the_room_is_asked_again() {
    let mut hall = voting(2);
    hall.act(Action::Reveal);
    assert_eq!(board(hall.round(0)).tally, Some(Vec::new()));
    hall.next();
    assert_eq!(
        (last_move(hall.round(0)), board(hall.round(0)).is_open),
        (None, true)
    );
}

#[test]
fn the_computer_replies_before_the_next_vote_and_no_player_can_for_it() {
    let mut hall = voting(1);
    hall.plays(0, [vote("e2e4")]);
    hall.next();
    assert!(!board(hall.round(0)).is_open);
    assert_eq!(
        [vote("e7e5"), reply("e7e5")].map(|play| hall.play(0, play)),
        [Some(Refusal::NotNow); 2]
    );
    let found = board(&hall.host.round()).query.unwrap().answer(1).line()[0].to_string();
    hall.act(Action::Play(reply(&found)));
    let shown = board(hall.round(0));
    assert_eq!(
        (shown.is_open, shown.query, last_move(hall.round(0))),
        (true, None, Some(found))
    );
}

#[test]
fn the_votes_end_with_the_game_whoever_wins() {
    for game in ["f2f3 e7e5 g2g4 d8h4", "e2e4 f7f6 d2d4 g7g5 d1h5"] {
        let mut hall = voting(1);
        for (ply, squares) in game.split(' ').enumerate() {
            if ply % 2 == 0 {
                hall.plays(0, [vote(squares)]);
            } else {
                hall.next();
                hall.act(Action::Play(reply(squares)));
            }
        }
        let remarks = board(hall.round(0)).scene.remarks;
        assert!(
            remarks
                .iter()
                .any(|remark| matches!(remark, Remark::Ended(_))),
            "{game}"
        );
        assert_eq!((hall.is_over(), hall.host.view().next()), (true, None));
    }
}

#[test]
fn a_round_ends_when_all_who_are_here_have_answered() {
    let mut hall = Hall::of(3);
    hall.hang_up(2);
    hall.start([phrase("big pig")]);
    // A phone that sleeps during a round is still waited for.
    hall.hang_up(1);
    hall.plays(0, [typed("big pig")]);
    assert!(!hall.is_over());
    hall.reload(1);
    hall.plays(1, [typed("big pig")]);
    assert!(hall.is_over());
}

fn timed(players: usize) -> Hall {
    let mut hall = Hall::of(players);
    hall.must(Command::Countdown(Some(10)));
    hall.start([phrase("big pig"), phrase("red hen")]);
    hall
}

#[test]
fn a_round_ends_at_the_clock_and_the_next_has_its_whole_time() {
    let mut hall = timed(2);
    hall.wait(9_999);
    hall.plays(0, [typed("big pig")]);
    assert!(!hall.is_over());
    hall.wait(1);
    assert_eq!(hall.earned(), [10, 0]);
    hall.wait(5_000);
    hall.next();
    assert_eq!(hall.host.time_left(), 10_000);
}

#[test]
fn an_answer_counts_until_the_host_looks_at_the_clock() {
    let mut hall = timed(2);
    hall.host.now += 10_000;
    assert_eq!(
        [0, 1].map(|phone| hall.play(phone, typed("big pig"))),
        [None, Some(Refusal::TooLate)]
    );
    assert_eq!(hall.earned(), [10, 0]);
}

#[test]
fn a_round_ends_when_the_host_says_and_its_late_answer_counts_in_no_other() {
    let mut hall = Hall::playing(2, [phrase("big pig"), phrase("big pig")]);
    let late = Request::Play(hall.host.at(), typed("big pig"));
    hall.act(Action::Reveal);
    assert_eq!(hall.ask(0, late.clone()), Some(Refusal::TooLate));
    hall.next();
    assert_eq!(hall.refusal(0), None);
    assert_eq!(
        (hall.ask(0, late), hall.own(0).progress),
        (Some(Refusal::TooLate), Progress::Open)
    );
}

#[test]
fn a_vote_does_not_wait_for_a_team_with_no_device() {
    let mut hall = Hall::in_teams(2, &[0]);
    hall.start([vote_after("")]);
    hall.plays(0, [vote("e2e4")]);
    assert!(hall.is_over());
}

#[test]
fn nothing_reopens_a_word_that_every_phone_has_seen() {
    let endings: [fn(&mut Hall); 3] = [
        |hall| hall.act(Action::Reveal),
        |hall| hall.wait(10_000),
        |hall| hall.plays(1, [typed("big pig")]),
    ];
    for end in endings {
        let mut hall = timed(2);
        hall.plays(0, ["a", "big pig"].map(typed));
        end(&mut hall);
        hall.act(Action::Accept("a".into()));
        hall.next();
        while let Some(undo) = hall.host.view().undo() {
            hall.must(undo);
        }
        let steps = hall.host.session().facts().steps.len();
        let undo = parlour::session::Command::Undo(hall.host.at(), steps);
        for command in [undo, hall.host.view().act(Action::Restart).unwrap()] {
            assert_eq!(hall.apply(command), Err(Refusal::NotNow));
        }
        assert_eq!(hall.play(1, typed("big pig")), Some(Refusal::TooLate));
        assert_eq!(hall.earned()[0], 7);
    }
}
