use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

/// Listens on the window for as long as the calling component is shown.
pub fn while_shown<E>(event: E, listener: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(move || handle.remove());
}

/// Whether the event happened on an element with one of these `tags`, in capitals.
pub fn is_on(event: &Event, tags: &[&str]) -> bool {
    let target = event.target().and_then(|it| it.dyn_into().ok());
    target.is_some_and(|it: web_sys::Element| tags.contains(&&*it.tag_name()))
}

/// Safari has already ended the composition when it sends the Enter that ended it, and only the key's code tells.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    const HANDLED_BY_IME: u32 = 229;
    event.is_composing() || event.key_code() == HANDLED_BY_IME
}
