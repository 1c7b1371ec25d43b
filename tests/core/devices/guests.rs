//! Names, and who is let in as what.

use parlour::devices::{DeviceView, Wait};
use parlour::room::{
    Action, Command, Decision, LONGEST_NAME, MOST_PLAYERS, Notice, PartyChange, Plan, Request,
    Stage, Table,
};
use parlour::rounds::hangman::HangmanPlay;
use parlour::rounds::{Play, Progress};

use super::hall::Hall;
use crate::host::*;

fn in_lobby(hall: &Hall) -> Vec<String> {
    match hall.host.view().stage {
        Stage::Lobby(lobby) => lobby.names.into_iter().map(|(name, _)| name).collect(),
        other => panic!("{other:?}"),
    }
}

fn second_join(first: &str, second: &str) -> Option<Notice> {
    let mut hall = Hall::of(0);
    hall.join(first);
    let phone = hall.join(second);
    hall.notice(phone)
}

#[test]
fn names_are_short_on_one_line_and_stay_text() {
    let mut hall = Hall::of(0);
    for name in [" Ann\n\u{202e}Lee ", &"é".repeat(99), "<b>Bo</b>"] {
        hall.join(name);
    }
    assert_eq!(
        in_lobby(&hall),
        ["Ann Lee", &"é".repeat(LONGEST_NAME), "<b>Bo</b>"]
    );
}

#[test]
fn a_name_with_nothing_to_see_is_refused() {
    for name in [
        "",
        " \t",
        "\u{200b}",
        "\u{3164}",
        "\u{2800}",
        "\u{200d}\u{301}",
        "\u{2062}",
        "\u{e0041}",
    ] {
        assert_eq!(second_join("Ann", name), Some(Notice::NoName), "{name:?}");
    }
}

#[test]
fn a_name_that_would_be_mistaken_for_another_is_taken() {
    for (first, second) in [
        ("Ann Lee", "annlee"),
        ("Ann", "Ａｎｎ"),
        ("Ann", "A\u{200d}nn\u{2063}"),
        ("Ann", "\u{410}nn"),
        ("Tom", "\u{3a4}\u{3bf}m"),
        ("Zoé", "Zoe\u{301}"),
        ("علي", "عـَلی"),
    ] {
        assert_eq!(
            second_join(first, second),
            Some(Notice::NameTaken),
            "{second}"
        );
    }
}

#[test]
fn names_that_differ_by_a_letter_or_a_vowel_sign_are_distinct() {
    for (first, second) in [
        ("Ann", "Anna"),
        ("Sam 1", "Sam 2"),
        ("राम", "रमा"),
        ("🐱", "🐶"),
    ] {
        assert_eq!(second_join(first, second), None, "{second}");
    }
}

#[test]
fn a_rude_name_is_on_no_screen_until_the_host_admits_it_or_it_is_changed() {
    let mut hall = Hall::of(0);
    let [first, second] = ["rude one", "rude two"].map(|name| hall.join(name));
    assert_eq!(hall.seen(first), &DeviceView::Waiting(Wait::Name));
    assert_eq!((in_lobby(&hall).len(), hall.gathering().waiting()), (0, 2));
    hall.decide(Decision::Admit(hall.id(first))).unwrap();
    hall.ask(second, Request::Join("Bo".into()));
    assert_eq!(in_lobby(&hall), ["rude one", "Bo"]);
}

#[test]
fn only_the_host_renames_a_player_and_not_to_a_name_that_is_taken() {
    let mut hall = Hall::playing(2, [word("cat")]);
    assert_eq!(
        hall.ask(0, Request::Join("Mine".into())),
        Some(Notice::NotNow)
    );
    assert_eq!(
        hall.decide(Decision::Rename(hall.id(0), "player 1".into())),
        Err(Notice::NameTaken)
    );
    hall.decide(Decision::Rename(hall.id(0), "Ann".into()))
        .unwrap();
    assert!(matches!(hall.seen(0), DeviceView::Playing(name, _) if name == "Ann"));
    assert_eq!(hall.crowd().players[0].name, "Ann");
}

#[test]
fn a_removed_player_is_not_waited_for_and_is_let_back_with_their_points() {
    let mut hall = Hall::playing(2, [word("cat"), word("dog")]);
    hall.guess(0, "cat");
    hall.guess(1, "zcat");
    hall.next();
    hall.guess(0, "dog");
    hall.decide(Decision::Remove(hall.id(1))).unwrap();
    assert!(hall.is_over());
    for request in [
        Request::Join("Other".into()),
        Request::Watch,
        Request::StepBack,
    ] {
        assert_eq!(hall.ask(1, request), Some(Notice::NotNow));
    }
    assert_eq!(hall.seen(1), &DeviceView::Waiting(Wait::Removed));
    hall.decide(Decision::Admit(hall.id(1))).unwrap();
    assert_eq!(hall.results(), [(20, 1), (9, 2)]);
}

#[test]
fn a_locked_room_takes_back_its_own_and_nobody_new() {
    let mut hall = Hall::playing(1, [word("cat")]);
    hall.decide(Decision::Lock(true)).unwrap();
    let [player, screen] = [hall.join("Late"), hall.arrive_asking(Request::Watch)];
    assert_eq!(
        [hall.notice(player), hall.notice(screen)],
        [Some(Notice::Locked); 2]
    );
    hall.reload(0);
    assert_eq!(hall.own(0).progress, Progress::Open);
    hall.decide(Decision::Lock(false)).unwrap();
    assert_eq!(hall.ask(player, Request::Join("Late".into())), None);
}

