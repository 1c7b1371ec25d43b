//! The chess pane's state: a game, a free board, and which of them is shown.

use super::diagram::Diagram;
use super::free_board::{Action, FreeBoard};
use super::pgn::Record;
use super::players::Players;
use super::position::{Position, SetupError};
use super::study::Study;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardKind {
    #[default]
    Game,
    Free,
}

/// A game with the names on its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NamedGame {
    pub players: Players,
    pub study: Study,
}

impl NamedGame {
    /// Whether it has moves, or a position of its own.
    pub fn is_work(&self) -> bool {
        !self.study.moves().is_empty() || self.study.record().start != Position::default()
    }
}

/// Each action that puts a game away returns it, if it was work.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chess {
    pub game: NamedGame,
    pub free_board: FreeBoard,
    pub kind: BoardKind,
    pub is_flipped: bool,
    pub labels_every_square: bool,
}

impl Chess {
    pub fn replace_game(&mut self, game: NamedGame) -> Option<NamedGame> {
        self.kind = BoardKind::Game;
        let old = std::mem::replace(&mut self.game, game);
        (old.is_work() && old != self.game).then_some(old)
    }

    pub fn load(&mut self, record: Record) -> Option<NamedGame> {
        let mut players = self.game.players.clone();
        players.adopt(&record);
        let study = Study::of(record);
        self.replace_game(NamedGame { players, study })
    }

    pub fn play_from(&mut self, diagram: &Diagram) -> Result<Option<NamedGame>, SetupError> {
        Ok(self.load(Record::starting_from(Position::from_diagram(diagram)?)))
    }

    pub fn show_freely(&mut self, diagram: Diagram) {
        self.kind = BoardKind::Free;
        self.free_board.act(Action::SetUp(diagram));
    }

    /// A position goes on whichever board is shown.
    pub fn open_position(&mut self, diagram: &Diagram) -> Result<Option<NamedGame>, SetupError> {
        match self.kind {
            BoardKind::Game => self.play_from(diagram),
            BoardKind::Free => {
                self.show_freely(diagram.clone());
                Ok(None)
            }
        }
    }

    pub fn can_undo(&self) -> bool {
        match self.kind {
            BoardKind::Game => self.game.study.can_undo(),
            BoardKind::Free => self.free_board.can_undo(),
        }
    }

    pub fn can_redo(&self) -> bool {
        match self.kind {
            BoardKind::Game => self.game.study.can_redo(),
            BoardKind::Free => self.free_board.can_redo(),
        }
    }

    pub fn undo(&mut self) {
        match self.kind {
            BoardKind::Game => self.game.study.undo(),
            BoardKind::Free => self.free_board.undo(),
        }
    }

    pub fn redo(&mut self) {
        match self.kind {
            BoardKind::Game => self.game.study.redo(),
            BoardKind::Free => self.free_board.redo(),
        }
    }
}
