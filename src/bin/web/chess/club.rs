//! What the pane's parts share, and what happens when a square is tapped or a move is typed.

use cozy_chess::{BitBoard, Color, Move, Piece, Square};
use leptos::prelude::*;
use parlour::chess::diagram::{Diagram, Man};
use parlour::chess::free_board::Action;
use parlour::chess::illegal::{Illegal, attempt};
use parlour::chess::pgn::Record;
use parlour::chess::san::SanError;
use parlour::chess::study::Study;
use parlour::chess::typed::{NotTyped, free_move, game_move};
use parlour::save::Chess;

use crate::text::chess as text;
use crate::ui::toast;

/// What is on the board, on either kind of board.
#[derive(Clone, PartialEq, Eq)]
pub struct Scene {
    pub diagram: Diagram,
    pub last_move: Option<(Square, Square)>,
    pub check: Option<Square>,
    /// Who moved, or tried to, and to where.
    pub calls: Vec<(Color, String)>,
}

impl Scene {
    fn of(chess: &Chess) -> Self {
        if chess.is_free {
            let replay = chess.free_board.replay();
            return Self {
                diagram: replay.diagram,
                last_move: replay.last_move,
                check: None,
                calls: replay.calls,
            };
        }
        let (study, position) = (&chess.study, chess.study.position());
        let made = &study.moves()[..study.cursor()];
        let first = study.record().start.side_to_move();
        let movers = [first, !first].into_iter().cycle();
        Self {
            diagram: position.diagram(),
            last_move: made.last().map(|last| (last.from, last.to)),
            check: position.king_in_check(),
            calls: movers
                .zip(made)
                .map(|(mover, it)| (mover, it.to.to_string()))
                .collect(),
        }
    }
}

/// What the next tap on the board will do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Hand {
    #[default]
    Empty,
    Holding(Square),
    Spare(Man),
    Eraser,
    /// With the square that an arrow starts from, if it was begun by keyboard.
    Pencil(Option<Square>),
}

/// Something tried that left the game as it was.
#[derive(Clone, PartialEq, Eq)]
pub enum Slip {
    OffBoard(String),
    Refused(SanError),
}

#[derive(Clone, Copy)]
pub struct Club {
    pub chess: RwSignal<Chess>,
    pub is_free: Memo<bool>,
    pub scene: Memo<Scene>,
    pub hand: RwSignal<Hand>,
    pub slip: RwSignal<Option<Slip>>,
    /// A pawn's move that waits for the choice of a piece.
    pub promotion: RwSignal<Option<(Square, Square)>>,
    pub is_promoting: RwSignal<bool>,
    /// An arrow from a square to itself is a circle.
    pub drawings: RwSignal<Vec<(Square, Square)>>,
}

impl Club {
    pub fn new(chess: RwSignal<Chess>) -> Self {
        Self {
            chess,
            is_free: Memo::new(move |_| chess.read().is_free),
            scene: Memo::new(move |_| Scene::of(&chess.read())),
            hand: RwSignal::default(),
            slip: RwSignal::default(),
            promotion: RwSignal::default(),
            is_promoting: RwSignal::default(),
            drawings: RwSignal::default(),
        }
    }

    /// Changes the position, and tidies away whatever belonged to the last one.
    pub fn change(self, change: impl FnOnce(&mut Chess)) {
        self.chess.update(change);
        self.hand.set(Hand::Empty);
        self.slip.set(None);
        self.drawings.set(Vec::new());
    }

    pub fn new_game(self) {
        self.load(Record::default());
    }

    /// Puts the game away for another, and offers a way back.
    pub fn load(self, record: Record) {
        let (chess, before) = (self.chess, self.chess.get());
        self.change(|chess| {
            chess.players.adopt(&record);
            chess.study = Study::of(record);
            chess.is_free = false;
        });
        if !before.study.moves().is_empty() {
            toast::offer_undo(text::GAME_REPLACED.get(), move || chess.set(before.clone()));
        }
    }

    pub fn act(self, action: Action) {
        self.change(|chess| chess.free_board.act(action));
    }

    pub fn held(self) -> Option<Square> {
        match self.hand.get() {
            Hand::Holding(square) => Some(square),
            _ => None,
        }
    }

    pub fn man_on(self, square: Square) -> Option<Man> {
        self.scene.read().diagram.at(square)
    }

