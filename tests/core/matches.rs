use std::collections::BTreeSet;

use parlour::lists::{Lists, grid_of_text};
use parlour::matches::{Kind, Match, Plan, Round, Supplies};
use parlour::party::Party;
use parlour::save::backup::Backup;
use parlour::save::{self, SaveError};
use parlour::text::Alphabet;
use proptest::prelude::*;

use crate::seeded;

fn draw(plan: Plan, words: &str, team_count: usize, seed: u32) -> Option<(Match, Party)> {
    let lists = Lists::from([(
        "own".to_owned(),
        grid_of_text(words, Default::default()).unwrap().to_list(),
    )]);
    let supplies = Supplies {
        lists: &lists,
        team_count,
        page: Alphabet::English,
        miss_limit: 9,
        seed,
    };
    let mut party = Party::default();
    party.set_team_count(team_count);
    Some((Match::draw(plan, supplies)?, party))
}

fn own() -> Plan {
    Plan {
        list: "own".to_owned(),
        ..Plan::default()
    }
}

#[test]
fn a_short_list_gives_fewer_starts_each_or_no_match() {
    assert_eq!(
        draw(own(), "cat\ndog\nhen\nowl\nfox", 3, 1)
            .unwrap()
            .0
            .rounds
            .len(),
        3
    );
    assert!(draw(own(), "cat\ndog", 3, 1).is_none());
    let (arabic, _) = draw(own(), "أسد\nقطة\nنمر\nفيل", 2, 1).unwrap();
    assert!(
        arabic.rounds.len() == 4
            && arabic
                .rounds
                .iter()
                .all(|it| matches!(it, Round::Hangman(_)))
    );
}

#[test]
fn going_back_takes_back_the_point_and_then_reopens_the_round_before() {
    let (mut game, mut party) = draw(Plan::default(), "x", 2, 1).unwrap();
    game.advance(&mut party);
    game.advance(&mut party);
    game.award(1, &mut party);
    assert_eq!(
        (party.winners(), game.recap(&party).solved),
        (vec![1], vec![game.rounds[1].answer()])
    );
    game.go_back(&mut party);
    assert_eq!(
        (party.total(1), game.round().unwrap().is_over()),
        (0, false)
    );
    game.go_back(&mut party);
    assert_eq!((game.index, game.round().unwrap().is_over()), (0, true));
}

#[test]
fn a_match_goes_into_a_backup_with_its_points_and_one_past_its_end_is_refused() {
    let (mut game, mut party) = draw(Plan::default(), "x", 2, 1).unwrap();
    game.index = 1;
    game.award(1, &mut party);
    let mut backup = Backup::read(include_str!("../fixtures/backup-v1.json")).unwrap();
    (backup.work.current_match, backup.work.party) = (Some(game.clone()), party);
    assert_eq!(Backup::read(&backup.write()), Ok(backup));
    game.index = game.rounds.len() + 1;
    assert_eq!(
        save::read::<Match>(&save::write(&game)),
        Err(SaveError::Damaged)
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn one_key_reaches_the_finale_and_each_team_starts_equally_often(teams in 2..=8_usize, starts_each in 1..=6_usize, games in 1..=3_usize, seed: u32) {
        let plan = Plan { kinds: Kind::ALL[..games].to_vec(), starts_each, ..Plan::default() };
        let (mut game, mut party) = draw(plan, "x", teams, seed).unwrap();
        for _ in 0..2 * teams * starts_each {
            prop_assert!(game.round().is_some());
            game.advance(&mut party);
        }
        prop_assert!(game.round().is_none());
        for team in 0..teams {
            prop_assert_eq!(game.rounds.iter().filter(|it| it.starter() == team).count(), starts_each);
        }
        prop_assert_eq!(BTreeSet::from_iter(game.rounds.iter().map(Round::answer)).len(), game.rounds.len());
        prop_assert_eq!(save::read(&save::write(&game)), Ok(game));
    }
}
