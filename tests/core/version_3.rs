//! What a page of version 3 stored and sent. The fixtures are never edited.

use parlour::report::homework::{HandIn, report_id};
use parlour::room::{Grading, Table};
use parlour::save::link;
use parlour::translate::translator::Translator;
use parlour::work::Pane;

use crate::host::Host;
use crate::links::message_in;
use crate::migration::{Opened, backup, output, scores, storage};
use crate::revisions::{look, tab};

fn opened() -> Opened {
    let mut reader = tab(1);
    reader.ask_for_reports("");
    Opened::of(look(&mut reader, &storage("storage-v3")))
}

fn query(name: &str) -> String {
    let link = &storage("links-v3")[name];
    link.split_once('?').unwrap().1.to_owned()
}

fn packed(name: &str) -> String {
    query(name).split_once('=').unwrap().1.to_owned()
}

#[test]
fn storage_and_a_backup_open_whole() {
    let (opened, backup) = (opened(), backup("backup-v3"));
    assert_eq!(opened.work, backup.work);
    assert_eq!(opened.records, backup.records);
    assert_eq!(opened.pane, Pane::Match);

    let (work, records) = (&opened.work, &opened.records);
    assert_eq!(opened.at(Table::Match).place(), (3, 4));
    assert_eq!(scores(&opened.at(Table::Match)), ["Owls 20", " 10"]);
    assert_eq!(opened.at(Table::HANGMAN).mask(), "z____");
    assert_eq!(opened.at(Table::Today).place(), (2, 3));
    assert_eq!(work.room.own_name(), "Ada");
    assert_eq!(output(&work.translator), "opstay, asway eway ownway itway");
    assert_eq!(work.collection.games.len(), 2);
    assert_eq!(work.lists.values().next().unwrap().entries.len(), 6);
    let class = records.classes.values().next().unwrap();
    assert_eq!(class.pupils, ["Ada", "Ben", "ليلى"]);
    assert_eq!(records.reports.len(), 6);
}

#[test]
fn homework_asks_the_questions_that_its_report_waits_for() {
    let reports = opened().records.reports;
    for name in [
        "hangman",
        "phrases",
        "spelling",
        "own_puzzles",
        "built_in_puzzles",
    ] {
        let assignment = link::unpack_assignment(&packed(name)).unwrap();
        let questions = &reports[&report_id(assignment.id)].questions;
        assert!(questions.len() >= 2, "{name}");
        assert_eq!(&assignment.questions(), questions, "{name}");
    }
}

#[test]
fn a_hand_in_finds_its_report_and_counts_once() {
    let found = link::find::<HandIn>(&storage("links-v3")["hand_in"], "r");
    let hand_in = found[0].1.clone().unwrap();
    let mut report = opened().records.reports[&report_id(hand_in.assignment)].clone();
    let owl = report
        .questions
        .iter()
        .position(|question| question.answer() == "owl");
    assert_eq!((&*hand_in.line.name, hand_in.line.score()), ("Ben", (2, 3)));
    assert_eq!(
        hand_in.line.gradings[owl.unwrap()],
        Grading::Wrong("oul".into())
    );
    assert_eq!(hand_in.file_in(&mut report), Some(false));
}

#[test]
fn a_puzzle_and_a_message_open() {
    let puzzle = link::unpack_puzzle(&packed("puzzle")).unwrap();
    assert_eq!(
        [puzzle.written_solution(), puzzle.comment],
        ["1. Qd8#", "Mind the back rank"]
    );
    let draft = message_in(&query("message")).unwrap().unwrap();
    let translator = Translator {
        draft,
        ..Translator::default()
    };
    assert_eq!(output(&translator), "tops, as we own it");
}

#[test]
fn a_match_on_devices_keeps_its_players_and_their_points() {
    let room = backup("backup-v3-devices").work.room;
    let host = Host::of(&room, Table::Match);
    assert_eq!(host.place(), (2, 2));
    let mut leaders = scores(&host);
    leaders.sort();
    assert_eq!(leaders, ["Ada 9", "Ben 7", "Cyrus 7", "ليلى 9"]);
    assert_eq!(room.gathering.unwrap().guests.len(), 5);
}
