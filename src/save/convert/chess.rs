use cozy_chess::Move;

use crate::chess::collection::{Collection, Listed};
use crate::chess::ending::Ending;
use crate::chess::free_board::{Action, FreeBoard};
use crate::chess::pgn;
use crate::chess::play::{BoardKind, Chess, NamedGame};
use crate::chess::players::{Name, Players};
use crate::chess::study::Study;
use crate::save::envelope::Stored;
use crate::save::v2;

impl Stored for Chess {
    type Shape = v2::Chess;

    fn to_shape(&self) -> Self::Shape {
        v2::Chess {
            game: self.game.to_shape(),
            free_board: self.free_board.to_shape(),
            board: self.kind.to_shape(),
            is_flipped: self.is_flipped,
            labels_every_square: self.labels_every_square,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            game: Stored::from_shape(shape.game)?,
            free_board: Stored::from_shape(shape.free_board)?,
            kind: Stored::from_shape(shape.board)?,
            is_flipped: shape.is_flipped,
            labels_every_square: shape.labels_every_square,
        })
    }
}

impl Stored for BoardKind {
    type Shape = v2::Board;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Game => v2::Board::Game,
            Self::Free => v2::Board::Free,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Board::Game => Self::Game,
            v2::Board::Free => Self::Free,
        })
    }
}

impl Stored for NamedGame {
    type Shape = v2::ChessGame;

    fn to_shape(&self) -> Self::Shape {
        v2::ChessGame {
            players: (self.players.0.clone()).map(|Name { first, last }| v2::Name { first, last }),
            study: self.study.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            players: Players((shape.players).map(|v2::Name { first, last }| Name { first, last })),
            study: Stored::from_shape(shape.study)?,
        })
    }
}

impl Stored for Study {
    type Shape = v2::Study;

    fn to_shape(&self) -> Self::Shape {
        let recorded_plies = self.recorded_plies().len();
        v2::Study {
            pgn: self.record().to_string(),
            recorded_plies,
            own_moves: self.moves()[recorded_plies..]
                .iter()
                .map(Move::to_string)
                .collect(),
            declared: self.declared().to_shape(),
            cursor: self.cursor(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let record = pgn::games(&shape.pgn).next()?.ok()?;
        let moves: Option<Vec<Move>> = shape.own_moves.iter().map(|it| it.parse().ok()).collect();
        let declared = Stored::from_shape(shape.declared)?;
        Self::resumed(record, shape.recorded_plies, moves?, declared, shape.cursor)
    }
}

/// Only the endings that players declare are stored. The board shows the others.
impl Stored for Ending {
    type Shape = v2::Declared;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Resignation(loser) => v2::Declared::Resignation(loser.to_string()),
            Self::Threefold => v2::Declared::Threefold,
            Self::FiftyMoves => v2::Declared::FiftyMoves,
            _ => v2::Declared::Agreement,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Declared::Resignation(loser) => Self::Resignation(loser.parse().ok()?),
            v2::Declared::Threefold => Self::Threefold,
            v2::Declared::FiftyMoves => Self::FiftyMoves,
            v2::Declared::Agreement => Self::Agreement,
        })
    }
}

impl Stored for FreeBoard {
    type Shape = v2::FreeBoard;

    fn to_shape(&self) -> Self::Shape {
        v2::FreeBoard {
            actions: self.actions().iter().map(Action::to_shape).collect(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Stored::from_shape(shape.actions).map(Self::after)
    }
}

impl Stored for Action {
    type Shape = v2::Action;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Move(from, to) => v2::Action::Move(from.to_string(), to.to_string()),
            Self::Put(man, square) => v2::Action::Put(man.to_string(), square.to_string()),
            Self::Remove(square) => v2::Action::Remove(square.to_string()),
            Self::Call(typed) => v2::Action::Call(typed.clone()),
            Self::Turn(color) => v2::Action::Turn(color.to_string()),
            Self::SetUp(diagram) => v2::Action::SetUp(diagram.to_string()),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Action::Move(from, to) => Self::Move(from.parse().ok()?, to.parse().ok()?),
            v2::Action::Put(man, square) => Self::Put(man.parse().ok()?, square.parse().ok()?),
            v2::Action::Remove(square) => Self::Remove(square.parse().ok()?),
            v2::Action::Call(typed) => Self::Call(typed),
            v2::Action::Turn(color) => Self::Turn(color.parse().ok()?),
            v2::Action::SetUp(fen) => Self::SetUp(fen.parse().ok()?),
        })
    }
}

impl Stored for Collection {
    type Shape = v2::Collection;

    fn to_shape(&self) -> Self::Shape {
        if self.is_too_large_to_save() {
            return v2::Collection::default();
        }
        let games = self
            .games
            .iter()
            .map(|it| (it.number, it.pgn.clone()))
            .collect();
        v2::Collection { games }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        let games = shape
            .games
            .iter()
            .map(|(number, pgn)| Listed::new(*number, pgn));
        Some(Self::of(games.collect()))
    }
}
