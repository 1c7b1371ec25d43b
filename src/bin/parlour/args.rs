//! The commands and their flags. The doc comments are the `--help` text.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use parlour::chess::puzzle::FirstMove;
use parlour::lists::grid::Role;
use parlour::text::Alphabet;
use parlour::text::encoding::Encoding;
use parlour::translate::Mode;
use parlour::translate::pig_latin::{Ending, Styling};

const EXAMPLES: &str = "\
Examples:
  parlour pig-latin 'Hello, World!'
  parlour gibberish --mode decode < message.txt
  echo '{\"text\": \"pig\"}' | parlour pig-latin --json
  parlour chess message John Doe a1
  parlour chess replay games.pgn
  parlour hangman serve 'ice cream' --port 4000
  parlour hangman list spelling.csv";

/// Games for a room: Pig Latin, Gibberish, chess and hangman
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Verb,
}

#[derive(Subcommand)]
pub enum Verb {
    /// Serve the app to the local network, so that phones and tablets can join in
    ///
    /// The first line printed is the host's address. It holds the key that opens rooms, so keep it
    /// to yourself.
    #[cfg(feature = "host")]
    #[command(
        after_help = "Examples:\n  parlour host\n  parlour host --host 127.0.0.1 --no-open --public-url https://games.school.example/"
    )]
    Host(Host),
    /// Encode or decode Pig Latin (pig <-> igpay)
    #[command(
        after_help = "Examples:\n  parlour pig-latin --ending way --hyphen 'Eat an apple, pig!'\n  parlour pig-latin --mode decode --ending auto < message.txt"
    )]
    PigLatin(PigLatin),
    /// Encode or decode Gibberish (cat <-> cidat)
    #[command(
        after_help = "Examples:\n  parlour gibberish 'Hello, friends'\n  parlour gibberish --mode decode < message.txt"
    )]
    Gibberish(Translate),
    /// Announce a move, replay or export games, print puzzles, or play as an engine
    #[command(subcommand)]
    #[command(after_help = "Example:\n  parlour chess message John Doe a1")]
    Chess(ChessCommand),
    /// Serve a game over TCP, or check a word list
    #[command(subcommand)]
    #[command(after_help = "Example:\n  parlour hangman list spelling.csv")]
    Hangman(HangmanCommand),
    /// Print a script that makes a shell complete these commands and their flags
    #[command(after_help = "Example:\n  parlour completions bash > parlour.bash")]
    Completions {
        /// The shell that will read it
        shell: Shell,
    },
    /// Print Parlour's licence, and the credits and licences of the work inside it
    #[command(after_help = "Example:\n  parlour notices > notices.md")]
    Notices,
}

#[cfg(feature = "host")]
#[derive(Args)]
pub struct Host {
    /// The IP address to listen on
    #[arg(long, default_value = "0.0.0.0", value_name = "ADDR", value_parser = crate::host::ip_address)]
    pub host: std::net::IpAddr,
    /// The port to listen on; 0 takes any free one. A browser keeps its saves by port
    #[arg(long, default_value_t = 7275, value_name = "N")]
    pub port: u16,
    /// Do not open the browser
    #[arg(long)]
    pub no_open: bool,
    /// The address that everyone uses, when a proxy stands in front
    #[arg(long, value_name = "URL", value_parser = crate::host::public_url)]
    pub public_url: Option<String>,
    /// The folder of a built app, such as dist [default: the app inside, if there is one]
    #[arg(long, value_name = "DIR")]
    pub app: Option<PathBuf>,
}

