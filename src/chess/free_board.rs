//! The board with no laws. It stores what was done, and replays that.

use cozy_chess::{Color, Square};

use super::diagram::{Diagram, Man};
use super::message::read_square;
use super::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Square, Square),
    Put(Man, Square),
    Remove(Square),
    /// A square was called, rightly or wrongly, and no piece moved.
    Call(String),
    Turn(Color),
    SetUp(Diagram),
}

impl Action {
    pub fn typed(from: Option<Square>, to: String) -> Self {
        match (from, read_square(&to)) {
            (Some(from), Some(to)) => Self::Move(from, to),
            _ => Self::Call(to),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FreeBoard {
    actions: Vec<Action>,
    undone: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub diagram: Diagram,
    /// Who moved, or tried to, and to where.
    pub calls: Vec<(Color, String)>,
    pub last_move: Option<(Square, Square)>,
}

impl FreeBoard {
    pub fn after(actions: Vec<Action>) -> Self {
        let undone = Vec::new();
        Self { actions, undone }
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn act(&mut self, action: Action) {
        self.undone.clear();
        self.actions.push(action);
    }

    pub fn can_undo(&self) -> bool {
        !self.actions.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.undone.extend(self.actions.pop());
    }

    pub fn redo(&mut self) {
        self.actions.extend(self.undone.pop());
    }

    pub fn replay(&self) -> Replay {
        let mut replay = Replay {
            diagram: Position::default().diagram(),
            calls: Vec::new(),
            last_move: None,
        };
        for action in &self.actions {
            replay.apply(action);
        }
        replay
    }
}

impl Replay {
    fn apply(&mut self, action: &Action) {
        self.last_move = None;
        self.diagram.en_passant = None;
        match *action {
            Action::Move(from, to) => {
                let man = self.diagram.men[from as usize].take();
                if man.is_some() {
                    self.diagram.men[to as usize] = man;
                    self.last_move = Some((from, to));
                }
                self.call(
                    man.map_or(self.diagram.side_to_move, |it| it.color),
                    to.to_string(),
                );
            }
            Action::Put(man, square) => self.diagram.men[square as usize] = Some(man),
            Action::Remove(square) => self.diagram.men[square as usize] = None,
            Action::Call(ref typed) => self.call(self.diagram.side_to_move, typed.clone()),
            Action::Turn(color) => self.diagram.side_to_move = color,
            Action::SetUp(ref diagram) => {
                self.diagram = diagram.clone();
                self.calls.clear();
            }
        }
    }

    fn call(&mut self, mover: Color, square: String) {
        if read_square(&square).is_some() {
            self.diagram.side_to_move = !mover;
        }
        self.calls.push((mover, square));
    }
}
