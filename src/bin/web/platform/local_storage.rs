//! `localStorage`, which may be blocked. It is small, but a closing page can still write to it.

use std::collections::BTreeMap;

use leptos::prelude::window;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

pub fn entries(has_key: impl Fn(&str) -> bool) -> BTreeMap<String, String> {
    let Some(storage) = storage() else {
        return BTreeMap::new();
    };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    let entry = |key: String| Some((key.clone(), storage.get_item(&key).ok()??));
    keys.filter(|key| has_key(key)).filter_map(entry).collect()
}

pub fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

pub fn set(key: &str, text: &str) {
    if let Some(storage) = storage() {
        _ = storage.set_item(key, text);
    }
}

pub fn remove(key: &str) {
    if let Some(storage) = storage() {
        _ = storage.remove_item(key);
    }
}
