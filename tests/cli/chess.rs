use std::io::Write;

use serde_json::Value;

use crate::{parlour, run};

#[test]
fn pgn_as_it_is_found() {
    let cases: Vec<Value> =
        serde_json::from_str(include_str!("../cases/pgn-as-found.json")).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let input = case["input"].as_str().unwrap();
        for input in [
            input.to_owned(),
            format!("\u{feff}{}", input.replace('\n', "\r\n")),
        ] {
            let (code, stdout, stderr) = run(&["chess", "replay"], &input);
            let fens = Value::from_iter(stdout.lines());
            assert_eq!(
                (&fens, &code.into()),
                (&case["fens"], &case["exit"]),
                "{input}: {stderr}"
            );
            match case["stderr_names"].as_str() {
                Some(name) => assert!(stderr.contains(name), "{input}: {stderr}"),
                None => assert_eq!(stderr, ""),
            }
            let (export_code, exported, _) = run(&["chess", "export"], &input);
            assert_eq!(export_code, code);
            assert_eq!(run(&["chess", "replay"], exported).1, stdout);
        }
    }
}

#[test]
fn a_bad_game_is_exit_1_even_when_the_pipe_closes_early() {
    let good = "1. e4 e5 *\n".repeat(5000);
    for command in ["replay", "export"] {
        for input in [
            format!("1. e9 *\n{good}"),
            format!("{good}1. e9 *"),
            "1. e4 * 1. e9".to_owned(),
        ] {
            let mut child = parlour(&["chess", command]).spawn().unwrap();
            drop(child.stdout.take());
            child
                .stdin
                .take()
                .unwrap()
                .write_all(input.as_bytes())
                .unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(1));
        }
    }
}

#[test]
fn replay_takes_a_chosen_encoding() {
    let arguments = ["chess", "replay", "--encoding", "windows-1256"];
    let fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n";
    assert_eq!(
        run(&arguments, b"1. e4 {\xcc\xed\xcf} *"),
        (0, fen.into(), String::new())
    );
}
