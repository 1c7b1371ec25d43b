use cozy_chess::Color;
use parlour::chess::ending::{Score, Termination};
use parlour::chess::import::{Import, ImportError, as_games, import};
use parlour::chess::notation::Notation;
use parlour::chess::pgn::{self, Cause, PgnError, ReadGame, Record};
use parlour::chess::position::Position;
use parlour::chess::san::{self, SanError};
use parlour::chess::tree::{ROOT, Visit};
use proptest::prelude::*;

use crate::{cases, seeded, soup, strings};

fn games(text: &str) -> impl Iterator<Item = Result<Record, PgnError>> {
    pgn::games(text).map(ReadGame::whole)
}

fn only_game(text: &str) -> Record {
    let games: Vec<_> = games(text).collect();
    assert_eq!(games.len(), 1, "{text}");
    games[0].clone().unwrap()
}

fn positions(record: &Record) -> Vec<Position> {
    record.positions(record.tree.end_of_line(ROOT))
}

fn main_line(record: &Record) -> String {
    let plies = record.tree.line_after(ROOT).zip(positions(record));
    Vec::from_iter(plies.map(|(id, before)| san::write_ply(&before, record.tree[id].played)))
        .join(" ")
}

fn first_error(text: &str) -> PgnError {
    games(text).find_map(Result::err).unwrap()
}

/// All of a tree, whatever order its nodes were made in.
fn contents(record: &Record) -> Vec<String> {
    let visits = [Visit::Move(ROOT)].into_iter().chain(record.tree.walk());
    let describe = |visit| match visit {
        Visit::Move(id) => format!("{:?} {:?}", record.tree[id].played, record.tree[id].notes),
        bracket => format!("{bracket:?}"),
    };
    visits.map(describe).collect()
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
        let is_threefold =
            Termination::claimable(&positions(&records[0])) == Some(Termination::Threefold);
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
        ("1. e4 e5 (1... Cf6) 2. Nf3 *", 1, "Cf6"),
        ("1. e4 f5 2. Qh5+ -- *", 2, "--"),
        ("1. e4 e5 2. Re2 *", 2, "Re2"),
        ("1. e4 e5 2. Sf3 Sc6 3. Lb5 Kd5 *", 3, "Kd5"),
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
        as_games(&" ".repeat(21 << 20)).err(),
        Some(ImportError::TooLarge)
    );
    assert_eq!(import(" {just a note} ").err(), Some(ImportError::Empty));
    let Ok(Import::Position(diagram)) = import("\u{feff}8/8/8/3N4/8/8/8/8\r\n") else {
        panic!("a FEN is a position")
    };
    assert_eq!(diagram.to_string(), "8/8/8/3N4/8/8/8/8 w - - 0 1");
}

#[test]
fn piece_letters_are_read_in_one_language_which_is_named() {
    use Notation::*;
    for (text, line, languages) in [
        ("1. e4 e5 2. Pf3 Pc6", "e4 e5 Nf3 Nc6", &[Dutch][..]),
        ("1. Pe4 Pe5 2. Nf3", "e4 e5 Nf3", &[]),
        ("1. e4 e5 2. Ac4 Re7", "e4 e5 Bc4 Ke7", &[Spanish, Italian]),
        ("1. e4 (1. Sf3) e5", "e4 e5", &[German]),
        (
            "[FEN \"7k/P7/8/8/8/8/8/K7\"] a8=D+",
            "a8=Q+",
            &Notation::FOREIGN,
        ),
    ] {
        let reading = pgn::games(text).next().unwrap();
        assert_eq!(reading.notations, languages, "{text}");
        assert_eq!(main_line(&reading.whole().unwrap()), line);
    }
    let two_games = "[FEN \"7k/8/8/8/8/8/8/K5R1\"] 1. Tg2 Kh7 2. Rb1";
    assert!(games(two_games).all(|it| it.is_err()));
}

#[test]
fn a_bad_move_costs_only_the_rest_of_its_variation() {
    let reading = pgn::games("1. e4 (1. d4 d5 2. Kd3 e6 (2... c6)) (1. c4) e5 2. Ke3")
        .next()
        .unwrap();
    assert_eq!(
        (
            &*reading.side_faults[0].token,
            &*reading.fault.unwrap().token
        ),
        ("Kd3", "Ke3")
    );
    assert!(
        reading
            .record
            .to_string()
            .ends_with("\n1. e4 (1. d4 d5) (1. c4) 1... e5 *\n\n")
    );
}

