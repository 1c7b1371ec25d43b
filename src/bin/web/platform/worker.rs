//! The page's end of the worker. `site/worker-client.js` starts it.

use js_sys::{Promise, Uint8Array};
use parlour::chess::computer::{Continuation, Query};
use parlour::jobs::{AnyJob, Request, from_message, to_message};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::{Closure, wasm_bindgen};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Blob};

use super::clock::random_seed;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = runInWorker)]
    fn run_in_worker(
        request: Vec<u8>,
        file: &Blob,
        progress: &Closure<dyn Fn(u8)>,
        cancel: &AbortSignal,
    ) -> Promise;
}

pub enum Failure {
    FileNotOpened,
    /// The job panicked, or ran out of memory.
    Crashed,
    NoWorker,
}

pub async fn run<T: DeserializeOwned>(
    request: &Request,
    file: &Blob,
    progress: impl Fn(u8) + 'static,
    cancel: &AbortSignal,
) -> Result<T, Failure> {
    let progress = Closure::new(progress);
    let reply = JsFuture::from(run_in_worker(to_message(request), file, &progress, cancel)).await;
    match reply.map_err(|_| Failure::NoWorker)? {
        reply if reply.is_undefined() => Err(Failure::Crashed),
        reply if reply.is_null() => Err(Failure::FileNotOpened),
        reply => from_message(&Uint8Array::from(reply).to_vec()).ok_or(Failure::NoWorker),
    }
}

pub async fn think(question: Query, cancel: &AbortSignal) -> Result<Continuation, Failure> {
    let request = Request {
        job: AnyJob::Think(question, random_seed()),
        encoding: None,
        language: String::new(),
    };
    run(
        &request,
        &Blob::new().map_err(|_| Failure::NoWorker)?,
        |_| (),
        cancel,
    )
    .await
}
