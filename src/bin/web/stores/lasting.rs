//! Signals that last as long as the page.
//!
//! Leptos never takes a disposed view off the lists of the signals that it read, so a signal that
//! outlives its panes would grow with every change of pane.

use std::cell::RefCell;

use leptos::prelude::*;
use leptos::reactive::graph::Source;

thread_local! {
    static SWEEPS: RefCell<Vec<Box<dyn Fn()>>> = const { RefCell::new(Vec::new()) };
}

pub fn lasting<T: Send + Sync + 'static>(value: T) -> RwSignal<T> {
    let signal = ArcRwSignal::new(value);
    let swept = signal.clone();
    // Each living reader runs again, and so signs up again.
    let sweep = move || {
        swept.notify();
        swept.clear_subscribers();
    };
    SWEEPS.with_borrow_mut(|sweeps| sweeps.push(Box::new(sweep)));
    signal.into()
}

pub fn forget_disposed_readers() {
    SWEEPS.with_borrow(|sweeps| sweeps.iter().for_each(|sweep| sweep()));
}
