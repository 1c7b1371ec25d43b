use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use parlour::chess::play::Chess;
use parlour::lists::WordList;
use parlour::save::offers::offers;
use parlour::save::slot::{News, Slot};
use parlour::save::vault::{KeyValueStore, Vault, Written};
use parlour::save::{SaveError, read, write};
use parlour::work::Thing;

use crate::save::version_1;

const LIST: &str = "list.1798201792965-1649136187";
const NAMES: [&str; 7] = [
    "settings",
    "translator",
    "chess",
    "hangman",
    LIST,
    "list.phrases",
    "party",
];

/// A browser's storage, which fills up, and whose tab closes after so many changes.
struct Browser {
    items: RefCell<BTreeMap<String, String>>,
    capacity: Cell<usize>,
    changes_left: Cell<usize>,
}

impl Browser {
    fn with_version_1() -> Self {
        Self {
            items: RefCell::new(
                serde_json::from_str(include_str!("../fixtures/storage-v1.json")).unwrap(),
            ),
            capacity: Cell::new(usize::MAX),
            changes_left: Cell::new(usize::MAX),
        }
    }

    fn used(&self) -> usize {
        self.items
            .borrow()
            .iter()
            .map(|(key, value)| key.len() + value.len())
            .sum()
    }

    fn is_open(&self) -> bool {
        self.changes_left
            .replace(self.changes_left.get().saturating_sub(1))
            > 0
    }
}

impl KeyValueStore for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = self.used() - freed + key.len() + value.len() <= self.capacity.get();
        fits && self.is_open() && {
            self.items
                .borrow_mut()
                .insert(key.to_owned(), value.to_owned());
            true
        }
    }

    fn remove(&self, key: &str) {
        if self.is_open() {
            self.items.borrow_mut().remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.items.borrow().keys().cloned().collect()
    }
}

fn everything(vault: Vault) -> Vec<Option<String>> {
    NAMES.map(|name| vault.get(name)).into()
}

#[test]
fn version_1_is_read_where_it_lies_and_is_the_same_as_its_backup() {
    let browser = Browser::with_version_1();
    let (vault, work, before) = (Vault(&browser), version_1(), browser.keys());
    let expected = [
        write(&work.settings),
        write(&work.translator),
        write(&work.chess),
        write(&work.hangman),
        write(&work.lists[&LIST[5..]]),
        write(&work.lists["phrases"]),
        write(&work.party),
    ];
    assert_eq!(everything(vault), expected.map(Some));
    assert_eq!(vault.ids("list."), work.lists.into_keys().collect());
    assert_eq!((browser.keys(), offers(vault)), (before, vec![]));
}

#[test]
fn nothing_is_lost_wherever_the_store_fills_or_the_tab_closes() {
    for room in (0..3000).step_by(150) {
        for changes in 0..20 {
            let browser = Browser::with_version_1();
            let vault = Vault(&browser);
            let before = everything(vault);
            browser.capacity.set(browser.used() + room);
            browser.changes_left.set(changes);
            for (name, text) in NAMES.iter().zip(&before) {
                vault.put(name, text.as_ref().unwrap());
            }
            assert_eq!(everything(vault), before, "room {room}, {changes} changes");
            assert_eq!(offers(vault), [], "room {room}, {changes} changes");
        }
    }
}

#[test]
fn nothing_newer_is_left_where_an_old_tab_would_set_it_aside() {
    let browser = Browser::with_version_1();
    let vault = Vault(&browser);
    for name in NAMES {
        assert_eq!(vault.put(name, &vault.get(name).unwrap()), Written::Yes);
    }
    assert!(
        browser
            .keys()
            .iter()
            .all(|key| key.starts_with("parlour.v2."))
    );
}

#[test]
fn a_save_with_no_room_for_a_second_copy_can_still_be_changed() {
    let browser = Browser::with_version_1();
    browser.capacity.set(browser.used());
    let smaller = write(&WordList::default());
    assert_eq!(Vault(&browser).put(LIST, &smaller), Written::Yes);
    assert_eq!(Vault(&browser).get(LIST), Some(smaller));
}

