use cozy_chess::{Color, Piece, Square};
use parlour::chess::diagram::Diagram;
use parlour::chess::ending::Termination;
use parlour::chess::fen::FenError;
use parlour::chess::illegal::{Illegal, attempt};
use parlour::chess::position::{Position, SetupError};
use parlour::chess::san::{self, SanError};
use proptest::prelude::*;

use crate::seeded;

fn set_up(fen: &str) -> Result<Position, SetupError> {
    Position::from_diagram(&fen.parse().unwrap())
}

fn history(fen: &str, moves: &str) -> Vec<Position> {
    let mut history = vec![set_up(fen).unwrap()];
    for written in moves.split_whitespace() {
        let last = history.last().unwrap();
        history.push(last.after(san::read(last, written).unwrap()));
    }
    history
}

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

#[test]
fn short_and_stale_fens_are_accepted() {
    for fen in [
        "4k3/8/8/8/8/8/8/4K2R w K -",
        "4k3/8/8/8/8/8/8/4K2R w KQkq e6 0 0",
    ] {
        let position = set_up(fen).unwrap();
        assert_eq!(
            position.diagram().to_string(),
            "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
        );
        assert_eq!(position.legal_moves().len(), 15);
        assert!(san::read(&position, "O-O").is_ok());
    }
    let kingless: Diagram = "8/8/8/3N4/8/8/8/8".parse().unwrap();
    let mut reach: Vec<String> = kingless
        .reach(Square::D5)
        .into_iter()
        .map(|it| it.to_string())
        .collect();
    reach.sort();
    assert_eq!(reach, ["b4", "b6", "c3", "c7", "e3", "e7", "f4", "f6"]);
}

#[test]
fn bad_fens_and_setups_name_the_cause() {
    let refusal = |fen: &str| fen.parse::<Diagram>().unwrap_err();
    assert_eq!(refusal("8/8/8"), FenError::RankCount(3));
    assert_eq!(refusal("8/8/8/8/8/8/7/8"), FenError::RankLength(2));
    assert_eq!(refusal("8/8/8/8/8/8/8/7x"), FenError::Unknown("x".into()));
    assert_eq!(refusal("8/8/8/8/8/8/8/8 w HAha"), FenError::Chess960);
    for (fen, cause) in [
        ("8/8/8/3N4/8/8/8/8", SetupError::NoKings),
        ("8/8/8/8/8/8/8/K7", SetupError::NoKing(Color::Black)),
        ("k7/8/8/8/8/8/8/K6K", SetupError::ExtraKing(Color::White)),
        (
            "k7/8/8/8/8/P7/PPPPPPPP/K7",
            SetupError::TooManyMen(Color::White),
        ),
        ("k6P/8/8/8/8/8/8/K7", SetupError::PawnOnEdge),
        (
            "k6R/8/8/8/8/8/8/K7 w",
            SetupError::WaitingInCheck(Color::Black),
        ),
        (
            "8/8/8/8/8/8/k7/K7 w",
            SetupError::WaitingInCheck(Color::Black),
        ),
    ] {
        assert_eq!(set_up(fen), Err(cause));
    }
}

#[test]
fn an_illegal_move_says_why() {
    use Illegal::*;
    for (fen, written, reason) in [
        (START, "e7e5", NotYourTurn),
        (START, "e4e5", NoPiece),
        (START, "g1g3", NotItsPattern(Piece::Knight)),
        (START, "e5", PawnTooFar),
        (START, "e2f4", NotItsPattern(Piece::Pawn)),
        (START, "e2d3", PawnHasNothingToTake),
        (START, "Nd2", OwnPiece),
        (START, "Bc4", Blocked),
        ("4k3/8/8/8/8/4p3/4P3/4K3 w", "e3", Blocked),
        ("4r1k1/8/8/8/8/8/4N3/4K3 w", "Nc3", KingExposed),
        ("7k/8/8/KPp4r/8/8/8/8 w - c6", "bxc6", KingExposed),
        ("4r1k1/8/8/8/8/8/P7/4K3 w", "a3", StillInCheck),
        ("4k3/8/8/8/8/8/4K3/7R w", "O-O", CastlingKingMoved),
        ("4k3/8/8/8/8/8/8/R3K2R w Q", "O-O", CastlingRookMoved),
        ("4k3/8/8/8/8/8/8/R3K2R w -", "e1g1", CastlingRightLost),
        ("4k3/8/8/8/8/8/8/RN2K3 w Q", "O-O-O", CastlingBlocked),
        ("4r1k1/8/8/8/8/8/8/4K2R w K", "O-O", CastlingOutOfCheck),
        ("5rk1/8/8/8/8/8/8/4K2R w K", "O-O", CastlingThroughCheck),
        ("k5r1/8/8/8/8/8/8/4K2R w K", "e1h1", CastlingIntoCheck),
    ] {
        assert_eq!(
            san::read(&set_up(fen).unwrap(), written),
            Err(reason.into()),
            "{written}"
        );
    }
}

