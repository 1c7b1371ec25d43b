//! Files in and out.

use std::time::Duration;

use js_sys::{Array, Uint8Array};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour::encoding::{Encoding, Unreadable, detect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, DragEvent, File, HtmlAnchorElement, TextDecoder, Url};

use super::while_shown;
use crate::text::{Phrase, shell as text};

/// The largest file that is read, and what to say of a larger one.
#[derive(Clone, Copy)]
pub struct Limit(pub usize, pub Phrase);

#[derive(Clone)]
pub struct TextFile {
    pub text: String,
    pub encoding: Encoding,
    pub bytes: Vec<u8>,
}

impl TextFile {
    pub fn decode(bytes: Vec<u8>, code_page: Option<Encoding>) -> Result<Self, Unreadable> {
        let (encoding, body) = detect(&bytes, code_page)?;
        let decoder = TextDecoder::new_with_label(encoding.label());
        let text = decoder.and_then(|decoder| decoder.decode_with_u8_array(body));
        Ok(Self {
            text: text.map_err(|_| Unreadable::UnknownCodePage)?,
            encoding,
            bytes,
        })
    }
}

/// Reads `file`, then calls `done` with its text or with a message for the user.
pub fn read(file: File, limit: Limit, done: Box<dyn FnOnce(Result<TextFile, String>)>) {
    spawn_local(async move {
        let opened = if file.size() > limit.0 as f64 {
            Err(limit.1.get().to_owned())
        } else if let Ok(buffer) = JsFuture::from(file.array_buffer()).await {
            TextFile::decode(Uint8Array::new(&buffer).to_vec(), None).map_err(text::unreadable)
        } else {
            Err(text::FILE_NOT_OPENED.get().to_owned())
        };
        done(opened);
    });
}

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

pub fn download(name: &str, media_type: &str, content: &str) {
    let save = || -> Result<(), JsValue> {
        let options = BlobPropertyBag::new();
        options.set_type(media_type);
        let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&content.into()), &options)?;
        let url = Url::create_object_url_with_blob(&blob)?;
        let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
        link.set_href(&url);
        link.set_download(name);
        link.click();
        set_timeout(
            move || drop(Url::revoke_object_url(&url)),
            Duration::from_secs(60),
        );
        Ok(())
    };
    if save().is_err() {
        crate::ui::toast::say(text::NOT_DOWNLOADED.get());
    }
}
