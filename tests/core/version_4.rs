//! What a page of version 4 stored and sent. The fixtures are never edited.

use parlour::classes::homework::HandIn;
use parlour::classes::{self, homework_report_id};
use parlour::learners::Activity;
use parlour::matches::{Beat, Control, Phase, Team};
use parlour::packs::Age;
use parlour::save::{self, link};
use parlour::session::{Grading, Line};

use crate::host::AtTheScreen;
use crate::migration::{NOW, Opened, backup, open_with, output, scores, storage};
use crate::revisions::tab;

fn opened() -> Opened {
    open_with(tab(1), &mut storage("storage-v4"))
}

#[test]
fn storage_and_a_backup_open_whole() {
    let (opened, backup) = (opened(), backup("backup-v4"));
    assert_eq!(opened.classes, backup.classes);
    assert_eq!(opened.work.learners, backup.work.learners);
    assert_eq!(opened.work.lists, backup.work.lists);
    assert_eq!(opened.work.chess, backup.work.chess);
    assert_eq!(
        opened.work.current_match.without_room(),
        backup.work.current_match
    );
    assert_eq!(backup.work.current_match.phase(), Phase::Interrupted);

    let Opened { work, classes, .. } = &opened;
    assert_eq!(output(&work.translator), "opstay erehay");
    assert!(work.chess.game.is_under_way());
    assert_eq!(work.lists.values().next().unwrap().entries.len(), 5);
    let learner = work.learners.current();
    assert_eq!(
        (learner.name(), learner.level()),
        ("Zoe", Some(Age::School))
    );
    assert_eq!(opened.alone(Activity::HANGMAN).place(), (2, 10));
    assert_eq!(
        classes.pupils(&classes.latest_class()),
        ["Ada", "Ben", "ليلى"]
    );
}

#[test]
fn a_party_carries_on_from_the_middle_of_its_guessing() {
    let mut host = opened().host();
    assert_eq!(host.current.room().unwrap().guests.len(), 3);
    assert_eq!(host.screen().is_paused, Some(true));
    host.must(Control::LeaveBeat(host.at(), Beat::WhoWroteIt));
    assert_eq!(host.screen().shown.unwrap().faces.len(), 2);
    assert_eq!(scores(&host), ["Cy 14", "Ann 0", "Bo 0"]);
}

#[test]
fn homework_and_a_test_in_a_file_ask_the_questions_that_their_reports_wait_for() {
    let reports = opened().classes.facts().reports.clone();
    for (name, count) in [("homework", 2), ("test_file_tag", 5)] {
        let found = link::find::<classes::homework::Assignment>(&storage("links-v4")[name], "h");
        let assignment = found[0].1.clone().unwrap();
        let questions = &reports[&homework_report_id(assignment.id)].questions;
        assert_eq!(
            (&assignment.questions(), questions.len()),
            (questions, count)
        );
    }
}

#[test]
fn a_hand_in_keeps_its_first_wrong_try_and_counts_once() {
    let found = link::find::<HandIn>(&storage("links-v4")["hand_in"], "r");
    let hand_in = found[0].1.clone().unwrap();
    assert_eq!(
        hand_in.line.gradings,
        [Grading::Helped("hin".into()), Grading::Right]
    );
    let report = homework_report_id(hand_in.assignment);
    let effects = opened()
        .classes
        .apply(classes::Command::TakeIn(hand_in), NOW);
    assert_eq!(
        effects.unwrap(),
        [classes::Effect::TakenIn {
            report,
            is_new: false
        }]
    );
}

#[test]
fn a_word_that_was_shown_first_and_a_team_with_sealed_names_open_whole() {
    let parts = storage("parts-v4");
    let line: Line = save::read(&parts["line_with_a_word_shown_first"]).unwrap();
    assert_eq!(line.gradings, [Grading::ShownFirst, Grading::Right]);
    let team: Team = save::read(&parts["team_with_sealed_names"]).unwrap();
    let pupils = Vec::from_iter(team.members.iter().map(|member| &*member.pupil));
    assert_eq!(pupils, ["p1", "p2"]);
}

#[test]
fn results_are_not_even_listed_until_a_report_is_asked_for() {
    let store = storage("storage-v4");
    let mut page = tab(1);
    let left_out = page.keys_to_leave_out().unwrap();
    let unlisted = Vec::from_iter(store.range(left_out).map(|(key, _)| &key[..7]));
    assert_eq!(unlisted, ["result."]);
    page.ask_for_reports("");
    assert_eq!(page.keys_to_leave_out(), None);
}
