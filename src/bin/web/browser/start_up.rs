//! Work that waits until the game is on the screen. A browser compiles each wasm function when it
//! is first called, so whatever the first frame leaves out brings it sooner.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use leptos::prelude::*;

use super::{find, tell_boot_script};

type Job = Box<dyn FnOnce()>;

thread_local! {
    /// `None` once start-up is over.
    static WAITING: RefCell<Option<VecDeque<Job>>> = const { RefCell::new(Some(VecDeque::new())) };
}

/// Runs `job` in its turn after the first frame, or at once if start-up is over.
pub fn defer(job: impl FnOnce() + 'static) {
    if WAITING.with_borrow(Option::is_none) {
        return job();
    }
    WAITING.with_borrow_mut(|waiting| waiting.get_or_insert_default().push_back(Box::new(job)));
}

/// Starts on the deferred jobs once the first frame has been drawn.
pub fn finish() {
    request_animation_frame(|| request_animation_frame(schedule_next));
}

/// A task for each job, so that input gets in between them.
fn schedule_next() {
    let run = || match WAITING.with_borrow_mut(|waiting| waiting.as_mut()?.pop_front()) {
        Some(job) => {
            job();
            schedule_next();
        }
        None => {
            WAITING.set(None);
            find("main").map(|main| main.remove_attribute("aria-busy"));
            tell_boot_script("parlour-complete");
        }
    };
    set_timeout(run, Duration::ZERO);
}
