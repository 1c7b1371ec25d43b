//! A teacher's week: Look first, homework as a file, the test, its marks, and what is private.

use parlour::classes::homework::{HandIn, Task, WayToSend};
use parlour::classes::{Classes, Command, Report, Whose, homework_report_id, paper_report_id};
use parlour::learners::{self, Activity, Stars};
use parlour::lists::{Entry, Lists};
use parlour::matches::{self, Phase, Team, TeamChange};
use parlour::rounds::spelling::{SpellingPlay, SpellingShown};
use parlour::rounds::{Ease, HouseRules, Play, Shown, Subject};
use parlour::save::memory::{Tab, reloaded_classes, reloaded_learners, reloaded_match};
use parlour::save::{self, Store, homework_file, is_private, link};
use parlour::session::Grading::{self, Absent, Helped, Right, ShownFirst, Wrong};
use parlour::session::{Action, NextAction, Plan, View, Viewer};
use parlour::text::without_answer;
use parlour::work::replaced::Replaced;
use parlour::work::{Part, Work};

use crate::classes::{CLASS, class_of, id_of, members, must, plan_for};
use crate::devices::hall::Hall;
use crate::homework::{handed_in, only_report, opened, week_2};
use crate::host::*;
use crate::migration::storage;

fn lists() -> Lists {
    own_list("word,hint\nowl,The owl hoots\ncat,It purrs\nhen,")
}

fn plan(ease: Ease) -> Plan {
    Plan {
        subjects: vec![Subject::Spelling],
        eases: vec![ease],
        class: CLASS.into(),
        ..Plan::of_source("own")
    }
}

fn spelled(text: &str) -> Play {
    Play::Spelling(SpellingPlay::Typed(text.into()))
}

fn shown(view: &View) -> SpellingShown {
    match &view.round().unwrap().shown {
        Shown::Spelling(shown) => (**shown).clone(),
        other => panic!("{other:?}"),
    }
}

fn dealt(activity: Activity, plan: Plan) -> Solo {
    let mut solo = Solo::at_start(activity);
    solo.lists = lists();
    solo.deal(plan);
    solo
}

fn wrong(slip: &str) -> Grading {
    Wrong(slip.into())
}

fn grid(report: &Report) -> Vec<Vec<Grading>> {
    report.rows.iter().map(|row| row.gradings.clone()).collect()
}

#[test]
fn a_word_is_looked_at_covered_written_and_checked() {
    let mut solo = dealt(Activity::Words(Subject::Spelling), plan(Ease::LookFirst));
    assert!(
        !solo
            .learner()
            .has_spelled(&solo.lists["own"], &Default::default())
    );
    let word = solo.answer();
    assert_eq!(shown(&solo.view()).to_look_at.as_ref(), Some(&word));
    let copy = solo.view().act(Action::Play(spelled(&word))).unwrap();
    assert!(solo.send(copy).is_err());
    assert_eq!(solo.view().next_action(), Some(NextAction::Cover));
    solo.press();
    assert_eq!(reloaded_learners(&solo.learners), solo.learners);
    assert!(!format!("{:?}", solo.round().shown).contains(&format!("\"{word}\"")));
    solo.play(spelled(&word));
    assert_eq!(solo.session().round().unwrap().grading(None), Right);
    assert!(
        solo.learner()
            .has_spelled(&solo.lists["own"], &Default::default())
    );
}

#[test]
fn on_devices_the_host_covers_the_word_and_cannot_uncover_it() {
    let mut hall = Hall::of(2);
    hall.host.lists = lists();
    hall.must(matches::Command::Plan(Plan {
        skips_how_to: true,
        ..plan(Ease::LookFirst)
    }));
    hall.deal().unwrap();
    let (word, cover) = (hall.host.answer(), Play::Spelling(SpellingPlay::Cover));
    assert!(hall.play(0, spelled(&word)).is_some() && hall.play(0, cover.clone()).is_some());
    hall.act(Action::Play(cover));
    assert_eq!(hall.play(0, spelled(&word)), None);
    assert_eq!(hall.host.view().undo(), None);
}

#[test]
fn a_hint_never_shows_its_word_however_it_is_typed() {
    for (word, hint, blanked) in [
        ("can't", "I can’t go", "I ___ go"),
        ("can’t", "I canʼt, I cant", "I ___, I ___"),
        ("ice cream", "Ice-cream, or icecreams", "___, or ___s"),
        ("ice-cream", "ice\u{a0} cream and ice‑cream", "___ and ___"),
        ("cannot", "I can not", "I ___"),
        ("cat", "music at night", "music at night"),
        ("می‌روم", "من مي روم", "من ___"),
        ("قطة", "قِطّةٌ صغيرة", "___ صغيرة"),
    ] {
        assert_eq!(without_answer(hint, word), blanked);
    }
}

