use std::collections::BTreeSet;

use cozy_chess::{Piece, Square};
use parlour::chess::collection::Collection;
use parlour::chess::illegal::Illegal;
use parlour::chess::import::{Contents, contents};
use parlour::chess::interaction::{Gesture, Interaction, Objection};
use parlour::chess::puzzle::mates::mates_in_one;
use parlour::chess::puzzle::{Theme, built_in};
use parlour::chess::scene::{Feedback, Remark, Scene, plain_move};
use parlour::room::{Plan, Table};
use parlour::rounds::course::Course;
use parlour::rounds::first_steps::stars::{PIECES, STEPS, StarHunt};
use parlour::rounds::first_steps::{Exercise, FirstStep};
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::{Play, Shown};
use parlour::save;

use crate::host::Host;

fn collection(text: &str) -> Collection {
    let Ok(Contents::Games(games)) = contents(text, &mut |_| ()) else {
        panic!("{text}")
    };
    Collection::of(games.listed)
}

fn set(text: &str) -> Host {
    let collection = collection(text);
    Host::new(
        Table::Puzzles,
        0,
        Course::Collection.questions(&collection, 7),
    )
}

fn carry_on(host: &mut Host) {
    let awaited = host.puzzle().awaited.unwrap();
    let found = awaited.query().map(|query| query.answer(1));
    host.play(Play::Puzzle(awaited.play(&found.unwrap_or_default())));
}

/// Every step must also come back from its save.
fn say(host: &mut Host, typed: &str) -> Option<Objection> {
    let (mut interaction, gesture) = (Interaction::default(), Gesture::Type(typed.into()));
    let play = match host.round().shown {
        Shown::Puzzle(shown) => shown.aim(&mut interaction, gesture).map(Play::Puzzle),
        Shown::FirstStep(shown) => shown.aim(&mut interaction, gesture).map(Play::FirstStep),
        other => panic!("{other:?}"),
    };
    if let Some(play) = play {
        host.play(play);
    }
    assert_eq!(save::read(&save::write(&host.room)), Ok(host.room.clone()));
    interaction.refusal
}

fn scene(host: &Host) -> Scene {
    match host.round().shown {
        Shown::Puzzle(shown) => shown.scene,
        Shown::FirstStep(shown) => shown.scene,
        other => panic!("{other:?}"),
    }
}

fn feedback(host: &Host) -> Option<Feedback> {
    scene(host)
        .remarks
        .into_iter()
        .find_map(|remark| match remark {
            Remark::Practice(feedback) => Some(feedback),
            _ => None,
        })
}

#[test]
fn the_built_in_puzzles_are_sound_distinct_and_true_to_their_themes() {
    let mut seen = BTreeSet::new();
    for theme in Theme::ALL {
        assert_eq!(built_in::of_theme(theme).count(), built_in::count(theme));
        assert!(built_in::count(theme) >= 60);
        for puzzle in built_in::of_theme(theme) {
            assert!(puzzle.is_sound() && seen.insert(puzzle.key()));
            let positions = puzzle.start.through(puzzle.solution.clone());
            let is_mate = matches!(theme, Theme::MateInOne | Theme::MateInTwo);
            assert_eq!(positions.last().unwrap().is_checkmate(), is_mate);
            assert_eq!(
                mates_in_one(&puzzle.start).count(),
                usize::from(theme == Theme::MateInOne)
            );
            assert_eq!(
                puzzle.solution.len(),
                if matches!(theme, Theme::MateInOne | Theme::FreePiece) {
                    1
                } else {
                    3
                }
            );
        }
    }
}

const FORK: &str = "[FEN \"r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n\n1. Nc7+ Kd7 2. Nxa8 *\n";

#[test]
fn a_wrong_try_is_refuted_and_taken_back_and_hints_lead_to_the_answer() {
    let mut host = set("[FEN \"6k1/5ppp/8/8/8/8/r4PPP/3Q2K1 w - - 0 1\"]\n\n1. Qd8# *");
    let start = scene(&host).diagram;
    say(&mut host, "Qa1");
    carry_on(&mut host);
    assert_eq!(
        feedback(&host),
        Some(Feedback::Refuted {
            tried: "Qa1".into(),
            reply: "Rxa1#".into()
        })
    );
    assert_eq!(
        scene(&host).last_move,
        Some(plain_move(Square::A2, Square::A1))
    );
    assert_eq!(scene(&host).messages[0].to_string(), "ROIX moved to A1");
    carry_on(&mut host);
    assert_eq!((scene(&host).diagram, host.puzzle().awaited), (start, None));
    for hint in ["D1", "Qd8#"] {
        host.play(Play::Puzzle(PuzzlePlay::Hint));
        assert_eq!(feedback(&host), Some(Feedback::Hint(hint.into())));
    }
    assert!(!host.round().is_solved);
    say(&mut host, "Qd8");
    assert!(host.round().is_solved);
}

#[test]
fn any_mate_is_right_and_so_is_another_way_to_mate_in_two() {
    let mut host = set("[FEN \"6k1/5ppp/8/8/8/8/8/R2Q2K1 w - - 0 1\"]\n\n1. Qd8# *");
    say(&mut host, "Ra8");
    assert_eq!(feedback(&host), Some(Feedback::Solved("1. Ra8#".into())));
    let mut host = set("[FEN \"7k/8/8/8/8/8/R7/1R4K1 w - - 0 1\"]\n\n1. Ra7 Kg8 2. Rb8# *");
    say(&mut host, "Rb7");
    carry_on(&mut host);
    say(&mut host, "Ra8");
    assert!(host.round().is_solved);
}

