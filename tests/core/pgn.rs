use cozy_chess::Color;
use parlour::chess::ending::{Ending, Score};
use parlour::chess::import::{Import, ImportError, import};
use parlour::chess::pgn::{Cause, Line, PgnError, Ply, Record, games, readable};
use parlour::chess::position::Position;
use parlour::chess::san::{self, SanError};
use proptest::prelude::*;

use crate::{cases, seeded, soup, strings};

fn only_game(text: &str) -> Record {
    let games: Vec<_> = games(text).collect();
    assert_eq!(games.len(), 1, "{text}");
    games[0].clone().unwrap()
}

fn positions(record: &Record) -> Vec<Position> {
    record
        .start
        .through(record.line.plies.iter().map(|ply| ply.played))
}

fn main_line(record: &Record) -> String {
    let plies = record.line.plies.iter().zip(positions(record));
    let written: Vec<String> = plies
        .map(|(ply, before)| san::write(&before, ply.played))
        .collect();
    written.join(" ")
}

fn first_error(text: &str) -> PgnError {
    games(text).find_map(Result::err).unwrap()
}

/// The listed FEN cases are in prose, and are in `chess_laws`.
#[test]
fn listed_cases() {
    let mut listed = cases(include_str!("../cases/chess.json"));
    listed.retain(|case| case["format"] == "pgn");
    assert!(!listed.is_empty());
    for case in listed {
        let input = case["input"].as_str().unwrap();
        if case.get("error").is_some() {
            let error = first_error(input);
            assert_eq!(
                (error.game, error.move_number, &*error.token),
                (1, 1, "Sf3")
            );
            continue;
        }
        let records: Vec<Record> = games(input).map(Result::unwrap).collect();
        let fens: Vec<String> = records
            .iter()
            .map(|it| it.final_position().diagram().to_string())
            .collect();
        assert_eq!(
            records.iter().map(main_line).collect::<Vec<_>>(),
            strings(&case["main_lines"])
        );
        assert_eq!(fens, strings(&case["final_fens"]));
        let is_threefold = Ending::claimable(&positions(&records[0])) == Some(Ending::Threefold);
        assert_eq!(is_threefold, case["threefold"]);
    }
}

#[test]
fn one_game_in_many_spellings() {
    for text in [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0 Nf6",
        "1 e4 1... e5 2 Nf3 2…Nc6 3) Bc4 3. ... Bc5 4. o-o Nf6",
        "e4,<br>e5<br />Nf3, Nc6, Bc4, Bc5, OO, Nf6",
        "1. e2-e4 e7–e5 2. Ng1-f3 b8c6 3. Bf1c4 Bfc5 4. e1g1 N8f6",
        "1. ♙e4 ♟\u{fe0e}e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O—O ♞f6",
        "1. e4! e5?! 2. Nf3$1 Nc6 +/- 3. Bc4± Bc5 = 4. O - O!! Nf6 N ∞",
        "%escape\n1. e4 ; note {\n\n\ne5 {a ; b\n\n[%clk 0:01]} 2. Nf3\u{a0}Nc6 (2... d6 1-0) 3. Bc4 Bc5 4. 00 Nf6 * {end}\u{1a}",
        "; header\n[Event \"a \"b\" \\\\\"] [Site “c”]\n\n\n[White \"x]\"]\r1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. О-О Nf6",
    ] {
        assert_eq!(
            main_line(&only_game(text)),
            "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O Nf6",
            "{text}"
        );
    }
    for capture in ["exd6 e.p.", "exd6e.p.", "exd6ep", "ed6", "e5:d6", "e×d6"] {
        assert_eq!(
            main_line(&only_game(&format!("e4 a6 e5 d5 {capture} a5"))),
            "e4 a6 e5 d5 exd6 a5"
        );
    }
    for promotion in ["a8=Q", "a8Q+", "a8(Q)+", "a8/Q", "a7a8q", "a8=♕"] {
        assert_eq!(
            main_line(&only_game(&format!(
                "[FEN \"7k/P7/8/8/8/8/8/K7\"] {promotion}"
            ))),
            "a8=Q+"
        );
    }
}

#[test]
fn results_in_many_spellings() {
    for (spellings, score) in [
        (
            &["1-0", "1–0", "1 - 0", "1:0", "1-0.", "1-0 1-0"][..],
            Score::Win(Color::White),
        ),
        (&["0-1", "0—1", "0 - 1"], Score::Win(Color::Black)),
        (
            &["1/2-1/2", "½-½", "1/2", "½", "0.5-0.5", "1/2 – 1/2"],
            Score::Draw,
        ),
    ] {
        for spelling in spellings {
            assert_eq!(
                only_game(&format!("1. e4 {spelling}")).score,
                score,
                "{spelling}"
            );
        }
    }
}

