//! What each save is called.

pub const SETTINGS: &str = "settings";
pub const PLACE: &str = "place";
pub const TRANSLATOR: &str = "translator";
pub const CHESS: &str = "chess";
pub const COLLECTION: &str = "collection";
pub const ROOM: &str = "room";

// An id follows each of these.
pub const LIST: &str = "list.";
/// A list as it is in the editor, with changes that have not been saved to it.
pub const DRAFT: &str = "draft.";
pub const CLASS: &str = "class.";
/// A year has hundreds, so they are read only when they are asked for.
pub const REPORT: &str = "report.";
pub const REPLACED: &str = "replaced.";

/// The name of a save that could not be read follows this, and then a `+` for each earlier one.
pub const SET_ASIDE: &str = "set-aside.";

/// A name's kind, and the id that follows it, if any.
pub fn split(name: &str) -> (&str, &str) {
    name.split_at(name.find('.').map_or(name.len(), |dot| dot + 1))
}
