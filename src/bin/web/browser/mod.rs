//! What the page asks of the browser.

pub mod clipboard;
pub mod files;
pub mod speech;
pub mod start_up;

use leptos::ev::{self, EventDescriptor};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

pub fn random_seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

pub fn tell_boot_script(event: &str) {
    if let Ok(event) = Event::new(event) {
        let _ = window().dispatch_event(&event);
    }
}

/// Listens on the window for as long as the calling component is shown.
pub fn while_shown<E>(event: E, listener: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(move || handle.remove());
}

/// Hands over each key that is meant for the game: not a browser shortcut, not typing, and not
/// behind a dialog. `take` says whether it used the key.
pub fn on_game_key(take: impl Fn(&str, &KeyboardEvent) -> bool + 'static) {
    while_shown(ev::keydown, move |event| {
        // AltGr, which some layouts need for letters, shows as Ctrl and Alt together.
        let is_shortcut = (event.ctrl_key() || event.alt_key() || event.meta_key())
            && !event.get_modifier_state("AltGraph");
        let is_elsewhere = event.default_prevented()
            || closest(&event, "input, textarea").is_some()
            || find("dialog[open]").is_some();
        if !is_shortcut && !is_elsewhere && take(&event.key(), &event) {
            event.prevent_default();
        }
    });
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

/// The value of attribute `name` on the event's target, or on its nearest ancestor that has one.
pub fn closest_attribute(event: &Event, name: &str) -> Option<String> {
    closest(event, &format!("[{name}]"))?.get_attribute(name)
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Waits for the page to be redrawn first, since the element may be about to appear.
pub fn focus_soon(selector: &'static str) {
    request_animation_frame(move || {
        if let Some(element) = find(selector) {
            let _ = element.focus();
        }
    });
}

/// Scrolls `list` to `item` after the next redraw. Unlike `scrollIntoView`, the page stays put.
pub fn reveal_soon(list: &'static str, item: &'static str) {
    request_animation_frame(move || {
        if let (Some(list), Some(item)) = (find(list), find(item)) {
            let (top, height) = (item.offset_top(), item.offset_height());
            let shown = list.scroll_top()..=list.scroll_top() + list.client_height() - height;
            if !shown.contains(&top) {
                list.set_scroll_top(top + (height - list.client_height()) / 2);
            }
        }
    });
}
