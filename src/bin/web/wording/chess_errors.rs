//! Why a move, a position or a game was refused. Moves are explained in words for a child.

use cozy_chess::Piece;
use parlour::chess::fen::FenError;
use parlour::chess::illegal::Illegal;
use parlour::chess::import::ImportError;
use parlour::chess::pgn::{Cause, PgnError};
use parlour::chess::position::SetupError;
use parlour::chess::san::SanError;

pub use crate::locales::chess_errors::*;

pub fn refusal(error: SanError) -> &'static str {
    let illegal = match error {
        SanError::NotAMove => return NOT_A_MOVE.get(),
        SanError::Ambiguous => return AMBIGUOUS.get(),
        SanError::NeedsPromotion(..) => return NEEDS_PROMOTION.get(),
        SanError::Illegal(illegal) => illegal,
    };
    match illegal {
        Illegal::GameOver => GAME_OVER,
        Illegal::TreeFull => TREE_FULL,
        Illegal::BadPromotion => BAD_PROMOTION,
        Illegal::NoPromotion => NO_PROMOTION,
        Illegal::NoPiece => NO_PIECE,
        Illegal::NotYourTurn => NOT_YOUR_TURN,
        Illegal::NotItsPattern(Piece::Pawn) => PAWN_PATTERN,
        Illegal::NotItsPattern(Piece::Knight) => KNIGHT_PATTERN,
        Illegal::NotItsPattern(Piece::Bishop) => BISHOP_PATTERN,
        Illegal::NotItsPattern(Piece::Rook) => ROOK_PATTERN,
        Illegal::NotItsPattern(Piece::Queen) => QUEEN_PATTERN,
        Illegal::NotItsPattern(Piece::King) => KING_PATTERN,
        Illegal::PawnHasNothingToTake => NOTHING_TO_TAKE,
        Illegal::PawnTooFar => PAWN_TOO_FAR,
        Illegal::EnPassantTooLate => EN_PASSANT_TOO_LATE,
        Illegal::OwnPiece => OWN_PIECE,
        Illegal::Blocked => BLOCKED,
        Illegal::KingExposed => KING_EXPOSED,
        Illegal::StillInCheck => STILL_IN_CHECK,
        Illegal::CastlingKingMoved => KING_MOVED,
        Illegal::CastlingRookMoved => ROOK_MOVED,
        Illegal::CastlingRightLost => RIGHT_LOST,
        Illegal::CastlingBlocked => CASTLING_BLOCKED,
        Illegal::CastlingOutOfCheck => OUT_OF_CHECK,
        Illegal::CastlingThroughCheck => THROUGH_CHECK,
        Illegal::CastlingIntoCheck => INTO_CHECK,
    }
    .get()
}

pub fn setup(cause: SetupError) -> &'static str {
    match cause {
        SetupError::NoKings => NO_KINGS,
        SetupError::NoKing(color) => [NO_WHITE_KING, NO_BLACK_KING][color as usize],
        SetupError::ExtraKing(_) => EXTRA_KING,
        SetupError::TooManyMen(_) => TOO_MANY_MEN,
        SetupError::PawnOnEdge => PAWN_ON_EDGE,
        SetupError::WaitingInCheck(_) => WAITING_IN_CHECK,
    }
    .get()
}

fn fen_error(cause: &FenError) -> String {
    match cause {
        FenError::RankCount(count) => rank_count(*count),
        FenError::RankLength(rank) => rank_length(*rank),
        FenError::Unknown(text) => not_in_fen(text),
        FenError::Chess960 => CHESS_960.get().to_owned(),
    }
}

pub fn import_error(cause: &ImportError) -> String {
    match cause {
        ImportError::Empty => NOTHING_TO_LOAD.get().to_owned(),
        ImportError::TooLarge => TOO_LARGE.get().to_owned(),
        ImportError::Fen(cause) => fen_error(cause),
    }
}

pub fn pgn_error(error: &PgnError) -> String {
    let cause = match &error.cause {
        Cause::Move(cause) => refusal(*cause),
        Cause::Fen(cause) => &fen_error(cause),
        Cause::Setup(cause) => setup(*cause),
        Cause::Variant => VARIANT.get(),
        Cause::BadTag => BAD_TAG.get(),
        Cause::Unclosed => UNCLOSED.get(),
        Cause::SeveralNotations => SEVERAL_NOTATIONS.get(),
        Cause::Misplaced => MISPLACED.get(),
        Cause::TooDeep => TOO_DEEP.get(),
        Cause::TooManyTags => TOO_MANY_TAGS.get(),
        Cause::TooLong => TOO_LONG.get(),
    };
    format!(
        "{} {cause}",
        place_in_file(error.game, error.move_number as usize, &error.token)
    )
}
