//! Everything that a user has made, and how a part of it is put back without losing another.

pub mod replaced;

mod part;
mod settings;

use crate::chess::collection::Collection;
use crate::chess::play::{BoardKind, Chess};
use crate::lists::{Lists, WordList};
use crate::room::{Effect, Millis, Room, Table};
use crate::translate::translator::{Activity, Translator};

pub use part::{IntoParts, Part};
pub use settings::{Pane, Picture, Place, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub settings: Settings,
    pub translator: Translator,
    pub chess: Chess,
    pub collection: Collection,
    pub lists: Lists,
    pub room: Room,
}

impl Work {
    /// Puts `part` in its place, changes nothing else, and returns what it displaced.
    pub fn put(&mut self, part: Part, now: Millis) -> Vec<Part> {
        use std::mem::replace;
        match part {
            Part::Text(draft) => Vec::from_iter(self.translator.open(draft).map(Part::Text)),
            Part::Game(mut game) => {
                game.place = game.place.filter(|_| self.collection.is_source_of(&game));
                Vec::from_iter(self.chess.replace_game(*game).map(Part::from))
            }
            Part::FreeBoard(board) => {
                self.chess.show(BoardKind::Free);
                replace(&mut self.chess.free_board, board).into_parts()
            }
            Part::Collection(games) => {
                let game = &mut self.chess.game;
                game.place = game.place.filter(|_| games.is_source_of(game));
                replace(&mut self.collection, games).into_parts()
            }
            Part::Session(session) => {
                turn_to(session.table, &mut self.translator, &mut self.chess);
                let effects = self.room.begin(*session, now).into_iter();
                effects.flat_map(Effect::into_parts).collect()
            }
            Part::Scores(scores) => {
                let old = self.room.scores();
                self.room.set_scores(scores);
                Vec::from_iter(old.is_work().then_some(Part::Scores(old)))
            }
            Part::List(id, list) => {
                let old = self.lists.insert(id.clone(), list.clone());
                Vec::from_iter(
                    old.filter(|old| *old != list)
                        .map(|old| Part::List(id, old)),
                )
            }
            Part::Settings(settings) => replace(&mut self.settings, settings).into_parts(),
            Part::Everything { work, lists_added } => vec![self.restore(*work, &lists_added)],
        }
    }

    /// Takes the games and settings of `other`, and adds its lists to those here.
    /// Returns everything as it was.
    pub fn restore(&mut self, mut other: Self, lists_to_drop: &[String]) -> Part {
        let incoming = std::mem::replace(&mut other.lists, self.lists.clone());
        other.lists.retain(|id, _| !lists_to_drop.contains(id));
        let mut lists_added = Vec::new();
        for (id, list) in incoming {
            let place = other.place_for(&id, &list);
            let sessions = other.room.sessions.values_mut();
            let sources = sessions.map(|session| &mut session.plan.source);
            for chosen in sources.chain([&mut other.translator.list]) {
                if *chosen == id {
                    chosen.clone_from(&place);
                }
            }
            if !other.lists.contains_key(&place) {
                let name = other.unused_name(&list.name);
                other.lists.insert(place.clone(), WordList { name, ..list });
                lists_added.push(place);
            }
        }
        let work = Box::new(std::mem::replace(self, other));
        Part::Everything { work, lists_added }
    }

    /// Where both sides have changed a list, both versions are kept.
    fn place_for(&self, id: &str, list: &WordList) -> String {
        let differs =
            |other: &WordList| other.entries != list.entries || other.language != list.language;
        let mut place = id.to_owned();
        while self.lists.get(&place).is_some_and(differs) {
            place.push('+');
        }
        place
    }

    fn unused_name(&self, name: &str) -> String {
        let numbered = (2..).map(|number: usize| format!("{name} ({number})"));
        let mut names = std::iter::once(name.to_owned()).chain(numbered);
        let is_unused = |name: &String| self.lists.values().all(|list| list.name != *name);
        names.find(is_unused).unwrap_or_default()
    }
}

/// Makes the pane that has `table` show it.
pub fn turn_to(table: Table, translator: &mut Translator, chess: &mut Chess) {
    let Translator {
        draft, activity, ..
    } = translator;
    match table {
        Table::Challenge(game) => (*activity, draft.game) = (Activity::Challenge, game),
        Table::Practice(game, mode) => {
            (*activity, draft.game, draft.mode) = (Activity::Practise, game, mode);
        }
        Table::Lesson(game) => (*activity, draft.game) = (Activity::Learn, game),
        Table::Puzzles => chess.is_practising = true,
        _ => {}
    }
}
