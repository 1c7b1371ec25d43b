use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::find;
use crate::text::shell as text;
use crate::ui::toast;

/// Copies `content`, and tells the user whether that worked.
pub fn copy(content: String) {
    spawn_local(async move {
        let clipboard = window().navigator().clipboard();
        let is_copied = (!clipboard.is_undefined()
            && JsFuture::from(clipboard.write_text(&content)).await.is_ok())
            || copy_by_selection(&content) == Some(true);
        toast::say(
            if is_copied {
                text::COPIED
            } else {
                text::NOT_COPIED
            }
            .get(),
        );
    });
}

/// A school's plain-HTTP host has no clipboard API.
fn copy_by_selection(content: &str) -> Option<bool> {
    let field: HtmlTextAreaElement = document().create_element("textarea").ok()?.unchecked_into();
    field.set_class_name("unseen");
    field.set_value(content);
    find("dialog[open]")
        .or(document().body())?
        .append_child(&field)
        .ok()?;
    field.select();
    let is_copied = document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy");
    field.remove();
    is_copied.ok()
}
