//! A position, and the moves that solve it.

pub mod built_in;
pub mod mates;

mod operations;

use cozy_chess::Move;

use serde::{Deserialize, Serialize};

use crate::chess::ending::Score;
use crate::chess::move_list::main_line;
use crate::chess::pgn::Record;
use crate::chess::position::Position;
use crate::chess::study::Study;
use crate::chess::tree::{NodeId, ROOT};
use operations::Operations;

/// More moves than this after a position on the board are a game, and not its solution.
const LONGEST_FROM_BOARD: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    MateInOne,
    FreePiece,
    Fork,
    Pin,
    MateInTwo,
}

impl Theme {
    pub const ALL: [Self; 5] = [
        Self::MateInOne,
        Self::FreePiece,
        Self::Fork,
        Self::Pin,
        Self::MateInTwo,
    ];

    /// Saves and PGN hold it.
    pub fn name(self) -> &'static str {
        ["Mate in one", "Free piece", "Fork", "Pin", "Mate in two"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name() == name)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    pub start: Position,
    /// The solver's moves and the replies, ending with the solver's. Empty if it was set with none.
    pub solution: Vec<Move>,
    /// Other first moves that solve it.
    pub also_right: Vec<Move>,
    pub theme: Option<Theme>,
    /// What its author says of it.
    pub comment: String,
}

impl Puzzle {
    /// A PGN's main line is the solution. An EPD's operations name theirs.
    pub fn of(record: &Record) -> Self {
        let comment = record.tree[ROOT].notes.prose();
        let (mut start, mut solution) = (record.start.clone(), moves_after(record, ROOT));
        if let Some(operations) = Operations::of(&comment).filter(|_| solution.is_empty()) {
            return Self::set_by(&operations, start);
        }
        let is_won_by_second = record.final_position().is_checkmate()
            || record.score == Score::Win(!start.side_to_move());
        if solution.len().is_multiple_of(2) && !solution.is_empty() && is_won_by_second {
            // Some collections begin with the mistake that is to be punished.
            start = start.after(solution.remove(0));
        }
        Self {
            start,
            solution: ending_with_solver(solution),
            also_right: Vec::new(),
            theme: record.tag("Theme").and_then(Theme::from_name),
            comment,
        }
    }

    fn set_by(operations: &Operations, start: Position) -> Self {
        let (mut solution, mut also_right) =
            (operations.line(&start), operations.best_moves(&start));
        solution.extend(also_right.first().filter(|_| solution.is_empty()));
        also_right.retain(|it| Some(it) != solution.first());
        let mut comment = vec![operations.comment().to_owned()];
        if solution.is_empty() {
            also_right = operations.allowed_moves(&start);
            // No move that it names can be played, so the coach is shown what to mend.
            comment.extend(
                operations
                    .written_answers()
                    .filter(|_| also_right.is_empty()),
            );
        }
        Self {
            start,
            solution: ending_with_solver(solution),
            also_right,
            theme: None,
            comment: comment.join(" ").trim().to_owned(),
        }
    }

    /// The position on the board, solved by the few moves that follow it there.
    pub fn on_board(study: &Study) -> Self {
        if study.cursor() == ROOT && study.tree().line_after(ROOT).count() <= LONGEST_FROM_BOARD {
            return Self::of(study.record());
        }
        let moves = Some(moves_after(study.record(), study.cursor()))
            .filter(|it| it.len() <= LONGEST_FROM_BOARD);
        Self {
            start: study.position(),
            solution: ending_with_solver(moves.unwrap_or_default()),
            ..Self::default()
        }
    }

    pub fn lacks_solution(&self) -> bool {
        self.solution.is_empty() && self.start.has_moves()
    }

    /// Takes the computer's whole line if it mates, and otherwise only its first move.
    pub fn adopt(&mut self, mut line: Vec<Move>) {
        if line.len().is_multiple_of(2)
            || !self
                .start
                .through(line.clone())
                .last()
                .is_some_and(Position::is_checkmate)
        {
            line.truncate(1);
        }
        self.solution = line;
    }

    /// Whether every move in it can be played.
    pub fn is_sound(&self) -> bool {
        self.start.after_all(&self.solution).is_some()
            && (self.solution.is_empty() || self.solution.len() % 2 == 1)
            && self.also_right.iter().all(|it| self.start.is_legal(*it))
    }

    /// Its pieces, and whose move it is.
    pub fn key(&self) -> String {
        Vec::from_iter(self.start.diagram().to_string().split(' ').take(2)).join(" ")
    }

    pub fn record(&self) -> Record {
        let mut record = Record::starting_from(self.start.clone());
        (self.solution.iter()).fold(ROOT, |last, &next| record.tree.add(last, Some(next)));
        if let Some(theme) = self.theme {
            record.set_tag("Theme", theme.name().to_owned());
        }
        record
    }

    /// Such as "1. Nc7+ Kd8 2. Nxa8".
    pub fn written_solution(&self) -> String {
        main_line(&self.record())
    }
}

/// Up to any null move.
fn moves_after(record: &Record, id: NodeId) -> Vec<Move> {
    record
        .tree
        .line_after(id)
        .map_while(|it| record.tree[it].played)
        .collect()
}

fn ending_with_solver(mut moves: Vec<Move>) -> Vec<Move> {
    if moves.len().is_multiple_of(2) {
        moves.pop();
    }
    moves
}