#[test]
fn games_are_told_apart_without_results_or_tags() {
    let lines = |text| {
        games(text)
            .map(|it| main_line(&it.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(lines("1. e4 e5\n\n1. d4 d5"), ["e4 e5", "d4 d5"]);
    assert_eq!(lines("1. e4 1-0 1. d4 0-1"), ["e4", "d4"]);
    assert_eq!(
        lines("[Event \"a\"]\n[Event \"b\"]\n1. e4\n[Event \"c\"]\n1. d4"),
        ["", "e4", "d4"]
    );
}

#[test]
fn a_broken_game_is_named_and_the_others_still_load() {
    for (broken, number, token) in [
        ("1. e4 e5 2. Ke3 Nc6 *", 2, "Ke3"),
        ("1. e4 e5 (1... Cf6) *", 1, "Cf6"),
        ("1. e4 -- *", 1, "--"),
        ("1. e4 e5 2. Nf3 ) *", 2, ")"),
        ("1. e4 (1. d4 *", 1, "("),
        ("1. e4 {oops *", 1, "{oops *"),
        ("1. e4 [diagram]\n e5 *", 1, "[diagram]"),
        ("[White x]\n1. e4 *", 1, "[White x]"),
        ("[Variant \"Chess960\"]\n1. e4 *", 1, "Chess960"),
    ] {
        let text = format!("1. c4 *\n[Event \"\"]\n{broken}\n[Event \"\"]\n1. d4 {{fine}} *");
        let [first, second, third] = &games(&text).collect::<Vec<_>>()[..] else {
            panic!("{broken}")
        };
        let error = second.as_ref().unwrap_err();
        assert_eq!(
            (error.game, error.move_number, &*error.token),
            (2, number, token)
        );
        assert_eq!(
            [first, third].map(|it| main_line(it.as_ref().unwrap())),
            ["c4", "d4"]
        );
    }
    assert_eq!(first_error("1. E4").cause, SanError::NotAMove.into());
}

#[test]
fn limits_are_refused() {
    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(main_line(&only_game(&nested(100))), "e4");
    assert_eq!(first_error(&nested(101)).cause, Cause::TooDeep);
    assert_eq!(
        first_error(&"Nf3 Nf6 Ng1 Ng8 ".repeat(13_000)).cause,
        Cause::TooLong
    );
    assert_eq!(
        import(&" ".repeat(21 << 20)).err(),
        Some(ImportError::TooLarge)
    );
    assert_eq!(import(" {just a note} ").err(), Some(ImportError::Empty));
    let Ok(Import::Position(diagram)) = import("\u{feff}8/8/8/3N4/8/8/8/8\r\n") else {
        panic!("a FEN is a position")
    };
    assert_eq!(diagram.to_string(), "8/8/8/3N4/8/8/8/8 w - - 0 1");
}

#[test]
fn export_keeps_tags_comments_and_variations() {
    let text = "[White \"A \\\"B\\\"\"]\n\n{Intro} 1. e4 $1 {Best} (1. d4 d5 (1... f5)) 1... e5 2. Nf3 1-0\n";
    assert_eq!(only_game(text).to_string(), text);
    assert_eq!(
        readable(&["[%clk 0:03] Good".into(), "move [%eval 1]".into()]),
        "Good move"
    );
}

fn random_line(
    start: &Position,
    dice: &mut impl Iterator<Item = (usize, String)>,
    depth: usize,
) -> Line {
    let (mut line, mut position) = (Line::default(), start.clone());
    while let Some((roll, comment)) = dice.next() {
        let moves = position.legal_moves();
        if moves.is_empty() || (depth > 0 && roll % 4 == 0) {
            break;
        }
        let mut ply = Ply::new(moves[roll % moves.len()]);
        ply.nags.extend((roll % 7 == 0).then_some(roll as u8));
        ply.comments.extend((roll % 5 == 0).then_some(comment));
        if roll % 11 == 0 {
            ply.variations.push(random_line(&position, dice, depth + 1));
        }
        position = position.after(ply.played);
        line.plies.push(ply);
    }
    line
}

const PIECES: &[&str] = &[
    " ", " ", "\n", "1.", "1", "0", "-", "–", "/2", "½", "O", "e4", "e5", "Nf3", "8", "=Q", "(",
    ")", "{", "}", "[", "]", "\"", "“", "FEN", "\\", ";", "%", "$", "*", "+", "!", "…", "♘", "é",
    "8/8/8/8/", "k7/", "K7",
];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn export_then_import_gives_the_same_game(
        dice in proptest::collection::vec((0..1000_usize, "[!-~é]{1,5}( [!-~]{1,5})?"), 0..150),
        name in "[ -~é“”]{0,12}",
    ) {
        let line = random_line(&Position::default(), &mut dice.into_iter(), 0);
        let record = Record { tags: vec![("White".into(), name)], line, ..Record::default() };
        prop_assert_eq!(only_game(&record.to_string()), record);
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_gives_errors_or_games_that_export(text in prop_oneof![soup(PIECES, 14), any::<String>()]) {
        if let Ok(Import::Games(games)) = import(&text) {
            for record in games.flatten() {
                prop_assert_eq!(only_game(&record.to_string()), record);
            }
        }
    }
}
