//! What each save is called.

pub const SETTINGS: &str = "settings";
pub const PLACE: &str = "place";
pub const TRANSLATOR: &str = "translator";
pub const CHESS: &str = "chess";
pub const COLLECTION: &str = "collection";
pub const HANGMAN: &str = "hangman";
pub const PARTY: &str = "party";
pub const MATCH: &str = "match";

// An id follows each of these.
pub const LIST: &str = "list.";
/// A list as it is in the editor, with changes that have not been saved to it.
pub const DRAFT: &str = "draft.";
pub const REPLACED: &str = "replaced.";
