//! The fixtures were written by the page. They are never edited.

use parlour::chess::exercise::Course;
use parlour::chess::exercise::puzzle::Puzzle;
use parlour::lists::WordList;
use parlour::save::backup::Backup;
use parlour::save::{link, read};
use parlour::translate::pig_latin::{Decoder, Ending};
use parlour::translate::translator::Activity;
use parlour::work::Thing;
use serde_json::Value;

fn backup() -> Backup {
    Backup::read(include_str!("../fixtures/backup-v2.json")).unwrap()
}

#[test]
fn a_backup_opens_whole() {
    let Backup { work, replaced, .. } = backup();
    let (translator, chess) = (&work.translator, &work.chess);
    assert_eq!(work.settings.text_size, 1);
    assert_eq!(
        translator
            .translation(&mut Decoder::default())
            .unwrap()
            .output,
        "tops, as we own it"
    );
    assert_eq!(
        (translator.style.ending, translator.activity()),
        (Ending::Way, Activity::Practise)
    );
    assert_eq!(
        translator.lesson.drill.card(translator.style),
        Some(("iceway".into(), "ice".into()))
    );
    assert_eq!(translator.lesson.progress[0].asked, 2);
    assert!(
        chess
            .game
            .to_pgn()
            .contains("[Black \"Three, Robot\"]\n[Result \"*\"]\n\n1. e4 d5 *")
    );
    assert!(
        chess
            .free_board
            .replay()
            .diagram
            .to_string()
            .contains("/6N1/")
    );
    assert!(chess.practice.course == Course::Collection && chess.practice.is_done());
    assert_eq!(work.collection.games.len(), 2);
    assert_eq!(work.hangman.round.game.word().text(), "star fish");
    assert_eq!(work.lists[&work.hangman.list].entries[2].hint, "يزأر");
    assert_eq!(
        (&*work.party.teams[0].name, work.party.total(0)),
        ("Owls", 1)
    );
    let rounds = work.current_match.unwrap().rounds;
    assert_eq!(
        [rounds[0].answer(), rounds[3].answer()],
        ["shark", "1… Bd3+ 2. Kf2 Bxc4"]
    );
    assert!(matches!(
        replaced.values().next().unwrap().thing,
        Thing::Challenge(_)
    ));
}

#[test]
fn the_saves_are_the_same_as_their_backup() {
    let saves: Value = serde_json::from_str(include_str!("../fixtures/storage-v2.json")).unwrap();
    let (work, save) = (backup().work, |name: &str| {
        saves[format!("parlour.v2.{name}")].as_str().unwrap()
    });
    assert_eq!(read(save("settings")), Ok(work.settings));
    assert_eq!(read(save("translator")), Ok(work.translator));
    assert_eq!(read(save("chess")), Ok(work.chess));
    assert_eq!(read(save("collection")), Ok(work.collection));
    assert_eq!(read(save("party")), Ok(work.party));
    assert_eq!(read(save("match")), Ok(work.current_match));
    assert_eq!(
        read(save(&format!("list.{}", work.hangman.list))).as_ref(),
        Ok(&work.lists[&work.hangman.list])
    );
    assert_eq!(read(save("hangman")), Ok(work.hangman));
}

#[test]
fn the_links_open_whole() {
    let links: Value = serde_json::from_str(include_str!("../fixtures/links-v2.json")).unwrap();
    let packed = |name: &str| links[name].as_str().unwrap().split_once('=').unwrap().1;
    assert_eq!(
        link::unpack::<WordList>(packed("list")).ok(),
        backup().work.lists.into_values().next()
    );
    let puzzle: Puzzle = link::unpack(packed("puzzle")).unwrap();
    assert_eq!(
        [puzzle.written_solution(), puzzle.comment],
        ["1. Nc7+ Kd7 2. Nxa8", "Jump"]
    );
}
