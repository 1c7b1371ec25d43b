//! Reads what versions 1 and 2 kept in `localStorage`, and their backups.

mod built_in;
mod chess;
mod from_v1;
mod from_v2;
mod sessions;

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use super::backup::Backup;
use super::envelope::{SaveError, open, parse};
use super::names;
use super::revisions::{Batch, key};
use super::value::Save;
use crate::work::{IntoParts, Part};
use from_v2::Upgrade;

pub use from_v1::PHRASES_NAME;

const V1: &str = "parlour.";
const V2: &str = "parlour.v2.";
/// Keys of this version and later ones have a colon there.
pub fn is_older_key(key: &str) -> bool {
    key.starts_with(V1)
}

/// The saves of this version that hold all of `storage`. They count as older than any that a tab has
/// written, so where there is newer work they go to Recently replaced.
pub fn upgrade_storage(storage: &BTreeMap<String, String>) -> Batch {
    let (mut saves, mut unused) = (BTreeMap::new(), Vec::new());
    // Version 2 read a version 1 save only where it had none of its own.
    for prefix in [V2, V1] {
        for (key, text) in storage
            .iter()
            .filter(|(key, _)| key.starts_with(V2) == (prefix == V2))
        {
            let Some(name) = key.strip_prefix(prefix) else {
                continue;
            };
            let parts = from_v1::upgrade(name, text)
                .ok()
                .filter(|_| !name.starts_with(names::SET_ASIDE));
            let mut is_whole = parts.is_some();
            for (name, text) in parts.unwrap_or_default() {
                is_whole &= *saves.entry(name).or_insert_with(|| text.clone()) == text;
            }
            unused.extend((!is_whole).then(|| (name.to_owned(), text.clone())));
        }
    }
    let (upgraded, unreadable) = Upgrade::of_saves(&saves);
    unused.extend(
        unreadable
            .into_iter()
            .map(|name| (name.clone(), saves[name].clone())),
    );

    // What cannot be read keeps its name, so that it is set aside with a word to the user.
    let place = |(name, text): (String, String)| match parts_in(&name, &text) {
        Ok(_) => (format!("{}{name}", names::SET_ASIDE), text),
        Err(_) => (name, text),
    };
    let all = upgraded
        .iter()
        .map(Save::write)
        .chain(unused.into_iter().map(place));
    let revision = |(name, text): (String, String)| {
        let hash = rustc_hash::FxBuildHasher.hash_one(&text);
        (key(&name, 0, hash), text)
    };
    Batch {
        put: all.map(revision).collect(),
        ..Batch::default()
    }
}

/// The work in one older save.
pub fn parts_in(name: &str, text: &str) -> Result<Vec<Part>, SaveError> {
    let saves = BTreeMap::from_iter(from_v1::upgrade(name, text)?);
    match Upgrade::of_saves(&saves) {
        (upgraded, unreadable) if unreadable.is_empty() => {
            Ok(upgraded.into_iter().flat_map(Save::into_parts).collect())
        }
        _ => Err(SaveError::Damaged),
    }
}

pub fn backup(version: u64, data: &str) -> Result<Backup, SaveError> {
    let old = match version {
        1 => from_v1::backup(parse(data)?),
        _ => Some(parse(data)?),
    };
    old.and_then(from_v2::backup).ok_or(SaveError::Damaged)
}

/// The data of a version 2 save.
fn data_of<T: serde::de::DeserializeOwned>(text: &str) -> Option<T> {
    let (_, data) = open(text).ok().filter(|(version, _)| *version == 2)?;
    parse(data).ok()
}
