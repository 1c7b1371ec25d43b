//! Keeps the saves and the browser's database in step. All that one event changes is one batch, so a
//! step is saved whole or not at all.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use js_sys::{Function, Promise};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour::save::{self, Batch, Revisions, SaveError, is_older_key, upgrade_storage};
use wasm_bindgen_futures::JsFuture;

use super::lasting::lasting;
use super::saves::Saves;
use super::toasts::Toasts;
use super::vault::Vault;
use crate::platform::channel::Channel;
use crate::platform::clock::{now, random_seed};
use crate::platform::database::{Database, Unavailable};
use crate::platform::local_storage;
use crate::wording::shell as text;

/// A closing tab cannot wait for the database, so it leaves its last batch under a key that starts so.
const JOURNAL: &str = "parlour:unsaved:";
/// The answer to an input is painted before it is saved.
const SAVE_DELAY: Duration = Duration::from_millis(30);

#[derive(Clone, Copy)]
pub struct Storage {
    pub(super) saves: Saves,
    pub(super) toasts: Toasts,
    pub vault: Vault,
    has_loaded: RwSignal<bool>,
    is_failing: RwSignal<bool>,
    /// This says why a save was set aside, until the user has read it.
    unreadable: RwSignal<Option<SaveError>>,
    keeper: StoredValue<Keeper, LocalStorage>,
    other_tabs: Channel,
    /// Each is called after saves have been taken in.
    on_loaded: StoredValue<Vec<Rc<dyn Fn()>>, LocalStorage>,
}

struct Keeper {
    revisions: Revisions,
    database: Option<Rc<Database>>,
    journal_key: String,
    /// These keys of `localStorage` can go once all that is unsaved has been stored.
    local_keys: Vec<String>,
    /// The match had been overtaken this many times when [`Storage::settle`] last returned.
    times_overtaken_reported: u64,
    /// Another tab's match has been taken in since then.
    was_match_replaced: bool,
    is_busy: bool,
    /// Each is called once the keeper has nothing left to do.
    waiting: Vec<Function>,
}

impl Keeper {
    fn clear_local_storage(&mut self) {
        if self.revisions.is_all_stored() {
            for key in self.local_keys.drain(..) {
                local_storage::remove(&key);
            }
        }
    }
}

impl Storage {
    pub fn open() -> Self {
        let older = local_storage::entries(is_older_key);
        let journals = local_storage::entries(|key| key.starts_with(JOURNAL));
        let mut batches = vec![upgrade_storage(&older)];
        batches.extend(
            journals
                .values()
                .filter_map(|text| serde_json::from_str::<Batch>(text).ok()),
        );
        let tab = random_seed();
        let storage = Self {
            saves: Saves::new(),
            toasts: Toasts::new(),
            vault: Vault::new(),
            has_loaded: RwSignal::new(false),
            is_failing: lasting(false),
            unreadable: lasting(None),
            keeper: StoredValue::new_local(Keeper {
                revisions: Revisions::new(tab, batches),
                database: None,
                journal_key: format!("{JOURNAL}{}-{tab}", now()),
                local_keys: older.into_keys().chain(journals.into_keys()).collect(),
                times_overtaken_reported: 0,
                was_match_replaced: false,
                is_busy: false,
                waiting: Vec::new(),
            }),
            other_tabs: Channel::open("parlour-saves"),
            on_loaded: StoredValue::new_local(Vec::new()),
        };
        Effect::new(move || {
            storage.saves.changes.track();
            set_timeout(move || storage.wake(), SAVE_DELAY);
        });
        storage.other_tabs.listen(move |()| storage.look_again());
        // A page that was frozen, or kept for the Back button, has heard nothing.
        window_event_listener(ev::focus, move |_| storage.look_again());
        window_event_listener(ev::pageshow, move |_| storage.look_again());
        window_event_listener(ev::pagehide, move |_| storage.write_journal());
        // A phone may end a hidden page with no further word.
        window_event_listener_untyped("visibilitychange", move |_| storage.write_journal());
        storage
    }