    /// Where the held piece can go.
    pub fn targets(self) -> BitBoard {
        let (Some(from), chess) = (self.held(), self.chess.read()) else {
            return BitBoard::EMPTY;
        };
        if chess.is_free {
            return self.scene.read().diagram.reach(from);
        }
        let moves = chess
            .study
            .position()
            .moves(from.bitboard(), BitBoard::FULL);
        moves.iter().map(|it| it.to).collect()
    }

    pub fn tap(self, square: Square) {
        match self.hand.get() {
            Hand::Empty => self.pick_up(square),
            Hand::Holding(from) if from == square => self.hand.set(Hand::Empty),
            Hand::Holding(from) if self.is_change_of_mind(from, square) => self.pick_up(square),
            Hand::Holding(from) => self.send(from, square),
            Hand::Pencil(None) => self.hand.set(Hand::Pencil(Some(square))),
            Hand::Pencil(Some(from)) => self.draw(from, square),
            hand @ (Hand::Spare(_) | Hand::Eraser) => {
                self.act(match hand {
                    Hand::Spare(man) => Action::Put(man, square),
                    _ => Action::Remove(square),
                });
                self.hand.set(hand);
            }
        }
    }

    /// In a game, a tap on another of one's own pieces picks that one up, unless it castles.
    fn is_change_of_mind(self, from: Square, to: Square) -> bool {
        let color = |square: Square| self.man_on(square).map(|man| man.color);
        let is_legal = || attempt(&self.chess.read().study.position(), from, to).is_ok();
        !self.is_free.get() && color(from) == color(to) && !is_legal()
    }

    pub fn pick_up(self, square: Square) {
        let Some(man) = self.man_on(square) else {
            return;
        };
        let refusal = match self.is_free.get() {
            true => None,
            false if self.chess.read().study.ending().is_some() => Some(Illegal::GameOver),
            false => (man.color != self.scene.read().diagram.side_to_move)
                .then_some(Illegal::NotYourTurn),
        };
        self.hand
            .set(refusal.map_or(Hand::Holding(square), |_| Hand::Empty));
        self.slip.set(refusal.map(|it| Slip::Refused(it.into())));
    }

    pub fn send(self, from: Square, to: Square) {
        if self.is_free.get() {
            return self.act(Action::Move(from, to));
        }
        let moves = attempt(&self.chess.read().study.position(), from, to);
        match moves.as_deref() {
            Ok(&[only]) => self.play(only),
            Ok(_) => self.refuse(SanError::NeedsPromotion(from, to)),
            Err(&illegal) => self.refuse(illegal.into()),
        }
    }

    pub fn type_move(self, typed: &str) {
        if self.is_free.get() {
            let (from, to) = free_move(typed);
            return self.act(Action::typed(from.or(self.held()), to));
        }
        let read = game_move(&self.chess.read().study.position(), self.held(), typed);
        match read {
            Ok(legal) => self.play(legal),
            Err(NotTyped::Refused(error)) => self.refuse(error),
            Err(NotTyped::OffBoard(square)) => self.slip.set(Some(Slip::OffBoard(square))),
        }
    }

    pub fn promote(self, piece: Piece) {
        self.is_promoting.set(false);
        if let Some((from, to)) = self.promotion.get() {
            self.play(Move {
                from,
                to,
                promotion: Some(piece),
            });
        }
    }

    /// Drawing the same again rubs it out.
    pub fn draw(self, from: Square, to: Square) {
        self.drawings.update(
            |drawings| match drawings.iter().position(|it| *it == (from, to)) {
                Some(index) => drop(drawings.remove(index)),
                None => drawings.push((from, to)),
            },
        );
        if let Hand::Pencil(_) = self.hand.get() {
            self.hand.set(Hand::Pencil(None));
        }
    }

    fn play(self, legal: Move) {
        let mut played = Ok(());
        self.change(|chess| played = chess.study.play(legal));
        played.unwrap_or_else(|illegal| self.refuse(illegal.into()));
    }

    fn refuse(self, error: SanError) {
        self.hand.set(Hand::Empty);
        match error {
            SanError::NeedsPromotion(from, to) => {
                self.promotion.set(Some((from, to)));
                self.is_promoting.set(true);
            }
            error => self.slip.set(Some(Slip::Refused(error))),
        }
    }
}
