//! The sheet that Print puts on paper in place of the page.

use leptos::ev;
use leptos::prelude::*;

use super::lasting::lasting;

#[derive(Clone, Copy)]
pub struct Printer {
    sheet: RwSignal<Option<ViewFn>>,
}

impl Printer {
    pub(super) fn new() -> Self {
        let sheet: RwSignal<Option<ViewFn>> = lasting(None);
        // A phone sends `afterprint` before it has drawn the pages, so the sheet stays until the next input.
        let put_away = move || {
            if sheet.read_untracked().is_some() {
                sheet.set(None);
            }
        };
        window_event_listener(ev::pointerdown, move |_| put_away());
        window_event_listener(ev::keydown, move |_| put_away());
        Self { sheet }
    }

    pub fn sheet(self) -> Option<ViewFn> {
        self.sheet.get()
    }

    pub fn print(self, sheet: impl Into<ViewFn>) {
        self.sheet.set(Some(sheet.into()));
        request_animation_frame(|| _ = window().print());
    }
}
