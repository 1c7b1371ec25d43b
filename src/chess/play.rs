//! The chess pane's state: a game, a free board, and which of them is shown.

use super::diagram::Diagram;
use super::free_board::{Action, FreeBoard};
use super::pgn::Record;
use super::players::Players;
use super::position::{Position, SetupError};
use super::study::{Origin, Study};
use super::tree::ROOT;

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
    /// Its index in the collection that it was picked from.
    pub place: Option<usize>,
}

impl NamedGame {
    pub fn loaded(record: Record, place: Option<usize>) -> Self {
        let players = Players::of(&record);
        let study = Study::loaded(record);
        Self {
            players,
            study,
            place,
        }
    }

    /// Whether it has moves, notes, names or a position of its own.
    pub fn is_work(&self) -> bool {
        let record = self.study.record();
        self.study.has_moves()
            || record.start != Position::default()
            || !record.tree[ROOT].notes.comment.is_empty()
            || self.players != Players::default()
    }

    pub fn to_pgn(&self) -> String {
        let mut record = self.study.record().clone();
        record.score = self.study.score();
        self.players.sign(&mut record);
        record.to_string()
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

    /// Those who played the last game here play again. A loaded game's names go with it.
    pub fn start_game(&mut self, start: Position) -> Option<NamedGame> {
        let is_rematch = self.game.study.origin() == Origin::PlayedHere;
        let players = if is_rematch {
            self.game.players.clone()
        } else {
            Players::default()
        };
        let study = Study::starting_from(start);
        let is_untouched = is_rematch && self.game.study == Study::default();
        self.replace_game(NamedGame {
            players,
            study,
            place: None,
        })
        .filter(|_| !is_untouched)
    }

    pub fn play_from(&mut self, diagram: &Diagram) -> Result<Option<NamedGame>, SetupError> {
        Ok(self.start_game(Position::from_diagram(diagram)?))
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

    /// Returns the game as it was, if more went than one bare move.
    pub fn undo(&mut self) -> Option<NamedGame> {
        if self.kind == BoardKind::Free {
            self.free_board.undo();
            return None;
        }
        let before = self
            .game
            .study
            .would_undo_lose_more()
            .then(|| self.game.clone());
        self.game.study.undo();
        before
    }

    pub fn redo(&mut self) {
        match self.kind {
            BoardKind::Game => self.game.study.redo(),
            BoardKind::Free => self.free_board.redo(),
        }
    }
}
