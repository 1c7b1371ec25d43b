//! Tabs that share one store.

use std::collections::BTreeMap;

use fastrand::Rng;
use parlour::lists::WordList;
use parlour::save::{Batch, Revisions, Save, SaveError, Update};
use parlour::work::Part;

pub type Store = BTreeMap<String, String>;

pub fn look(tab: &mut Revisions, store: &Store) -> Vec<Update> {
    let keys = Vec::from_iter(store.keys().cloned());
    let mut texts = store.clone();
    let wanted = tab.wanted(&keys);
    texts.retain(|key, _| wanted.contains(key));
    tab.catch_up(&keys, texts, 5000)
}

pub fn flush(tab: &mut Revisions, store: &mut Store) {
    let batch = tab.unsaved().clone();
    batch.apply_to(store);
    tab.confirm(&batch);
}

pub fn tab(number: u32) -> Revisions {
    Revisions::new(number, Batch::default())
}

fn list(id: &str, name: &str) -> Save {
    Save::List(
        id.into(),
        WordList {
            name: name.into(),
            ..WordList::default()
        },
    )
}

fn write(tab: &mut Revisions, save: &Save, now: u64) {
    let (name, text) = save.write();
    tab.write(&name, text, now);
}

/// The names of the lists that a new tab finds: those in use, and those in Recently replaced.
fn lists_found(store: &Store) -> [Vec<String>; 2] {
    let (mut in_use, mut replaced) = (Vec::new(), Vec::new());
    for update in look(&mut tab(99), store) {
        match update {
            Update::Changed(Save::List(_, list)) => in_use.push(list.name),
            Update::Changed(Save::Replaced(_, entry)) => {
                let Part::List(_, list) = entry.part else {
                    panic!()
                };
                replaced.push(list.name);
            }
            _ => {}
        }
    }
    [in_use, replaced]
}

fn two_tabs_with_a_list() -> (Revisions, Revisions, Store) {
    let (mut first, mut second, mut store) = (tab(1), tab(2), Store::new());
    write(&mut first, &list("a", "old"), 10);
    flush(&mut first, &mut store);
    assert_eq!(
        look(&mut second, &store),
        [Update::Changed(list("a", "old"))]
    );
    (first, second, store)
}

#[test]
fn a_tab_hears_once_of_anothers_change_or_removal() {
    let (mut first, mut second, mut store) = two_tabs_with_a_list();
    // This tab's clock is behind.
    write(&mut second, &list("a", "new"), 0);
    flush(&mut second, &mut store);
    assert_eq!(
        look(&mut first, &store),
        [Update::Changed(list("a", "new"))]
    );
    assert_eq!((look(&mut first, &store), store.len()), (vec![], 1));
    first.remove("list.a");
    flush(&mut first, &mut store);
    assert_eq!(
        look(&mut second, &store),
        [Update::Removed("list.a".into())]
    );
}

#[test]
fn where_two_tabs_changed_one_save_the_older_goes_to_recently_replaced_once() {
    let (mut first, mut second, mut store) = two_tabs_with_a_list();
    write(&mut first, &list("a", "earlier"), 20);
    write(&mut second, &list("a", "later"), 30);
    flush(&mut second, &mut store);
    flush(&mut first, &mut store);
    for tab in [&mut first, &mut second] {
        assert!(look(tab, &store).contains(&Update::Overtaken));
    }
    flush(&mut first, &mut store);
    flush(&mut second, &mut store);
    assert_eq!(lists_found(&store), [["later"], ["earlier"]]);
}

#[test]
fn a_removal_does_not_erase_a_change_that_it_never_saw() {
    let (mut first, mut second, mut store) = two_tabs_with_a_list();
    write(&mut first, &list("a", "new"), 20);
    flush(&mut first, &mut store);
    second.remove("list.a");
    flush(&mut second, &mut store);
    assert_eq!(lists_found(&store)[0], ["new"]);
}

