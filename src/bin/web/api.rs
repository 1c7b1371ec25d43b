//! `window.parlour`, for scripts.

use js_sys::{JSON, Object, Reflect};
use leptos::prelude::window;
use parlour::translate::contract::{Defaults, answer};
use wasm_bindgen::prelude::{Closure, JsValue};

pub fn publish() {
    let translate = Closure::<dyn Fn(JsValue) -> JsValue>::new(translate).into_js_value();
    let api = Object::new();
    let _ = Reflect::set(&api, &"translate".into(), &translate);
    let _ = Reflect::set(&window(), &"parlour".into(), &api);
}

/// Goes through JSON text, so that the answers cannot drift from the CLI's.
fn translate(request: JsValue) -> JsValue {
    let json = JSON::stringify(&request).ok().and_then(|it| it.as_string());
    let answer = answer(json.as_deref().unwrap_or("null"), Defaults::default());
    JSON::parse(&serde_json::to_string(&answer).unwrap_or_default()).unwrap_or_default()
}
