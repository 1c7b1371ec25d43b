//! Keeps the display awake. web-sys has this API only behind an unstable flag.

use js_sys::Promise;
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};
use wasm_bindgen_futures::JsFuture;

use super::events::while_shown;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

/// The display stays on while this is in the page, where the browser allows that.
#[component]
pub fn StayAwake() -> impl IntoView {
    let held: StoredValue<Option<Held>, LocalStorage> = StoredValue::new_local(None);
    let acquire = move || {
        let Ok(granted) = request("screen") else {
            return;
        };
        spawn_local(async move {
            if let Ok(sentinel) = JsFuture::from(granted).await {
                held.try_set_value(Some(Held(sentinel.into())));
            }
        });
    };
    acquire();
    // The browser lets go whenever the page is hidden.
    while_shown(
        ev::Custom::<web_sys::Event>::new("visibilitychange"),
        move |_| acquire(),
    );
}
