//! Points, places and teams.

use parlour::devices::DeviceView;
use parlour::matches::{Command, Decision, MatchView, Refusal, Request, TeamChange};
use parlour::session::{Action, Plan};

use super::hall::Hall;
use crate::host::*;

fn named(view: &MatchView) -> Vec<&str> {
    view.scores.iter().map(|score| &*score.name).collect()
}

/// Each player misses so many letters of "cat", and then finds it.
fn after_misses(misses: &[usize]) -> Hall {
    let mut hall = Hall::playing(misses.len(), [word("cat")]);
    for (phone, count) in misses.iter().enumerate() {
        hall.guess(phone, &"bdefghij"[..*count]);
        hall.plays(phone, [whole_word("cat")]);
    }
    hall
}

#[test]
fn speed_counts_only_if_the_host_turns_it_on() {
    for (rewards_speed, earned) in [(false, [10, 10, 10, 10, 0]), (true, [12, 13, 14, 15, 0])] {
        let mut hall = Hall::of(5);
        hall.must(Command::Plan(Plan {
            rewards_speed,
            ..Plan::default()
        }));
        hall.start([phrase("big pig")]);
        hall.plays(4, ["a", "b", "c"].map(typed));
        for phone in (0..4).rev() {
            hall.plays(phone, [typed("big pig")]);
        }
        assert_eq!(hall.earned(), earned);
    }
}

#[test]
fn big_screens_name_the_leaders_and_never_the_last() {
    for (misses, leaders) in [
        (&[1, 0][..], &[1][..]),
        (&[2, 0, 2, 1], &[1, 3]),
        (&[0, 0], &[0, 1]),
        (&[6, 5, 4, 3, 2, 1, 0], &[6, 5, 4, 3, 2]),
    ] {
        let mut hall = after_misses(misses);
        let screen = hall.arrive_asking(Request::Watch);
        let leaders = Vec::from_iter(leaders.iter().map(|number| format!("Player {number}")));
        assert_eq!(named(hall.view(screen)), leaders);
        hall.next();
        assert_eq!(named(hall.view(screen)), leaders);
        assert_eq!(named(&hall.host.screen()), leaders);
    }
}

#[test]
fn each_player_is_told_their_own_result_and_place() {
    let mut hall = after_misses(&[2, 0, 2, 5]);
    assert_eq!(
        (hall.earned(), named(hall.view(3))),
        (vec![8, 10, 8, 5], vec!["Player 3"])
    );
    hall.next();
    assert_eq!(hall.results(), [(8, 2), (10, 1), (8, 2), (5, 4)]);
    let told = [0, 1, 2, 3].map(|phone| hall.view(phone).own.as_ref().unwrap().place);
    assert_eq!(told, [Some(2), Some(1), Some(2), None]);
}

#[test]
fn every_child_who_ties_for_first_stands_on_the_podium() {
    let mut hall = after_misses(&[0, 0, 0, 0, 0, 0, 0, 0, 1, 2]);
    assert_eq!(hall.host.screen().scores.len(), 5);
    hall.next();
    assert_eq!(hall.host.screen().scores.len(), 8);
}

#[test]
fn points_add_up_over_the_rounds_and_the_last_can_count_double() {
    let mut hall = Hall::of(2);
    hall.must(Command::Plan(Plan {
        doubles_last: true,
        ..Plan::default()
    }));
    hall.start([word("cat"), word("dog")]);
    hall.guess(0, "cat");
    assert_eq!(hall.results(), [(0, 1), (0, 1)]);
    hall.guess(1, "zcat");
    hall.next();
    hall.guess(0, "zdog");
    hall.guess(1, "dog");
    assert_eq!(
        (hall.earned(), hall.results()),
        (vec![18, 20], vec![(28, 2), (29, 1)])
    );
}

