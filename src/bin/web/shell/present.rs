//! Present mode. The stylesheets hide whatever has the class `backstage`.

use js_sys::{Function, Promise, Reflect};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use crate::browser::{find, while_shown};

#[derive(Clone, Copy, Default)]
pub struct Presenter(RwSignal<bool>);

impl Presenter {
    pub fn listen(self) {
        while_shown(ev::keydown, move |event| match event.key().as_str() {
            "F2" => self.toggle(),
            "Escape" if self.is_on() && find("dialog[open]").is_none() => self.toggle(),
            _ => {}
        });
        while_shown(ev::fullscreenchange, move |_| {
            if document().fullscreen_element().is_none() {
                self.0.set(false);
            }
        });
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
            request_full_screen();
        }
    }
}

/// web-sys drops this call's promise, so a browser's refusal would be an uncaught error.
fn request_full_screen() -> Option<()> {
    let root = document().document_element()?;
    let request: Function = Reflect::get(&root, &"requestFullscreen".into())
        .ok()?
        .dyn_into()
        .ok()?;
    let granted: Promise = request.call0(&root).ok()?.dyn_into().ok()?;
    spawn_local(async move { drop(JsFuture::from(granted).await) });
    Some(())
}
