use std::collections::HashSet;
use std::sync::LazyLock;

use parlour::chess::free_board::FreeBoard;
use parlour::save::backup::Backup;
use parlour::save::{SaveError, read};
use parlour::work::replaced::Replaced;
use parlour::work::{IntoParts, Part, Work};
use proptest::prelude::*;

use crate::seeded;

const VERSION_1: &str = include_str!("../fixtures/backup-v1.json");

static CURRENT: LazyLock<String> = LazyLock::new(|| Backup::read(VERSION_1).unwrap().write());

pub fn version_1() -> Work {
    Backup::read(VERSION_1).unwrap().work
}

#[test]
fn every_kind_of_replaced_part_goes_into_a_backup_and_comes_out_the_same() {
    let mut backup = Backup::read(include_str!("../fixtures/backup-v2.json")).unwrap();
    let old = backup.work.clone();
    let parts = [
        old.translator.into_parts(),
        old.chess.into_parts(),
        old.collection.into_parts(),
        old.room.into_parts(),
        old.settings.into_parts(),
        Vec::from_iter(old.lists.into_iter().map(|(id, list)| Part::List(id, list))),
        vec![version_1().restore(version_1(), &[])],
    ]
    .concat();
    assert_eq!(
        HashSet::<_>::from_iter(parts.iter().map(std::mem::discriminant)).len(),
        9
    );
    for (part, time) in parts.into_iter().zip(0..) {
        backup
            .replaced
            .insert(time.to_string(), Replaced { time, part });
    }
    assert_eq!(Backup::read(&backup.write()), Ok(backup));
}

#[test]
fn damage_is_told_from_a_newer_version() {
    let refusal = |text| read::<FreeBoard>(text).unwrap_err();
    assert_eq!(
        refusal(r#"{"version": 4, "anything": []}"#),
        SaveError::Newer
    );
    for text in [
        "",
        "null",
        r#"{"version": 3}"#,
        r#"{"version": 3, "data": {"actions": [{"remove": "z9"}]}}"#,
    ] {
        assert_eq!(refusal(text), SaveError::Damaged);
    }
    let illegal_move = VERSION_1.replace("c7c5", "c7c4");
    assert_eq!(Backup::read(&illegal_move), Err(SaveError::Damaged));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_damaged_save_is_refused_or_saves_again(is_old: bool, place: prop::sample::Index, damage in "[0-9a-h\"]|[0-9]{19}") {
        let whole = if is_old { VERSION_1 } else { &CURRENT };
        let (start, end) = whole.split_at(whole.floor_char_boundary(place.index(whole.len())));
        let text = format!("{start}{damage}{}", &end[end.ceil_char_boundary(1)..]);
        if let Ok(backup) = Backup::read(&text) {
            let again = Backup::read(&backup.write()).unwrap().work;
            prop_assert_eq!(again.room, backup.work.room);
            prop_assert_eq!(again.chess.game.study.position(), backup.work.chess.game.study.position());
        }
    }
}
