use crate::chess::play::NamedGame;
use crate::save::envelope::Stored;
use crate::save::shapes::v3;
use crate::work::replaced::Replaced;
use crate::work::{Pane, Part, Picture, Place, Settings, Work};

mirror!(struct Settings: language, high_contrast, text_size, has_sounds, miss_limit, picture);
mirror!(enum Picture: Snowman, Gallows);
mirror!(struct Place: pane, page, word, knows_of_clearing, has_new_results);
mirror!(struct Work: settings, translator, chess, collection, lists, room);
mirror!(struct Replaced: time, part);

impl Stored for Pane {
    type Shape = String;

    fn to_shape(&self) -> String {
        self.name()
    }

    fn from_shape(name: String) -> Option<Self> {
        Self::from_name(&name)
    }
}

impl Stored for Part {
    type Shape = v3::Part;

    fn to_shape(&self) -> Self::Shape {
        match self {
            Self::Text(draft) => v3::Part::Text(draft.to_shape()),
            Self::Game(game) => v3::Part::Game(game.to_shape()),
            Self::FreeBoard(board) => v3::Part::FreeBoard(board.to_shape()),
            Self::Collection(games) => v3::Part::Collection(games.to_shape()),
            Self::Session(session) => v3::Part::Session(session.to_shape()),
            Self::Scores(party) => v3::Part::Scores(party.to_shape()),
            Self::Settings(settings) => v3::Part::Settings(settings.to_shape()),
            Self::List(id, list) => v3::Part::List(id.clone(), list.to_shape()),
            Self::Everything { work, lists_added } => {
                v3::Part::Everything(Box::new(work.to_shape()), lists_added.clone())
            }
        }
    }

    fn from_shape(shape: Self::Shape) -> Option<Self> {
        Some(match shape {
            v3::Part::Text(draft) => Self::Text(Stored::from_shape(draft)?),
            v3::Part::Game(game) => NamedGame::from_shape(game)?.into(),
            v3::Part::FreeBoard(board) => Self::FreeBoard(Stored::from_shape(board)?),
            v3::Part::Collection(games) => Self::Collection(Stored::from_shape(games)?),
            v3::Part::Session(session) => Self::Session(Box::new(Stored::from_shape(session)?)),
            v3::Part::Scores(party) => Self::Scores(Stored::from_shape(party)?),
            v3::Part::Settings(settings) => Self::Settings(Stored::from_shape(settings)?),
            v3::Part::List(id, list) => Self::List(id, Stored::from_shape(list)?),
            v3::Part::Everything(work, lists_added) => Self::Everything {
                work: Box::new(Work::from_shape(*work)?),
                lists_added,
            },
        })
    }
}
