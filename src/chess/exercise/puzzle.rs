//! A position, and the moves that solve it.

use cozy_chess::Move;

use crate::chess::ending::Score;
use crate::chess::move_list::main_line;
use crate::chess::pgn::{Record, split_suffixes};
use crate::chess::position::Position;
use crate::chess::san;
use crate::chess::study::Study;
use crate::chess::tree::{NodeId, ROOT};

/// More moves than this after a position on the board are a game, and not its solution.
const LONGEST_FROM_BOARD: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// A PGN's main line is the solution. An EPD's is its `pv`, or any of its `bm`.
    pub fn of(record: &Record) -> Self {
        let comment = record.tree[ROOT].notes.prose();
        let (mut start, mut solution) = (record.start.clone(), moves_after(record, ROOT));
        let is_epd = solution.is_empty() && comment.ends_with(';');
        let operands = |opcode: &str| {
            let mut operations = comment.split(';').filter(|_| is_epd);
            operations
                .find_map(|it| it.trim().strip_prefix(opcode))
                .unwrap_or_default()
        };
        let is_won_by_second = record.final_position().is_checkmate()
            || record.score == Score::Win(!start.side_to_move());
        if solution.len().is_multiple_of(2) && !solution.is_empty() && is_won_by_second {
            // Some collections begin with the mistake that is to be punished.
            start = start.after(solution.remove(0));
        }
        let mut also_right =
            Vec::from_iter(move_words(operands("bm ")).filter_map(|it| san::read(&start, it).ok()));
        if is_epd {
            solution = read_line(&start, operands("pv "));
            solution.extend(also_right.first().filter(|_| solution.is_empty()));
            also_right.retain(|it| Some(it) != solution.first());
        }
        Self {
            start,
            solution: ending_with_solver(solution),
            also_right,
            theme: record.tag("Theme").and_then(Theme::from_name),
            comment: if is_epd {
                operands("c0 ").trim_matches('"').to_owned()
            } else {
                comment
            },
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
        let play = |position: Position, next: &Move| {
            position.is_legal(*next).then(|| position.after(*next))
        };
        self.solution
            .iter()
            .try_fold(self.start.clone(), play)
            .is_some()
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

fn move_words(operands: &str) -> impl Iterator<Item = &str> {
    let words = operands
        .split([' ', ',', '"', '.'])
        .filter(|it| it.parse::<u32>().is_err() && !it.is_empty());
    words.map(|it| split_suffixes(it).0)
}

fn read_line(start: &Position, operands: &str) -> Vec<Move> {
    let play = |position: &mut Position, word: &str| {
        let next = san::read(position, word).ok()?;
        *position = position.after(next);
        Some(next)
    };
    move_words(operands).scan(start.clone(), play).collect()
}
