crate::locales::table::declare! {
    chess_errors

    GAME_OVER = "The game is over.";
    NO_PIECE = "You have no piece that can go there.";
    NOT_YOUR_TURN = "It is not your turn yet.";
    PAWN_PATTERN = "A pawn does not move like that. It steps straight ahead.";
    KNIGHT_PATTERN = "A knight does not move like that. It jumps in an L.";
    BISHOP_PATTERN = "A bishop does not move like that. It goes along diagonals.";
    ROOK_PATTERN = "A rook does not move like that. It goes in straight lines.";
    QUEEN_PATTERN = "A queen does not move like that. She goes straight or diagonally.";
    KING_PATTERN = "A king does not move like that. He takes one step.";
    NOTHING_TO_TAKE = "A pawn only goes diagonally to take a piece.";
    OWN_PIECE = "One of your own pieces is there.";
    BLOCKED = "The way is blocked.";
    KING_EXPOSED = "Your king would be in check.";
    STILL_IN_CHECK = "Your king would still be in check.";
    KING_MOVED = "You cannot castle: your king has already moved.";
    ROOK_MOVED = "You cannot castle: that rook has moved or is gone.";
    RIGHT_LOST = "You cannot castle: your king or that rook has already moved.";
    CASTLING_BLOCKED = "You cannot castle: a piece is between your king and rook.";
    OUT_OF_CHECK = "You cannot castle while your king is in check.";
    THROUGH_CHECK = "You cannot castle: your king would cross an attacked square.";
    INTO_CHECK = "You cannot castle: your king would land in check.";
    NOT_A_MOVE = "That is not a move. Moves look like e4, Nf3 or g1-f3.";
    AMBIGUOUS = "More than one piece can go there. Say which, as in Nbd2.";
    NEEDS_PROMOTION = "It does not say what the pawn becomes.";

    NO_KINGS = "Both kings are missing.";
    NO_WHITE_KING = "White’s king is missing.";
    NO_BLACK_KING = "Black’s king is missing.";
    EXTRA_KING = "Each side may have only one king.";
    TOO_MANY_MEN = "A side may have at most 8 pawns and 16 pieces.";
    PAWN_ON_EDGE = "A pawn cannot stand on the first or last rank.";
    WAITING_IN_CHECK = "A king is in check, but it is the other side’s turn.";

    NOTHING_TO_LOAD = "There is no game or position in that.";
    TOO_LARGE = "That is larger than the limit of 20 MB.";
    CHESS_960 = "That is Chess960. Only standard chess is played here.";
    VARIANT = "That is a variant. Only standard chess is played here.";
    BAD_TAG = "A tag needs a name and a value in quotes.";
    UNCLOSED = "The comment or variation is never closed.";
    MISPLACED = "It does not belong there.";
    TOO_DEEP = "Variations nest deeper than the limit of 100.";
    TOO_LONG = "The game has more than the limit of 50,000 half-moves.";

    rank_count(count: usize) = "A FEN has 8 ranks, and this has {count}.";
    rank_length(rank: usize) = "Rank {rank} of the FEN does not have 8 squares.";
    not_in_fen(text: &str) = "“{text}” does not belong in a FEN.";
    place_in_file(game: usize, number: usize, token: &str) = "Game {game}, move {number}, “{token}”:";

    TREE_FULL = "This game has as many moves and lines as it can hold.";
    BAD_PROMOTION = "A pawn cannot become a king, or stay a pawn. Choose a queen, rook, bishop or knight.";
    NO_PROMOTION = "Only a pawn that reaches the last rank becomes another piece.";
    SEVERAL_NOTATIONS = "The piece letters read in several languages, as different games.";
    PAWN_TOO_FAR = "That is too far. A pawn goes one square, or two on its first move.";
    EN_PASSANT_TOO_LATE = "It is too late for en passant. That is only allowed straight after a pawn’s two-square step.";
    TOO_MANY_TAGS = "The game has more than the limit of 200 tags.";
}