#[test]
fn a_test_as_homework_is_in_order_with_one_try_and_no_mark_until_its_end() {
    let test = Plan {
        added_words: ["OWL", "bee"]
            .map(|word| Entry {
                word: word.into(),
                ..Entry::default()
            })
            .into(),
        ..plan(Ease::Test)
    };
    let task = Task::of_words(
        Subject::Spelling,
        &lists()["own"],
        &test,
        HouseRules::default(),
    );
    let assignment = link::assign("Friday".into(), task, CLASS, "");
    let mut pupil = opened(&assignment, 1);
    assert_eq!(pupil.answers(), ["owl", "cat", "hen", "bee"]);
    assert_eq!(
        shown(&pupil.view()).dictation("owl"),
        ["owl", "The owl hoots", "owl"]
    );
    let letters = pupil
        .view()
        .act(Action::Play(Play::Spelling(SpellingPlay::Letters)));
    assert!(pupil.send(letters.unwrap()).is_err());
    let mut other = pupil.clone();
    assert_eq!(pupil.play(spelled("owl")), other.play(spelled("oul")));
    let seen = |it: &Solo| it.learner().view(it.activity, Viewer::Host);
    assert_eq!(seen(&pupil), seen(&other));
    assert_eq!(Stars::of(&pupil.learner().history()).total(), 0);

    pupil.play(spelled("kat"));
    assert!(shown(&pupil.view()).needs_a_voice);
    pupil.play(Play::Spelling(SpellingPlay::Cover));
    pupil.play(spelled("hen"));
    assert!(pupil.view().would_forfeit());
    pupil.press();
    pupil
        .apply(learners::Command::Sign(assignment.id, "Ada".into()))
        .unwrap();
    let marks = pupil.game().signed_result().unwrap();
    assert_eq!(marks.gradings, [Right, wrong("kat"), ShownFirst, wrong("")]);
    assert_eq!(marks.homework_score(), (2, 4));
    assert_eq!(save::read(&save::write(&marks)), Ok(marks.clone()));

    pupil
        .apply(learners::Command::GoOver(assignment.id))
        .unwrap();
    let mut again = Solo::of(&pupil.learners, Activity::GoingOver(assignment.id));
    assert_eq!(again.answers(), ["cat", "bee"]);
    again.press();
    assert!(!again.view().would_forfeit());
    again.play(spelled("cat"));
    assert!(shown(&again.view()).is_right);
    pupil.learners = reloaded_learners(&again.learners);
    assert_eq!(pupil.game().signed_result(), Some(marks));
}

#[test]
fn a_test_on_devices_tells_nobody_a_mark_until_its_end() {
    let views_after = |first: &str| {
        let mut hall = Hall::of(2);
        hall.host.lists = lists();
        hall.must(matches::Command::Plan(Plan {
            skips_how_to: true,
            ..plan(Ease::Test)
        }));
        hall.deal().unwrap();
        let mut views = Vec::new();
        for (phone, typed) in [(0, first), (1, "owl"), (0, "cat")] {
            hall.play(phone, spelled(typed));
            views.extend([hall.view(0).clone(), hall.host.screen()]);
        }
        hall.act(Action::Reveal);
        hall.act(Action::Reveal);
        assert_eq!(hall.host.current.phase(), Phase::Podium);
        let results = hall.host.current.results(|_, _| String::new()).unwrap();
        hall.must(matches::Command::End);
        assert!(!hall.host.current.plan().is_test());
        (
            views,
            Vec::from_iter(results.lines.iter().map(|line| line.score())),
        )
    };
    let (right, wrong) = (views_after("owl"), views_after("oul"));
    assert_eq!(right.0, wrong.0);
    assert_eq!(
        (right.1, wrong.1),
        (vec![(2, 3), (1, 3)], vec![(1, 3), (1, 3)])
    );
}

#[test]
fn teams_at_one_screen_are_never_dealt_a_test() {
    let mut host = Host::setting_up(2);
    host.lists = lists();
    host.deal(plan(Ease::Test));
    assert!(!host.view().is_in_a_test());
}

fn file_paper_test(classes: &mut Classes, session: u32) -> String {
    let solo = dealt(Activity::Dictation, plan(Ease::Test));
    let command = Command::FilePaperTest {
        session,
        title: String::new(),
        plan: solo.game().plan.clone(),
        questions: solo
            .session()
            .rounds()
            .map(|round| round.question().clone())
            .collect(),
    };
    classes.apply(command, session.into()).unwrap();
    paper_report_id(session)
}