#[test]
fn each_ending_is_named() {
    use Termination::*;
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ";
    for (fen, moves, forced, claimable) in [
        (START, "f3 e5 g4 Qh4", Some(Checkmate(Color::Black)), None),
        ("k7/8/8/2Q5/8/8/8/K7 w", "Qb6", Some(Stalemate), None),
        (
            "k7/8/8/8/8/8/1r6/KN6 w",
            "Kxb2",
            Some(InsufficientMaterial),
            None,
        ),
        (
            "kb6/8/8/8/8/8/8/K1B5 w",
            "",
            Some(InsufficientMaterial),
            None,
        ),
        ("kb6/8/8/8/8/8/8/KB6 w", "", None, None),
        ("kn6/8/8/8/8/8/8/KN6 w", "", None, None),
        (START, shuffle, None, None),
        (START, &shuffle.repeat(2), None, Some(Threefold)),
        (START, &shuffle.repeat(4), Some(Fivefold), Some(Threefold)),
        ("k7/8/8/8/8/8/8/KR6 w - - 98 90", "Rc1", None, None),
        (
            "k7/8/8/8/8/8/8/KR6 w - - 99 90",
            "Rc1",
            None,
            Some(FiftyMoves),
        ),
        (
            "k7/8/8/8/8/8/8/KR6 w - - 149 90",
            "Rc1",
            Some(SeventyFiveMoves),
            Some(FiftyMoves),
        ),
        (
            "k7/8/K7/8/8/8/8/2R5 w - - 149 90",
            "Rc8",
            Some(Checkmate(Color::White)),
            Some(FiftyMoves),
        ),
    ] {
        let history = history(fen, moves);
        assert_eq!(
            (
                Termination::forced(&history),
                Termination::claimable(&history)
            ),
            (forced, claimable),
            "{fen} {moves}"
        );
    }
}

#[test]
fn promotions_and_rivals_must_be_spelled_out() {
    let position = set_up("7k/P7/8/8/8/8/8/KN3N2 w").unwrap();
    assert_eq!(
        san::read(&position, "a8"),
        Err(SanError::NeedsPromotion(Square::A7, Square::A8))
    );
    assert_eq!(san::read(&position, "Nd2"), Err(SanError::Ambiguous));
    assert_eq!(
        san::read(&position, "a8=K"),
        Err(Illegal::BadPromotion.into())
    );
    assert_eq!(san::write(&position, "b1d2".parse().unwrap()), "Nbd2");
    assert_eq!(san::write(&position, "a7a8q".parse().unwrap()), "a8=Q+");
}

proptest! {
    #![proptest_config(ProptestConfig { max_global_rejects: 10_000, ..seeded(400) })]

    #[test]
    fn any_accepted_position_can_be_played(
        men in proptest::collection::vec((0..64_usize, "[PNBRQpnbrq]"), 0..12),
        kings in [0..64_usize, 0..64_usize],
        skipped in 0..64_usize,
    ) {
        let mut diagram = Diagram::empty();
        for (square, man) in men.into_iter().chain([(kings[0], "K".into()), (kings[1], "k".into())]) {
            diagram.men[square] = man.parse().ok();
        }
        diagram.en_passant = Some(Square::index(skipped));
        // Rejected, not passed: the test fails if nearly every position is refused.
        let position = Position::from_diagram(&diagram).map_err(|_| TestCaseError::reject("set-up"))?;
        for legal in position.legal_moves() {
            prop_assert!(attempt(&position, legal.from, legal.to).unwrap().contains(&legal));
            prop_assert_eq!(san::read(&position, &san::write(&position, legal)), Ok(legal));
        }
    }
}
