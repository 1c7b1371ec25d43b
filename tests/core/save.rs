use parlour::chess::free_board::FreeBoard;
use parlour::hangman::list::WordList;
use parlour::hangman::table::Shelf;
use parlour::save::{Backup, SaveError, read, write};
use proptest::prelude::*;

use crate::seeded;

const VERSION_1: &str = include_str!("../fixtures/backup-v1.json");

#[test]
fn version_1_opens_whole() {
    let backup: Backup = read(VERSION_1).unwrap();
    assert_eq!(write(&backup), VERSION_1.trim());
    assert_eq!(backup.hangman.contest.scores(&backup.hangman.game), [3, 1]);
    assert_eq!(
        backup.chess.free_board.replay().diagram.to_string(),
        "8/8/8/8/8/2K5/8/8 w - - 0 1"
    );
    assert!(backup.chess.study.is_on_detour());
}

#[test]
fn damage_is_told_from_a_newer_version() {
    let refusal = |text| read::<FreeBoard>(text).unwrap_err();
    assert_eq!(
        refusal(r#"{"version": 2, "anything": []}"#),
        SaveError::Newer
    );
    for text in [
        "",
        "null",
        r#"{"version": 1}"#,
        r#"{"version": 1, "data": {"actions": [{"remove": "z9"}]}}"#,
    ] {
        assert_eq!(refusal(text), SaveError::Damaged);
    }
    let illegal_move = VERSION_1.replace("c7c5", "c7c4");
    assert_eq!(read::<Backup>(&illegal_move), Err(SaveError::Damaged));
}

#[test]
fn a_restore_keeps_both_versions_of_a_list_and_no_third() {
    let mut backup: Backup = read(VERSION_1).unwrap();
    let id = backup.lists.keys().next().unwrap().clone();
    let here = Shelf::from([(id, WordList::default())]);
    backup.keep_lists(&here);
    assert_eq!(backup.lists.len(), 2);

    let mut again: Backup = read(VERSION_1).unwrap();
    again.keep_lists(&backup.lists);
    assert_eq!(again.lists, backup.lists);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_damaged_save_is_refused_or_playable(at in 0..VERSION_1.len(), damage in "[0-9a-h\"]|[0-9]{19}") {
        let (start, end) = VERSION_1.split_at(VERSION_1.floor_char_boundary(at));
        let text = format!("{start}{damage}{}", &end[end.ceil_char_boundary(1)..]);
        if let Ok(Backup { hangman, chess, .. }) = read(&text) {
            prop_assert_eq!(hangman.contest.scores(&hangman.game).len(), 2);
            prop_assert!(hangman.game.misses_left() <= 12);
            prop_assert!(chess.study.cursor() < chess.study.positions().len());
        }
    }
}
