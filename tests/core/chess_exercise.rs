use std::collections::BTreeSet;

use cozy_chess::{Piece, Square};
use parlour::chess::collection::Collection;
use parlour::chess::computer::{Awaited, Continuation};
use parlour::chess::exercise::mates::mates_in_one;
use parlour::chess::exercise::puzzle::{Puzzle, Theme};
use parlour::chess::exercise::stars::{PIECES, STEPS, StarHunt};
use parlour::chess::exercise::{Course, Exercise, Feedback, built_in};
use parlour::chess::illegal::Illegal;
use parlour::chess::import::{Contents, contents};
use parlour::chess::interaction::{Gesture, Interaction, Objection};
use parlour::chess::play::{BoardKind, Chess};
use parlour::chess::scene::{Remark, Scene};
use parlour::matches::{Kind, Match, Plan, Round, Supplies};
use parlour::party::Party;
use parlour::save::{self, link};

fn collection(text: &str) -> Collection {
    let Ok(Contents::Games(games)) = contents(text, &mut |_| ()) else {
        panic!("{text}")
    };
    Collection::of(games.listed)
}

fn practising(course: Course, collection: &Collection) -> Chess {
    let mut chess = Chess {
        kind: BoardKind::Practice,
        ..Chess::default()
    };
    chess.practice.take_up(course, collection, 7);
    chess
}

fn set(text: &str) -> Chess {
    practising(Course::Collection, &collection(text))
}

fn carry_on(chess: &mut Chess) {
    let awaited = chess.awaited().unwrap();
    let answer = match &awaited {
        Awaited::Computer(question) => question.answer(1),
        _ => Continuation::default(),
    };
    chess.resume(&awaited, &answer);
}

/// Every step must also come back from its save.
fn say(chess: &mut Chess, typed: &str) -> Option<Objection> {
    let mut interaction = Interaction::default();
    interaction.respond(chess, Gesture::Type(typed.into()));
    assert_eq!(
        save::read::<Chess>(&save::write(chess)).unwrap().practice,
        chess.practice
    );
    interaction.refusal
}

