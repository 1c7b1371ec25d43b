//! Classes, their reports, and what filing, merging and deleting do to them.

use parlour::classes::homework::HandIn;
use parlour::classes::{
    Classes, Command, Effect, Refusal, Report, Restore, Row, homework_report_id, match_report_id,
};
use parlour::devices::DeviceView;
use parlour::matches::{self, Match, Member, TeamChange};
use parlour::rounds::Play;
use parlour::rounds::hangman::HangmanPlay;
use parlour::save::Store;
use parlour::save::memory::{Tab, reloaded_classes};
use parlour::session::Grading::{self, Absent, Helped, Right, Wrong};
use parlour::session::{Action, Line, Plan, Results};

use crate::devices::hall::Hall;
use crate::homework::{assigned, handed_in, only_report, week_2};
use crate::host::*;

fn report(current: &Match) -> Report {
    let results = current.results(|_, team| format!("Team {team}")).unwrap();
    Report::of_match(String::new(), current.plan().clone(), results)
}

fn grid(report: &Report) -> Vec<Vec<Grading>> {
    report.rows.iter().map(|row| row.gradings.clone()).collect()
}

fn wrong(slips: &str) -> Grading {
    Wrong(slips.to_owned())
}

pub fn line(name: &str, key: u32, gradings: &[Grading]) -> Line {
    Line {
        name: name.to_owned(),
        is_team: false,
        key,
        gradings: gradings.to_vec(),
    }
}

#[test]
fn words_phrases_and_puzzles_on_devices_give_one_grid() {
    let mut hall = Hall::playing(
        3,
        [
            word("cat"),
            phrase("frog"),
            puzzle("d5c7"),
            word("unplayed"),
        ],
    );
    hall.guess(0, "xcat");
    hall.play(1, Play::Hangman(HangmanPlay::Hint));
    hall.guess(1, "cat");
    hall.guess(2, "zq");
    hall.act(Action::Reveal);
    hall.next();
    hall.play(0, typed("frog"));
    hall.plays(1, [typed("fog"), typed("frog")]);
    hall.play(2, typed("=frig"));
    hall.act(Action::Reveal);
    hall.next();
    hall.play(0, tried("d5c7"));
    hall.play(1, tried("d5f6"));
    hall.act(Action::Reveal);
    let report = report(&hall.host.current);
    assert_eq!(
        grid(&report),
        [
            [Right, Right, Right],
            [
                Helped(String::new()),
                Helped("fog".to_owned()),
                wrong("Nf6+")
            ],
            [wrong("z, q"), wrong("=frig"), wrong("")],
        ]
    );
    assert_eq!(
        report.hardest(),
        [(0, vec![1, 2]), (1, vec![1, 2]), (2, vec![1, 2])]
    );
    assert_eq!(
        report.needing_help(),
        [(1, vec![0, 1, 2]), (2, vec![0, 1, 2])]
    );
    let list = report.missed_list(String::new());
    assert_eq!(
        Vec::from_iter(list.entries.iter().map(|entry| &entry.word)),
        ["cat", "frog"]
    );
}

#[test]
fn a_team_that_had_no_go_was_not_wrong() {
    let mut host = Host::new(3, [word("aa"), phrase("pig")]);
    host.guess("za");
    host.next();
    host.tick(2);
    assert_eq!(
        grid(&report(&host.current)),
        [[wrong("z"), wrong("")], [Right, wrong("")], [Absent, Right]]
    );
}

#[test]
fn a_team_is_marked_only_for_the_rounds_that_it_was_there_for() {
    let mut host = Host::new(2, [phrase("pig"), phrase("hen")]);
    host.tick(1);
    host.next();
    host.must(TeamChange::Join(None));
    host.must(TeamChange::Leave(1));
    host.tick(2);
    assert_eq!(
        grid(&report(&host.current)),
        [[wrong(""), wrong("")], [Right, Absent], [Absent, Right]]
    );
}