fn whose(classes: &Classes, report: &str, row: usize) -> Whose {
    classes
        .report(report)
        .unwrap()
        .rows
        .remove(row)
        .whose
        .unwrap()
}

fn tap(classes: &mut Classes, report: &str, row: usize, question: usize) -> Grading {
    let whose = whose(classes, report, row);
    must(
        classes,
        Command::ChangeMark {
            report: report.into(),
            whose,
            question,
        },
    );
    grid(&classes.report(report).unwrap())[row][question].clone()
}

fn tap_name(classes: &mut Classes, report: &str, row: usize) {
    let whose = whose(classes, report, row);
    must(
        classes,
        Command::ToggleAway {
            report: report.into(),
            whose,
        },
    );
}

#[test]
fn marks_on_paper_start_right_and_next_week_adds_what_is_still_missed() {
    let mut classes = class_of("Ada\nBen\nCy");
    let report = file_paper_test(&mut classes, 1);
    tap(&mut classes, &report, 0, 1);
    tap(&mut classes, &report, 1, 2);
    for row in [1, 1, 2] {
        tap_name(&mut classes, &report, row);
    }
    assert_eq!(
        grid(&only_report(&classes)),
        [
            [Right, wrong(""), Right],
            [Right, Right, wrong("")],
            [Absent, Absent, Absent]
        ]
    );
    assert_eq!(classes.reports_on(&id_of(&classes, "Cy")), []);
    assert_eq!(reloaded_classes(&classes), classes);
    let missed = |classes: &Classes| {
        Vec::from_iter(
            classes
                .words_still_missed(CLASS)
                .into_iter()
                .map(|it| it.word),
        )
    };
    assert_eq!(missed(&classes), ["cat", "hen"]);
    let next_week = file_paper_test(&mut classes, 2);
    tap(&mut classes, &next_week, 2, 2);
    assert_eq!(missed(&classes), ["hen"]);
}

#[test]
fn any_mark_can_be_corrected_and_outlasts_a_second_hand_in() {
    let mut classes = class_of("Ada\nBen");
    must(&mut classes, Command::Assign(week_2(), plan_for(CLASS)));
    let report = homework_report_id(week_2().id);
    let hand_in = Command::TakeIn(handed_in(&week_2(), "Ada", 1));
    must(&mut classes, hand_in.clone());
    let before = classes.clone();
    let oops = || "oops".to_owned();
    for (row, question, round) in [
        (0, 0, vec![wrong(""), Right]),
        (0, 1, vec![Right, Wrong(oops()), Helped(oops())]),
        (0, 2, vec![Right, wrong("no idea")]),
    ] {
        for next in round {
            assert_eq!(tap(&mut classes, &report, row, question), next);
        }
        assert_eq!(classes, before);
    }
    let stray_tap = Command::ChangeMark {
        report: report.clone(),
        whose: whose(&classes, &report, 1),
        question: 3,
    };
    assert!(classes.apply(stray_tap, 0).is_err());
    tap(&mut classes, &report, 0, 2);
    must(&mut classes, hand_in);
    let report = only_report(&classes);
    assert_eq!(
        (report.rows[0].score, report.not_handed_in()),
        ((2, 4), vec!["Ben"])
    );
}

#[test]
fn homework_stays_with_a_pupil_who_changes_her_name_and_says_that_she_stopped() {
    let mut classes = class_of("Ada\nBen");
    must(&mut classes, Command::Assign(week_2(), plan_for(CLASS)));
    for name in ["Ada", "Adaeze"] {
        must(&mut classes, Command::TakeIn(handed_in(&week_2(), name, 1)));
    }
    let report = only_report(&classes);
    assert_eq!(report.rows.len(), 2);
    assert_eq!(report.not_handed_in(), ["Ben"]);
    assert_eq!(report.not_finished(), ["Ada"]);
}

#[test]
fn a_paper_test_that_waits_for_its_marks_is_kept_when_another_begins() {
    let mut solo = dealt(Activity::Dictation, plan(Ease::Test));
    assert_eq!(solo.deal(plan(Ease::Test)), [learners::Effect::MovedOn]);
    while solo.view().round().is_some() {
        solo.send(solo.view().skip().unwrap()).unwrap();
    }
    let unmarked = solo.game().clone();
    assert!(unmarked.would_be_missed());
    let effects = solo.deal(plan(Ease::Test));
    assert!(effects.contains(&learners::Effect::PutAway(unmarked.into())));
}

