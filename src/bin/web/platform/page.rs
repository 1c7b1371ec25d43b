//! The document round the app.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, HtmlElement};

pub fn tell_boot_script(event: &str) {
    if let Ok(event) = Event::new(event) {
        let _ = window().dispatch_event(&event);
    }
}

/// Whether the page's files come from a server. The single file carries its wasm inside it.
pub fn is_hosted() -> bool {
    document().get_element_by_id("wasm").is_none()
}

/// Only the single file has them inside. A hosted page has `notices.txt` beside it.
pub fn third_party_notices() -> Option<String> {
    document()
        .get_element_by_id("notices")?
        .text_content()
        .filter(|text| !text.trim().is_empty())
}

pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}

/// The browser's language codes, such as "ar", the favourite first.
pub fn browser_languages() -> Vec<String> {
    let tags = window().navigator().languages().into_iter();
    tags.filter_map(|tag| Some(tag.as_string()?.split('-').next()?.to_owned()))
        .collect()
}

/// Takes the focus off a button, so that a space or an Enter that is typed next cannot press it.
pub fn drop_focus() {
    if let Some(focused) = document()
        .active_element()
        .and_then(|it| it.dyn_into::<HtmlElement>().ok())
    {
        let _ = focused.blur();
    }
}

pub fn has_mouse() -> bool {
    let query = window().match_media("(pointer: fine)").ok().flatten();
    query.is_some_and(|query| query.matches())
}

pub fn is_full_screen() -> bool {
    document().fullscreen_element().is_some()
}

/// Where there is no full screen, as on an iPhone, this does nothing.
pub fn set_full_screen(is_on: bool) {
    if !is_on && is_full_screen() {
        document().exit_fullscreen();
    } else if is_on && document().fullscreen_enabled() {
        request_full_screen();
    }
}

/// web-sys drops this call's promise, so a browser's refusal would be an uncaught error.
fn request_full_screen() -> Option<()> {
    let root = document().document_element()?;
    let request = Reflect::get(&root, &"requestFullscreen".into()).ok()?;
    let granted = request.dyn_ref::<Function>()?.call0(&root).ok()?;
    let granted: Promise = granted.dyn_into().ok()?;
    spawn_local(async move { drop(JsFuture::from(granted).await) });
    Some(())
}

/// Scrolls `list` to `item` if that is out of sight. Unlike `scrollIntoView`, the page stays put.
pub fn reveal(list: &HtmlElement, item: &HtmlElement) {
    let top = item.offset_top();
    let height = item.offset_height();
    let shown = list.scroll_top()..=list.scroll_top() + list.client_height() - height;
    if !shown.contains(&top) {
        list.set_scroll_top(top + (height - list.client_height()) / 2);
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn focus(selector: &str) {
    let found = document().query_selector(selector).ok().flatten();
    if let Some(control) = found.and_then(|control| control.dyn_into::<HtmlElement>().ok()) {
        _ = control.focus();
    }
}

/// Moves the focus to `selector` if the focused control is about to be drawn anew, which would
/// leave the keyboard nowhere.
pub fn keep_focus_on(selector: &'static str) {
    let focused = document().active_element();
    request_animation_frame(move || {
        let is_nowhere = document().active_element() == document().body().map(Into::into);
        if is_nowhere && focused.is_some_and(|control| !control.is_connected()) {
            focus(selector);
        }
    });
}

/// Closes the open dialog, and returns whether there was one.
pub fn close_dialog() -> bool {
    let open = document().query_selector("dialog[open]").ok().flatten();
    open.inspect(|dialog| dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close())
        .is_some()
}