#[test]
fn names_and_answers_stay_text_in_a_spreadsheet() {
    let report = Report {
        questions: vec![phrase("-ing")],
        rows: ["=1+1", "a\t@b", "a\r+b", "\t=c"]
            .map(|name| Row {
                name: name.to_owned(),
                score: (0, 1),
                gradings: vec![wrong("=x")],
                ..Row::default()
            })
            .into(),
        ..Report::default()
    };
    assert_eq!(
        report.to_csv(["Name", "Score", "Out of"], |grading| grading
            .slips()
            .to_owned()),
        "\u{feff}Name,Score,Out of,'-ing\r\n'=1+1,0,1,'=x\r\na\t'@b,0,1,'=x\r\n\"a\r'+b\",0,1,'=x\r\n\t'=c,0,1,'=x\r\n"
    );
}

#[test]
fn a_roster_that_is_pasted_again_adds_only_its_newcomers() {
    let classes = class_of("Ada\nMary Jane");
    let read = |roster: &str| classes.read_roster(CLASS, roster, &[]).unwrap();
    assert_eq!(
        read("Ada Byron\nBen Okri"),
        (vec!["Ben".into()], vec!["Ada".into()])
    );
    assert_eq!(
        read("Mary Jane\nAda K"),
        (vec!["Ada K".into()], vec!["Mary Jane".into()])
    );
}

#[test]
fn a_pupil_is_known_again_however_namesakes_change_her_short_name() {
    let assert_adds = |class: &str, roster: &str, expected: &[&str]| {
        let (new, _) = class_of(class).read_roster(CLASS, roster, &[]).unwrap();
        assert_eq!(new, expected, "{roster}");
    };
    assert_adds("Ben", "Ben Okri\nBen Zed", &["Ben Z"]);
    assert_adds("Ben", "Ben O\nBen Z", &["Ben Z"]);
    assert_adds("Ben", "Ben Z\nBen Okri", &["Ben Z"]);
    assert_adds("Ben\nBen Z", "Ben Zed\nBen Okri", &[]);
    assert_adds("Ben\nBen Z", "Ben Okri", &[]);
    assert_adds("Ben\nBen 2", "Ben Okri\nBen Zed", &[]);
    assert_adds("Sam B\nSam G", "Sam Brown", &[]);
    assert_adds("Sam B\nSam G", "Sam", &[]);
    assert_adds("Sam B\nSam G", "Sam Zed", &["Sam Z"]);
    assert_adds("Sam B\nSam G", "Sam Brown\nSam Bell", &["Sam B 2"]);
}

#[test]
fn the_roll_puts_the_class_in_order_and_a_word_is_still_missed_until_it_is_right() {
    let mut classes = class_of("Ada\nBen");
    for (week, bens) in [(1, [wrong(""), wrong("")]), (2, [Right, Absent])] {
        let results = Results {
            questions: vec![word("cat"), word("dog")],
            lines: vec![line("Guest", 0, &[Right, Right]), line("ben", 1, &bens)],
        };
        file_results(&mut classes, week, CLASS, Some(results), week.into()).unwrap();
    }
    let second = classes.report(&match_report_id(2)).unwrap();
    assert_eq!(names(&second), ["Ada", "Ben", "Guest?"]);
    assert_eq!(
        grid(&second),
        [[Absent, Absent], [Right, Absent], [Right, Right]]
    );
    let bens = classes.reports_on(&id_of(&classes, "Ben"));
    assert_eq!(Report::still_missed(&bens), ["dog"]);
}

#[test]
fn pupils_tap_their_names_land_in_their_teams_and_can_be_forgotten() {
    let names = Vec::from(["Ada", "Zebedee", "Cy"].map(str::to_owned));
    let mut hall = Hall::of(0);
    hall.roster.clone_from(&names);
    hall.must(TeamChange::SetCount(2));
    hall.must(TeamChange::Deal(members(&class_of(&names.join("\n")))));
    let (zebedee, ada, late) = (hall.join("zebedee"), hall.join("Ada"), hall.arrive());
    assert_eq!(hall.seen(late), &DeviceView::Door(vec!["Cy".to_owned()]));
    assert_eq!(
        hall.host
            .current
            .players()
            .get(hall.id(zebedee))
            .unwrap()
            .team,
        Some(1)
    );
    hall.start([phrase("frog")]);
    hall.play(zebedee, typed("quagga"));
    hall.play(ada, typed("frog"));
    hall.act(Action::Reveal);
    let forget =
        |class: &str, name: &str| matches::Command::Forget(class.into(), vec![name.into()]);
    assert_eq!(report(&hall.host.current).rows.len(), 2);
    hall.must(forget("", "Zebedee"));
    let mut tab = Tab::default();
    tab.current_match = hall.host.current.clone();
    let saved = format!("{:?}", tab.unsaved(0));
    assert!(saved.contains("Ada"));
    assert!(!saved.contains("ebedee") && !saved.contains("quagga"));
    assert_eq!(grid(&report(&hall.host.current))[0], [Right]);
}