    pub fn has_loaded(self) -> bool {
        self.has_loaded.get()
    }

    /// Gives the language that was chosen for the page, which a message about loading needs too.
    pub fn language(self) -> Option<String> {
        self.saves.settings.read().language.clone()
    }

    pub fn is_failing(self) -> bool {
        self.is_failing.get()
    }

    pub fn unreadable(self) -> Option<SaveError> {
        self.unreadable.get()
    }

    pub fn dismiss_unreadable(self) {
        self.unreadable.set(None);
    }

    pub(super) fn set_aside(self) -> BTreeMap<String, String> {
        self.keeper.read_value().revisions.set_aside().clone()
    }

    /// Keeps the saves that a backup had set aside.
    pub(super) fn adopt(self, set_aside: &BTreeMap<String, String>) {
        for (name, text) in set_aside {
            let updates = self.keeper.write_value().revisions.adopt(name, text, now());
            self.follow(updates);
        }
        self.wake();
    }

    /// Waits until every change so far is stored, or has failed to be. Gives `false` if another tab's
    /// match has won since the last call that returned: no device may then be acknowledged.
    pub(super) async fn settle(self) -> bool {
        let reported = self.keeper.read_value().times_overtaken_reported;
        self.until_idle().await;
        let keeper = &mut *self.keeper.write_value();
        keeper.times_overtaken_reported = keeper.revisions.times_match_was_overtaken();
        let was_replaced = std::mem::take(&mut keeper.was_match_replaced);
        keeper.times_overtaken_reported == reported && !was_replaced
    }

    /// Runs `then` once the reports whose ids start with `start` are among the saves.
    pub(super) fn with_reports(self, start: &str, then: impl FnOnce() + 'static) {
        self.keeper.write_value().revisions.ask_for_reports(start);
        self.when_stored(then);
    }

    /// Runs `then` once every change so far is stored, or has failed to be.
    pub(super) fn when_stored(self, then: impl FnOnce() + 'static) {
        spawn_local(async move {
            self.until_idle().await;
            then();
        });
    }

    /// Has the store read, before [`Self::settle`] next returns.
    pub(super) fn look_again(self) {
        self.keeper.write_value().revisions.look_again();
        self.wake();
    }

    pub(super) async fn look_now(self) {
        self.look_again();
        self.until_idle().await;
    }

    pub(super) fn discard(self, keys: Vec<String>) {
        self.keeper.write_value().revisions.discard(keys);
    }

    /// Runs `then` each time that saves from another tab have been taken in.
    pub(super) fn on_loaded(self, then: impl Fn() + 'static) {
        self.on_loaded.write_value().push(Rc::new(then));
    }

    async fn until_idle(self) {
        let idle = Promise::new(&mut |resolve, _| self.keeper.write_value().waiting.push(resolve));
        self.wake();
        _ = JsFuture::from(idle).await;
    }

    fn wake(self) {
        if !std::mem::replace(&mut self.keeper.write_value().is_busy, true) {
            spawn_local(async move {
                self.keep_up().await;
                let keeper = &mut *self.keeper.write_value();
                keeper.is_busy = false;
                for waiter in keeper.waiting.drain(..) {
                    _ = waiter.call0(&waiter);
                }
            });
        }
    }

    /// After a failed write, it waits for the next change or look before it tries again.
    async fn keep_up(self) {
        let mut failed = Batch::default();
        loop {
            let batch = self.unsaved();
            if !batch.is_empty() && batch != failed {
                let written = self.write(&batch).await;
                self.is_failing.maybe_update(|is_failing| {
                    std::mem::replace(is_failing, written.is_err()) != written.is_err()
                });
                if written.is_err() {
                    failed = batch;
                    self.keeper.write_value().database = None;
                }
            } else if self.keeper.write_value().revisions.take_should_look() {
                self.look().await;
            } else {
                return;
            }
        }
    }

