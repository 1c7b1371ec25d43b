//! Holds what docs/scripts.md promises to the answers that release 5b8023a gave. The fixture was
//! recorded from that release, less the wording of errors, and is never recorded again.

use std::ops::RangeInclusive;

use parlour::chess::{FILES, RANKS, move_message, nickname, valid_square};
use parlour::translate::{Game, Mode, Refusal, translate};
use serde_json::{Value, json};

use crate::server::Server;
use crate::{answers, run};

fn recorded(part: &str) -> Value {
    let fixture = include_str!("../fixtures/released-5b8023a.json");
    serde_json::from_str::<Value>(fixture).unwrap()[part].take()
}

fn cases(part: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_value(recorded(part)).unwrap();
    assert!(!cases.is_empty());
    cases
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn arguments(case: &Value) -> Vec<&str> {
    case["args"].as_array().unwrap().iter().map(text).collect()
}

fn stdin(case: &Value) -> Vec<u8> {
    let Some(hex) = case["stdin_hex"].as_str() else {
        return case["stdin"].as_str().unwrap_or_default().into();
    };
    let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
    (0..hex.len()).step_by(2).map(byte).collect()
}

#[test]
fn commands_print_and_exit_as_released() {
    for case in cases("commands") {
        let (code, stdout, stderr) = run(&arguments(&case), stdin(&case));
        assert_eq!(stdout, case["stdout"], "{case}");
        assert_eq!(code, case["code"], "{case}");
        assert!(code == 0 || !stderr.is_empty(), "{case}");
    }
}

#[test]
fn requests_are_answered_as_released() {
    for case in cases("contract") {
        let request = case["request"].to_string();
        let (_, stdout, _) = run(&[text(&case["language"]), "--json"], request);
        assert_eq!(answers(&stdout), [case["answer"].clone()], "{case}");
    }
}

#[test]
fn streams_of_requests_are_cut_as_released() {
    for case in cases("streams") {
        let (code, stdout, _) = run(&arguments(&case), stdin(&case));
        assert_eq!(json!(answers(&stdout)), case["answers"], "{case}");
        assert_eq!(code, case["code"], "{case}");
    }
}

#[test]
fn the_server_replies_as_released() {
    for case in cases("servers") {
        let mut server = Server::start(&arguments(&case));
        let mut client = server.connect();
        for exchange in case["exchanges"].as_array().unwrap() {
            client.send(format!("{}\n", text(&exchange[0])));
            let mut reply = client.reply();
            if reply.starts_with("ERROR {") && reply.ends_with("}\n") {
                reply = "ERROR {}\n".into();
            }
            assert_eq!(reply, exchange[1], "{exchange} in {case}");
        }
        assert_eq!(json!(server.exit_code()), case["code"], "{case}");
    }
}

/// These matches have no wildcard, as a user's may not: a new variant stops them compiling.
fn names(game: Game, mode: Mode) -> (&'static str, &'static str) {
    let game = match game {
        Game::PigLatin => "pig-latin",
        Game::Gibberish => "gibberish",
    };
    let mode = match mode {
        Mode::Encode => "encode",
        Mode::Decode => "decode",
    };
    (game, mode)
}

#[test]
fn the_library_translates_as_released() {
    let translate: fn(Game, Mode, &str) -> Result<String, Refusal> = translate;
    for case in cases("contract") {
        let Some(result) = case["answer"]["result"].as_str() else {
            continue;
        };
        let named = (text(&case["language"]), text(&case["answer"]["mode"]));
        let game = Game::from_name(named.0).unwrap();
        let mode = Mode::from_name(named.1).unwrap();
        assert_eq!(names(game, mode), named);
        assert_eq!((game.name(), mode.name()), named);
        let translated = translate(game, mode, text(&case["request"]["text"]));
        assert_eq!(translated.as_deref(), Ok(result));
    }
    let refusal = |text: &str| translate(Game::default(), Mode::default(), text).err();
    assert_eq!(refusal(""), Some(Refusal::Empty));
    assert_eq!(refusal(&" ".repeat(128_000_001)), Some(Refusal::TooLong));
}

#[test]
fn the_library_announces_moves_as_released() {
    let board: (RangeInclusive<u8>, RangeInclusive<char>) = (RANKS, FILES);
    assert_eq!(board, (1..=8, 'A'..='H'));
    let valid: Vec<String> = (0..=u8::MAX)
        .flat_map(|rank| ('\0'..='\u{7ff}').map(move |file| (rank, file)))
        .filter(|&(rank, file)| valid_square(rank, file))
        .map(|(rank, file)| format!("{file}{rank}"))
        .collect();
    assert_eq!(valid.join(" "), recorded("valid_squares"));
    for case in cases("nicknames") {
        let nickname: String = nickname(text(&case["first"]), text(&case["last"]));
        assert_eq!(nickname, case["nickname"]);
    }
    for case in cases("commands") {
        if let ["chess", "message", first, last, square] = arguments(&case)[..] {
            assert_eq!(move_message(first, last, square) + "\n", case["stdout"]);
        }
    }
}
