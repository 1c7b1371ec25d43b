use cozy_chess::{File, Piece, Square};
use parlour::chess::free_board::{BoardEdit, FreeBoard, en_passant_squares};
use parlour::chess::illegal::Illegal;
use parlour::chess::pgn::games;
use parlour::chess::position::Position;
use parlour::chess::san::{self, SanError};
use parlour::chess::typed::{NotTyped, free_move, game_move};
use proptest::prelude::*;

use crate::seeded;

const RUY_LOPEZ: &str = "e4 e5 Nf3 Nc6 Bb5 a6";
const PROMOTING: &str = "[FEN \"2r1k3/1P6/8/8/8/7B/8/4K3 w\"]";

fn after(moves: &str) -> Position {
    games(&format!("{moves} *"))
        .next()
        .unwrap()
        .whole()
        .unwrap()
        .final_position()
}

fn typed(moves: &str, text: &str) -> Result<String, NotTyped> {
    game_move(&after(moves), None, text).map(|it| it.to_string())
}

fn refused(illegal: Illegal) -> Result<String, NotTyped> {
    Err(NotTyped::Refused(illegal.into()))
}

#[test]
fn a_refusal_gives_the_true_reason() {
    assert_eq!(typed("", "e2e5"), refused(Illegal::PawnTooFar));
    assert_eq!(typed("e3 a6", "e5"), refused(Illegal::PawnTooFar));
    assert_eq!(
        typed("e4 a6 e5 d5 h3 h6", "exd6"),
        refused(Illegal::EnPassantTooLate)
    );
    assert_eq!(
        typed("e4 a6 e5 d5 h3 h6", "exf6"),
        refused(Illegal::PawnHasNothingToTake)
    );
    for text in ["Qh9#", "Qxh9+!", "3. h9=Q"] {
        assert_eq!(
            typed("", text),
            Err(NotTyped::OffBoard("h9".into())),
            "{text}"
        );
    }
    assert_eq!(typed("", "1. e4"), Ok("e2e4".into()));
    assert_eq!(typed("e4", "1…e5"), Ok("e7e5".into()));
}

#[test]
fn typed_moves_take_any_usual_form() {
    for text in [
        "Nf3",
        "g1f3",
        "g1-f3",
        " G1 F3",
        "nf3",
        "NF3!",
        "Ng1–f٣",
        "♘f3",
        "Nf3.",
    ] {
        assert_eq!(typed("", text), Ok("g1f3".into()), "{text}");
    }
    for (moves, text, played) in [
        ("", "B4", "b2b4"),
        ("", "B1C3", "b1c3"),
        ("e4 e5", "bc4", "f1c4"),
        ("e4 d5", "ED5", "e4d5"),
        (RUY_LOPEZ, "BXC6", "b5c6"),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5", "bb3", "a4b3"),
        ("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 b5 bb3 h6", "o-o", "e1g1"),
    ] {
        assert_eq!(typed(moves, text), Ok(played.into()), "{text}");
    }
    for (text, square) in [
        ("I9", "I9"),
        ("a10", "a10"),
        ("A", "A"),
        ("Ni9", "i9"),
        ("e2-e9", "e9"),
    ] {
        assert_eq!(typed("", text), Err(NotTyped::OffBoard(square.into())));
    }
}

#[test]
fn a_move_that_the_named_piece_cannot_make_is_refused() {
    let knight = || refused(Illegal::NotItsPattern(Piece::Knight));
    assert!(matches!(
        typed("", "Bb4"),
        Err(NotTyped::Refused(SanError::Illegal(_)))
    ));
    for text in ["Cc3", "Sf3", "ee4"] {
        assert_eq!(typed("", text), Err(NotTyped::Refused(SanError::NotAMove)));
    }
    assert_eq!(typed("d4 d5", "b1e3"), knight());
    let held = |text| game_move(&after("d4 d5"), Some(Square::B1), text).map(|it| it.to_string());
    assert_eq!((held("f4"), held("C3")), (knight(), Ok("b1c3".into())));
    assert_eq!(typed(PROMOTING, "b8=K"), refused(Illegal::BadPromotion));
    assert_eq!(typed("", "e4=Q"), refused(Illegal::NoPromotion));
}