    fn unsaved(self) -> Batch {
        let revisions = &mut self.keeper.write_value().revisions;
        self.saves
            .write_changes(revisions, self.vault.is_needed(), now());
        revisions.unsaved().clone()
    }

    async fn write(self, batch: &Batch) -> Result<(), Unavailable> {
        let sealed = self.vault.seal(batch).await.ok_or(Unavailable)?;
        let overtaken = self.database().await?.write(&sealed).await?;
        self.other_tabs.send(&());
        let keeper = &mut *self.keeper.write_value();
        keeper.revisions.confirm(batch, &overtaken);
        keeper.clear_local_storage();
        Ok(())
    }

    async fn look(self) {
        let wanted = |keys: &[String]| self.keeper.write_value().revisions.wanted(keys);
        let left_out = self.keeper.read_value().revisions.keys_to_leave_out();
        let found = async { self.database().await?.read(left_out, wanted).await }.await;
        let is_first = !self.has_loaded.get_untracked();
        if found.is_err() {
            self.keeper.write_value().database = None;
            self.is_failing.update(|is_failing| *is_failing |= is_first);
        }
        // With no database, there is still whatever `localStorage` held.
        let was_read = found.is_ok();
        if was_read || is_first {
            let (keys, mut texts) = found.unwrap_or_default();
            let exposed = self.vault.open(&mut texts).await;
            self.unsaved();
            let updates = self
                .keeper
                .write_value()
                .revisions
                .catch_up(&keys, texts, now());
            self.keeper
                .write_value()
                .revisions
                .write_again(exposed, now());
            self.follow(updates);
        }
        if was_read {
            self.keeper.write_value().clear_local_storage();
        }
        self.has_loaded
            .maybe_update(|has_loaded| !std::mem::replace(has_loaded, true));
    }

    fn follow(self, updates: Vec<save::Update>) {
        if updates.is_empty() {
            return;
        }
        for update in updates {
            match update {
                save::Update::Changed(save) => self.saves.load(save),
                save::Update::Removed(name) => self.saves.unload(&name),
                save::Update::Match(current) => {
                    self.keeper.write_value().was_match_replaced = true;
                    self.saves.current_match.value.set(current);
                }
                save::Update::Learners(learners) => self.saves.learners.value.set(learners),
                save::Update::Classes(classes) => self.saves.classes.value.set(classes),
                save::Update::Overtaken => self.toasts.say(text::OTHER_TAB_IS_NEWER),
                save::Update::Recovered => self.toasts.say(text::SAVE_RECOVERED),
                save::Update::SetAside(cause) => self.unreadable.set(Some(cause)),
            }
        }
        for then in self.on_loaded.get_value() {
            untrack(&*then);
        }
    }

    async fn database(self) -> Result<Rc<Database>, Unavailable> {
        let open = self.keeper.read_value().database.clone();
        let database = match open {
            Some(database) => database,
            None => Rc::new(Database::open().await?),
        };
        self.keeper.write_value().database = Some(database.clone());
        Ok(database)
    }

    fn write_journal(self) {
        self.wake();
        let mut batch = self.unsaved();
        // A closing page cannot wait for a seal. Its step goes whole with the write that is under
        // way or, if the database is failing, the journal has the rest.
        let private = batch.private_saves();
        if self.vault.is_needed() && !private.is_empty() {
            if !self.is_failing.get_untracked() {
                return;
            }
            batch.leave_out(&private);
        }
        let keeper = &mut *self.keeper.write_value();
        if !batch.is_empty()
            && let Ok(text) = serde_json::to_string(&batch)
        {
            local_storage::set(&keeper.journal_key, &text);
            keeper.local_keys.push(keeper.journal_key.clone());
        }
    }
}
