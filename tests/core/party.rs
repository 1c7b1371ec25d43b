use parlour::room::{Clock, LONGEST_NAME, PartyChange, Plan, SeatView, Table, results_csv};
use parlour::rounds::Refused;

use crate::host::{Host, word};

fn scoring(points: &[i32]) -> Host {
    let mut host = Host::new(Table::HANGMAN, points.len(), [word("cat")]);
    for (seat, &points) in points.iter().enumerate() {
        host.change(PartyChange::Correct(seat, points));
    }
    host
}

#[test]
fn teams_that_tie_share_a_place_and_have_no_winner() {
    let mut host = scoring(&[2, 5, 5, -1]);
    let standings = host.view().standings();
    assert_eq!(
        Vec::from_iter(standings.iter().map(|seat| (seat.place, seat.id))),
        [(1, 1), (1, 2), (3, 0), (4, 3)]
    );
    assert_eq!(host.view().winner(), None);
    host.change(PartyChange::Correct(1, -1));
    assert_eq!(host.view().winner().unwrap().id, 2);
}

#[test]
fn there_are_two_to_eight_teams_each_with_its_own_colour() {
    let mut host = scoring(&[1, 2, 3]);
    host.change(PartyChange::Leave(0));
    assert_eq!(host.try_change(PartyChange::Leave(1)), Err(Refused::NotNow));
    (0..6).for_each(|_| host.change(PartyChange::Join(None)));
    assert_eq!(
        host.try_change(PartyChange::Join(None)),
        Err(Refused::NotNow)
    );
    host.change(PartyChange::Leave(2));
    host.change(PartyChange::Join(Some(0)));
    let mut colors = Vec::from_iter(host.view().seats.iter().map(|seat| seat.color));
    colors.sort();
    assert_eq!((colors, host.points()[0]), (Vec::from_iter(0..8), 1));
}

#[test]
fn unnamed_teams_keep_their_numbers_when_one_leaves_and_rejoins() {
    let mut host = scoring(&[1, 2, 3]);
    let before = host.view().seats;
    host.change(PartyChange::Leave(0));
    assert_eq!(
        Vec::from_iter(host.view().seats.iter().map(|seat| seat.id)),
        [1, 2]
    );
    host.change(PartyChange::Join(Some(0)));
    assert_eq!(host.view().seats, before);
}

#[test]
fn unnamed_teams_keep_their_numbers_in_the_next_match() {
    let mut host = Host::new(Table::Match, 3, [word("cat")]);
    host.change(PartyChange::Leave(0));
    let before = host.view().seats;
    host.deal(Plan::default());
    assert_eq!(
        (host.view().seats, host.turn(), host.at().count),
        (before, Some(1), 4)
    );
}

#[test]
fn a_long_name_is_cut_to_the_limit() {
    let mut host = scoring(&[0, 0]);
    host.change(PartyChange::Rename(0, "ن".repeat(500)));
    assert_eq!(host.view().seats[0].name, "ن".repeat(LONGEST_NAME));
}

#[test]
fn names_stay_text_in_the_results() {
    let name = |seat: &SeatView| ["=1+1", "Owls, Ltd"][seat.id].to_owned();
    assert_eq!(
        results_csv(
            scoring(&[-1, 4]).view().standings(),
            ["Place", "Team", "Points"],
            name
        ),
        "\u{feff}Place,Team,Points\r\n1,\"Owls, Ltd\",4\r\n2,'=1+1,-1\r\n"
    );
}

#[test]
fn the_clock_counts_down_pauses_and_stays_paused_for_the_next_turn() {
    let mut clock = Clock::of(10);
    clock.reset(true, 1000);
    clock.toggle(4000);
    assert_eq!(clock.left(60_000), 7000);
    clock.toggle(60_000);
    assert_eq!((clock.left(61_000), clock.left(99_000)), (6000, 0));
    clock.toggle(61_000);
    clock.reset(true, 62_000);
    assert_eq!(
        (clock.is_running(63_000), clock.left(63_000)),
        (false, 10_000)
    );
}
