use crate::chess::play::NamedGame;
use crate::save::envelope::Stored;
use crate::save::v2;
use crate::work::replaced::Replaced;
use crate::work::{Pane, Place, Settings, Thing, Work};

impl Stored for Settings {
    type Shape = v2::Settings;

    fn to_shape(&self) -> Self::Shape {
        v2::Settings {
            language: self.language.clone(),
            high_contrast: self.high_contrast,
            text_size: self.text_size,
            has_sounds: self.has_sounds,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            language: shape.language,
            high_contrast: shape.high_contrast,
            text_size: shape.text_size,
            has_sounds: shape.has_sounds,
        })
    }
}

impl Stored for Pane {
    type Shape = v2::Pane;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Translator => v2::Pane::Translator,
            Self::Chess => v2::Pane::Chess,
            Self::Hangman => v2::Pane::Hangman,
            Self::Match => v2::Pane::Match,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Pane::Translator => Self::Translator,
            v2::Pane::Chess => Self::Chess,
            v2::Pane::Hangman => Self::Hangman,
            v2::Pane::Match => Self::Match,
        })
    }
}

impl Stored for Place {
    type Shape = v2::Place;

    fn to_shape(&self) -> Self::Shape {
        v2::Place {
            pane: self.pane.to_shape(),
            page: self.page,
            word: self.word,
            is_screen_open: self.is_screen_open,
            knows_of_clearing: self.knows_of_clearing,
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            pane: Stored::from_shape(shape.pane)?,
            page: shape.page,
            word: shape.word,
            is_screen_open: shape.is_screen_open,
            knows_of_clearing: shape.knows_of_clearing,
        })
    }
}

impl Stored for Work {
    type Shape = v2::Work;

    fn to_shape(&self) -> Self::Shape {
        v2::Work {
            settings: self.settings.to_shape(),
            translator: self.translator.to_shape(),
            chess: self.chess.to_shape(),
            collection: self.collection.to_shape(),
            hangman: self.hangman.to_shape(),
            lists: self.lists.to_shape(),
            party: self.party.to_shape(),
            current_match: self.current_match.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            settings: Stored::from_shape(shape.settings)?,
            translator: Stored::from_shape(shape.translator)?,
            chess: Stored::from_shape(shape.chess)?,
            collection: Stored::from_shape(shape.collection)?,
            hangman: Stored::from_shape(shape.hangman)?,
            lists: Stored::from_shape(shape.lists)?,
            party: Stored::from_shape(shape.party)?,
            current_match: Stored::from_shape(shape.current_match)?,
        })
    }
}

impl Stored for Replaced {
    type Shape = v2::Replaced;

    fn to_shape(&self) -> Self::Shape {
        v2::Replaced {
            time: self.time,
            thing: self.thing.to_shape(),
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(Self {
            time: shape.time,
            thing: Stored::from_shape(shape.thing)?,
        })
    }
}

impl Stored for Thing {
    type Shape = v2::Thing;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Text(it) => v2::Thing::Text(it.to_shape()),
            Self::Challenge(it) => v2::Thing::Challenge(it.to_shape()),
            Self::Game(it) => v2::Thing::Game(it.to_shape()),
            Self::FreeBoard(it) => v2::Thing::FreeBoard(it.to_shape()),
            Self::Collection(it) => v2::Thing::Collection(it.to_shape()),
            Self::Round(it) => v2::Thing::Round(it.to_shape()),
            Self::Match(it) => v2::Thing::Match(it.to_shape()),
            Self::Scores(it) => v2::Thing::Scores(it.to_shape()),
            Self::Settings(it) => v2::Thing::Settings(it.to_shape()),
            Self::List(id, list) => v2::Thing::List(id.clone(), list.to_shape()),
            Self::Everything { work, lists_added } => {
                v2::Thing::Everything(Box::new(work.to_shape()), lists_added.clone())
            }
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v2::Thing::Text(it) => Self::Text(Stored::from_shape(it)?),
            v2::Thing::Challenge(it) => Self::Challenge(Stored::from_shape(it)?),
            v2::Thing::Game(it) => NamedGame::from_shape(it)?.into(),
            v2::Thing::FreeBoard(it) => Self::FreeBoard(Stored::from_shape(it)?),
            v2::Thing::Collection(it) => Self::Collection(Stored::from_shape(it)?),
            v2::Thing::Round(it) => Self::Round(Stored::from_shape(it)?),
            v2::Thing::Match(it) => Self::Match(Stored::from_shape(it)?),
            v2::Thing::Scores(it) => Self::Scores(Stored::from_shape(it)?),
            v2::Thing::Settings(it) => Self::Settings(Stored::from_shape(it)?),
            v2::Thing::List(id, list) => Self::List(id, Stored::from_shape(list)?),
            v2::Thing::Everything(work, lists_added) => Self::Everything {
                work: Box::new(Work::from_shape(*work)?),
                lists_added,
            },
        })
    }
}
