//! One move in algebraic notation: written strictly, and read as people write it.

use cozy_chess::{BitBoard, File, Move, Piece, Rank, Square};
use serde::{Deserialize, Serialize};

use super::as_text;
use super::diagram::Wing;
use super::illegal::{Illegal, attempt, attempt_castling};
use super::position::Position;
use crate::unicode::is_dash;

/// "Ng1xf3" with room to spare.
const LONGEST: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum SanError {
    #[error("it is not a move in English algebraic notation")]
    NotAMove,
    #[error("more than one piece can make that move")]
    Ambiguous,
    #[error("it does not say what the pawn becomes")]
    NeedsPromotion(
        #[serde(with = "as_text")] Square,
        #[serde(with = "as_text")] Square,
    ),
    #[error("it is illegal: {0}")]
    Illegal(#[from] Illegal),
}

pub fn write(position: &Position, legal: Move) -> String {
    let after = position.after(legal);
    let check = match (after.king_in_check(), after.has_moves()) {
        (None, _) => "",
        (Some(_), true) => "+",
        (Some(_), false) => "#",
    };
    match position.castling_wing(legal.from, legal.to) {
        Some(Wing::Short) => format!("O-O{check}"),
        Some(Wing::Long) => format!("O-O-O{check}"),
        None => {
            let takes = if position.captured_by(legal).is_some() {
                "x"
            } else {
                ""
            };
            let becomes = legal
                .promotion
                .map(|it| format!("={}", letter(it)))
                .unwrap_or_default();
            format!(
                "{}{takes}{}{becomes}{check}",
                mover(position, legal),
                legal.to
            )
        }
    }
}

fn letter(piece: Piece) -> char {
    char::from(piece).to_ascii_uppercase()
}

/// The piece's letter, with as much of its square as tells it from the others that could move.
fn mover(position: &Position, Move { from, to, .. }: Move) -> String {
    let piece = position.at(from).map_or(Piece::Pawn, |man| man.piece);
    let rivals = position.moves(position.own(piece) - from.bitboard(), to.bitboard());
    let is_alone_on = |line: BitBoard| !rivals.iter().any(|rival| line.has(rival.from));
    match piece {
        Piece::Pawn if from.file() == to.file() => String::new(),
        Piece::Pawn => from.file().to_string(),
        _ if rivals.is_empty() => letter(piece).to_string(),
        _ if is_alone_on(from.file().bitboard()) => format!("{}{}", letter(piece), from.file()),
        _ if is_alone_on(from.rank().bitboard()) => format!("{}{}", letter(piece), from.rank()),
        _ => format!("{}{from}", letter(piece)),
    }
}

/// Reads short or long algebraic, with letters or figurines. Check marks are not checked.
pub fn read(position: &Position, text: &str) -> Result<Move, SanError> {
    let text = without_check_marks(text);
    if let Some(wing) = castling(text) {
        return choose(&attempt_castling(position, wing)?, None);
    }
    let pattern = Pattern::parse(text).ok_or(SanError::NotAMove)?;
    choose(&pattern.moves(position)?, pattern.promotion)
}

pub fn without_check_marks(text: &str) -> &str {
    let text = text.trim_end_matches(['+', '#', '†', '‡']);
    let mut en_passant = ["e.p.", "e.p", "ep"].into_iter();
    let text = en_passant
        .find_map(|it| text.strip_suffix(it))
        .unwrap_or(text);
    text.trim_end_matches(['+', '#', ' '])
}

pub fn castling(text: &str) -> Option<Wing> {
    // The last two are the Cyrillic and Greek capitals.
    let is_ring = |c: char| matches!(c, 'O' | 'o' | '0' | 'О' | 'Ο');
    let mut rings = text.chars().filter(|&c| !is_dash(c) && c != ' ');
    match rings.try_fold(0, |count: usize, c| is_ring(c).then_some(count + 1))? {
        2 => Some(Wing::Short),
        3 => Some(Wing::Long),
        _ => None,
    }
}

fn choose(moves: &[Move], promotion: Option<Piece>) -> Result<Move, SanError> {
    let mut matching = moves.iter().filter(|it| it.promotion == promotion);
    match (matching.next(), matching.next(), moves.first()) {
        (Some(&only), None, _) => Ok(only),
        (None, _, Some(first)) if promotion.is_none() && moves.len() == 4 => {
            Err(SanError::NeedsPromotion(first.from, first.to))
        }
        (None, ..) if promotion.is_some() => Err(SanError::NotAMove),
        _ => Err(SanError::Ambiguous),
    }
}

/// What a written move says about itself.
struct Pattern {
    piece: Option<Piece>,
    from_file: Option<File>,
    from_rank: Option<Rank>,
    is_capture: bool,
    to: Square,
    promotion: Option<Piece>,
}

impl Pattern {
    fn parse(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let mut rest = text.trim_end_matches(')');
        let promotion = take_last(&mut rest, |c| piece_named(c.to_ascii_uppercase()));
        if promotion.is_some() {
            rest = rest.trim_end_matches(['=', '(', '/']);
        }
        let rank = take_last(&mut rest, |c| Rank::try_from(c).ok())?;
        let file = take_last(&mut rest, |c| File::try_from(c).ok())?;
        let is_capture = take_last(&mut rest, |c| "xX×:".contains(c).then_some(())).is_some();
        take_last(&mut rest, |c| is_dash(c).then_some(()));
        let from_rank = take_last(&mut rest, |c| Rank::try_from(c).ok());
        let from_file = take_last(&mut rest, |c| File::try_from(c).ok());
        rest = rest.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        let piece = take_last(&mut rest, |c| piece_named(c.to_ascii_uppercase()));
        let is_pawn_by_rank = piece.is_none() && from_file.is_none() && from_rank.is_some();
        (rest.is_empty() && !is_pawn_by_rank).then(|| Self {
            piece,
            from_file,
            from_rank,
            is_capture,
            to: Square::new(file, rank),
            promotion,
        })
    }

    /// The legal moves that fit, or why the piece that came closest cannot move.
    fn moves(&self, position: &Position) -> Result<Vec<Move>, Illegal> {
        if let (Some(file), Some(rank)) = (self.from_file, self.from_rank) {
            let from = Square::new(file, rank);
            if self.piece.is_some() && self.piece != position.at(from).map(|man| man.piece) {
                return Err(Illegal::NoPiece);
            }
            return attempt(position, from, self.to);
        }
        let piece = self.piece.unwrap_or(Piece::Pawn);
        let is_push = piece == Piece::Pawn && !self.is_capture;
        let file = self.from_file.or(is_push.then_some(self.to.file()));
        let mut movers = position.own(piece)
            & file.map_or(BitBoard::FULL, File::bitboard)
            & self.from_rank.map_or(BitBoard::FULL, Rank::bitboard);
        if piece == Piece::Pawn && self.is_capture {
            movers -= self.to.file().bitboard();
        }
        let mut moves = position.moves(movers, self.to.bitboard());
        moves.retain(|it| position.castling_wing(it.from, it.to).is_none());
        if !moves.is_empty() {
            return Ok(moves);
        }
        let reason = |from: Square| attempt(position, from, self.to).err();
        let reasons = movers
            .into_iter()
            .map(|from| reason(from).unwrap_or(Illegal::NotItsPattern(piece)));
        Err(reasons.max().unwrap_or(Illegal::NoPiece))
    }
}

/// Takes the last character off `text` if `read` makes something of it.
fn take_last<T>(text: &mut &str, read: impl Fn(char) -> Option<T>) -> Option<T> {
    let mut chars = text.chars();
    let value = read(chars.next_back()?)?;
    *text = chars.as_str();
    Some(value)
}

fn piece_named(name: char) -> Option<Piece> {
    match name {
        'K' | '♔' | '♚' => Some(Piece::King),
        'Q' | '♕' | '♛' => Some(Piece::Queen),
        'R' | '♖' | '♜' => Some(Piece::Rook),
        'B' | '♗' | '♝' => Some(Piece::Bishop),
        'N' | '♘' | '♞' => Some(Piece::Knight),
        'P' | '♙' | '♟' => Some(Piece::Pawn),
        _ => None,
    }
}
