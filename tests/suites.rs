//! Public test suites and the held-out books, read in place from `PARLOUR_DATA`.

use std::path::Path;

use parlour::chess::import::as_games;
use parlour::chess::pgn::games;
use parlour::chess::position::Position;
use parlour::chess::puzzle::{Grade, Puzzle, difficulty};
use parlour::chess::tree::ROOT;
use parlour::translate::pig_latin::{Decoder, Style, Styling, decode_in, encode_in};
use parlour::translate::words::words;
use parlour::translate::{Game, Mode, translate};
use serde_json::Value;

fn read(name: &str) -> String {
    let path =
        Path::new(&std::env::var("PARLOUR_DATA").unwrap_or("../shared/data".into())).join(name);
    std::fs::read_to_string(&path).unwrap_or_else(|cause| panic!("{}: {cause}", path.display()))
}

#[test]
fn exercism_pig_latin() {
    let suite: Value = serde_json::from_str(&read("pig-latin/canonical-data.json")).unwrap();
    let groups = suite["cases"].as_array().unwrap().iter();
    let cases: Vec<&Value> = groups
        .flat_map(|group| group["cases"].as_array().unwrap())
        .collect();
    assert_eq!(cases.len(), 23);
    for case in cases {
        let phrase = case["input"]["phrase"].as_str().unwrap();
        assert_eq!(
            translate(Game::PigLatin, Mode::Encode, phrase).unwrap(),
            case["expected"]
        );
    }
}

const HELD_OUT: &str = include_str!("../tools/build_model/held_out.txt");

/// The default style is taken as read, and any other has to be found.
fn styling(style: Style) -> Styling {
    match style == Style::default() {
        true => Styling::default(),
        false => Styling::Auto,
    }
}

#[test]
fn held_out_books_come_back_in_every_style() {
    for name in HELD_OUT.lines() {
        let book = read(&format!("corpus/{name}"));
        for style in Style::all() {
            let least = if style == Style::default() {
                99.4
            } else {
                98.0
            };
            let decoded = decode_in(styling(style), &encode_in(style, &book));
            let pairs = words(&book).zip(words(&decoded));
            let right = pairs
                .filter(|(a, b)| book[a.clone()] == decoded[b.clone()])
                .count();
            let percent = 100.0 * right as f64 / words(&book).count() as f64;
            println!("{name}, {style:?}: {percent:.2}%");
            assert!(percent >= least);
        }
    }
}

#[derive(Default)]
struct Tally {
    words: usize,
    dotted: usize,
}

impl Tally {
    fn percent_dotted(&self) -> f64 {
        100.0 * self.dotted as f64 / self.words as f64
    }
}

#[test]
fn the_wrong_words_of_held_out_books_are_dotted_and_few_right_ones() {
    let book = String::from_iter(HELD_OUT.lines().map(|name| read(&format!("corpus/{name}"))));
    for style in Style::all() {
        let (mut wrong, mut right) = (Tally::default(), Tally::default());
        let (coded, mut meant) = (encode_in(style, &book), words(&book));
        let mut decoder = Decoder::default();
        let dialect = decoder.dialect(styling(style), &coded);
        decoder.decode_each(&coded, &dialect, &mut |word| {
            let is_right = word.reading == meant.next().map(|place| &book[place]);
            let tally = if is_right { &mut right } else { &mut wrong };
            tally.words += 1;
            tally.dotted += usize::from(word.is_doubtful);
        });
        let (caught, needless) = (wrong.percent_dotted(), right.percent_dotted());
        println!(
            "{style:?}: {caught:.1}% of {} wrong words, {needless:.1}% of right ones",
            wrong.words
        );
        // A handful of wrong words is too few for a share to mean anything.
        assert!(caught >= 88.0 || wrong.words < 50);
        assert!(needless <= 8.0);
    }
}

fn perft(position: &Position, depth: usize) -> usize {
    let moves = position.legal_moves();
    match depth {
        1 => moves.len(),
        _ => moves
            .iter()
            .map(|&it| perft(&position.after(it), depth - 1))
            .sum(),
    }
}

#[test]
fn perft_to_depth_4() {
    let suite = read("perft/perftsuite.epd");
    assert_eq!(suite.lines().count(), 126);
    for line in suite.lines() {
        let mut fields = line.split(';');
        let fen = fields.next().unwrap();
        let position = Position::from_diagram(&fen.parse().unwrap()).unwrap();
        for field in fields {
            let (depth, count) = field
                .trim()
                .trim_start_matches('D')
                .split_once(' ')
                .unwrap();
            if let depth @ 1..=4 = depth.parse().unwrap() {
                assert_eq!(
                    perft(&position, depth).to_string(),
                    count,
                    "{fen} at depth {depth}"
                );
            }
        }
    }
}

