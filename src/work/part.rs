//! The parts of the work that can be replaced, and brought back, by themselves.

use super::{Pane, Settings, Work};
use crate::chess::collection::Collection;
use crate::chess::free_board::FreeBoard;
use crate::chess::move_list::main_line;
use crate::chess::play::{Chess, NamedGame};
use crate::lists::WordList;
use crate::room::{Effect, Party, Room, Session};
use crate::translate::translator::{Draft, Translator};

const BEGINNING_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Text(Draft),
    Game(Box<NamedGame>),
    FreeBoard(FreeBoard),
    Collection(Collection),
    Session(Box<Session>),
    Scores(Party),
    List(String, WordList),
    Settings(Settings),
    /// All that there was before a restore, and the ids of the lists that the restore brought.
    Everything {
        work: Box<Work>,
        lists_added: Vec<String>,
    },
}

impl Part {
    /// How it begins, unless that is a secret.
    pub fn beginning(&self) -> Option<String> {
        let whole = match self {
            Self::Text(draft) => draft.text.trim_start(),
            Self::Game(game) => &match main_line(game.study.record()) {
                moves if moves.is_empty() => game.study.position().diagram().to_string(),
                moves => moves,
            },
            Self::Collection(collection) => &collection.games.first()?.title,
            Self::Scores(party) => &scores(party, &party.totals(std::iter::empty())),
            Self::Session(session) => {
                let party = session.party.as_ref()?;
                &scores(party, &party.totals(session.points()))
            }
            Self::List(_, list) => &list.name,
            Self::FreeBoard(_) | Self::Settings(_) | Self::Everything { .. } => return None,
        };
        let mut chars = whole.chars();
        let start: String = chars.by_ref().take(BEGINNING_CHARS).collect();
        Some(start + chars.next().map_or("", |_| "…"))
    }

    /// See [`Room::forget`].
    pub fn forget(&mut self, class: &str, pupils: &[String]) {
        match self {
            Self::Session(session) => session.forget(class, pupils),
            Self::Scores(party) => party.forget(pupils),
            Self::Everything { work, .. } => work.room.forget(class, pupils),
            _ => {}
        }
    }

    /// Where it is seen once it is back.
    pub fn pane(&self) -> Option<Pane> {
        match self {
            Self::Text(_) => Some(Pane::Translator),
            Self::Game(_) | Self::FreeBoard(_) | Self::Collection(_) => Some(Pane::Chess),
            Self::Session(session) => Some(Pane::of(session.table)),
            Self::Scores(_) | Self::List(..) | Self::Settings(_) | Self::Everything { .. } => None,
        }
    }
}

fn scores(party: &Party, totals: &[i32]) -> String {
    let score = |seat: usize| format!("{} {}", party.seats[seat].name, totals[seat]);
    Vec::from_iter(party.playing().into_iter().map(score)).join(" · ")
}

impl From<NamedGame> for Part {
    fn from(game: NamedGame) -> Self {
        Self::Game(Box::new(game))
    }
}

/// Something with work in it, which may have to give way to another as a whole.
pub trait IntoParts {
    /// Leaves out whatever nobody has touched.
    fn into_parts(self) -> Vec<Part>;
}

impl IntoParts for Translator {
    fn into_parts(self) -> Vec<Part> {
        Vec::from_iter((!self.draft.is_blank()).then_some(Part::Text(self.draft)))
    }
}

impl IntoParts for Chess {
    fn into_parts(self) -> Vec<Part> {
        let mut parts = self.free_board.into_parts();
        parts.extend(self.game.is_work().then(|| self.game.into()));
        parts
    }
}

impl IntoParts for FreeBoard {
    fn into_parts(self) -> Vec<Part> {
        Vec::from_iter(self.can_undo().then_some(Part::FreeBoard(self)))
    }
}

impl IntoParts for Collection {
    fn into_parts(self) -> Vec<Part> {
        Vec::from_iter((!self.games.is_empty()).then_some(Part::Collection(self)))
    }
}

impl IntoParts for Room {
    fn into_parts(self) -> Vec<Part> {
        let scores = Some(self.scores()).filter(Party::is_work).map(Part::Scores);
        let sessions = self.sessions.into_values().filter(Session::is_work);
        let sessions = sessions.map(|session| Part::Session(Box::new(session)));
        sessions.chain(scores).collect()
    }
}

impl IntoParts for Settings {
    fn into_parts(self) -> Vec<Part> {
        Vec::from_iter((self != Self::default()).then_some(Part::Settings(self)))
    }
}

impl IntoParts for Effect {
    fn into_parts(self) -> Vec<Part> {
        match self {
            Self::PutAway(session) => vec![Part::Session(session)],
            Self::ScoresCleared(scores) => vec![Part::Scores(scores)],
            Self::Cue(_) | Self::MovedOn => Vec::new(),
        }
    }
}
