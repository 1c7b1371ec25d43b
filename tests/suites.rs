//! Public test suites and the held-out books, read in place from `PARLOUR_DATA`.

use std::path::Path;

use parlour::chess::pgn::games;
use parlour::chess::position::Position;
use parlour::chess::tree::ROOT;
use parlour::translate::pig_latin::{Style, Styling, decode_in, encode_in};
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

#[test]
fn held_out_books_come_back_in_every_style() {
    for name in include_str!("../tools/build_model/held_out.txt").lines() {
        let book = read(&format!("corpus/{name}"));
        let others = Style::all()
            .skip(1)
            .map(|style| (style, Styling::Auto, 98.0));
        for (style, styling, least) in [(Style::default(), Styling::default(), 99.4)]
            .into_iter()
            .chain(others)
        {
            let decoded = decode_in(styling, &encode_in(style, &book));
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