#[test]
fn pgn_files_replay_and_export() {
    let mut expected: serde_json::Map<String, Value> =
        serde_json::from_str(&read("pgn/expected.json")).unwrap();
    assert_eq!(expected.len(), 8);
    // This file's lines end in "<br />", so python-chess saw no moves in it. These figures are
    // what chess.js gives once the breaks are real.
    expected["chess.js/0.pgn"] =
        serde_json::json!([{"plies": 77, "fen": "8/8/8/4Q3/2P1R1k1/8/5PKP/8 b - - 4 39"}]);
    for (name, expected) in expected {
        let replayed = games(&read(&format!("pgn/{name}")))
            .map(|record| {
                let record = record
                    .whole()
                    .unwrap_or_else(|error| panic!("{name}: {error}"));
                let exported = record.to_string();
                let again = Vec::from_iter(games(&exported).map(|it| it.whole().unwrap().tree));
                assert_eq!(again, std::slice::from_ref(&record.tree));
                let fen = record.final_position().diagram().to_string();
                serde_json::json!({"plies": record.tree.line_after(ROOT).count(), "fen": fen})
            })
            .collect::<Value>();
        assert_eq!(replayed, expected, "{name}");
    }
}

/// Each with its rating. The solver's first move is the second in its row.
fn lichess_puzzles() -> Vec<(Puzzle, f64)> {
    let table = read("puzzles/lichess.csv");
    let records =
        Vec::from_iter(games(&as_games(&table).unwrap()).map(|game| game.whole().unwrap()));
    assert_eq!(records.len(), 1000);
    let rows = table.lines().skip(1).zip(records);
    Vec::from_iter(rows.map(|(row, record)| {
        let puzzle = Puzzle::of(&record).unwrap();
        let moves = row.rsplit(',').next().unwrap().split(' ').skip(1);
        assert!(
            moves.eq(puzzle.solution.iter().map(ToString::to_string)),
            "{row}"
        );
        (puzzle, record.tag("Rating").unwrap().parse().unwrap())
    }))
}

#[test]
fn lichess_puzzles_as_bare_pgn_are_solved_by_the_second_side() {
    let table = read("puzzles/lichess.csv");
    let is_right = |(row, (puzzle, _)): &(&str, (Puzzle, f64))| {
        let cells = Vec::from_iter(row.split(','));
        let bare = format!("[FEN \"{}\"]\n{} *", cells[3], cells[4]);
        Puzzle::of(&games(&bare).next().unwrap().record)
            .unwrap()
            .start
            == puzzle.start
    };
    let right = table
        .lines()
        .skip(1)
        .zip(lichess_puzzles())
        .filter(is_right)
        .count();
    println!("{right} of 1000");
    assert!(right >= 970);
}

/// The weights of `difficulty` were chosen on the other rows.
#[test]
fn levels_follow_the_ratings_of_lichess() {
    let held_out = lichess_puzzles().into_iter().skip(1).step_by(2);
    let (measured, ratings): (Vec<f64>, Vec<f64>) = held_out
        .map(|(puzzle, rating)| (difficulty(&puzzle) as f64, rating))
        .unzip();
    let ranks = |values: &[f64]| {
        let count = |fits: &dyn Fn(&&f64) -> bool| values.iter().filter(fits).count() as f64;
        let centred = |value: &f64| count(&|other| *other < value) - count(&|other| *other > value);
        Vec::from_iter(values.iter().map(centred))
    };
    let dot = |left: &[f64], right: &[f64]| {
        left.iter()
            .zip(right)
            .map(|(left, right)| left * right)
            .sum::<f64>()
    };
    let (left, right) = (ranks(&measured), ranks(&ratings));
    let spearman = dot(&left, &right) / (dot(&left, &left) * dot(&right, &right)).sqrt();
    let medians = Grade::ALL.map(|grade| {
        let at_grade = measured
            .iter()
            .zip(&ratings)
            .filter(|(measured, _)| Grade::of(**measured as usize) == grade);
        let mut ratings = Vec::from_iter(at_grade.map(|(_, rating)| *rating as u32));
        ratings.sort_unstable();
        (ratings[ratings.len() / 2], ratings.len())
    });
    println!("Spearman {spearman:.2}; each level's median rating and count: {medians:?}");
    assert!(spearman > 0.45 && medians.is_sorted());
}
