//! The browser's `localStorage`, which may be blocked.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour::save::vault::{KeyValueStore, Vault};
use wasm_bindgen_futures::JsFuture;

pub const VAULT: Vault<'static> = Vault(&LocalStore);

struct LocalStore;

fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

impl KeyValueStore for LocalStore {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        storage().is_some_and(|it| it.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else {
            return Vec::new();
        };
        let indexes = 0..storage.length().unwrap_or(0);
        indexes.filter_map(|it| storage.key(it).ok()?).collect()
    }
}

/// Asks the browser not to clear the saves when its disk runs low. It may say no.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if let Some(Ok(answer)) = (!manager.is_undefined()).then(|| manager.persist()) {
        spawn_local(async move { drop(JsFuture::from(answer).await) });
    }
}
