//! A puzzle as it is being solved.

use cozy_chess::{BitBoard, Color, Move};

use super::Feedback;
use super::mates::mate_in_two;
use super::puzzle::Puzzle;
use crate::chess::computer::{Awaited, Continuation, Opponent, Query};
use crate::chess::engine::Level;
use crate::chess::interaction::{Gesture, Interaction};
use crate::chess::notes::Drawing;
use crate::chess::play::Chess;
use crate::chess::players::Players;
use crate::chess::position::Position;
use crate::chess::san;
use crate::chess::scene::{Remark, Scene};
use crate::chess::study::Study;
use crate::party::Reason;

/// The piece, and then the move.
const HINTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissStage {
    AwaitingRefutation,
    OnShow,
    TakenBack,
}

/// The last wrong try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    pub tried: Move,
    pub refutation: Option<Move>,
    pub stage: MissStage,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    /// Its solution becomes the solver's own, if they find another.
    pub puzzle: Puzzle,
    pub plies_played: usize,
    /// For the move that is to be found now.
    pub hints: usize,
    pub miss: Option<Miss>,
    pub miss_count: usize,
    pub is_revealed: bool,
    pub is_solution_computed: bool,
}

impl Attempt {
    pub fn at(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            ..Self::default()
        }
    }

    pub fn is_over(&self) -> bool {
        self.plies_played > 0 && self.plies_played == self.puzzle.solution.len()
    }

    pub fn is_solved(&self) -> bool {
        self.is_over() && !self.is_revealed
    }

    /// Tells its point in a party's ledger from that of any other position.
    pub fn reason(&self) -> Reason {
        Reason::Puzzle {
            round: self.puzzle.start.repetition_key().0,
        }
    }

    pub fn is_flipped(&self) -> bool {
        self.puzzle.start.side_to_move() == Color::Black
    }

    pub fn reveal(&mut self) {
        if !self.is_over() {
            (self.plies_played, self.miss, self.is_revealed) =
                (self.puzzle.solution.len(), None, true);
        }
    }

    pub fn can_hint(&self) -> bool {
        self.hints < HINTS && self.wanted().is_some()
    }

    pub fn hint(&mut self) {
        if self.can_hint() {
            (self.hints, self.miss) = (self.hints + 1, None);
        }
    }

    pub fn respond(&mut self, interaction: &mut Interaction, gesture: Gesture, players: &Players) {
        if let Some(miss) = &mut self.miss {
            miss.stage = MissStage::TakenBack;
        }
        if self.wanted().is_none() {
            return;
        }
        let mut board = self.board(players);
        let before = board.game.study.cursor();
        interaction.respond(&mut board, gesture);
        let study = &board.game.study;
        if let Some(tried) = study.tree()[study.cursor()]
            .played
            .filter(|_| study.cursor() != before)
        {
            self.judge(tried);
        }
    }

    pub fn awaited(&self) -> Option<Awaited> {
        match self.miss.as_ref().map(|it| it.stage) {
            _ if self.puzzle.lacks_solution() => {
                Some(Awaited::Computer(Query::advice(&self.history())))
            }
            Some(MissStage::AwaitingRefutation) => {
                Some(Awaited::Computer(Query::advice(&self.history())))
            }
            Some(MissStage::OnShow) => Some(Awaited::TakeBack),
            _ => (self.plies_played % 2 == 1 && !self.is_over()).then_some(Awaited::Reply),
        }
    }

    /// Does nothing if `awaited` is no longer what the puzzle waits for.
    pub fn resume(&mut self, awaited: &Awaited, answer: &Continuation) {
        if self.awaited().as_ref() != Some(awaited) {
            return;
        }
        match (awaited, &mut self.miss) {
            (Awaited::Reply, _) => self.plies_played += 1,
            (Awaited::TakeBack, Some(miss)) => miss.stage = MissStage::TakenBack,
            (_, Some(miss)) => {
                (miss.refutation, miss.stage) = (answer.line().first().copied(), MissStage::OnShow)
            }
            (_, None) => {
                self.puzzle.adopt(answer.line());
                self.is_solution_computed = true;
            }
        }
    }

    pub fn targets(&self, interaction: &Interaction) -> BitBoard {
        interaction.targets(&self.board(&Players::default()))
    }

    pub fn scene(&self, players: &Players) -> Scene {
        let mut scene = Scene::of(&self.board(players));
        scene.remarks.retain(|it| matches!(it, Remark::Ended(_)));
        scene.remarks.extend(self.feedback().map(Remark::Practice));
        if let Some(Move { from, to, .. }) = self
            .wanted()
            .filter(|_| self.hints > 0 && !self.is_miss_on_board())
        {
            scene.drawings.push(Drawing::hint(
                from,
                if self.hints < HINTS { from } else { to },
            ));
        }
        Scene {
            comment: self.puzzle.comment.clone(),
            ..scene
        }
    }

    /// Whether it could have come about, which a save must show.
    pub fn is_sound(&self) -> bool {
        let is_miss_legal = |miss: &Miss| {
            let position = self.position();
            self.wanted().is_some()
                && position.is_legal(miss.tried)
                && miss
                    .refutation
                    .is_none_or(|it| position.after(miss.tried).is_legal(it))
        };
        self.puzzle.is_sound()
            && self.plies_played <= self.puzzle.solution.len()
            && self.miss.as_ref().is_none_or(is_miss_legal)
    }

    /// The move to find, if it is the solver's turn.
    fn wanted(&self) -> Option<Move> {
        self.puzzle
            .solution
            .get(self.plies_played)
            .copied()
            .filter(|_| self.plies_played.is_multiple_of(2))
    }

    fn judge(&mut self, tried: Move) {
        let Some(rest) = self.solution_by(tried) else {
            let is_answerable = self.position().after(tried).has_moves();
            let stage = if is_answerable {
                MissStage::AwaitingRefutation
            } else {
                MissStage::OnShow
            };
            self.miss = Some(Miss {
                tried,
                refutation: None,
                stage,
            });
            self.miss_count = self.miss_count.saturating_add(1);
            return;
        };
        self.puzzle.solution.splice(self.plies_played.., rest);
        (self.plies_played, self.hints, self.miss) = (self.plies_played + 1, 0, None);
    }

    /// The rest of a solution that goes on with `tried`, if there is one.
    fn solution_by(&self, tried: Move) -> Option<Vec<Move>> {
        let (position, rest) = (self.position(), &self.puzzle.solution[self.plies_played..]);
        if position.after(tried).is_checkmate()
            || (self.plies_played == 0 && self.puzzle.also_right.contains(&tried))
        {
            Some(vec![tried])
        } else if rest.first() == Some(&tried) {
            Some(rest.to_vec())
        } else {
            mate_in_two(&position, tried)
                .filter(|_| rest.len() > 1)
                .map(Vec::from)
        }
    }

    /// With no wrong try on it.
    fn position(&self) -> Position {
        let played = self.puzzle.solution[..self.plies_played].iter();
        played.fold(self.puzzle.start.clone(), |position, &next| {
            position.after(next)
        })
    }

    fn is_miss_on_board(&self) -> bool {
        self.miss
            .as_ref()
            .is_some_and(|it| it.stage != MissStage::TakenBack)
    }

    fn moves_on_board(&self) -> Vec<Move> {
        let miss = self.miss.iter().filter(|_| self.is_miss_on_board());
        let wrong = miss
            .flat_map(|it| [Some(it.tried), it.refutation])
            .flatten();
        self.puzzle.solution[..self.plies_played]
            .iter()
            .copied()
            .chain(wrong)
            .collect()
    }

    fn history(&self) -> Vec<Position> {
        self.puzzle.start.through(self.moves_on_board())
    }

    /// The puzzle as a game, so that moves are made, refused and announced just as in one.
    fn board(&self, players: &Players) -> Chess {
        let mut chess = Chess::default();
        chess.game.players = players.clone();
        let replier = Opponent {
            color: !self.puzzle.start.side_to_move(),
            level: Level::BEST,
        };
        *chess.game.players.get_mut(replier.color) = replier.name();
        chess.game.study = Study::after(self.puzzle.start.clone(), self.moves_on_board());
        chess
    }

    fn feedback(&self) -> Option<Feedback> {
        let position = self.position();
        if let Some(Miss {
            tried, refutation, ..
        }) = self.miss
        {
            let reply = refutation.map(|it| san::write(&position.after(tried), it));
            let tried = san::write(&position, tried);
            return Some(match reply {
                Some(reply) => Feedback::Refuted { tried, reply },
                None => Feedback::NotTheAnswer(tried),
            });
        }
        match (self.wanted(), self.hints) {
            _ if self.is_revealed => Some(Feedback::Revealed(self.puzzle.written_solution())),
            _ if self.is_over() => Some(Feedback::Solved(self.puzzle.written_solution())),
            (Some(wanted), 1) => Some(Feedback::Hint(wanted.from.to_string().to_uppercase())),
            (Some(wanted), 2..) => Some(Feedback::Hint(san::write(&position, wanted))),
            _ if self.plies_played > 0 => Some(Feedback::Right),
            _ => self
                .is_solution_computed
                .then_some(Feedback::ComputersAnswer),
        }
    }
}