#[test]
fn pgn_and_epd_are_read_as_coaches_set_them() {
    let position = "r3k3/8/8/3N4/8/8/7P/4K3 w - -";
    for (text, solution) in [
        (FORK.to_owned(), "1. Nc7+ Kd7 2. Nxa8"),
        (FORK.replace(" *", " Kc6 *"), "1. Nc7+ Kd7 2. Nxa8"),
        (
            "[FEN \"r2k4/8/8/3N4/8/8/7P/4K3 b - - 0 1\"]\n\n1... Ke8 2. Nc7+ 1-0".to_owned(),
            "2. Nc7+",
        ),
        (format!("{position} bm Nc7+!; id \"one\";"), "1. Nc7+"),
        (
            format!("{position} bm Nc7+; pv Nc7+ Kd7 Nxa8;\r\n{position}"),
            "1. Nc7+ Kd7 2. Nxa8",
        ),
    ] {
        assert_eq!(set(&text).answer(), solution, "{text}");
    }
    let mut either = set(&format!(
        "{position} bm Nc7+ Nb6; c0 \"Jump; bm is short\";"
    ));
    assert_eq!(scene(&either).comment, "Jump; bm is short");
    say(&mut either, "Nb6");
    assert!(either.round().is_solved);
    let mut bare = set(&format!("{position}\n{position}"));
    carry_on(&mut bare);
    assert_eq!(feedback(&bare), Some(Feedback::ComputersAnswer));
    assert_eq!(bare.answer(), "1. Nc7+");
}

#[test]
fn an_epd_may_name_a_move_to_avoid_and_an_answer_that_cannot_be_played_is_shown() {
    let position = "r3k3/8/8/3N4/8/8/7P/4K3 w - -";
    for (tried, is_right) in [("Nc7", true), ("h4", true), ("Nb6", false)] {
        let mut host = set(&format!("{position} am Nb6;"));
        carry_on(&mut host);
        say(&mut host, tried);
        assert_eq!(host.round().is_solved, is_right, "{tried}");
    }
    let mut mistyped = set(&format!("{position} bm Nc6; c0 \"Jump\";"));
    carry_on(&mut mistyped);
    assert_eq!(scene(&mistyped).comment, "Jump [bm Nc6]");
    assert_eq!(feedback(&mistyped), Some(Feedback::ComputersAnswer));
}

#[test]
fn a_course_is_taken_up_where_it_was_left() {
    let course = Course::Puzzles(Theme::MateInOne);
    let mut host = Host::new(Table::Puzzles, 0, []);
    host.deal(Plan::of_source(course.name()));
    let answer = built_in::puzzle(Theme::MateInOne, 0).unwrap().solution[0];
    say(&mut host, &answer.to_string());
    host.deal(Plan::of_source(course.name()));
    assert_eq!((host.at().index, host.room.progress(course).0), (1, 1));
}

#[test]
fn naming_a_square_gives_the_move_message_on_the_board_or_off_it() {
    let question = FirstStep::naming(0, 7);
    let Exercise::Naming(naming) = question.exercise.clone() else {
        panic!()
    };
    let mut host = Host::new(Table::Puzzles, 0, [question.into()]);
    say(&mut host, "i9");
    let Shown::FirstStep(shown) = host.round().shown else {
        panic!()
    };
    let board = shown.board(Interaction::default()).played_by("JOOE");
    assert_eq!(
        board.scene.messages[0].to_string(),
        "JOOE attempted to move to I9, but that is not a valid square"
    );
    assert_eq!(feedback(&host), Some(Feedback::NotThatSquare));
    for square in naming.squares {
        assert_eq!(scene(&host).drawings[0].to, square);
        say(&mut host, &square.to_string());
        assert!(scene(&host).messages[0].is_valid());
    }
    assert_eq!(feedback(&host), Some(Feedback::Named { right: 9, of: 10 }));
    assert!(host.round().is_solved);
}

#[test]
fn every_star_hunt_can_be_finished_and_only_the_fewest_moves_count() {
    for (piece, step) in PIECES
        .into_iter()
        .flat_map(|piece| (0..STEPS).map(move |step| (piece, step)))
    {
        let hunt = StarHunt::new(piece, step);
        assert!(
            hunt.fewest_moves().unwrap() >= hunt.stars.len() as usize
                && !hunt.stars.has(hunt.start)
        );
    }
    let hunting = |moves: &str| {
        let stars = Square::A5.bitboard() | Square::A7.bitboard() | Square::E7.bitboard();
        let exercise = Exercise::Stars(StarHunt {
            piece: Piece::Rook,
            start: Square::A2,
            stars,
            path: Vec::new(),
        });
        let mut host = Host::new(Table::Puzzles, 0, [FirstStep { index: 0, exercise }.into()]);
        let refusal = moves
            .split(' ')
            .map(|typed| say(&mut host, typed))
            .fold(None, Option::or);
        (feedback(&host).unwrap(), host.round().is_solved, refusal)
    };
    assert_eq!(
        hunting("a5 Ra7 e7"),
        (Feedback::Collected { made: 3, fewest: 3 }, true, None)
    );
    assert_eq!(
        hunting("a3 a5 a7 e7"),
        (Feedback::Collected { made: 4, fewest: 3 }, false, None)
    );
    assert_eq!(
        hunting("a7").2,
        Some(Objection::Move(Illegal::Blocked.into()))
    );
    assert_eq!(
        hunting("b3").2,
        Some(Objection::Move(Illegal::NotItsPattern(Piece::Rook).into()))
    );
}
