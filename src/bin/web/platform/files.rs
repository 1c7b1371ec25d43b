//! Files in and out.

use std::time::Duration;

use js_sys::Array;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, HtmlAnchorElement, Url};

use super::events::while_shown;

/// Takes a file that is dropped anywhere on the page, while the calling component is shown.
pub fn on_drop(take: impl Fn(File) + 'static) {
    while_shown(ev::dragover, |event: DragEvent| {
        let types = event.data_transfer().map(|it| it.types());
        if types.is_some_and(|types| types.includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    });
    while_shown(ev::drop, move |event: DragEvent| {
        if let Some(file) = event.data_transfer().and_then(|it| it.files()?.get(0)) {
            event.prevent_default();
            take(file);
        }
    });
}

pub fn blob(content: &str, media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(&content.into()), &options)
}

pub fn download(name: &str, media_type: &str, content: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&blob(content, media_type)?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(
        move || drop(Url::revoke_object_url(&url)),
        Duration::from_secs(60),
    );
    Ok(())
}
