use std::collections::BTreeMap;

use parlour::devices::DeviceView;
use parlour::report::{Class, Line, Report, TooManyPupils};
use parlour::room::Grading::{self, Absent, Helped, Right, Wrong};
use parlour::room::{Action, Decision, PartyChange, Room, Table};
use parlour::rounds::Play;
use parlour::rounds::hangman::HangmanPlay;
use parlour::save::{self, Batch, Revisions, Save, Update};

use crate::devices::hall::Hall;
use crate::host::{Host, phrase, puzzle, tried, typed, word};

fn report(room: &Room) -> Report {
    Report::of(&room.sessions[&Table::Match], &room.party, |_, seat| {
        format!("Team {seat}")
    })
    .unwrap()
}

fn grid(report: &Report) -> Vec<Vec<Grading>> {
    report
        .lines
        .iter()
        .map(|line| line.gradings.clone())
        .collect()
}

fn wrong(slips: &str) -> Grading {
    Wrong(slips.to_owned())
}

fn line(name: &str, gradings: &[Grading]) -> Line {
    Line {
        name: name.to_owned(),
        is_team: false,
        sitting: 0,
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
    let report = report(&hall.host.room);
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
        [(2, vec![1, 2]), (0, vec![2]), (1, vec![2])]
    );
    assert_eq!(report.needing_help(), [(2, vec![0, 1, 2]), (1, vec![2])]);
    let list = report.missed_list(String::new());
    assert_eq!(
        Vec::from_iter(list.entries.iter().map(|entry| &entry.word)),
        ["cat", "frog"]
    );
    assert_eq!(save::read(&save::write(&report)), Ok(report));
}

#[test]
fn a_team_that_had_no_go_was_not_wrong() {
    let mut host = Host::new(Table::Match, 3, [word("aa"), phrase("pig")]);
    host.guess("za");
    host.next();
    host.tick(2);
    assert_eq!(
        grid(&report(&host.room)),
        [[wrong("z"), wrong("")], [Right, wrong("")], [Absent, Right]]
    );
}

#[test]
fn names_and_answers_stay_text_in_a_spreadsheet() {
    let report = Report {
        questions: vec![phrase("-ing")],
        lines: ["=1+1", "a\t@b", "a\r+b", "\t=c"]
            .map(|name| line(name, &[wrong("=x")]))
            .into(),
        ..Report::default()
    };
    assert_eq!(
        report.to_csv("Name", |grading| grading.slips().to_owned()),
        "\u{feff}Name,'-ing\r\n'=1+1,'=x\r\na\t'@b,'=x\r\n\"a\r'+b\",'=x\r\n\t'=c,'=x\r\n"
    );
}

#[test]
fn a_class_is_read_as_it_is_pasted() {
    for pasted in [
        "Ada\nBen\nada\n",
        "\u{feff}1. Ada\r\n2) Ben\r\n\r\n3. ada",
        "Ada, Ben; ada",
        "• Ada,\r- Ben\r\"ada\"",
        "1\tAda\n2\tBen\n3\tada",
    ] {
        assert_eq!(
            Class::new("", pasted).unwrap().pupils,
            ["Ada", "Ben", "ada 2"],
            "{pasted:?}"
        );
    }
    assert_eq!(
        Class::new("", "Ada\tK\nAda\tM").unwrap().pupils,
        ["Ada K", "Ada M"]
    );
    assert_eq!(Class::new("", &"Ada\n".repeat(301)), Err(TooManyPupils));
}

#[test]
fn the_roll_puts_the_class_in_order_and_a_word_is_still_missed_until_it_is_right() {
    let week = |first, second| Report {
        questions: vec![word("cat"), word("dog"), word("unreached")],
        lines: vec![
            line("Guest", &[Right, Right, Absent]),
            line("ben", &[first, second, Absent]),
        ],
        ..Report::default()
    };
    let rolled = week(Right, wrong("")).with_roll(&["Ada".to_owned(), "Ben".to_owned()]);
    assert_eq!(
        Vec::from_iter(rolled.lines.iter().map(|line| &line.name)),
        ["Ada", "Ben", "Guest"]
    );
    assert_eq!(
        grid(&rolled),
        [[Absent, Absent], [Right, wrong("")], [Right, Right]]
    );
    let weeks = [week(wrong(""), wrong("")), week(Right, Absent)];
    assert_eq!(
        Report::still_missed(weeks.iter().filter_map(|week| week.showing("Ben"))),
        ["dog"]
    );
}

#[test]
fn pupils_tap_their_names_land_in_their_teams_and_can_be_forgotten() {
    let names = Vec::from(["Ada", "Zebedee", "Cy"].map(str::to_owned));
    let mut hall = Hall::of(0);
    hall.decide(Decision::Roster(names.clone())).unwrap();
    hall.decide(Decision::Teams(PartyChange::SetCount(2)))
        .unwrap();
    hall.decide(Decision::Teams(PartyChange::Deal(names)))
        .unwrap();
    let (zebedee, ada, late) = (hall.join("zebedee"), hall.join("Ada"), hall.arrive());
    assert_eq!(hall.seen(late), &DeviceView::Door(vec!["Cy".to_owned()]));
    assert_eq!(
        hall.gathering().guest(hall.id(zebedee)).unwrap().team,
        Some(1)
    );
    hall.start([phrase("frog")]);
    hall.play(zebedee, typed("quagga"));
    hall.play(ada, typed("frog"));
    hall.act(Action::Reveal);
    let mut room = hall.host.room.clone();
    room.forget("another class", &["Ada".to_owned()]);
    assert_eq!(report(&room).lines.len(), 2);
    room.forget("", &["Zebedee".to_owned()]);
    let saved = save::write(&room);
    assert!(!saved.contains("ebedee") && !saved.contains("quagga"));
    assert_eq!(grid(&report(&room))[0], [Right]);
}

#[test]
fn reports_are_read_only_once_they_are_asked_for() {
    let (mut writer, mut store) = (Revisions::new(1, Batch::default()), BTreeMap::new());
    for save in [
        Save::Report("a".into(), Report::default()),
        Save::Report("b".into(), Report::default()),
        Save::Class("c".into(), Class::default()),
    ] {
        let (name, text) = save.write();
        writer.write(&name, text, 1);
    }
    writer.unsaved().apply_to(&mut store);
    let (keys, mut reader) = (
        Vec::from_iter(store.keys().cloned()),
        Revisions::new(2, Batch::default()),
    );
    assert_eq!(reader.wanted(&keys), keys[..1]);
    reader.catch_up(&keys, store.clone(), 2);
    reader.ask_for_reports("b");
    let found = Update::Changed(Save::Report("b".into(), Report::default()));
    assert_eq!(reader.catch_up(&keys, store, 2), [found]);
    assert!(reader.unsaved().is_empty());
}