#[derive(Args)]
pub struct Translate {
    /// The text. Without it, stdin is filtered and nothing is added
    pub text: Option<String>,
    /// The direction, which is never guessed
    #[arg(long, default_value = "encode", value_parser = mode())]
    pub mode: Mode,
    /// Read {"text": ..., "mode": ...} objects from stdin, and answer each on a line
    #[arg(long, conflicts_with = "text")]
    pub json: bool,
    /// How to read input that is not UTF-8, such as windows-1254 or utf-16le [default: guessed]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Args)]
pub struct PigLatin {
    #[command(flatten)]
    pub translate: Translate,
    /// What a word that starts with a vowel gains. Decoding takes "auto", which reads the style from the text
    #[arg(long, default_value = "ay", value_parser = ending())]
    ending: String,
    /// Set the moved letters and the ending apart: ig-pay
    #[arg(long)]
    hyphen: bool,
}

impl PigLatin {
    pub fn styling(&self) -> Styling {
        Styling::named(&self.ending, self.hyphen).unwrap_or_default()
    }
}

#[derive(Subcommand)]
pub enum ChessCommand {
    /// Print the message for a move, such as "JOOE moved to A1"
    #[command(after_help = "Example:\n  parlour chess message John Doe a1")]
    Message {
        /// The player's first name
        first: String,
        /// The player's last name
        last: String,
        /// The square moved to, A1 to H8
        square: String,
    },
    /// Print the final FEN of each game or puzzle in a file, a line each
    #[command(after_help = "Example:\n  parlour chess replay games.pgn")]
    Replay(Source),
    /// Print each game of a PGN, FEN or EPD file in PGN's export format
    #[command(after_help = "Example:\n  parlour chess export games.pgn > tidy.pgn")]
    Export(Source),
    /// Print puzzles as PGN, each from the solver's position, with other right moves as variations
    #[command(after_help = "Example:\n  parlour chess puzzles lichess.csv > puzzles.pgn")]
    #[command(mut_arg("file", |file| file.help("PGN, EPD, Lichess's CSV or plain text; - is stdin [default: the built-in puzzles]")))]
    Puzzles(Puzzles),
    /// Play as an engine that speaks UCI, with the options Level (1 to 6) and Seed
    #[command(after_help = "Example:\n  parlour chess uci < commands.txt")]
    Uci,
}

#[derive(Subcommand)]
pub enum HangmanCommand {
    /// Serve one game over TCP, and print the port as the first line
    ///
    /// Clients send lines: STATUS, GUESS x or SHUTDOWN. The reply is the misses left, the mask and
    /// ongoing, win or lose. The server exits when the game ends.
    #[command(after_help = "Example:\n  parlour hangman serve 'ice cream' --port 4000")]
    Serve(Serve),
    /// Print a word list as it is understood: word, hint and category, separated by tabs
    #[command(after_help = "Example:\n  parlour hangman list spelling.csv --columns word,hint")]
    List(List),
}

#[derive(Args)]
pub struct Source {
    /// The file to read [default: stdin]
    pub file: Option<PathBuf>,
    /// How to read input that is not UTF-8, such as windows-1254 or utf-16le [default: guessed]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Args)]
pub struct Puzzles {
    #[command(flatten)]
    pub source: Source,
    /// Whose move a puzzle begins with, where it does not say [default: judged from the whole file]
    #[arg(long, value_parser = first_move())]
    pub first_move: Option<FirstMove>,
}

#[derive(Args)]
pub struct Serve {
    /// The word or phrase to guess
    pub word: String,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 0)]
    pub port: u16,
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1", value_name = "ADDR")]
    pub host: String,
    /// The word's language, which decides the accents that fold [default: by its script]
    #[arg(long, value_parser = alphabet())]
    pub language: Option<Alphabet>,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub source: Source,
    /// What the first row of a list with no header is [default: detected]
    #[arg(long)]
    pub first_row: Option<FirstRow>,
    /// What the cells of a row are, in a list with no header [default: detected]
    #[arg(long)]
    pub cells: Option<CellsFlag>,
    /// The role of each column in turn, such as word,-,hint. An example is a hint with its word blanked out, and a "-" ignores its column [default: detected]
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true, value_name = "ROLES", value_parser = role())]
    pub columns: Option<Vec<Role>>,
    /// What to do with rows whose words look misread, such as markup or half a sentence [default: keep them, and ask]
    #[arg(long)]
    pub odd_rows: Option<OddRows>,
    /// The name or number of a workbook's sheet [default: the first with a list in it]
    #[arg(long)]
    pub sheet: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FirstRow {
    Title,
    Word,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum CellsFlag {
    /// Every cell is a word
    Words,
    /// A word, its hint and its category
    Columns,
    /// Each line is one word or phrase, and is not split at commas
    Lines,
    /// Spaces part one word from the next
    Spaces,
    /// Every second line is the hint of the line above
    Pairs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum OddRows {
    Keep,
    Skip,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or(
        "not an encoding that can be read; use a label of the WHATWG Encoding Standard, \
         such as windows-1252, windows-1256, koi8-r or utf-16le",
    )
}

fn first_move() -> impl TypedValueParser<Value = FirstMove> {
    PossibleValuesParser::new([FirstMove::Solver.name(), FirstMove::Opponent.name()])
        .map(|name| FirstMove::from_name(&name).unwrap_or(FirstMove::Solver))
}

fn role() -> impl TypedValueParser<Value = Role> {
    PossibleValuesParser::new(Role::ALL.map(Role::name))
        .map(|name| Role::from_name(&name).unwrap_or(Role::Ignored))
}

fn mode() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new([Mode::Encode.name(), Mode::Decode.name()])
        .map(|name| Mode::from_name(&name).unwrap_or_default())
}

fn ending() -> PossibleValuesParser {
    PossibleValuesParser::new(
        Ending::ALL
            .map(Ending::name)
            .into_iter()
            .chain([Styling::AUTO]),
    )
}

fn alphabet() -> impl TypedValueParser<Value = Alphabet> {
    PossibleValuesParser::new(Alphabet::ALL.map(Alphabet::code))
        .map(|code| Alphabet::from_code(&code).unwrap_or_default())
}
