//! The chess game, the free board, and what is in the hand.

use std::ops::Deref;

use cozy_chess::Move;
use leptos::prelude::*;
use parlour::chess::computer::Opponent;
use parlour::chess::diagram::Diagram;
use parlour::chess::illegal::Illegal;
use parlour::chess::interaction::{Gesture, Interaction, Objection};
use parlour::chess::play::{Chess, NamedGame};
use parlour::chess::position::{Position, SetupError};
use parlour::chess::puzzle::Puzzle;
use parlour::chess::study::Study;
use parlour::room::{Plan, Session, Table};
use parlour::rounds::course::Course;
use parlour::work::Part;

use super::lasting::lasting;
use super::replaced::ReplacedStore;
use super::room::RoomStore;
use super::saved::Saved;
use super::saves::Saves;
use crate::locales::Phrase;
use crate::platform::clock::random_seed;
use crate::wording::chess as text;

#[derive(Clone, Copy)]
pub struct ChessStore {
    saved: Saved<Chess>,
    interaction: RwSignal<Interaction>,
    room: RoomStore,
    replaced: ReplacedStore,
}

impl ChessStore {
    pub(super) fn new(saves: Saves, room: RoomStore, replaced: ReplacedStore) -> Self {
        Self {
            saved: saves.chess,
            interaction: lasting(Interaction::default()),
            room,
            replaced,
        }
    }

    pub fn read(self) -> impl Deref<Target = Chess> {
        self.saved.read()
    }

    pub fn interaction(self) -> impl Deref<Target = Interaction> {
        self.interaction.read()
    }

    pub fn respond(self, gesture: Gesture) {
        (self.saved).update(|chess| self.interaction.write().respond(chess, gesture));
    }

    /// Changes the position, and tidies away whatever belonged to the last one.
    pub fn change<R>(self, change: impl FnOnce(&mut Chess) -> R) -> R {
        self.interaction.write().tidy();
        self.saved.update(change)
    }

    /// Changes something that leaves the position as it is.
    pub fn adjust(self, change: impl FnOnce(&mut Chess)) {
        self.saved.update(change);
    }

    pub fn change_study(self, change: impl FnOnce(&mut Study)) {
        self.change(|chess| change(&mut chess.game.study));
    }

    pub fn undo(self) {
        let before = self.change(Chess::undo);
        self.replaced
            .keep(before.map(Part::from), text::LINE_DELETED);
    }

    pub fn delete_line(self) {
        self.reshape(text::LINE_DELETED, |study| {
            study.delete_line();
            Ok(())
        });
    }

    pub fn promote_line(self) {
        self.reshape(text::LINE_PROMOTED, Study::promote_line);
    }

    pub fn new_game(self) {
        self.put_away(self.change(|chess| chess.start_game(Position::default())));
    }

    pub fn start_against(self, opponent: Option<Opponent>, start: Position) {
        self.put_away(self.change(|chess| chess.start_against(opponent, start)));
    }

    /// Goes to the first exercise of `course` that has not been done.
    pub fn practise(self, course: Course) {
        self.change(|chess| chess.is_practising = true);
        self.room
            .deal(Table::Puzzles, Plan::of_source(course.name()));
    }

    pub fn solve(self, puzzle: Puzzle) {
        self.change(|chess| chess.is_practising = true);
        self.room.begin(Session::of_puzzle(puzzle, random_seed()));
    }

    pub fn suggest(self, hint: Option<Move>) {
        let mut interaction = self.interaction.write();
        (interaction.suggestion, interaction.refusal) = (hint, None);
    }

    pub fn play_from(self, diagram: &Diagram) -> Result<(), SetupError> {
        self.put_away(self.change(|chess| chess.play_from(diagram))?);
        Ok(())
    }

    pub fn open_position(self, diagram: &Diagram) -> Result<(), SetupError> {
        self.put_away(self.change(|chess| chess.open_position(diagram))?);
        Ok(())
    }

    fn reshape(self, message: Phrase, edit: fn(&mut Study) -> Result<(), Illegal>) {
        match self.change(|chess| (chess.game.clone(), edit(&mut chess.game.study))) {
            (before, Ok(())) => self.replaced.keep([before.into()], message),
            (_, Err(cause)) => {
                self.interaction.write().refusal = Some(Objection::Move(cause.into()))
            }
        }
    }

    pub(super) fn put_away(self, game: Option<NamedGame>) {
        self.replaced
            .keep(game.map(Part::from), text::GAME_REPLACED);
    }
}
