//! The shapes of version 3.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use super::v2::{
    Action, ChessGame, Clock, Collection, Countdown, Declared, Draft, Entry, FreeBoard, List, Name,
    Origin, Pane, Picture, Puzzle, Study, Style, Word,
};

/// It reads version 2's too.
#[derive(Serialize, Deserialize)]
pub struct Place {
    pub pane: Pane,
    pub page: usize,
    pub word: Option<usize>,
    #[serde(default)]
    pub knows_of_clearing: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Settings {
    pub language: Option<String>,
    pub high_contrast: bool,
    pub text_size: usize,
    pub has_sounds: bool,
    pub miss_limit: usize,
    pub picture: Picture,
}

#[derive(Serialize, Deserialize)]
pub struct Translator {
    pub draft: Draft,
    pub style: Style,
    pub activity: Activity,
    pub slide: usize,
    pub list: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Translate,
    Learn,
    Practise,
    Challenge,
}

#[derive(Serialize, Deserialize)]
pub struct Chess {
    pub game: ChessGame,
    pub free_board: FreeBoard,
    pub is_free: bool,
    pub is_practising: bool,
    pub is_flipped: bool,
    pub labels_every_square: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Room {
    pub party: Party,
    pub sessions: Vec<Session>,
    /// Right and asked, by each question's key.
    pub history: BTreeMap<String, (u32, u32)>,
    pub gathering: Option<Gathering>,
}

#[derive(Serialize, Deserialize)]
pub struct Gathering {
    pub code: String,
    pub secret: String,
    pub address: String,
    pub first_id: usize,
    pub guests: Vec<Guest>,
    pub is_locked: bool,
    pub is_in_lobby: bool,
    pub plan: Plan,
    pub teams: Party,
    pub last_used: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Guest {
    pub token: String,
    pub serial: u64,
    pub standing: Standing,
    pub name: String,
    pub team: Option<usize>,
    pub word: Option<Submission>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    AtTheDoor,
    Playing,
    Held,
    Removed,
    Claiming(usize),
    Screen,
    Pairing,
    Remote,
}

#[derive(Serialize, Deserialize)]
pub struct Submission {
    pub text: String,
    pub is_held: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Party {
    pub seats: Vec<Seat>,
    pub clock: Option<Clock>,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    pub color: usize,
    pub is_playing: bool,
    pub points: i32,
}

#[derive(Serialize, Deserialize)]
pub struct Session {
    pub table: Table,
    pub id: u32,
    pub plan: Plan,
    pub party: Option<Party>,
    pub players: Option<BTreeMap<usize, String>>,
    pub rounds: Vec<Round>,
    pub index: usize,
    pub turn: usize,
    /// Each with the turn before it.
    pub strides: Vec<(Stride, usize)>,
}

/// A language game and a mode are named as in the JSON contract.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Table {
    Match,
    Hangman,
    Challenge(String),
    Practice(String, String),
    Puzzles,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stride {
    InRound,
    Moved(usize),
    Inserted(usize),
}

#[derive(Serialize, Deserialize)]
pub struct Plan {
    pub source: String,
    pub category: String,
    pub language: String,
    /// "hangman", "pig-latin", "gibberish" or "puzzle".
    pub subjects: Vec<String>,
    pub rounds_each: usize,
    pub way: Option<Way>,
    pub doubles_last: bool,
    pub format: Format,
    pub rewards_speed: bool,
    pub level: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    Quiz,
    Stump,
    Vote,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    InTurns,
    AllAtOnce,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    pub question: Question,
    pub way: Way,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub author: Option<usize>,
    /// Each with its team or its player, and whether it was on that player's device.
    pub events: Vec<(Event, Option<usize>, bool)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Question {
    /// With its hint and its miss limit.
    Hangman(Word, String, usize),
    /// With its language game, its style, and the mode that it is practised in.
    Phrase(String, String, Style, Option<String>),
    Puzzle(Puzzle),
    /// Its place in its course, and its squares.
    Naming(usize, Vec<String>),
    /// Its place in its course, the piece, its square, and the stars.
    Stars(usize, String, String, Vec<String>),
    /// The game so far, and the computer's level.
    Vote(String, u8),
}

/// Moves are written as "e2e4".
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Pass(usize),
    Reveal,
    Mark(Option<usize>, bool),
    Accept(String),
    Restart,

    Attend(Option<usize>),
    Leave,

    Letter(String),
    Word(String),
    WordHint,
    Uncover(u32),

    Typed(String),

    Try(String),
    MoveHint,
    Reply,
    Refute(String),
    TakeBack,
    Adopt(String),

    Name(String),
    GoTo(String),

    Vote(String),
    ComputersMove(String),
}

#[derive(Serialize, Deserialize)]
pub struct Work {
    pub settings: Settings,
    pub translator: Translator,
    pub chess: Chess,
    pub collection: Collection,
    pub lists: BTreeMap<String, List>,
    pub room: Room,
}

#[derive(Serialize, Deserialize)]
pub struct Replaced {
    pub time: u64,
    pub part: Part,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Text(Draft),
    Game(ChessGame),
    FreeBoard(FreeBoard),
    Collection(Collection),
    Session(Session),
    Scores(Party),
    List(String, List),
    Settings(Settings),
    /// With the ids of the lists that a restore added.
    Everything(Box<Work>, Vec<String>),
}

#[derive(Serialize, Deserialize)]
pub struct Backup {
    pub work: Work,
    pub replaced: BTreeMap<String, Replaced>,
    pub set_aside: BTreeMap<String, String>,
}
