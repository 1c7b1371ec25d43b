use std::collections::BTreeSet;

use cozy_chess::{Piece, Square};
use parlour::chess::collection::Collection;
use parlour::chess::illegal::Illegal;
use parlour::chess::import::{Contents, contents};
use parlour::chess::interaction::{Gesture, Interaction, Objection};
use parlour::chess::puzzle::mates::mating_moves;
use parlour::chess::puzzle::{
    Goal, Grade, Puzzle, PuzzleSet, Selection, Theme, built_in, difficulty,
};
use parlour::chess::scene::{Feedback, Remark, Scene, plain_move};
use parlour::room::{Action, Library, Party, Plan, Table, Viewer};
use parlour::rounds::course::Course;
use parlour::rounds::first_steps::stars::{PIECES, STEPS, StarHunt};
use parlour::rounds::first_steps::{Exercise, FirstStep};
use parlour::rounds::puzzle::PuzzlePlay;
use parlour::rounds::{Play, Shown, Subject};
use parlour::save;

use crate::host::{Host, library};

pub fn collection(text: &str) -> Collection {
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
    if let Some(inquiry) = host.session().inquiry() {
        host.play(Play::Puzzle(PuzzlePlay::adopting(&inquiry.answer())));
        return;
    }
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
        for puzzle in built_in::puzzles(theme.into()) {
            assert!(puzzle.is_sound() && seen.insert(puzzle.key()));
            let (start, moves) = (&puzzle.start, puzzle.solution.len().div_ceil(2));
            let end = start.after_all(&puzzle.solution).unwrap();
            assert_eq!(end.is_checkmate().then_some(moves), theme.mate_in());
            assert_eq!(
                mating_moves(start, 1).count(),
                usize::from(theme == Theme::MateInOne)
            );
            if theme == Theme::FreePiece {
                let mut free = start.legal_moves();
                free.retain(|taking| {
                    let replies = start.after(*taking).legal_moves();
                    start.captured_by(*taking).is_some()
                        && replies.iter().all(|reply| reply.to != taking.to)
                });
                assert_eq!(free, puzzle.solution, "{}", puzzle.key());
            }
        }
    }
    assert_eq!(seen.len(), 600);
    assert!(!seen.contains("3q4/p4rbk/2Qp1p1p/8/1r1P4/4n1NP/PB4P1/1RR3K1 w"));
}

#[test]
fn the_built_in_levels_are_the_measured_ones() {
    for grade in Grade::ALL {
        let puzzles = Vec::from_iter(built_in::puzzles(Selection::default().at(Some(grade))));
        assert!(puzzles.len() >= 150, "{grade:?}");
        for puzzle in puzzles.iter().step_by(20) {
            assert_eq!(Grade::of(difficulty(puzzle)), grade, "{}", puzzle.key());
        }
    }
}

#[test]
fn a_level_and_themes_or_a_file_make_a_course_a_match_and_a_link() {
    let chosen = Selection::from(Theme::Fork)
        .ticking(Theme::MateInTwo, true)
        .at(Some(Grade::Medium));
    let fits = |puzzle: &Puzzle| {
        puzzle.grade == Some(Grade::Medium)
            && matches!(puzzle.goal, Goal::Theme(Theme::Fork | Theme::MateInTwo))
    };
    let mut host = Host::new(Table::Puzzles, 0, []);
    host.deal(Plan::of_source(Course::Puzzles(chosen).name()));
    let whole = host.session().puzzle_set(&Collection::default());
    assert_eq!(whole, PuzzleSet::BuiltIn(chosen));
    let link = save::link::pack(&whole);
    assert!(link.len() < 100);
    let sent = save::link::find::<PuzzleSet>(&format!("?h={link}"), "h")
        .remove(0)
        .1
        .unwrap()
        .into_puzzles();
    assert!(
        sent.len() > 20 && sent.iter().all(fits) && sent.iter().eq(host.session().puzzles_from(0))
    );

    let file = collection(&format!("{FORK}\n{TWO_WAYS}"));
    let own = PuzzleSet::Own(file.puzzles().collect());
    assert_eq!(save::read(&save::write(&own)), Ok(own));
    let dealt = |puzzles: Course| {
        let plan = Plan {
            subjects: vec![Subject::Puzzle],
            puzzles,
            ..Plan::default()
        };
        assert_eq!(save::read(&save::write(&plan)), Ok(plan.clone()));
        let library = Library {
            collection: &file,
            ..library(&host.lists, 1)
        };
        let session = host
            .room
            .deal_match(plan, &Party::default(), library)
            .unwrap();
        Vec::from_iter(session.puzzles_from(0).cloned())
    };
    assert_eq!(
        dealt(Course::Puzzles(chosen))
            .into_iter()
            .filter(fits)
            .count(),
        4
    );
    let keys = |puzzles: Vec<Puzzle>| BTreeSet::from_iter(puzzles.iter().map(Puzzle::key));
    assert_eq!(
        keys(dealt(Course::Collection)),
        keys(file.puzzles().collect())
    );
}

const TWO_WAYS: &str = "[FEN \"6k1/5ppp/8/3q4/8/2N5/5PPP/3R2K1 w - - 0 1\"]\n\n{Win the queen} \
    1. Rxd5 {The rook} (1. Nxd5 {The knight} h6 {Air} 2. Ne7+ (2. h3)) (1. h3? {Too slow}) (1. Re1) *\n";