fn feedback(chess: &Chess) -> Option<Feedback> {
    Scene::of(chess).remarks.into_iter().find_map(|it| {
        if let Remark::Practice(it) = it {
            Some(it)
        } else {
            None
        }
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
    let mut chess = set("[FEN \"6k1/5ppp/8/8/8/8/r4PPP/3Q2K1 w - - 0 1\"]\n\n1. Qd8# *");
    let start = Scene::of(&chess).diagram;
    say(&mut chess, "Qa1");
    carry_on(&mut chess);
    assert_eq!(
        feedback(&chess),
        Some(Feedback::Refuted {
            tried: "Qa1".into(),
            reply: "Rxa1#".into()
        })
    );
    assert_eq!(Scene::of(&chess).last_move, Some((Square::A2, Square::A1)));
    assert_eq!(
        Scene::of(&chess).messages[0].to_string(),
        "ROIX moved to A1"
    );
    carry_on(&mut chess);
    assert_eq!((Scene::of(&chess).diagram, chess.awaited()), (start, None));
    for hint in ["D1", "Qd8#"] {
        chess.practice.attempt_mut().unwrap().hint();
        assert_eq!(feedback(&chess), Some(Feedback::Hint(hint.into())));
    }
    assert!(!chess.practice.is_done());
    say(&mut chess, "Qd8");
    assert!(chess.practice.is_done());
}

#[test]
fn any_mate_is_right_and_so_is_another_way_to_mate_in_two() {
    let mut chess = set("[FEN \"6k1/5ppp/8/8/8/8/8/R2Q2K1 w - - 0 1\"]\n\n1. Qd8# *");
    say(&mut chess, "Ra8");
    assert_eq!(feedback(&chess), Some(Feedback::Solved("1. Ra8#".into())));
    let mut chess = set("[FEN \"7k/8/8/8/8/8/R7/1R4K1 w - - 0 1\"]\n\n1. Ra7 Kg8 2. Rb8# *");
    say(&mut chess, "Rb7");
    carry_on(&mut chess);
    say(&mut chess, "Ra8");
    assert!(chess.practice.is_done());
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
        assert_eq!(
            set(&text).attempt().unwrap().puzzle.written_solution(),
            solution,
            "{text}"
        );
    }
    let mut either = set(&format!(
        "{position} bm Nc7+ Nb6; c0 \"Jump; bm is short\";"
    ));
    assert_eq!(Scene::of(&either).comment, "Jump; bm is short");
    say(&mut either, "Nb6");
    assert!(either.practice.is_done());
    let mut bare = set(&format!("{position}\n{position}"));
    carry_on(&mut bare);
    assert_eq!(feedback(&bare), Some(Feedback::ComputersAnswer));
    assert_eq!(bare.attempt().unwrap().puzzle.written_solution(), "1. Nc7+");
}

#[test]
fn an_epd_may_name_a_move_to_avoid_and_an_answer_that_cannot_be_played_is_shown() {
    let position = "r3k3/8/8/3N4/8/8/7P/4K3 w - -";
    for (tried, is_right) in [("Nc7", true), ("h4", true), ("Nb6", false)] {
        let mut chess = set(&format!("{position} am Nb6;"));
        carry_on(&mut chess);
        say(&mut chess, tried);
        assert_eq!(chess.practice.is_done(), is_right, "{tried}");
    }
    let mut mistyped = set(&format!("{position} bm Nc6; c0 \"Jump\";"));
    carry_on(&mut mistyped);
    assert_eq!(Scene::of(&mistyped).comment, "Jump [bm Nc6]");
    assert_eq!(feedback(&mistyped), Some(Feedback::ComputersAnswer));
}

#[test]
fn a_course_is_taken_up_where_it_was_left_and_a_link_carries_a_puzzle() {
    let (course, none) = (Course::Puzzles(Theme::MateInOne), Collection::default());
    let mut chess = practising(course, &none);
    let answer = chess.attempt().unwrap().puzzle.solution[0].to_string();
    say(&mut chess, &answer);
    chess.practice.take_up(course, &none, 0);
    assert_eq!(
        (chess.practice.index, chess.practice.count_done(course)),
        (1, 1)
    );
    let puzzle = set(FORK).as_puzzle().unwrap();
    assert_eq!(link::unpack::<Puzzle>(&link::pack(&puzzle)), Ok(puzzle));
}

#[test]
fn naming_a_square_gives_the_move_message_on_the_board_or_off_it() {
    let mut chess = practising(Course::Squares, &Collection::default());
    let Exercise::Naming(naming) = chess.practice.exercise.clone() else {
        panic!()
    };
    say(&mut chess, "i9");
    assert_eq!(
        Scene::of(&chess).messages[0].to_string(),
        "JOOE attempted to move to I9, but that is not a valid square"
    );
    assert_eq!(feedback(&chess), Some(Feedback::NotThatSquare));
    for square in naming.squares {
        assert_eq!(Scene::of(&chess).drawings[0].to, square);
        say(&mut chess, &square.to_string());
        assert!(Scene::of(&chess).messages[0].is_valid());
    }
    assert_eq!(feedback(&chess), Some(Feedback::Named { right: 9, of: 10 }));
    assert!(chess.practice.is_done());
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
        let mut chess = practising(Course::Stars(Piece::Rook), &Collection::default());
        let stars = Square::A5.bitboard() | Square::A7.bitboard() | Square::E7.bitboard();
        chess.practice.exercise = Exercise::Stars(StarHunt {
            piece: Piece::Rook,
            start: Square::A2,
            stars,
            path: Vec::new(),
        });
        let refusal = moves
            .split(' ')
            .map(|it| say(&mut chess, it))
            .fold(None, Option::or);
        (feedback(&chess).unwrap(), chess.practice.is_done(), refusal)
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

#[test]
fn in_a_match_a_wrong_try_passes_the_turn_and_the_solvers_score_once() {
    let mut party = Party::default();
    party.set_team_count(2);
    let supplies = Supplies {
        lists: &Default::default(),
        team_count: 2,
        page: Default::default(),
        miss_limit: 6,
        seed: 3,
    };
    let mut game = Match::draw(
        Plan {
            kinds: vec![Kind::Puzzle],
            ..Plan::default()
        },
        supplies,
    )
    .unwrap();
    let Round::Puzzle(round) = &mut game.rounds[0] else {
        panic!()
    };
    round.attempt = set("6k1/5ppp/8/8/8/8/8/3Q2K1 w - - bm Qd8#;")
        .attempt()
        .unwrap()
        .clone();
    for typed in ["Qd2", "Qd8", "Qd8"] {
        game.work_on_puzzle(&mut party, |it| {
            it.respond(
                &mut Interaction::default(),
                Gesture::Type(typed.into()),
                &Default::default(),
            )
        });
    }
    assert_eq!([party.total(0), party.total(1)], [0, 1]);
    assert_eq!(save::read(&save::write(&game)), Ok(game.clone()));
    game.go_back(&mut party);
    assert!(party.ledger.is_empty() && !game.round().unwrap().is_over());
    game.award(0, &mut party);
    assert!(party.total(0) == 1 && game.round().unwrap().is_over());
}
