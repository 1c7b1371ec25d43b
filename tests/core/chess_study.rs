use cozy_chess::{Color, Square};
use parlour::chess::diagram::Diagram;
use parlour::chess::ending::Ending;
use parlour::chess::free_board::{Action, FreeBoard};
use parlour::chess::illegal::Illegal;
use parlour::chess::pgn::games;
use parlour::chess::players::Players;
use parlour::chess::san;
use parlour::chess::study::Study;
use parlour::save;
use proptest::prelude::*;

use crate::seeded;

fn loaded(text: &str) -> Study {
    Study::of(games(text).next().unwrap().unwrap())
}

fn play(study: &mut Study, moves: &str) {
    for written in moves.split(' ') {
        study
            .play(san::read(&study.position(), written).unwrap())
            .unwrap();
    }
}

fn move_text(study: &Study) -> String {
    study
        .to_pgn(&Players::default())
        .lines()
        .last()
        .unwrap()
        .to_owned()
}

#[test]
fn trying_a_move_in_a_loaded_game_leaves_a_way_back() {
    let mut study = loaded("1. e4 {best} e5 2. Nf3 1-0");
    play(&mut study, "e4");
    assert!(!study.is_on_detour());
    play(&mut study, "c5 c3");
    assert!(study.is_on_detour());
    assert_eq!(
        move_text(&study),
        "1. e4 {best} 1... e5 (1... c5 2. c3) 2. Nf3 1-0"
    );
    study.back_to_the_game();
    assert_eq!(
        (study.cursor(), move_text(&study).as_str()),
        (1, "1. e4 {best} 1... e5 2. Nf3 1-0")
    );
}

#[test]
fn a_game_played_here_is_kept_in_the_same_way() {
    let mut study = Study::default();
    play(&mut study, "e4 e5 Nf3");
    study.go_to(1);
    play(&mut study, "c5");
    study.back_to_the_game();
    assert_eq!(move_text(&study), "1. e4 e5 2. Nf3 *");
}

#[test]
fn undo_takes_moves_back_and_redo_replays_them() {
    let mut study = Study::default();
    play(&mut study, "e4 e5");
    study.undo();
    study.undo();
    assert!(!study.can_undo());
    study.redo();
    assert_eq!(move_text(&study), "1. e4 *");
    play(&mut study, "c5");
    assert!(!study.can_redo());
}

#[test]
fn a_resignation_ends_the_game_until_it_is_undone() {
    let mut study = Study::default();
    play(&mut study, "e4");
    study.declare(Ending::Resignation(Color::Black));
    assert_eq!(study.play("e7e5".parse().unwrap()), Err(Illegal::GameOver));
    let pgn = study.to_pgn(&Players::default());
    assert!(
        pgn.ends_with("[Black \"Smith, Jane\"]\n[Result \"1-0\"]\n\n1. e4 1-0\n"),
        "{pgn}"
    );
    study.undo();
    assert_eq!((study.ending(), study.cursor()), (None, 1));
}

#[test]
fn the_free_board_moves_anything_anywhere() {
    let mut board = FreeBoard::default();
    board.act(Action::Move(Square::A8, Square::E1));
    board.act(Action::typed(None, "i9".into()));
    let replay = board.replay();
    assert_eq!(
        replay.diagram.to_string(),
        "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQrBNR w k - 0 1"
    );
    assert_eq!(
        replay.calls,
        [(Color::Black, "e1".into()), (Color::White, "i9".into())]
    );
    board.act(Action::SetUp(Diagram::empty()));
    board.act(Action::Put("N".parse().unwrap(), Square::D5));
    assert_eq!(
        board.replay().diagram.to_string(),
        "8/8/8/3N4/8/8/8/8 w - - 0 1"
    );
    board.undo();
    board.undo();
    assert_eq!(board.replay(), replay);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_is_done_saves_and_exports(steps in proptest::collection::vec((0..9, 0..50_usize), 0..30), is_loaded: bool) {
        let mut study = if is_loaded { loaded("1. e4 e5 2. Nf3 1-0") } else { Study::default() };
        for (kind, roll) in steps {
            let moves = study.position().legal_moves();
            match kind {
                0 => study.undo(),
                1 => study.redo(),
                2 => study.go_to(roll % 6),
                3 if study.is_on_detour() => study.back_to_the_game(),
                4 => study.declare(Ending::Agreement),
                _ => drop(moves.get(roll % moves.len().max(1)).map(|&next| study.play(next))),
            }
        }
        let restored: Study = save::read(&save::write(&study)).unwrap();
        prop_assert_eq!((restored.position(), restored.ending()), (study.position(), study.ending()));
        let pgn = study.to_pgn(&Players::default());
        prop_assert_eq!(&restored.to_pgn(&Players::default()), &pgn);
        prop_assert!(games(&pgn).all(|game| game.is_ok()));
    }
}
