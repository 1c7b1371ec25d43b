//! The text box.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use super::{Desk, pages};
use crate::browser::find;
use crate::text::translator as text;
use crate::ui::TextArea;

#[component]
pub fn Input(desk: Desk) -> AnyView {
    let translator = desk.state.translator;
    let on_input = move |typed: String| {
        let is_keystroke = typed.len().abs_diff(translator.read().text.len()) <= char::MAX_LEN_UTF8;
        translator.write().text = typed;
        desk.chosen.set(None);
        match find(".source textarea").filter(|_| is_keystroke) {
            Some(field) => follow_caret(desk, field.unchecked_ref()),
            None => desk.page.set(0),
        }
    };
    let label = move || text::input_label(translator.read().mode).get().to_owned();
    view! { <TextArea label class="source" value=move || translator.read().text.clone() on_input /> }.into_any()
}

/// Shows the part of the translation that is as far through as the caret is.
fn follow_caret(desk: Desk, field: &HtmlTextAreaElement) {
    let caret = field.selection_end().ok().flatten().unwrap_or(0);
    let share = f64::from(caret) / f64::from(field.text_length().max(1));
    let place = desk.with(|it| pages::place(it, (share * it.output.len() as f64) as usize));
    let (page, share_of_page) = place.unwrap_or_default();
    desk.page.set(page);
    request_animation_frame(move || {
        if let Some(output) = find("output") {
            let hidden = output.scroll_height() - output.client_height();
            output.set_scroll_top((f64::from(hidden) * share_of_page) as i32);
        }
    });
}