#[test]
fn reports_are_read_only_once_they_are_asked_for() {
    let mut store = Store::new();
    let mut writer = Tab::open(1, &mut store, 0);
    writer.classes = class_of("Ada");
    for session in [1, 2] {
        file(&mut writer.classes, session, CLASS, 1, 0).unwrap();
    }
    writer.settle(&mut store, 1);
    assert_eq!(reloaded_classes(&writer.classes), writer.classes);
    let mut reader = Tab::open(2, &mut store, 2);
    let counts = |tab: &Tab| {
        let facts = tab.classes.facts();
        [facts.pupils.len(), facts.reports.len(), facts.results.len()]
    };
    assert_eq!(counts(&reader), [1, 0, 0]);
    reader.revisions.ask_for_reports(&match_report_id(2));
    reader.settle(&mut store, 2);
    assert_eq!((counts(&reader), reader.bytes_written), ([1, 1, 2], 0));
}

pub const CLASS: &str = "4b";

pub fn new_class(class: &str, pupils: &str) -> Command {
    Command::SaveClass {
        class: class.into(),
        name: class.to_uppercase(),
        pupil_names: pupils.lines().map(str::to_owned).collect(),
    }
}

pub fn class_of(pupils: &str) -> Classes {
    let mut classes = Classes::default();
    must(&mut classes, new_class(CLASS, pupils));
    classes
}

#[track_caller]
pub fn must(classes: &mut Classes, command: Command) -> Vec<Effect> {
    classes.apply(command, 0).unwrap()
}

pub fn id_of(classes: &Classes, name: &str) -> String {
    let mut roll = classes.roll(CLASS).into_iter();
    roll.find(|(_, other)| other == name).unwrap().0
}

pub fn members(classes: &Classes) -> Vec<Member> {
    classes.roll(CLASS).into_iter().map(Member::from).collect()
}

pub fn plan_for(class: &str) -> Plan {
    Plan {
        class: class.into(),
        ..Plan::default()
    }
}

/// Ada and Ben were right in so many rounds.
pub fn file(
    classes: &mut Classes,
    session: u32,
    class: &str,
    rounds: usize,
    now: u64,
) -> Result<Vec<Effect>, Refusal> {
    let gradings = vec![Right; rounds];
    let results = Results {
        questions: vec![word("cat"); rounds],
        lines: vec![line("Ada", 0, &gradings), line("Ben", 1, &gradings)],
    };
    file_results(classes, session, class, Some(results), now)
}

fn file_results(
    classes: &mut Classes,
    session: u32,
    class: &str,
    results: Option<Results>,
    now: u64,
) -> Result<Vec<Effect>, Refusal> {
    let command = Command::FileMatch {
        session,
        title: format!("Filed at {now}"),
        plan: plan_for(class),
        results,
    };
    classes.apply(command, now)
}

/// A result that waits to be told whose it is has a question mark.
pub fn names(report: &Report) -> Vec<String> {
    let name = |row: &Row| format!("{}{}", row.name, if row.is_waiting { "?" } else { "" });
    report.rows.iter().map(name).collect()
}

/// The class has been set week 2, and these names have handed it in.
fn homework_from(pupils: &str, typed: &[&str]) -> Classes {
    let mut classes = class_of(pupils);
    must(&mut classes, Command::Assign(week_2(), plan_for(CLASS)));
    for (sitting, name) in (0..).zip(typed) {
        let hand_in = handed_in(&week_2(), name, sitting);
        must(&mut classes, Command::TakeIn(hand_in));
    }
    classes
}

fn waiting(classes: &Classes) -> String {
    let mut rows = only_report(classes).rows.into_iter();
    rows.find(|row| row.is_waiting)
        .unwrap()
        .result()
        .unwrap()
        .clone()
}

