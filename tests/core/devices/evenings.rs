//! How a room opens and closes, and what is left of it the next day.

use parlour::devices::DeviceView;
use parlour::matches::{Command, Decision, Effect, Match, Phase, Refusal, Request, TeamChange};
use parlour::save::backup::Backup;
use parlour::save::memory::reloaded_match;
use parlour::session::{Action, Plan};
use parlour::work::{IntoParts, Work};

use super::hall::{A_NIGHT, Hall, SECRET, invite};
use crate::host::*;

fn put_away(effects: Vec<Effect>) -> Box<Match> {
    let mut all = effects.into_iter();
    let found = all.find_map(|effect| match effect {
        Effect::PutAway(put_away) => Some(put_away),
        _ => None,
    });
    found.unwrap()
}

/// The first of two rounds has paid 10 and 9, and the first player has begun the second.
fn half_played() -> Hall {
    let mut hall = Hall::playing(2, [word("cat"), word("dog")]);
    hall.guess(0, "cat");
    hall.guess(1, "zcat");
    hall.next();
    hall.guess(0, "zd");
    hall
}

#[test]
fn the_next_day_has_nothing_of_yesterdays_guests_wherever_they_left_off() {
    let endings: [fn(&mut Hall); 5] = [
        |_| {},
        |hall| hall.next(),
        |hall| _ = hall.must(invite()),
        |hall| _ = hall.must(Command::End),
        |hall| _ = hall.must(Command::CloseRoom),
    ];
    for (end, is_reloaded) in endings
        .into_iter()
        .flat_map(|end| [(end, false), (end, true)])
    {
        let mut hall = half_played();
        hall.must(Decision::Lock(true));
        end(&mut hall);
        let mut host = hall.host;
        let (had_room, had_rounds) = (
            host.current.room().is_some(),
            host.current.contest().is_some(),
        );
        if is_reloaded {
            host.current = reloaded_match(&host.current);
        }
        host.now += A_NIGHT;
        let effects = host.must(Command::CheckIdle);
        assert_eq!(effects.contains(&Effect::RoomClosed), had_room);
        if had_rounds {
            assert_eq!(put_away(effects).leaderboard()[0].points, 10);
        }
        assert_eq!(host.current.phase(), Phase::Closed);
        assert!(!host.current.rules().is_on_devices);
        host.must(invite());
        assert!(host.current.contest().is_none() && !host.screen().lobby.unwrap().is_locked);
        assert!(!format!("{:?}", host.current).contains("Player 0"));
    }
}

#[test]
fn a_guest_who_comes_before_the_tab_has_woken_does_not_join_yesterdays_round() {
    let mut hall = half_played();
    hall.host.now += A_NIGHT;
    hall.join("New");
    assert_eq!(hall.host.current.phase(), Phase::Closed);
}

#[test]
fn teams_at_one_screen_carry_on_the_next_day_but_their_room_and_its_guests_do_not() {
    let mut hall = Hall::of(0);
    hall.host = Host::new(2, [word("cat"), word("dog")]);
    hall.host.play(whole_word("cat"));
    hall.must(invite());
    hall.join("Yesterday");
    hall.wait(A_NIGHT);
    assert_eq!(
        (hall.host.current.room(), hall.host.points()),
        (None, vec![10, 0])
    );
    assert_eq!(hall.host.current.players().all().count(), 0);
}

#[test]
fn the_clock_at_one_screen_runs_again_when_the_lobby_is_closed() {
    let mut host = Host::setting_up(2);
    host.must(Command::Countdown(Some(10)));
    host.start([word("cat")]);
    host.must(invite());
    host.must(Command::CloseRoom);
    host.now += 3_000;
    assert_eq!(host.time_left(), 7_000);
}

#[test]
fn rounds_that_were_dealt_for_devices_do_not_start_without_a_room() {
    let mut hall = Hall::of(1);
    let dealt = hall
        .host
        .current
        .deal(library(&hall.host.lists, 1))
        .unwrap();
    hall.must(Command::CloseRoom);
    assert_eq!(
        hall.apply(Command::Start(dealt.into())),
        Err(Refusal::NotNow)
    );
}

#[test]
fn after_the_room_is_closed_mid_match_each_player_comes_back_once_by_name() {
    let mut hall = half_played();
    assert_eq!(hall.must(Command::CloseRoom), [Effect::RoomClosed]);
    assert_eq!(hall.host.current.phase(), Phase::Interrupted);
    hall.reload_host();
    hall.must(invite());
    assert_eq!(
        hall.seen(0),
        &DeviceView::Door(vec!["Player 0".into(), "Player 1".into()])
    );
    assert_eq!(hall.ask(0, Request::Join("player 0".into())), None);
    assert_eq!(hall.in_lobby(), ["Player 0"]);
    assert_eq!(
        hall.ask(1, Request::Join("Player 0".into())),
        Some(Refusal::NameTaken)
    );
    let new_phone = hall.join("Player 1");
    hall.must(Command::LeaveLobby);
    hall.guess(0, "og");
    hall.guess(new_phone, "dog");
    assert_eq!(hall.results(), [(19, 1), (19, 1)]);
    assert_eq!(hall.host.current.leaderboard().len(), 2);
}

#[test]
fn a_match_that_is_brought_back_gives_those_in_the_room_their_points_by_name() {
    let mut hall = half_played();
    let ended = put_away(hall.must(Command::End));
    hall.ask(0, Request::Leave);
    hall.ask(0, Request::Join("New".into()));
    hall.must(Command::BringBack(ended));
    hall.act(Action::Reveal);
    assert_eq!(hall.results(), [(0, 3), (9, 2)]);
}

#[test]
fn inviting_players_keeps_the_teams_their_names_the_countdown_and_the_plan() {
    let mut host = Host::setting_up(3);
    host.must(TeamChange::Rename(1, "Owls".into()));
    host.must(Command::Countdown(Some(20)));
    host.plan(|plan| plan.doubles_last = true);
    host.must(invite());
    host.must(TeamChange::SetCount(4));
    host.start([word("cat")]);
    let screen = host.screen();
    assert_eq!((screen.scores.len(), &*screen.scores[1].name), (4, "Owls"));
    assert_eq!((host.time_left(), screen.is_doubled), (20_000, true));
}

#[test]
fn the_lobby_cannot_reshuffle_a_running_match() {
    let mut hall = Hall::in_teams(2, &[1, 0]);
    hall.start([word("cat")]);
    hall.must(invite());
    for command in [
        Command::Plan(Plan::default()),
        TeamChange::SetCount(3).into(),
        TeamChange::SetCount(0).into(),
        TeamChange::Join(None).into(),
        TeamChange::Deal(vec![("0".to_owned(), "Player 0".to_owned()).into()]).into(),
    ] {
        assert_eq!(hall.apply(command), Err(Refusal::NotNow));
    }
}

#[test]
fn neither_a_backup_nor_what_is_put_away_holds_a_secret_or_a_token() {
    let mut hall = half_played();
    hall.pair_remote();
    let work = Work {
        current_match: hall.host.current.clone(),
        ..Work::default()
    };
    let texts = [
        Backup {
            work: work.clone(),
            replaced: Default::default(),
            classes: Default::default(),
            set_aside: Default::default(),
        }
        .write(),
        format!(
            "{:?}",
            work.clone().restore(Work::default(), &[], hall.host.now)
        ),
        format!("{:?}", hall.host.current.clone().into_parts()),
        format!("{:?}", hall.must(Command::End)),
    ];
    for text in texts {
        assert!(text.contains("Player 0"));
        assert!(!text.contains(SECRET) && !text.contains("the-token"));
    }
}
