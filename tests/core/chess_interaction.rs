use cozy_chess::{Piece, Square};
use parlour::chess::illegal::Illegal;
use parlour::chess::interaction::{Gesture, Hand, Interaction, Objection};
use parlour::chess::play::{BoardKind, Chess};
use parlour::chess::scene::Remark;

#[derive(Default)]
struct Board {
    chess: Chess,
    interaction: Interaction,
}

impl Board {
    fn from(fen: &str) -> Self {
        let mut board = Self::default();
        board.chess.play_from(&fen.parse().unwrap()).unwrap();
        board
    }

    fn respond(&mut self, gesture: Gesture) {
        self.interaction.respond(&mut self.chess, gesture);
    }

    fn tap(&mut self, squares: &str) {
        squares
            .split(' ')
            .for_each(|it| self.respond(Gesture::Tap(it.parse().unwrap())));
    }

    fn messages(&self) -> Vec<String> {
        self.interaction
            .messages(&self.chess.scene())
            .map(ToString::to_string)
            .collect()
    }
}

#[test]
fn a_tap_picks_up_changes_its_mind_puts_down_or_moves() {
    let mut board = Board::default();
    board.tap("e2 g1");
    assert_eq!(
        Vec::from_iter(board.interaction.targets(&board.chess)),
        [Square::F3, Square::H3]
    );
    board.tap("g1");
    assert_eq!(board.interaction.hand, Hand::Empty);
    board.tap("e7");
    assert_eq!(
        board.interaction.refusal,
        Some(Objection::Move(Illegal::NotYourTurn.into()))
    );
    board.tap("e2 e4");
    assert_eq!(board.messages(), ["JOOE moved to E4"]);
}

#[test]
fn each_message_is_its_movers_when_black_starts() {
    let mut board = Board::from("4k3/8/8/8/8/8/8/R3K3 b");
    board.tap("e8 e7 a1 a7");
    assert_eq!(board.chess.scene().remarks, [Remark::Check]);
    board.respond(Gesture::Type("i9".into()));
    let tried = "JATH attempted to move to I9, but that is not a valid square";
    assert_eq!(
        board.messages(),
        [tried, "JOOE moved to A7", "JATH moved to E7"]
    );
}

#[test]
fn a_promotion_waits_for_the_choice_and_can_be_cancelled() {
    let mut board = Board::from("7k/P7/8/8/8/8/8/K7");
    board.tap("a7 a8");
    board.respond(Gesture::Cancel);
    board.respond(Gesture::Promote(Piece::Queen));
    assert_eq!(board.messages(), [""; 0]);
    board.tap("a7 a8");
    board.respond(Gesture::Promote(Piece::Rook));
    assert_eq!(
        board.chess.scene().diagram.at(Square::A8).unwrap().piece,
        Piece::Rook
    );
}

#[test]
fn a_drop_off_the_board_removes_a_piece_from_the_free_board_only() {
    for (kind, is_removed) in [(BoardKind::Game, false), (BoardKind::Free, true)] {
        let mut board = Board::default();
        board.chess.kind = kind;
        board.respond(Gesture::PickUp(Square::E2));
        board.respond(Gesture::Drop(Square::E2, None));
        assert_eq!(
            board.chess.scene().diagram.at(Square::E2).is_none(),
            is_removed
        );
    }
}

#[test]
fn a_refusal_gives_the_true_reason() {
    let reason = |illegal: Illegal| Some(Objection::Move(illegal.into()));
    let mut board = Board::default();
    board.tap("e1 h1");
    assert_eq!(board.interaction.refusal, reason(Illegal::CastlingBlocked));
    board.tap("f2 f3 e7 e5 g2 g4 d8 h4");
    for typed in ["a3", "Nb5", "i9"] {
        board.respond(Gesture::Type(typed.into()));
        assert_eq!(board.interaction.refusal, reason(Illegal::GameOver));
    }
}