#[test]
fn a_match_has_one_report_which_grows_and_keeps_its_time_and_title() {
    let mut classes = class_of("Ada\nBen");
    assert_eq!(
        file(&mut classes, 7, "other", 1, 5),
        Err(Refusal::NoSuchClass)
    );
    for (rounds, now) in [(1, 10), (2, 20)] {
        assert_eq!(
            file(&mut classes, 7, CLASS, rounds, now),
            Ok(vec![Effect::NewResults])
        );
    }
    assert_eq!(
        file(&mut classes, 7, CLASS, 2, 30),
        Err(Refusal::NothingNew)
    );
    let filed = only_report(&classes);
    assert_eq!(
        (filed.time, &*filed.title, filed.questions.len()),
        (10, "Filed at 10", 2)
    );
}

#[test]
fn a_match_is_filed_until_it_is_undone_or_its_report_is_deleted() {
    let (mut classes, mut host) = (class_of("Ada"), Host::setting_up(2));
    host.plan(|plan| plan.class = CLASS.into());
    host.start([word("cat"), word("dog")]);
    let id = host.session().id();
    let mut follow = |host: &Host, effects: Vec<matches::Effect>| {
        assert!(effects.contains(&matches::Effect::FileResults));
        let results = host.current.results(|_, team| team.to_string());
        file_results(&mut classes, id, CLASS, results, 0).unwrap();
        classes.clone()
    };
    let effects = host.play(whole_word("cat"));
    let mut filed = follow(&host, effects);
    let effects = host.send(host.view().undo().unwrap()).unwrap();
    assert_eq!(follow(&host, effects), class_of("Ada"));

    let delete = Command::DeleteReport(match_report_id(id));
    assert_eq!(must(&mut filed, delete.clone()), [Effect::StopFiling(id)]);
    assert_eq!(filed.apply(delete, 0), Err(Refusal::NoSuchReport));
    host.must(matches::Command::StopFiling(id));
    assert!(
        !host
            .play(whole_word("cat"))
            .contains(&matches::Effect::FileResults)
    );
}

#[test]
fn deleting_a_pupil_or_a_class_leaves_namesakes_in_other_classes() {
    let mut classes = class_of("Ada\nCy");
    must(&mut classes, new_class("other", "Ada\nBen"));
    file(&mut classes, 1, CLASS, 1, 0).unwrap();
    file(&mut classes, 2, "other", 1, 0).unwrap();
    let forget = |pupils: &[&str]| Effect::Forget {
        class: CLASS.into(),
        pupils: pupils.iter().map(|name| name.to_string()).collect(),
    };
    let delete = Command::DeletePupil(id_of(&classes, "Ada"));
    assert_eq!(must(&mut classes, delete), [forget(&["Ada"])]);
    assert_eq!(
        names(&classes.report(&match_report_id(1)).unwrap()),
        ["Cy", "Ben?"]
    );
    let delete = Command::DeleteClass(CLASS.into());
    assert_eq!(must(&mut classes, delete.clone()), [forget(&["Ben", "Cy"])]);
    assert_eq!(names(&only_report(&classes)), ["Ada", "Ben"]);
    assert_eq!(classes.apply(delete, 0), Err(Refusal::NoSuchClass));
}

#[test]
fn a_deleted_pupil_leaves_the_names_of_teams() {
    let (mut classes, mut host) = (class_of("Zebedee"), Host::new(2, [phrase("pig")]));
    host.must(TeamChange::Rename(0, "Zebedee and Ada".into()));
    host.tick(0);
    let results = host.current.results(|name, _| name.to_owned());
    file_results(&mut classes, 1, CLASS, results, 0).unwrap();
    let delete = Command::DeletePupil(id_of(&classes, "Zebedee"));
    let Effect::Forget { class, pupils } = must(&mut classes, delete).remove(0) else {
        panic!()
    };
    host.must(matches::Command::Forget(class, pupils));
    assert!(!format!("{classes:?} {:?}", host.current).contains("Zebedee"));
    assert_eq!(grid(&only_report(&classes))[0], [Right]);
}

