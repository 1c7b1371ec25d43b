//! The chess game, the free board, and what is in the hand.

use std::ops::Deref;

use cozy_chess::Move;
use leptos::prelude::*;
use parlour::chess::collection::Collection;
use parlour::chess::computer::Opponent;
use parlour::chess::diagram::Diagram;
use parlour::chess::illegal::Illegal;
use parlour::chess::interaction::{Gesture, Interaction, Objection};
use parlour::chess::play::{Chess, NamedGame};
use parlour::chess::position::{Position, SetupError};
use parlour::chess::puzzle::PuzzleSet;
use parlour::chess::shown::BoardShown;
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
use crate::wording::{chess as text, party};

#[derive(Clone, Copy)]
pub struct ChessStore {
    saved: Saved<Chess>,
    collection: Saved<Collection>,
    interaction: RwSignal<Interaction>,
    room: RoomStore,
    replaced: ReplacedStore,
}

impl ChessStore {
    pub(super) fn new(saves: Saves, room: RoomStore, replaced: ReplacedStore) -> Self {
        Self {
            saved: saves.chess,
            collection: saves.collection,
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

    pub fn board(self) -> BoardShown {
        let name = untrack(|| self.room.read().own_name().to_owned());
        let name = if name.is_empty() {
            party::SOLVER.get()
        } else {
            &name
        };
        BoardShown::of(&self.read(), &self.interaction())
            .played_by(name)
            .against(text::character)
    }

    pub fn respond(self, gesture: Gesture) {
        (self.saved).update(|chess| self.interaction.write().respond(chess, gesture));
    }

    /// Changes the position, and tidies away whatever belonged to the last one.
    pub fn change<R>(self, change: impl FnOnce(&mut Chess) -> R) -> R {
        let result = self.saved.update(change);
        self.interaction
            .write()
            .carry_over(&self.saved.value.read_untracked());
        result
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

    pub fn go_on_against(self, opponent: Option<Opponent>) {
        self.put_away(self.change(|chess| chess.go_on_against(opponent)));
    }

    /// Goes to the first exercise of `course` that has not been done.
    pub fn practise(self, course: Course) {
        self.file_notes();
        self.change(|chess| chess.is_practising = true);
        self.room
            .deal(Table::Puzzles, Plan::of_source(course.name()));
    }

    pub fn solve(self, set: PuzzleSet) {
        match set {
            PuzzleSet::BuiltIn(selection) => self.practise(Course::Puzzles(selection)),
            PuzzleSet::Own(puzzles) => {
                self.change(|chess| chess.is_practising = true);
                self.room.begin(Session::of_puzzles(puzzles, random_seed()));
            }
        }
    }

    /// Follows a change of file, if the last one's puzzles are on the table.
    pub(super) fn deal_file_again(self) {
        if self.room.plan(Table::Puzzles).course() == Course::Collection {
            let has_puzzles = self.collection.read().puzzles().next().is_some();
            let course = if has_puzzles {
                Course::Collection
            } else {
                Course::default()
            };
            self.room
                .deal(Table::Puzzles, Plan::of_source(course.name()));
        }
    }

    /// Puts what has been added to the game on the board into the file that it came from.
    pub fn file_notes(self) {
        let game = self.read().game.clone();
        self.file(&game);
    }

    fn file(self, game: &NamedGame) {
        let changed = self.collection.read().keeping(game);
        if let Some(changed) = changed {
            self.collection.update(|collection| *collection = changed);
        }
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

    /// A game that can be picked from its file again need not be kept elsewhere.
    pub(super) fn put_away(self, game: Option<NamedGame>) {
        let game = game.filter(|game| {
            self.file(game);
            !self.collection.read().has(game)
        });
        self.replaced
            .keep(game.map(Part::from), text::GAME_REPLACED);
    }
}