#[test]
fn work_is_only_ever_lost_to_a_tab_that_had_seen_it() {
    for seed in 0..200 {
        let (mut rng, mut store, mut tabs) =
            (Rng::with_seed(seed), Store::new(), [tab(1), tab(2), tab(3)]);
        let (mut shown, mut owed) = ([const { String::new() }; 3], Vec::new());
        for step in 0..30 {
            let index = rng.usize(..3);
            match rng.u8(..3) {
                0 => {
                    owed.retain(|name| *name != shown[index]);
                    shown[index] = format!("step {step}");
                    owed.push(shown[index].clone());
                    write(&mut tabs[index], &list("a", &shown[index]), rng.u64(..100));
                }
                1 => flush(&mut tabs[index], &mut store),
                _ => {
                    for update in look(&mut tabs[index], &store) {
                        if let Update::Changed(Save::List(_, list)) = update {
                            shown[index] = list.name;
                        }
                    }
                }
            }
        }
        tabs.iter_mut().for_each(|tab| flush(tab, &mut store));
        let found = lists_found(&store).concat();
        owed.retain(|name| !found.contains(name));
        assert_eq!(owed, [""; 0], "seed {seed}");
    }
}

#[test]
fn a_step_that_failed_to_be_stored_goes_whole_with_the_next() {
    let (mut first, _, mut store) = two_tabs_with_a_list();
    write(&mut first, &list("a", "one"), 20);
    write(&mut first, &list("b", "two"), 20);
    assert_eq!(look(&mut first, &store), [], "the tab keeps its own work");
    assert_eq!(lists_found(&store)[0], ["old"]);
    write(&mut first, &list("c", "three"), 30);
    flush(&mut first, &mut store);
    assert_eq!(lists_found(&store)[0], ["one", "two", "three"]);
    assert_eq!((store.len(), first.unsaved()), (3, &Batch::default()));
}

#[test]
fn a_write_made_while_a_batch_is_on_its_way_is_not_taken_as_stored() {
    let (mut first, _, mut store) = two_tabs_with_a_list();
    write(&mut first, &list("a", "sent"), 20);
    let sent = first.unsaved().clone();
    write(&mut first, &list("a", "since"), 20);
    sent.apply_to(&mut store);
    first.confirm(&sent);
    flush(&mut first, &mut store);
    assert_eq!(lists_found(&store), [vec!["since"], vec![]]);
}

#[test]
fn the_next_visit_reads_what_a_closing_tab_could_not_store() {
    let (mut first, _, store) = two_tabs_with_a_list();
    write(&mut first, &list("a", "last"), 20);
    let mut next = Revisions::new(3, first.unsaved().clone());
    assert_eq!(
        look(&mut next, &store),
        [Update::Changed(list("a", "last"))]
    );
}

#[test]
fn an_unreadable_save_is_set_aside_once_and_never_written_over() {
    let (mut store, newer) = (Store::new(), r#"{"version":9}"#);
    for (text, cause) in [("{", SaveError::Damaged), (newer, SaveError::Newer)] {
        store.insert("room@000000000000001-7".into(), text.into());
        let mut tab = tab(1);
        assert_eq!(look(&mut tab, &store), [Update::SetAside(cause)]);
        flush(&mut tab, &mut store);
    }
    let mut later = tab(2);
    assert_eq!(look(&mut later, &store), []);
    assert_eq!(Vec::from_iter(later.set_aside().values()), ["{", newer]);
}

#[test]
fn a_set_aside_save_that_can_now_be_read_goes_to_recently_replaced() {
    let (mut first, mut store) = (tab(1), Store::new());
    first.put_aside("list.7", &list("7", "Lost").write().1, 10);
    flush(&mut first, &mut store);
    assert!(look(&mut tab(2), &store).contains(&Update::Recovered));
    assert_eq!(lists_found(&store), [vec![], vec!["Lost"]]);
}
