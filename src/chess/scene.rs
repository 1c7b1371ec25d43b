//! What there is to see and to say of either kind of board.

use cozy_chess::{Color, Piece, Square};

use super::diagram::Diagram;
use super::ending::{Ending, Score};
use super::message::Announcement;
use super::play::{BoardKind, Chess};
use super::study::Study;

/// How many move messages a scene has.
const MOST_MESSAGES: usize = 21;

/// What the last move did, or how the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Captured(Piece),
    EnPassant,
    Castled,
    Promoted,
    Check,
    CanClaim(Ending),
    Ended(Ending),
    /// A loaded game's result, for which the board shows no reason.
    Result(Score),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub diagram: Diagram,
    pub last_move: Option<(Square, Square)>,
    pub check: Option<Square>,
    /// The latest first.
    pub messages: Vec<Announcement>,
    pub remarks: Vec<Remark>,
}

impl Scene {
    pub fn of(chess: &Chess) -> Self {
        let announce =
            |(mover, square): (Color, String)| chess.game.players.announce(mover, &square);
        if chess.kind == BoardKind::Free {
            let replay = chess.free_board.replay();
            let calls = replay.calls.into_iter().rev().take(MOST_MESSAGES);
            return Self {
                diagram: replay.diagram,
                last_move: replay.last_move,
                check: None,
                messages: calls.map(announce).collect(),
                remarks: Vec::new(),
            };
        }
        let (study, position) = (&chess.game.study, chess.game.study.position());
        let made = &study.moves()[..study.cursor()];
        let movers = [!position.side_to_move(), position.side_to_move()];
        let squares = made.iter().rev().map(|it| it.to.to_string());
        let calls = movers.into_iter().cycle().zip(squares).take(MOST_MESSAGES);
        Self {
            diagram: position.diagram(),
            last_move: made.last().map(|last| (last.from, last.to)),
            check: position.king_in_check(),
            messages: calls.map(announce).collect(),
            remarks: remarks(study),
        }
    }
}

fn remarks(study: &Study) -> Vec<Remark> {
    let mut remarks = Vec::new();
    let positions = study.positions();
    if let Some(ply) = study.cursor().checked_sub(1) {
        let (before, made) = (&positions[ply], study.moves()[ply]);
        remarks.extend(before.captured_by(made).map(Remark::Captured));
        remarks.extend(before.is_en_passant(made).then_some(Remark::EnPassant));
        remarks.extend((before.castling_wing(made.from, made.to)).map(|_| Remark::Castled));
        remarks.extend(made.promotion.map(|_| Remark::Promoted));
    }
    if let Some(ending) = study.ending() {
        remarks.push(Remark::Ended(ending));
    } else if study.recorded_score() != Score::Undecided {
        remarks.push(Remark::Result(study.recorded_score()));
    } else {
        remarks.extend((positions[study.cursor()].king_in_check()).map(|_| Remark::Check));
        remarks.extend(study.claimable_draw().map(Remark::CanClaim));
    }
    remarks
}