#[test]
fn a_full_room_takes_nobody_more_by_any_way_in() {
    let mut hall = Hall::of(1);
    hall.decide(Decision::Remove(hall.id(0))).unwrap();
    for number in 0..MOST_PLAYERS {
        let name = number.to_string();
        hall.host
            .room
            .hear(&name, Request::Join(name.clone()), false, 0)
            .unwrap();
    }
    let late = hall.join("Late");
    assert_eq!(
        (hall.notice(late), hall.seen(late)),
        (Some(Notice::Full), &DeviceView::Door(Vec::new()))
    );
    assert_eq!(hall.decide(Decision::Admit(hall.id(0))), Err(Notice::Full));
    hall.ask(late, Request::Claim("Player 0".into()));
    assert_eq!(
        hall.decide(Decision::Admit(hall.id(late))),
        Err(Notice::Full)
    );
    hall.ask(late, Request::Claim("7".into()));
    assert_eq!(hall.decide(Decision::Admit(hall.id(late))), Ok(()));
    assert_eq!(hall.gathering().players().count(), MOST_PLAYERS);
}

#[test]
fn a_replacement_device_has_the_seat_once_the_host_gives_it() {
    let mut hall = Hall::playing(1, [word("cat"), word("dog")]);
    hall.guess(0, "cat");
    hall.next();
    hall.guess(0, "zd");
    let new = hall.arrive();
    hall.phones[new].skew = -900_000;
    hall.ask(new, Request::Claim("player 0".into()));
    assert_eq!(hall.play(new, letter('o')), Some(Notice::NotNow));
    assert_eq!(hall.seen(new), &DeviceView::Waiting(Wait::Claim));
    hall.decide(Decision::Admit(hall.id(new))).unwrap();
    assert_eq!(
        (hall.play(0, letter('q')), hall.seen(0)),
        (Some(Notice::NotNow), &DeviceView::Door(Vec::new()))
    );
    hall.guess(new, "og");
    assert_eq!(hall.results(), [(19, 1)]);
}

#[test]
fn a_screen_follows_the_audiences_view_and_is_not_waited_for() {
    let mut hall = Hall::of(1);
    let screen = hall.arrive_asking(Request::Watch);
    let assert_follows = |hall: &Hall| {
        let audiences = hall
            .host
            .room
            .view(Some(Table::Match), parlour::room::Viewer::Audience);
        assert_eq!(hall.seen(screen), &DeviceView::Screen(audiences.into()));
    };
    assert_follows(&hall);
    hall.start([word("cat")]);
    for guess in ["c", "z", "at"] {
        hall.guess(0, guess);
        assert_follows(&hall);
    }
    assert!(hall.is_over());
    assert_eq!(
        hall.view(screen).invitation.as_ref().unwrap().code,
        "123456"
    );
}

#[test]
fn the_remote_is_the_device_whose_number_the_host_types() {
    let mut hall = Hall::playing(1, [word("cat")]);
    let [other, own] = [(); 2].map(|()| hall.arrive_asking(Request::Pair));
    assert_eq!(
        hall.decide(Decision::Pair("12".into())),
        Err(Notice::NotNow)
    );
    hall.decide(Decision::Pair(hall.pairing_number(own)))
        .unwrap();
    assert_eq!(hall.round(own).answers.as_ref().unwrap().this, "cat");
    assert_eq!(hall.seen(other).view(), None);
    let reveal = hall.view(own).act(Action::Reveal).unwrap();
    assert_eq!(
        (hall.ask(own, Request::Command(reveal)), hall.is_over()),
        (None, true)
    );
    hall.decide(Decision::Pair(hall.pairing_number(other)))
        .unwrap();
    assert_eq!(hall.seen(own), &DeviceView::Door(Vec::new()));
}

#[test]
fn the_remote_runs_the_match_and_nothing_else() {
    let mut hall = Hall::playing(1, [word("cat")]);
    let remote = hall.pair_remote();
    let mut elsewhere = Host::of(&hall.host.room, Table::HANGMAN);
    elsewhere.deal(Plan::default());
    hall.host.room = elsewhere.room.clone();
    for command in [
        Command::InRound(elsewhere.at(), Action::Reveal),
        Command::End(hall.host.at()),
        Command::Party(None, PartyChange::SetCount(2)),
    ] {
        assert_eq!(
            hall.ask(remote, Request::Command(command)),
            Some(Notice::NotNow)
        );
    }
}

#[test]
fn no_other_device_can_act_as_the_host() {
    let mut hall = Hall::playing(2, [word("cat")]);
    for request in [
        Request::Watch,
        Request::Pair,
        Request::Join("rude".into()),
        Request::Claim("Player 0".into()),
    ] {
        hall.arrive_asking(request);
    }
    hall.arrive();
    let (before, at) = (hall.host.session().clone(), hall.host.at());
    for phone in 0..hall.phones.len() {
        for request in [
            Request::Command(Command::InRound(at, Action::Reveal)),
            Request::Command(Command::GoTo(at, 1)),
            Request::Play(at, Play::Hangman(HangmanPlay::Uncover(0))),
        ] {
            assert_eq!(hall.ask(phone, request), Some(Notice::NotNow));
        }
        if phone >= 2 {
            assert_eq!(hall.play(phone, letter('c')), Some(Notice::NotNow));
        }
    }
    assert_eq!(hall.host.session(), &before);
}