#[test]
fn a_teams_score_does_not_depend_on_its_size() {
    let mut hall = Hall::in_teams(3, &[0, 0, 0, 0, 1, 1, 2]);
    hall.start([word("cat"), word("dog")]);
    for phone in 0..7 {
        hall.guess(phone, "cat");
    }
    assert_eq!(hall.host.points(), [10, 10, 10]);
    hall.next();
    for phone in [0, 1, 4] {
        hall.guess(phone, "dog");
    }
    hall.act(Action::Reveal);
    assert_eq!(hall.host.points(), [15, 15, 10]);
    assert_eq!(hall.results()[3..], [(15, 1), (15, 1), (15, 1), (10, 3)]);
}

#[test]
fn the_host_ticks_for_a_team_with_no_device_and_for_no_other() {
    let mut hall = Hall::in_teams(2, &[0]);
    hall.start([phrase("big pig")]);
    hall.plays(0, ["a", "big pig"].map(typed));
    let view = hall.host.screen();
    assert_eq!(
        [0, 1].map(|team| view.scores[team].is_on_paper),
        [false, true]
    );
    assert_eq!(
        hall.host
            .send(view.session.act(Action::Mark(Some(0), true)).unwrap()),
        Err(Refusal::NotNow)
    );
    hall.act(Action::Reveal);
    let tick = view.session.act(Action::Mark(Some(0), true)).unwrap();
    assert_eq!(hall.apply(tick), Err(Refusal::NotNow));
    hall.act(Action::Mark(Some(1), true));
    assert_eq!(
        (hall.host.points(), hall.results()),
        (vec![7, 10], vec![(7, 2)])
    );
}

#[test]
fn players_are_shared_out_among_the_teams_and_the_host_can_move_one() {
    let mut hall = Hall::of(3);
    hall.must(TeamChange::SetCount(2));
    hall.join("Late");
    hall.decide(Decision::Move(hall.id(0), 1)).unwrap();
    let team = |phone: usize| match hall.seen(phone) {
        DeviceView::Lobby(lobby) => lobby.team.unwrap(),
        other => panic!("{other:?}"),
    };
    assert_eq!([0, 1, 2, 3].map(team), [1, 1, 0, 1]);
}

#[test]
fn a_late_arrival_plays_the_round_on_the_stage_at_once() {
    let mut hall = Hall::playing(2, [word("cat")]);
    hall.guess(0, "cat");
    let late = hall.join("Late");
    hall.guess(1, "cat");
    assert!(!hall.is_over());
    hall.guess(late, "zcat");
    assert_eq!(hall.earned(), [10, 10, 9]);
}

#[test]
fn a_late_arrival_leaves_a_team_on_paper_as_it_is() {
    let mut hall = Hall::in_teams(3, &[0, 0, 0, 1]);
    hall.start([word("cat")]);
    let late = hall.join("Late");
    assert_eq!(hall.view(late).scores[0].id, 1);
}

#[test]
fn whoever_comes_after_the_end_has_no_place_unless_the_host_goes_back() {
    let mut hall = Hall::playing(1, [word("cat")]);
    hall.next();
    let late = hall.join("Late");
    assert!(matches!(hall.seen(0), DeviceView::Playing(..)));
    assert!(matches!(hall.seen(late), DeviceView::Lobby(_)));
    hall.must(hall.host.view().undo().unwrap());
    hall.guess(late, "cat");
    hall.guess(0, "zcat");
    assert_eq!(hall.earned(), [9, 10]);
}

#[test]
fn the_host_can_still_rename_remove_and_let_back_at_the_end() {
    let mut hall = after_misses(&[0, 1, 2]);
    hall.next();
    hall.decide(Decision::Rename(hall.id(1), "Bo".into()))
        .unwrap();
    hall.decide(Decision::Remove(hall.id(0))).unwrap();
    assert_eq!(named(&hall.host.screen()), ["Bo"]);
    hall.decide(Decision::LetBack(hall.id(0))).unwrap();
    assert_eq!(named(&hall.host.screen()), ["Player 0", "Bo"]);
}
