use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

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
    let target = event.target().and_then(|target| target.dyn_into().ok());
    target.is_some_and(|target: Element| tags.contains(&&*target.tag_name()))
}

/// Whether the event happened in an element that `selector` matches.
pub fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// Safari has already ended the composition when it sends the Enter that ended it, and only the key's code tells.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    const HANDLED_BY_IME: u32 = 229;
    event.is_composing() || event.key_code() == HANDLED_BY_IME
}

/// Drops the second click of a double click if the first has changed what lies under the pointer,
/// since the second would then do something that nobody chose.
pub fn guard_double_clicks() {
    let mut pressed: Option<(Element, Option<String>)> = None;
    let guard = Closure::<dyn FnMut(MouseEvent)>::new(move |event: MouseEvent| {
        let has_changed = |(button, words): &(Element, Option<String>)| {
            let is_covered = button.closest("dialog").ok().flatten() != closest(&event, "dialog");
            // The button that moves a game on has the same words for the next question.
            let has_moved_on = button.matches(".advance") == Ok(true);
            !button.is_connected() || button.text_content() != *words || is_covered || has_moved_on
        };
        if event.detail() > 1 && pressed.as_ref().is_some_and(has_changed) {
            event.stop_propagation();
            event.prevent_default();
        } else {
            let button = closest(&event, ".button, .card, .large-choices button");
            pressed = button.map(|button| (button.clone(), button.text_content()));
        }
    });
    let guard = guard.into_js_value();
    let captures = true;
    _ = window().add_event_listener_with_callback_and_bool(
        "click",
        guard.unchecked_ref(),
        captures,
    );
}

/// Has the page take `key` as if it were pressed with nothing in focus.
pub fn press_key(key: &str) {
    let options = web_sys::KeyboardEventInit::new();
    options.set_key(key);
    options.set_cancelable(true);
    if let Ok(event) = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &options) {
        _ = window().dispatch_event(&event);
    }
}
