//! The second wasm, which does long jobs away from the page's thread. `site/worker.js` drives it.

use js_sys::Function;
use parlour::jobs;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Calls `progress` with each percentage, and returns the reply.
#[wasm_bindgen]
pub fn answer(request: &[u8], file: &[u8], progress: &Function) -> Option<Vec<u8>> {
    let mut tell = |percent: u8| drop(progress.call1(&JsValue::NULL, &percent.into()));
    Some(jobs::answer(&jobs::from_message(request)?, file, &mut tell))
}

fn main() {}
