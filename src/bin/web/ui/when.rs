//! Parts of the page that are not always there.

use leptos::prelude::*;

use crate::browser::start_up;

/// Leptos's `Show`, compiled once and not for each use.
#[component]
pub fn When(#[prop(into)] is: Signal<bool>, children: ChildrenFn) -> AnyView {
    let is_shown = Memo::new(move |_| is.get());
    let content = move || match is_shown.get() {
        true => untrack(&*children),
        false => ().into_any(),
    };
    content.into_any()
}

/// Left out of the page's first frame, which is for the first move alone. The stylesheets keep its
/// room, so that nothing shifts under a finger.
#[component]
pub fn Later(children: ChildrenFn) -> AnyView {
    let is_due = RwSignal::new(false);
    start_up::defer(move || {
        is_due.try_set(true);
    });
    When(WhenProps::builder().is(is_due).children(children).build())
}
