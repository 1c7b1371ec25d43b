//! Saves that are not in use, but that this release can read and so offers back.

use super::envelope::{Stored, read};
use super::migrate::upgrade;
use super::names;
use super::vault::{Spare, Vault};
use crate::chess::collection::Collection;
use crate::chess::play::Chess;
use crate::hangman::play::Hangman;
use crate::matches::Match;
use crate::party::Party;
use crate::translate::translator::Translator;
use crate::work::{Holder, Settings, Thing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// The storage key to remove once the offer is taken or turned down.
    pub key: String,
    pub things: Vec<Thing>,
}

/// Each spare save with work in it that the saves in use do not have.
pub fn offers(vault: Vault) -> Vec<Offer> {
    let offer = |Spare { key, name, text }: Spare| {
        let mut things = Vec::new();
        for (name, part) in upgrade(&name, &text).ok()? {
            let in_use = vault.get(&name).and_then(|text| things_in(&name, &text));
            let in_use = in_use.unwrap_or_default();
            things.extend(
                things_in(&name, &part)?
                    .into_iter()
                    .filter(|it| !in_use.contains(it)),
            );
        }
        (!things.is_empty()).then_some(Offer { key, things })
    };
    vault.spares().into_iter().filter_map(offer).collect()
}

fn things_in(name: &str, text: &str) -> Option<Vec<Thing>> {
    fn all<T: Stored + Holder>(text: &str) -> Option<Vec<Thing>> {
        read(text).ok().map(T::into_things)
    }
    match name {
        names::SETTINGS => all::<Settings>(text),
        names::TRANSLATOR => all::<Translator>(text),
        names::CHESS => all::<Chess>(text),
        names::COLLECTION => all::<Collection>(text),
        names::PARTY => all::<Party>(text),
        names::MATCH => all::<Option<Match>>(text),
        names::HANGMAN => all::<Hangman>(text),
        _ => {
            let id = name.strip_prefix(names::LIST)?.to_owned();
            Some(vec![Thing::List(id, read(text).ok()?)])
        }
    }
}
