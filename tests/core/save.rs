use parlour::chess::free_board::FreeBoard;
use parlour::hangman::play::Picture;
use parlour::save::backup::Backup;
use parlour::save::{SaveError, read};
use parlour::translate::pig_latin::Decoder;
use parlour::work::replaced::Replaced;
use parlour::work::{Holder, Settings, Work};
use proptest::prelude::*;

use crate::seeded;

const VERSION_1: &str = include_str!("../fixtures/backup-v1.json");

pub fn version_1() -> Work {
    Backup::read(VERSION_1).unwrap().work
}

#[test]
fn version_1_opens_whole() {
    let Work {
        settings,
        translator,
        chess,
        hangman,
        lists,
        party,
        ..
    } = version_1();
    let language = Some("en".to_owned());
    assert_eq!(
        settings,
        Settings {
            language,
            high_contrast: true,
            text_size: 1,
            has_sounds: false
        }
    );
    assert_eq!(
        translator
            .translation(&mut Decoder::default())
            .unwrap()
            .output,
        "tops"
    );
    assert_eq!(lists[&translator.list].entries[0].word, "big pig");

    assert_eq!(chess.game.study.history().len(), 3);
    assert_eq!(chess.game.study.ending().unwrap().score().as_pgn(), "0-1");
    let pgn = chess.game.to_pgn();
    assert!(pgn.contains("{Best} (1. d4) 1... e5 (1... c5)"), "{pgn}");
    assert_eq!(chess.game.players.0[0].last, "Kasparov");
    assert_eq!(
        chess.free_board.replay().diagram.to_string(),
        "8/8/8/8/8/2K5/8/8 w - - 0 1"
    );
    assert!(chess.is_flipped);

    assert_eq!([party.total(0), party.total(1)], [3, 1]);
    assert_eq!(
        (&*party.teams[0].name, hangman.round.turn(&party)),
        ("Owls", Some(0))
    );
    assert_eq!(
        (hangman.round.game.misses_left(), hangman.picture),
        (5, Picture::Gallows)
    );
    assert_eq!(
        hangman.decks["en"].played,
        [("shoe".into(), None), ("glasses".into(), None)]
    );
    let list = &lists[&hangman.list];
    assert_eq!(
        list.to_csv_file().lines().nth(1),
        Some("banana,yellow,fruit,Fruit,en")
    );
}

#[test]
fn every_kind_of_replaced_thing_goes_into_a_backup_and_comes_out_the_same() {
    let mut backup = Backup::read(VERSION_1).unwrap();
    let old = version_1();
    let things = [
        old.translator.into_things(),
        old.chess.into_things(),
        old.hangman.into_things(),
        old.party.into_things(),
        old.settings.into_things(),
        vec![version_1().restore(version_1(), &[])],
    ];
    for (thing, time) in things.concat().into_iter().zip(0..) {
        backup
            .replaced
            .insert(time.to_string(), Replaced { time, thing });
    }
    assert!(backup.replaced.len() >= 6);
    assert_eq!(Backup::read(&backup.write()), Ok(backup));
}

#[test]
fn damage_is_told_from_a_newer_version() {
    let refusal = |text| read::<FreeBoard>(text).unwrap_err();
    assert_eq!(
        refusal(r#"{"version": 3, "anything": []}"#),
        SaveError::Newer
    );
    for text in [
        "",
        "null",
        r#"{"version": 2}"#,
        r#"{"version": 2, "data": {"actions": [{"remove": "z9"}]}}"#,
    ] {
        assert_eq!(refusal(text), SaveError::Damaged);
    }
    let illegal_move = VERSION_1.replace("c7c5", "c7c4");
    assert_eq!(Backup::read(&illegal_move), Err(SaveError::Damaged));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_save_is_refused_or_saves_again(is_old: bool, place: prop::sample::Index, damage in "[0-9a-h\"]|[0-9]{19}") {
        let whole = if is_old { VERSION_1.to_owned() } else { Backup::read(VERSION_1).unwrap().write() };
        let (start, end) = whole.split_at(whole.floor_char_boundary(place.index(whole.len())));
        let text = format!("{start}{damage}{}", &end[end.ceil_char_boundary(1)..]);
        if let Ok(backup) = Backup::read(&text) {
            let again = Backup::read(&backup.write()).unwrap().work;
            prop_assert_eq!(again.party.standings(), backup.work.party.standings());
            prop_assert_eq!(again.chess.game.study.position(), backup.work.chess.game.study.position());
        }
    }
}
