//! The saves' texts by key, in IndexedDB.

use std::collections::BTreeMap;

use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Query, TransactionMode};
use js_sys::Promise;
use leptos::prelude::window;
use leptos::task::spawn_local;
use parlour::save::Batch;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

const STORE: &str = "saves";

/// The browser's storage is blocked or full.
pub struct Unavailable;

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Self {
        Self
    }
}

pub struct Database(idb::Database);

impl Database {
    pub async fn open() -> Result<Self, Unavailable> {
        let mut request = Factory::new()?.open("parlour", Some(1))?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                _ = database.create_object_store(STORE, ObjectStoreParams::new());
            }
        });
        Ok(Self(request.await?))
    }

    /// Stores all of `batch`, or none of it.
    pub async fn write(&self, batch: &Batch) -> Result<(), Unavailable> {
        let mut transaction = self.0.transaction(&[STORE], TransactionMode::ReadWrite)?;
        // The library's own future stops listening at a request's error, before the transaction ends.
        let ended = Promise::new(&mut |resolve, reject| {
            transaction.on_complete(move |_| drop(resolve.call0(&JsValue::NULL)));
            transaction.on_abort(move |_| drop(reject.call0(&JsValue::NULL)));
        });
        let _listening = match queue(&transaction.object_store(STORE)?, batch) {
            Ok(()) => transaction.commit()?,
            Err(_) => transaction.abort()?,
        };
        JsFuture::from(ended)
            .await
            .map(drop)
            .map_err(|_| Unavailable)
    }

    /// Every key, and the texts of those that `wanted` picks, as they were at one moment.
    pub async fn read(
        &self,
        wanted: impl FnOnce(&[String]) -> Vec<String>,
    ) -> Result<(Vec<String>, BTreeMap<String, String>), Unavailable> {
        let transaction = self.0.transaction(&[STORE], TransactionMode::ReadOnly)?;
        let store = transaction.object_store(STORE)?;
        let keys = store.get_all_keys(None, None)?.await?;
        let keys = Vec::from_iter(keys.iter().filter_map(|key| key.as_string()));
        let mut texts = BTreeMap::new();
        for key in wanted(&keys) {
            if let Some(text) = store.get(Query::Key((&key).into()))?.await? {
                texts.insert(key, text.as_string().unwrap_or_default());
            }
        }
        Ok((keys, texts))
    }
}

fn queue(store: &ObjectStore, batch: &Batch) -> Result<(), idb::Error> {
    for (key, text) in &batch.put {
        store.put(&text.into(), Some(&key.into()))?;
    }
    for key in &batch.delete {
        store.delete(Query::Key(key.into()))?;
    }
    Ok(())
}

/// Asks the browser not to clear the saves when its disk runs low. It may say no.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if let Some(Ok(answer)) = (!manager.is_undefined()).then(|| manager.persist()) {
        spawn_local(async move { drop(JsFuture::from(answer).await) });
    }
}