#[test]
fn tags_are_read_as_they_were_meant() {
    for (text, site) in [
        (r#"[Site "C:\games\"]"#, r"C:\games\"),
        (r#"[Site "a "b" c" [White "x"]"#, r#"a "b" c"#),
        (r#"[Site "no quote]"#, "no quote"),
        (r#"Site "no bracket"]"#, "no bracket"),
    ] {
        let record = only_game(&format!("{text}\n1. e4 *"));
        assert_eq!(
            (record.tag("Site"), &*main_line(&record)),
            (Some(site), "e4")
        );
    }
}

#[test]
fn positions_are_games_of_their_own_and_may_have_moves() {
    let text =
        "7k/8/8/8/8/8/8/K5R1 w - - hmvc 3; id \"one\"; bm Rg7;\n7k/8/8/8/8/8/8/K5R1 b\n1... Kh7";
    let [first, second] = &Vec::from_iter(games(text).map(Result::unwrap))[..] else {
        panic!()
    };
    assert_eq!(
        (first.tag("Event"), first.start.halfmove_clock()),
        (Some("one"), 3)
    );
    assert_eq!(main_line(second), "Kh7");
}

#[test]
fn export_is_in_the_standards_format() {
    let text = r#"[ECO "C20"][White "A \"B\""][Result "0-1"][FEN "4k3/4p3/8/8/8/8/4P3/4K3"][Annotator "Z"]
        {Intro} e4! (e3 {slow} e6 ({Or} e5)) e5 Kf2!? Kf7 1-0"#;
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\""]
[Black "?"]
[Result "1-0"]
[Annotator "Z"]
[ECO "C20"]
[FEN "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"]
[SetUp "1"]

{Intro} 1. e4 $1 (1. e3 {slow} 1... e6 ({Or} 1... e5)) 1... e5 2. Kf2 $5
2... Kf7 1-0

"#;
    assert_eq!(only_game(text).to_string(), expected);
}

/// Each roll adds a move, or now and then a null move, somewhere in the tree.
fn random_game(dice: Vec<(usize, String)>) -> Record {
    let (mut record, mut here) = (Record::default(), ROOT);
    for (roll, comment) in dice {
        if roll % 6 == 0 {
            let nodes = record.tree.nodes();
            here = nodes[roll / 6 % nodes.len()];
        }
        let position = record.positions(here).pop().unwrap();
        let moves = position.legal_moves();
        let Some(&played) = moves.get(roll % moves.len().max(1)) else {
            continue;
        };
        let is_null = roll % 17 == 0 && position.after_pass().is_some();
        let starts_variation = record.tree.next(here).is_some();
        here = record.tree.add(here, (!is_null).then_some(played));
        let notes = &mut record.tree[here].notes;
        notes.nags.extend((roll % 7 == 0).then_some(roll as u8));
        match roll % 5 {
            0 => notes.comment = format!("{comment}\n[%clk 0:01]"),
            1 if starts_variation => notes.lead_in = comment,
            _ => {}
        }
    }
    record
}

const PIECES: &[&str] = &[
    " ", " ", "\n", "1.", "1", "0", "-", "–", "/2", "½", "O", "e4", "e5", "Nf3", "8", "=Q", "(",
    ")", "{", "}", "[", "]", "\"", "“", "FEN", "\\", ";", "%", "$", "*", "+", "!", "…", "♘", "é",
    "8/8/8/8/", "k7/", "K7", "--", "Sf3", "Pf3", "[%cal ", "\"]",
];

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn export_then_import_gives_the_same_game(
        dice in proptest::collection::vec((0..1000_usize, "[!-|é]{1,5}( [!-|]{1,5}){0,30}|[a}]{1,9}"), 0..80),
        name in "[!-~é“”][ -~é“”]{0,12}",
    ) {
        let mut record = random_game(dice);
        record.set_tag("White", name.clone());
        let exported = record.to_string();
        let again = only_game(&exported);
        prop_assert_eq!((contents(&again), again.tag("White")), (contents(&record), Some(&*name)));
        prop_assert!(exported.lines().all(|line| line.len() < 80), "{exported}");
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn any_text_gives_errors_or_games_that_export(text in prop_oneof![soup(PIECES, 14), any::<String>()]) {
        if let Ok(Import::Games(games)) = import(&text) {
            for record in games.map(|it| it.record) {
                let again = only_game(&record.to_string());
                prop_assert_eq!((contents(&again), again.start, again.score), (contents(&record), record.start, record.score));
            }
        }
    }
}
