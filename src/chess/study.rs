//! The game on the board: a record, the moves made here on top of it, and the place being shown.

use cozy_chess::{Color, Move};

use super::ending::{Ending, Score};
use super::illegal::Illegal;
use super::pgn::{Line, Ply, Record, glyph, readable};
use super::players::Players;
use super::position::Position;
use super::san;

/// Moves made on this board, after the first `from` plies of the record.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Branch {
    from: usize,
    moves: Vec<Move>,
}

/// A new game is an empty record with a branch from its start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Study {
    record: Record,
    branch: Option<Branch>,
    /// A resignation or a draw that the players declared at the end of the line.
    declared: Option<Ending>,
    /// How many plies are on the board.
    cursor: usize,
    /// Moves taken back, each with the ply that it was made at.
    undone: Vec<(usize, Move)>,
}

impl Study {
    pub fn of(record: Record) -> Self {
        Self {
            record,
            ..Self::default()
        }
    }

    /// A study as it was saved. `None` if one of the moves made here is illegal.
    pub fn resumed(
        record: Record,
        recorded_plies: usize,
        moves: Vec<Move>,
        declared: Option<Ending>,
        cursor: usize,
    ) -> Option<Self> {
        let mut study = Self::of(record);
        study.go_to(recorded_plies);
        moves.iter().try_fold(study.position(), |position, &next| {
            position.is_legal(next).then(|| position.after(next))
        })?;
        let from = study.cursor;
        study.branch = (!moves.is_empty()).then_some(Branch { from, moves });
        study.declared = declared;
        study.go_to(cursor);
        Some(study)
    }

    pub fn declared(&self) -> Option<Ending> {
        self.declared
    }

    /// Each move as it is listed, such as "1. e4!".
    pub fn written_moves(&self) -> Vec<String> {
        let line = self.moves().into_iter().zip(self.positions()).enumerate();
        line.map(|(index, (made, before))| {
            let ply = self.recorded_plies().get(index);
            let nags = ply.iter().flat_map(|ply| &ply.nags);
            let glyphs: String = nags.filter_map(|&nag| glyph(nag)).collect();
            let number = match before.side_to_move() {
                Color::White => format!("{}. ", before.move_number()),
                Color::Black if index == 0 => format!("{}… ", before.move_number()),
                Color::Black => String::new(),
            };
            format!("{number}{}{glyphs}", san::write(&before, made))
        })
        .collect()
    }

