//! Quiet positions from the engine's games against itself, each with how its game went.

use std::error::Error;
use std::fmt;
use std::str::FromStr;

use cozy_chess::Board;
use fastrand::Rng;
use parlour::chess::ending::Termination;
use parlour::chess::engine::{Centipawns, Engine, Task};
use parlour::chess::position::Position;

const RANDOM_PLIES: usize = 7;
const NODES_FOR_A_MOVE: u64 = 3_000;
const LONGEST_GAME: usize = 240;
const DECIDED: Centipawns = 900;

/// Both figures are for the side to move.
pub struct Sample {
    pub board: Board,
    pub searched: Centipawns,
    /// 0, a half or 1.
    pub points: f32,
}

pub fn play(engine: &mut Engine, seed: u32) -> Vec<Sample> {
    let mut task = Task {
        history: random_opening(seed),
        seed,
        most_nodes: Some(NODES_FOR_A_MOVE),
        ..Task::default()
    };
    let (mut samples, mut winner) = (Vec::new(), None);
    while task.history.len() < LONGEST_GAME && !is_over(&task.history) {
        let position = &task.history[task.history.len() - 1];
        let Some(finding) = engine.think(&task, &mut ()) else {
            break;
        };
        let (side, best) = (position.side_to_move(), finding.line[0]);
        if finding.score.abs() >= DECIDED {
            winner = Some(if finding.score > 0 { side } else { !side });
            break;
        }
        let is_forcing = position.captured_by(best).is_some() || best.promotion.is_some();
        if !is_forcing && position.king_in_check().is_none() {
            samples.push((position.board(), finding.score));
        }
        task.history.push(position.after(best));
    }
    Vec::from_iter(samples.into_iter().map(|(board, searched)| Sample {
        points: winner.map_or(0.5, |it| f32::from(it == board.side_to_move())),
        board,
        searched,
    }))
}

fn random_opening(seed: u32) -> Vec<Position> {
    let mut rng = Rng::with_seed(seed.into());
    let next = |position: &Position| Some(position.after(rng.choice(position.legal_moves())?));
    Vec::from_iter(std::iter::successors(Some(Position::default()), next).take(RANDOM_PLIES + 1))
}

fn is_over(history: &[Position]) -> bool {
    Termination::forced(history)
        .or_else(|| Termination::claimable(history))
        .is_some()
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{};{};{}", self.board, self.searched, self.points)
    }
}

impl FromStr for Sample {
    type Err = Box<dyn Error>;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        let [fen, searched, points] = Vec::from_iter(line.split(';'))[..] else {
            return Err(format!("not a sample: {line}").into());
        };
        Ok(Self {
            board: fen.parse().map_err(|_| format!("not a FEN: {fen}"))?,
            searched: searched.parse()?,
            points: points.parse()?,
        })
    }
}
