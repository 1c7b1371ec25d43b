use std::io::{BufRead, BufReader, Write};

use super::{parlour, run};

fn uci(input: &str) -> String {
    let (code, out, errors) = run(&["chess", "uci"], input);
    assert_eq!((code, &*errors), (0, ""));
    out
}

#[test]
fn every_kind_of_limit_gives_the_mate() {
    for limit in [
        "depth 3",
        "nodes 5000",
        "movetime 5000",
        "wtime 600000 btime 1 winc 10",
        "mate 1",
    ] {
        let out = uci(&format!(
            "uci\r\nisready\r\nposition fen 6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1\r\ngo {limit}\r\n"
        ));
        assert!(
            out.contains("option name Level type spin default 6 min 1 max 6\n")
                && out.contains("uciok\nreadyok\n")
        );
        assert!(
            out.contains(" score mate 1 ") && out.ends_with("bestmove a1a8\n"),
            "{out}"
        );
    }
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let mut child = parlour(&["chess", "uci"]).spawn().unwrap();
    let (mut input, mut lines) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()).lines(),
    );
    let mut next = || {
        lines
            .by_ref()
            .map(Result::unwrap)
            .find(|it| !it.starts_with("info"))
            .unwrap()
    };
    writeln!(input, "position startpos moves e2e4 e7e5 g1f3 g8f6 f1c4 f8c5\ngo infinite searchmoves e1g1\nisready").unwrap();
    assert_eq!(next(), "readyok");
    writeln!(input, "stop").unwrap();
    assert_eq!(next(), "bestmove e1g1");
    writeln!(input, "go infinite searchmoves e1g1\n\ndance\nisready").unwrap();
    assert_eq!(next(), "readyok");
    writeln!(input, "stop").unwrap();
    assert_eq!(next(), "bestmove e1g1");
    writeln!(input, "go\nquit").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_pondering_search_keeps_its_answer_until_ponderhit() {
    let mut child = parlour(&["chess", "uci"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    writeln!(
        input,
        "position fen 6k1/5ppp/8/8/8/8/8/R5K1 w\ngo ponder depth 1 movetime 0"
    )
    .unwrap();
    // The depth is reported as it ends, and again as the search does.
    assert!(
        lines
            .by_ref()
            .take(2)
            .all(|line| line.starts_with("info depth 1"))
    );
    writeln!(input, "isready").unwrap();
    assert_eq!(lines.next().unwrap(), "readyok");
    writeln!(input, "ponderhit").unwrap();
    assert_eq!(lines.next().unwrap(), "bestmove a1a8");
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_line_that_is_too_long_is_skipped_whole() {
    let out = uci(&format!(
        "position{}startpos\nisready\ngo depth 1\n",
        " ".repeat(2 << 20)
    ));
    assert_eq!(
        out,
        "info string a line is longer than the limit of 1048576 bytes\nreadyok\nbestmove 0000\n"
    );
}

#[test]
fn bad_input_is_named_and_no_move_is_given_for_another_position() {
    let out = uci(
        "dance\nsetoption name Level value 7\nposition startpos moves e2e5\ngo depth 1\nposition fen 8/8\nposition startpos\ngo wtime -5\n",
    );
    for named in [
        "\"dance\"",
        "Level is from 1 to 6, not 7",
        "e2e5 is not a legal move",
        "bestmove 0000",
        "8 ranks",
    ] {
        assert!(out.contains(named), "{out}");
    }
    assert!(!out.ends_with("0000\n"));
}

#[test]
fn the_puzzles_are_pgn_that_replays() {
    let (code, pgn, _) = run(&["chess", "puzzles"], "");
    let (replay_code, fens, _) = run(&["chess", "replay"], &pgn);
    assert_eq!(
        (code, replay_code, fens.lines().count()),
        (0, 0, pgn.matches("[FEN ").count())
    );
    assert!(fens.lines().count() >= 600);
}