#[test]
fn a_backup_adds_its_pupils_and_the_report_that_got_further() {
    let (mut here, mut backup) = (class_of("Ada\nBen"), class_of("Ada"));
    backup.apply(new_class(CLASS, "Cy"), 9).unwrap();
    for (session, rounds_here, rounds_there) in [(1, 1, 3), (2, 2, 1)] {
        file(&mut here, session, CLASS, rounds_here, 0).unwrap();
        file(&mut backup, session, CLASS, rounds_there, 0).unwrap();
    }
    file(&mut backup, 3, CLASS, 1, 0).unwrap();
    for _ in 0..2 {
        must(
            &mut here,
            Command::Restore(Restore::of(backup.facts().clone())),
        );
        let mut pupils = here.pupils(CLASS);
        pupils.sort();
        assert_eq!(pupils, ["Ada", "Ben", "Cy"]);
        let adas = here.reports_on(&id_of(&here, "Ada"));
        let scores = adas.iter().map(|report| report.rows[0].score);
        assert_eq!(Vec::from_iter(scores), [(3, 3), (2, 2), (1, 1)]);
    }
}

#[test]
fn a_hand_in_waits_for_the_teacher_unless_its_owner_is_certain() {
    let pupils = "Ada\nAda K\nBen\nMaryam";
    let mut classes = homework_from(pupils, &["ben", "Mariam", "Ada", "Ben"]);
    let listed = ["Ada", "Ada K", "Ben", "Maryam"];
    assert_eq!(
        names(&only_report(&classes))[4..],
        ["Mariam?", "Ada?", "Ben?"]
    );
    assert_eq!(classes.pupils(CLASS), listed);
    for owner in ["Maryam", "Ada K"] {
        let (result, pupil) = (waiting(&classes), id_of(&classes, owner));
        assert!(
            classes.likely_owners(&result)[..2]
                .iter()
                .any(|(id, _)| *id == pupil)
        );
        must(&mut classes, Command::GiveResult { result, pupil });
    }
    let second_ben = waiting(&classes);
    must(&mut classes, Command::GiveToNewPupil(second_ben));
    must(
        &mut classes,
        Command::TakeIn(handed_in(&week_2(), "Ada", 2)),
    );
    let report = only_report(&classes);
    assert_eq!(names(&report), ["Ada", "Ada K", "Ben", "Maryam", "Ben 2"]);
    let has_handed_in = report.rows.iter().map(|row| row.result().is_some());
    assert_eq!(
        Vec::from_iter(has_handed_in),
        [false, true, true, true, true]
    );
}

#[test]
fn a_report_that_is_moved_finds_its_pupils_in_the_other_class() {
    let mut classes = homework_from("Ada", &["Ada", "Cy"]);
    must(&mut classes, new_class("other", "Cy"));
    for (class, found) in [("other", ["Cy", "Ada?"]), (CLASS, ["Ada", "Cy?"])] {
        let report = homework_report_id(week_2().id);
        must(
            &mut classes,
            Command::MoveReport {
                report,
                class: class.into(),
            },
        );
        assert_eq!(names(&only_report(&classes)), found);
        assert_eq!(classes.latest_class(), class);
    }
}

#[test]
fn a_hand_in_is_news_once_and_only_for_homework_that_was_set_here() {
    let assignment = week_2();
    let (mut classes, hand_in) = (assigned(&assignment), handed_in(&assignment, "Ada", 1));
    for is_new in [true, false] {
        let effects = must(&mut classes, Command::TakeIn(hand_in.clone()));
        assert_eq!(effects.contains(&Effect::NewResults), is_new);
    }
    assert_eq!(classes.sent_before("", &assignment.task), Some(&assignment));
    let (mut foreign, mut short) = (hand_in.clone(), hand_in.clone());
    foreign.assignment ^= 1;
    short.line.gradings.pop();
    for hand_in in [foreign, short] {
        assert_eq!(
            classes.apply(Command::TakeIn(hand_in), 0),
            Err(Refusal::Foreign)
        );
    }
    must(
        &mut classes,
        Command::DeleteReport(homework_report_id(assignment.id)),
    );
    assert_eq!(
        classes.apply(Command::TakeIn(hand_in), 0),
        Err(Refusal::ReportDeleted)
    );
}

#[test]
fn a_report_holds_back_a_rude_wrong_answer() {
    let mut classes = assigned(&week_2());
    let gradings = [wrong("shit"), Helped("كسمك".into()), wrong("shirt"), Right];
    let hand_in = HandIn {
        assignment: week_2().id,
        line: line("Ada", 1, &gradings),
    };
    must(&mut classes, Command::TakeIn(hand_in));
    assert_eq!(
        grid(&only_report(&classes)),
        [[wrong(""), Helped(String::new()), wrong("shirt"), Right]]
    );
}
