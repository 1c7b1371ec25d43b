//! Present mode. The stylesheets hide whatever has the class `backstage`.

use leptos::ev;
use leptos::prelude::*;

use crate::browser::{find, while_shown};

#[derive(Clone, Copy)]
pub struct Presenter(RwSignal<bool>);

impl Presenter {
    pub fn new() -> Self {
        let presenter = Self(RwSignal::new(false));
        while_shown(ev::keydown, move |event| match event.key().as_str() {
            "F2" => presenter.toggle(),
            "Escape" if presenter.is_on() && find("dialog[open]").is_none() => presenter.toggle(),
            _ => {}
        });
        while_shown(ev::fullscreenchange, move |_| {
            if document().fullscreen_element().is_none() {
                presenter.0.set(false);
            }
        });
        presenter
    }

    pub fn is_on(self) -> bool {
        self.0.get()
    }

    /// Where there is no full screen, as on an iPhone, the stage still fills the window.
    pub fn toggle(self) {
        self.0.update(|is_on| *is_on ^= true);
        // Otherwise Space, which runs a challenge, would press this button again.
        if let Some(button) = find(".present:focus").filter(|_| self.0.get_untracked()) {
            let _ = button.blur();
        }
        if !self.0.get_untracked() && document().fullscreen_element().is_some() {
            document().exit_fullscreen();
        } else if self.0.get_untracked() && document().fullscreen_enabled() {
            let _ = document()
                .document_element()
                .map(|root| root.request_fullscreen());
        }
    }
}
