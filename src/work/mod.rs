//! Everything that a user has made, and how a part of it is put back without losing another.

mod holder;
pub mod replaced;

use crate::chess::collection::Collection;
use crate::chess::free_board::FreeBoard;
use crate::chess::play::{BoardKind, Chess, NamedGame};
use crate::hangman::Round;
use crate::hangman::play::Hangman;
use crate::lists::{Lists, WordList};
use crate::matches::Match;
use crate::party::Party;
use crate::translate::challenge::Challenge;
use crate::translate::translator::{Draft, Translator};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// A code such as "ar". `None` follows the browser.
    pub language: Option<String>,
    pub high_contrast: bool,
    /// Steps up from the usual size.
    pub text_size: usize,
    pub has_sounds: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Pane {
    #[default]
    Translator,
    Chess,
    Hangman,
    Match,
}

/// Where the host is, for the home address to reopen and the audience's screen to follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub pane: Pane,
    /// Of a long translation.
    pub page: usize,
    /// The word of a translation whose working is shown.
    pub word: Option<usize>,
    pub is_screen_open: bool,
    /// The host has been told that this browser clears its storage.
    pub knows_of_clearing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    pub settings: Settings,
    pub translator: Translator,
    pub chess: Chess,
    pub collection: Collection,
    pub hangman: Hangman,
    pub lists: Lists,
    pub party: Party,
    pub current_match: Option<Match>,
}

/// A part of the work that can be replaced, and brought back, by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Thing {
    Text(Draft),
    Challenge(Challenge),
    Game(Box<NamedGame>),
    FreeBoard(FreeBoard),
    Collection(Collection),
    Round(Round),
    Scores(Party),
    Match(Match),
    List(String, WordList),
    Settings(Settings),
    /// All that there was before a restore, and the ids of the lists that the restore brought.
    Everything {
        work: Box<Work>,
        lists_added: Vec<String>,
    },
}

/// A save with work in it, which may have to give way to another as a whole.
pub trait Holder {
    /// Leaves out whatever nobody has touched.
    fn into_things(self) -> Vec<Thing>;
}

impl From<NamedGame> for Thing {
    fn from(game: NamedGame) -> Self {
        Self::Game(Box::new(game))
    }
}

impl Thing {
    /// Shows `draft`, which ends any challenge in front of it. A lesson only steps aside.
    pub fn displaced_by_text(translator: &mut Translator, draft: Draft) -> Vec<Self> {
        let text = translator.replace_draft(draft).map(Self::Text);
        translator.lesson.shown = None;
        let challenge = translator.challenge.take().map(Self::Challenge);
        text.into_iter().chain(challenge).collect()
    }
}

impl Work {
    /// Puts `thing` in its place, changes nothing else, and returns what it displaced.
    pub fn put(&mut self, thing: Thing) -> Vec<Thing> {
        use std::mem::replace;
        match thing {
            Thing::Text(draft) => Thing::displaced_by_text(&mut self.translator, draft),
            Thing::Challenge(challenge) => {
                let old = self.translator.replace_challenge(Some(challenge));
                old.map(Thing::Challenge).into_iter().collect()
            }
            Thing::Game(game) => Vec::from_iter(self.chess.replace_game(*game).map(Thing::from)),
            Thing::FreeBoard(board) => {
                self.chess.kind = BoardKind::Free;
                replace(&mut self.chess.free_board, board).into_things()
            }
            Thing::Collection(games) => replace(&mut self.collection, games).into_things(),
            Thing::Round(round) => Vec::from_iter(self.hangman.resume(round).map(Thing::Round)),
            Thing::Scores(party) => replace(&mut self.party, party).into_things(),
            Thing::Match(other) => self.current_match.replace(other).into_things(),
            Thing::List(id, list) => {
                let old = self.lists.insert(id.clone(), list.clone());
                Vec::from_iter(
                    old.filter(|old| *old != list)
                        .map(|old| Thing::List(id, old)),
                )
            }
            Thing::Settings(settings) => replace(&mut self.settings, settings).into_things(),
            Thing::Everything { work, lists_added } => vec![self.restore(*work, &lists_added)],
        }
    }

    /// Takes the games and settings of `other`, and adds its lists to those here.
    /// Returns everything as it was.
    pub fn restore(&mut self, mut other: Self, lists_to_drop: &[String]) -> Thing {
        let incoming = std::mem::replace(&mut other.lists, self.lists.clone());
        other.lists.retain(|id, _| !lists_to_drop.contains(id));
        let mut lists_added = Vec::new();
        for (id, list) in incoming {
            let place = other.place_for(&id, &list);
            for chosen in [&mut other.hangman.list, &mut other.translator.list] {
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
        Thing::Everything { work, lists_added }
    }

    /// Where both sides have changed a list, both versions are kept.
    fn place_for(&self, id: &str, list: &WordList) -> String {
        let differs = |it: &WordList| it.entries != list.entries || it.language != list.language;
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