    /// The comment on the move that is shown.
    pub fn comment(&self) -> String {
        readable(match self.cursor.checked_sub(1) {
            None => &self.record.line.intro,
            Some(ply) => (self.recorded_plies().get(ply)).map_or(&[], |it| &it.comments),
        })
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The plies of the record that the current line shares.
    pub fn recorded_plies(&self) -> &[Ply] {
        let plies = &self.record.line.plies;
        &plies[..self.branch.as_ref().map_or(plies.len(), |it| it.from)]
    }

    /// The current line from start to end.
    pub fn moves(&self) -> Vec<Move> {
        let own = self.branch.iter().flat_map(|it| &it.moves).copied();
        self.recorded_plies()
            .iter()
            .map(|ply| ply.played)
            .chain(own)
            .collect()
    }

    /// The position before each of [`Study::moves`], and after the last.
    pub fn positions(&self) -> Vec<Position> {
        self.record.start.through(self.moves())
    }

    fn history(&self) -> Vec<Position> {
        self.record
            .start
            .through(self.moves().into_iter().take(self.cursor))
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        self.history().pop().unwrap_or_default()
    }

    pub fn is_at_end(&self) -> bool {
        self.cursor == self.moves().len()
    }

    /// How the game has ended, as far as the board has got.
    pub fn ending(&self) -> Option<Ending> {
        Ending::forced(&self.history()).or(self.declared.filter(|_| self.is_at_end()))
    }

    pub fn claimable_draw(&self) -> Option<Ending> {
        Ending::claimable(&self.history()).filter(|_| self.ending().is_none())
    }

    /// The record's own result, once its last move is on the board.
    pub fn recorded_score(&self) -> Score {
        let is_over = self.branch.is_none() && self.is_at_end();
        if is_over {
            self.record.score
        } else {
            Score::Undecided
        }
    }

    /// Whether the line has left the record, rather than carried on from an open end.
    pub fn is_on_detour(&self) -> bool {
        let is_open_end =
            |from| from == self.record.line.plies.len() && self.record.score == Score::Undecided;
        self.branch.as_ref().is_some_and(|it| !is_open_end(it.from))
    }

    pub fn go_to(&mut self, ply: usize) {
        self.cursor = ply.min(self.moves().len());
    }

    pub fn back_to_the_game(&mut self) {
        if let Some(branch) = self.branch.take() {
            self.cursor = branch.from;
        }
        self.declared = None;
        self.undone.clear();
    }

    pub fn play(&mut self, next: Move) -> Result<(), Illegal> {
        let line = self.moves();
        if line.get(self.cursor) == Some(&next) {
            self.cursor += 1;
            return Ok(());
        }
        if self.ending().is_some() {
            return Err(Illegal::GameOver);
        } else if !self.position().is_legal(next) {
            return Err(Illegal::NoPiece);
        }
        if self.cursor < line.len() && !self.is_on_detour() {
            // What was played so far becomes the game to go back to.
            self.record = self.merged();
            self.branch = None;
        }
        let from = self.recorded_plies().len().min(self.cursor);
        let moves = line[from..self.cursor]
            .iter()
            .copied()
            .chain([next])
            .collect();
        self.branch = Some(Branch { from, moves });
        self.cursor += 1;
        self.declared = None;
        self.undone.clear();
        Ok(())
    }

    /// Resigning and agreeing or claiming a draw happen at the end of a line that is still open.
    pub fn can_declare(&self) -> bool {
        self.is_at_end() && self.ending().is_none() && self.recorded_score() == Score::Undecided
    }

    pub fn declare(&mut self, ending: Ending) {
        if self.can_declare() {
            self.declared = Some(ending);
        }
    }

    pub fn can_undo(&self) -> bool {
        self.declared.is_some() || self.branch.is_some() || self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() || !self.is_at_end()
    }

    /// Takes back the last thing done here. The record's own moves are only stepped back over.
    pub fn undo(&mut self) {
        if self.declared.take().is_some() {
            return;
        }
        let Some(mut branch) = self.branch.take() else {
            return self.cursor = self.cursor.saturating_sub(1);
        };
        let last = branch.moves.pop();
        self.cursor = branch.from + branch.moves.len();
        self.undone.extend(last.map(|last| (self.cursor, last)));
        self.branch = Some(branch).filter(|it| !it.moves.is_empty());
    }

    pub fn redo(&mut self) {
        let mut undone = std::mem::take(&mut self.undone);
        match undone.pop() {
            Some((ply, again)) => {
                self.go_to(ply);
                if self.play(again).is_ok() {
                    self.undone = undone;
                }
            }
            None => self.go_to(self.cursor + 1),
        }
    }

    /// The record with the moves made here: as its continuation, or as a variation.
    fn merged(&self) -> Record {
        let mut record = self.record.clone();
        let from = self.recorded_plies().len();
        let line = self.moves();
        let plies_from = |from: usize| {
            line[from..]
                .iter()
                .map(|&played| Ply::new(played))
                .collect()
        };
        if !self.is_on_detour() {
            record.line.plies.append(&mut plies_from(from));
            let ending = Ending::forced(&self.positions()).or(self.declared);
            if let (Some(ending), Score::Undecided) = (ending, record.score) {
                record.set_score(ending.score());
            }
        } else if let Some(last) = record.line.plies.len().checked_sub(1) {
            // Moves after the end can only be written as an alternative to the last one.
            let from = from.min(last);
            record.line.plies[from].variations.push(Line {
                intro: Vec::new(),
                plies: plies_from(from),
            });
        }
        record
    }

    /// A game that came with no tags gets the seven that PGN asks for.
    pub fn to_pgn(&self, players: &Players) -> String {
        let mut record = self.merged();
        if record
            .tags
            .iter()
            .all(|(name, _)| matches!(&**name, "FEN" | "SetUp"))
        {
            let [white, black] = Color::ALL.map(|color| players.get(color).to_tag());
            let roster = [
                ("Event", "?"),
                ("Site", "?"),
                ("Date", "????.??.??"),
                ("Round", "?"),
                ("White", &white),
                ("Black", &black),
                ("Result", record.score.as_pgn()),
            ];
            record
                .tags
                .splice(..0, roster.map(|(name, value)| (name.into(), value.into())));
        }
        record.to_string()
    }
}