#[test]
fn what_an_old_tab_writes_later_is_offered_and_goes_over_nothing() {
    let browser = Browser::with_version_1();
    let (vault, old) = (Vault(&browser), browser.get("parlour.chess").unwrap());
    vault.put("chess", &write(&Chess::default()));
    browser.set("parlour.chess", &old);
    assert_eq!(read(&vault.get("chess").unwrap()), Ok(Chess::default()));
    let offered = offers(vault).remove(0);
    assert_eq!(offered.key, "parlour.chess");
    assert!(offered.things.contains(&version_1().chess.game.into()));
    assert_eq!(vault.export_spares()["set-aside.chess"], old);
}

#[test]
fn a_set_aside_save_is_offered_only_if_it_reads() {
    let browser = Browser::with_version_1();
    let list = WordList {
        name: "Lost".into(),
        ..WordList::default()
    };
    browser.set("parlour.set-aside.list.7+", &write(&list));
    browser.set("parlour.set-aside.chess", "{");
    let things: Vec<Thing> = offers(Vault(&browser))
        .into_iter()
        .flat_map(|it| it.things)
        .collect();
    assert_eq!(things, [Thing::List("7".into(), list)]);
}

#[test]
fn replaced_things_make_way_for_a_live_save_but_not_in_vain() {
    let browser = Browser::with_version_1();
    let vault = Vault(&browser);
    for id in ["replaced.1", "replaced.2"] {
        vault.put(id, &"x".repeat(1000));
    }
    browser.capacity.set(browser.used());
    assert_eq!(vault.put("list.new", &"y".repeat(9000)), Written::No);
    assert_eq!(vault.ids("replaced.").len(), 2);
    assert_eq!(
        vault.put("list.new", &"y".repeat(900)),
        Written::ByMakingRoom
    );
    assert_eq!(Vec::from_iter(vault.ids("replaced.")), ["2"]);
}

#[test]
fn a_tab_hears_of_another_tabs_change_once() {
    let browser = Browser::with_version_1();
    let (vault, mut first, mut second) = (Vault(&browser), Slot::new("chess"), Slot::new("chess"));
    assert_eq!(first.news(vault), Some(News::Changed(version_1().chess)));
    second.write(vault, write(&Chess::default()));
    assert_eq!(first.news(vault), Some(News::Changed(Chess::default())));
    assert_eq!(first.news::<Chess>(vault), None);
}

#[test]
fn an_unreadable_save_is_not_written_over_until_there_is_room_to_set_it_aside() {
    let browser = Browser::with_version_1();
    let (vault, mut slot, newer) = (Vault(&browser), Slot::new("chess"), r#"{"version":9}"#);
    browser.set("parlour.v2.chess", newer);
    browser.capacity.set(browser.used());
    assert_eq!(
        slot.news::<Chess>(vault),
        Some(News::Unreadable(SaveError::Newer))
    );
    assert_eq!(slot.write(vault, "{}".into()), Written::No);
    assert_eq!(vault.get("chess").unwrap(), newer);
    browser.capacity.set(usize::MAX);
    assert_eq!(slot.write(vault, "{}".into()), Written::Yes);
    assert_eq!(browser.get("parlour.set-aside.chess").unwrap(), newer);
    assert_eq!(
        offers(vault).len(),
        1,
        "the older save behind it is not lost either"
    );
}

#[test]
fn deleting_a_list_that_came_from_another_save_leaves_the_rest_of_that_save() {
    let browser = Browser::with_version_1();
    let (vault, translator) = (Vault(&browser), Vault(&browser).get("translator"));
    assert!(vault.remove("list.phrases"));
    assert_eq!(
        (vault.get("list.phrases"), vault.get("translator")),
        (None, translator)
    );
}