#[test]
fn dealt_teams_get_their_names_back_when_the_classes_are_opened() {
    let mut classes = class_of("Ada\nBen\nCy");
    let mut host = Host::setting_up(2);
    host.must(TeamChange::Deal(members(&classes)));
    let names =
        |host: &Host| Vec::from_iter(host.current.teams().all().iter().map(Team::member_names));
    host.current = reloaded_match(&host.current.without_pupils());
    assert!(names(&host).concat().is_empty());
    let pupil = id_of(&classes, "Cy");
    let name = "Cyrus".to_owned();
    must(&mut classes, Command::RenamePupil { pupil, name });
    host.must(matches::Command::FollowRoll(members(&classes)));
    assert_eq!(names(&host), [vec!["Ada", "Cyrus"], vec!["Ben"]]);
}

#[test]
fn two_tabs_that_correct_one_pupil_keep_both_corrections() {
    let mut store = Store::new();
    let mut tabs = [1, 2].map(|number| Tab::open(number, &mut store, 0));
    tabs[0].classes = class_of("Ada");
    let report = file_paper_test(&mut tabs[0].classes, 1);
    for step in 0..3 {
        for (index, tab) in tabs.iter_mut().enumerate() {
            if step == 1 {
                tap(&mut tab.classes, &report, 0, index);
            } else {
                tab.revisions.ask_for_reports("");
                tab.revisions.look_again();
            }
            tab.settle(&mut store, step);
        }
    }
    assert_eq!(
        grid(&only_report(&tabs[1].classes)),
        [[wrong(""), wrong(""), Right]]
    );
}

#[test]
fn only_the_ways_to_send_that_will_work_are_offered() {
    use WayToSend::{File, Link, QrCode};
    let ways = |length: usize| WayToSend::all_for(Some(&"x".repeat(length)));
    assert_eq!(ways(271), [Link, File, QrCode]);
    assert_eq!([ways(272), ways(2_024)], [[Link, File]; 2]);
    assert_eq!([ways(2_025), WayToSend::all_for(None)], [[File]; 2]);
}

#[test]
fn a_homework_file_has_only_its_own_homework_and_its_advice_stays_text() {
    let page = r#"<meta charset="utf-8"><title>P</title><noscript>old</noscript><script></script>"#;
    let first = homework_file(page, "#/?h=one", "Advice", None).unwrap();
    let second =
        homework_file(&first, "#/?h=two", "<b>", Some("https://a.example/#/?h=\"")).unwrap();
    assert_eq!(
        second,
        concat!(
            r##"<meta charset="utf-8"><meta name="parlour-homework" content="#/?h=two"><title>P</title>"##,
            r##"<noscript><p dir="auto">&lt;b&gt;</p><p><a href="https://a.example/#/?h=&quot;">https://a.example/</a></p></noscript>"##,
            "<script></script>"
        )
    );
    assert_eq!(homework_file("<p>Sign in</p>", "", "", None), None);
}

#[test]
fn only_a_private_save_has_a_pupils_name() {
    let mut classes = class_of("Zebedee");
    must(&mut classes, Command::Assign(week_2(), plan_for(CLASS)));
    let hand_in: HandIn = handed_in(&week_2(), "Zebedee", 1);
    must(&mut classes, Command::TakeIn(hand_in));
    file_paper_test(&mut classes, 1);
    let mut hall = Hall::of(0);
    hall.must(matches::Command::Plan(plan_for(CLASS)));
    hall.must(TeamChange::SetCount(2));
    hall.must(TeamChange::Deal(members(&classes)));
    hall.join("Zebedee");
    hall.start([word("cat")]);
    let current = hall.host.current.without_room();

    let mut tab = Tab::default();
    tab.current_match = current.without_pupils();
    tab.classes = classes.clone();
    let mut store = tab.unsaved(0).put;
    for (id, part) in [
        Part::Match(current.into()),
        Part::of_backup(Work::default(), &classes),
    ]
    .into_iter()
    .enumerate()
    {
        store.insert(
            format!("replaced.{id}"),
            save::write(&Replaced::for_anybody(part, 0).without_pupils()),
        );
    }
    for (key, text) in &store {
        let is_class = key.starts_with("class.");
        assert_eq!(
            is_private(key, text),
            is_class || text.contains("Zebedee"),
            "{key}"
        );
    }
    for (key, text) in storage("storage-v3") {
        assert!(
            is_private(&key, &text) || !text.contains("ليلى") || key.starts_with("room@"),
            "{key}"
        );
    }
}