#[test]
fn where_the_case_leaves_it_open_the_player_is_asked() {
    use Square::*;
    assert_eq!(
        typed("d4 d5", "B1d2"),
        Err(NotTyped::Unclear(vec![(C1, D2), (B1, D2)]))
    );
    assert_eq!(
        typed(RUY_LOPEZ, "bxc6"),
        Err(NotTyped::Unclear(vec![(B5, C6)]))
    );
    assert_eq!(
        typed(PROMOTING, "bxc8"),
        Err(NotTyped::Refused(SanError::NeedsPromotion(B7, C8)))
    );
    assert_eq!(typed(PROMOTING, "Bxc8"), Ok("h3c8".into()));
}

fn free_board_after(moves: &str) -> FreeBoard {
    let mut board = FreeBoard::default();
    for text in moves.split(' ') {
        board.act(free_move(&board.replay().diagram, None, text).unwrap());
    }
    board
}

#[test]
fn the_free_board_plays_written_moves() {
    let replay = free_board_after("Nf3 e7xe5 Bf1-a6 Qd4 O-O exd4 a2a8=Q").replay();
    assert_eq!(
        replay.diagram.to_string(),
        "Qnb1kbnr/pppp1ppp/B7/8/3p4/5N2/1PPPPPPP/RNBQ1RK1 b k - 0 1"
    );
    assert!(!replay.was_only_called && free_board_after("e4").replay().was_only_called);
    let start = Position::default().diagram();
    assert_eq!(free_move(&start, None, "Ne5"), Err(SanError::Ambiguous));
    assert_eq!(
        free_move(&start, None, "e4e5"),
        Err(Illegal::NoPiece.into())
    );
    assert_eq!(
        free_move(&start, None, "a10"),
        Ok(BoardEdit::Call("a10".into()))
    );
}

#[test]
fn a_game_from_the_free_board_may_begin_en_passant() {
    let diagram = free_board_after("e2e5 f7f5 a2a3 d7d5").replay().diagram;
    assert_eq!(en_passant_squares(&diagram), [Square::D6, Square::F6]);
    assert_eq!(
        Position::from_diagram(&diagram).unwrap().en_passant(),
        Some(Square::D6)
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_typed_move_never_moves_a_piece_other_than_the_one_it_names(dice in proptest::collection::vec(0..200_usize, 0..90)) {
        let mut position = Position::default();
        for roll in dice {
            let moves = position.legal_moves();
            position = moves.get(roll % moves.len().max(1)).map_or(position.clone(), |&it| position.after(it));
        }
        for legal in position.legal_moves() {
            let (to, written) = (legal.to, san::write(&position, legal));
            let read = game_move(&position, None, &written);
            prop_assert!(read == Ok(legal) || matches!(&read, Err(NotTyped::Unclear(it)) if it.contains(&(legal.from, to))), "{written}");
            let pieces = Piece::ALL[1..].iter().flat_map(|&piece| {
                let letter = char::from(piece).to_ascii_uppercase();
                ["", "x"].map(|takes| (format!("{letter}{takes}{to}"), position.own(piece)))
            });
            let pawns = File::ALL.map(|file| (format!("{file}x{to}"), position.own(Piece::Pawn) & file.bitboard()));
            let squares = Square::ALL.map(|from| (format!("{from}{to}"), from.bitboard()));
            let push = (to.to_string(), position.own(Piece::Pawn));
            for (text, named) in pieces.chain(pawns).chain(squares).chain([push]) {
                if let Ok(made) = game_move(&position, None, &text) {
                    prop_assert!(named.has(made.from), "{text} moved {made}");
                }
            }
        }
    }
}
