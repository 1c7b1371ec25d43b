use parlour::chess::position::Position;
use parlour::lists::Entry;
use parlour::translate::challenge::Challenge;
use parlour::translate::translator::Draft;
use parlour::translate::{Game, Mode};
use parlour::work::replaced::{MOST_KEPT, RecentlyReplaced, Replaced, surplus};
use parlour::work::{Holder, Thing, Work};

use crate::save::version_1;

fn text(text: &str) -> Thing {
    Thing::Text(Draft::new(Game::Gibberish, Mode::Encode, text.to_owned()))
}

fn list_names(work: &Work) -> Vec<&str> {
    work.lists.values().map(|list| list.name.as_str()).collect()
}

#[test]
fn bringing_back_a_game_changes_nothing_else_and_keeps_the_game_it_displaces() {
    let mut work = version_1();
    let old = work.chess.start_game(Position::default()).unwrap();
    work.chess.game.study.play("d2d4".parse().unwrap()).unwrap();
    work.chess.is_flipped = false;
    let newer = work.clone();
    let displaced = work.put(old.into());
    assert_eq!(
        (&work.chess.game, work.chess.is_flipped),
        (&version_1().chess.game, false)
    );
    work.put(displaced[0].clone());
    assert_eq!(work, newer);
}

#[test]
fn a_text_displaces_the_draft_and_the_challenge_in_front_of_it() {
    let mut work = version_1();
    work.translator.challenge = Some(Challenge::new(7));
    let before = work.clone();
    let displaced = work.put(text("new"));
    assert_eq!((displaced.len(), &work.translator.challenge), (2, &None));
    let again: Vec<Thing> = displaced.into_iter().flat_map(|it| work.put(it)).collect();
    assert_eq!((work, again), (before, vec![text("new")]));
}

#[test]
fn a_restore_keeps_both_versions_of_a_list_and_its_undo_leaves_one() {
    let mut work = version_1();
    work.lists
        .values_mut()
        .for_each(|list| list.entries.push(Entry::default()));
    let own = work.clone();
    let before = work.restore(version_1(), &[]);
    assert_eq!(
        list_names(&work),
        ["Fruit", "Fruit (2)", "Your phrases", "Your phrases (2)"]
    );
    assert_eq!(work.lists[&work.hangman.list].name, "Fruit (2)");
    let restored = work.clone();
    work.restore(version_1(), &[]);
    assert_eq!(work, restored, "restoring twice adds nothing");

    let redo = work.put(before).remove(0);
    assert_eq!(work, own);
    work.put(redo);
    assert_eq!(work, restored);
}

#[test]
fn a_run_of_one_kind_pushes_out_its_own_oldest() {
    let (id, list) = version_1().lists.pop_first().unwrap();
    let mut kept = RecentlyReplaced::new();
    let things = std::iter::once(Thing::List(id, list)).chain(vec![text("a"); MOST_KEPT]);
    for (thing, time) in things.zip(10..) {
        assert_eq!(surplus(&kept), None);
        kept.insert(time.to_string(), Replaced { time, thing });
    }
    assert_eq!(surplus(&kept).unwrap(), "11");
}

#[test]
fn an_entry_shows_how_it_begins_unless_it_is_a_secret() {
    assert_eq!(
        text(&"é".repeat(61)).beginning().unwrap(),
        "é".repeat(60) + "…"
    );
    assert_eq!(
        Thing::from(version_1().chess.game).beginning().unwrap(),
        "1. e4! 1… e5"
    );
    assert_eq!(version_1().hangman.into_things()[0].beginning(), None);
}