#[test]
fn a_variation_is_right_unless_it_is_marked_or_clearly_worse_and_comments_follow_the_moves() {
    let checked = || {
        let mut host = set(TWO_WAYS);
        let view = format!(
            "{:?}",
            host.room.view(Some(Table::Puzzles), Viewer::Audience)
        );
        assert!(!view.contains("c3d5") && !view.contains("knight"));
        carry_on(&mut host);
        host
    };
    assert_eq!(scene(&checked()).comment, "Win the queen");
    for (mut host, answers) in [
        (checked(), "1. Rxd5 (1. Nxd5 h6 2. Ne7+ (2. h3))"),
        (set(TWO_WAYS), "1. Rxd5"),
    ] {
        host.act(Action::Reveal);
        assert_eq!(feedback(&host), Some(Feedback::Revealed(answers.into())));
    }
    for (tried, said) in [("h3", "Too slow"), ("Re1", "Win the queen")] {
        let mut host = checked();
        say(&mut host, tried);
        assert_eq!(
            (feedback(&host), &*scene(&host).comment),
            (Some(Feedback::NotTheAnswer(tried.into())), said)
        );
    }
    let mut host = checked();
    say(&mut host, "Nxd5");
    assert_eq!(scene(&host).comment, "The knight");
    carry_on(&mut host);
    assert_eq!(scene(&host).comment, "The knight · Air");
    say(&mut host, "h3");
    assert_eq!(
        feedback(&host),
        Some(Feedback::Solved("1. Nxd5 h6 2. h3".into()))
    );
}

#[test]
fn an_epd_keeps_what_gives_the_answer_away_until_the_end() {
    let position = "4k3/8/8/3q4/8/2N5/5PPP/6K1 w - -";
    let mut host = set(&format!(
        "{position} bm Nxd5; c0 \"Nxd5=10; h3=1\"; pv Nxd5 Kd7 h4;"
    ));
    assert_eq!(scene(&host).comment, "");
    say(&mut host, "Nxd5");
    assert!(host.round().is_solved);
    assert_eq!(scene(&host).comment, "Nxd5=10; h3=1 1. Nxd5 Kd7 2. h4");

    let mut avoided = set(&format!("{position} am Nxd5;"));
    carry_on(&mut avoided);
    assert_ne!(avoided.answer(), "1. Nxd5");
    say(&mut avoided, "Nxd5");
    assert!(!avoided.round().is_solved);
}

#[test]
fn a_mate_that_an_epd_promises_is_played_out() {
    // Morphy's problem, where Black loses only by having to move.
    let mut host = set("kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 2;");
    carry_on(&mut host);
    assert_eq!(
        (host.puzzle().goal, feedback(&host)),
        (Goal::Theme(Theme::MateInTwo), None)
    );
    say(&mut host, "Ra6");
    assert_eq!(feedback(&host), Some(Feedback::Right));
    let mut untrue = set("kbK5/pp6/1P6/8/8/8/8/R7 w - - dm 1;");
    carry_on(&mut untrue);
    assert_eq!(untrue.puzzle().goal, Goal::BestMove);
}

#[test]
fn text_diagrams_and_finished_positions_are_no_puzzles_and_a_files_progress_is_counted() {
    let file = collection(&format!(
        "[Event \"Welcome\"]\n{{Hello}} *\n[FEN \"8/8/8/3N4/8/8/8/8 w - - 0 1\"] *\n\
         [FEN \"7k/6Q1/5K2/8/8/8/8/8 b - - 1 1\"] *\n{TWO_WAYS}{FORK}"
    ));
    assert_eq!((file.games.len(), file.puzzles().count()), (5, 2));
    assert_eq!(
        file.games[1].diagram(),
        "8/8/8/3N4/8/8/8/8 w - - 0 1".parse().ok()
    );
    let mut host = Host::new(Table::Puzzles, 0, Course::Collection.questions(&file, 0));
    say(&mut host, "Rxd5");
    assert_eq!(host.room.progress(Course::Collection, &file), (1, 2));
}

#[test]
fn version_2s_shape_of_a_puzzle_keeps_its_other_answers() {
    let old = r#"{"version":3,"data":{"fen":"r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1","solution":"d5c7","also_right":"d5b6","theme":null,"comment":"Jump"}}"#;
    let puzzle: Puzzle = save::read(old).unwrap();
    assert_eq!(
        (&*puzzle.written_answers(), &*puzzle.comment),
        ("1. Nc7+ (1. Nb6)", "Jump")
    );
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
            "1. Nc7+",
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
    let course = Course::Puzzles(Theme::MateInOne.into());
    let mut host = Host::new(Table::Puzzles, 0, []);
    host.deal(Plan::of_source(course.name()));
    let answer = built_in::puzzles(Theme::MateInOne.into())
        .next()
        .unwrap()
        .solution[0];
    say(&mut host, &answer.to_string());
    host.deal(Plan::of_source(course.name()));
    assert_eq!(
        (
            host.at().index,
            host.room.progress(course, &Collection::default()).0
        ),
        (1, 1)
    );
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
