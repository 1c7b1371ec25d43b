use parlour::party::{Clock, Party, Reason, results_csv};

fn scoring(points: &[i32]) -> Party {
    let mut party = Party::default();
    party.set_team_count(points.len());
    (0..)
        .zip(points)
        .for_each(|(team, &points)| party.record(team, points, Reason::Correction));
    party
}

#[test]
fn teams_that_tie_share_a_place_and_any_entry_can_be_undone() {
    let mut party = scoring(&[2, 5, 5, -1]);
    assert_eq!(
        Vec::from_iter(party.standings().iter().map(|it| (it.place, it.team))),
        [(1, 1), (1, 2), (3, 0), (4, 3)]
    );
    assert_eq!(party.winners(), [1, 2]);
    party.undo_entry(1);
    assert_eq!(party.winners(), [2]);
}

#[test]
fn there_are_two_to_eight_teams_each_with_its_own_colour() {
    let mut party = scoring(&[1, 2, 3]);
    party.leave(0);
    party.leave(1);
    assert_eq!(party.playing(), [1, 2]);
    (0..9).for_each(|_| party.join(None));
    party.leave(2);
    party.join(Some(0));
    let mut colors = Vec::from_iter(party.playing().into_iter().map(|it| party.teams[it].color));
    colors.sort();
    assert_eq!((colors, party.total(0)), (Vec::from_iter(0..8), 1));
}

#[test]
fn names_stay_text_in_the_results() {
    let csv = results_csv(&scoring(&[-1, 4]), ["Place", "Team", "Points"], |team| {
        ["=1+1", "Owls, Ltd"][team].to_owned()
    });
    assert_eq!(
        csv,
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
