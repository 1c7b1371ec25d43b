//! The text box.

use leptos::html::Textarea;
use leptos::prelude::*;
use web_sys::HtmlTextAreaElement;

use super::{Desk, pages};
use crate::browser::find;
use crate::text::translator as text;

#[component]
pub fn Input(desk: Desk) -> AnyView {
    let translator = desk.state.translator;
    let field: NodeRef<Textarea> = NodeRef::new();
    // Unlike `prop:value`, this leaves the box alone when it already has the text.
    Effect::new(move || {
        let text = &translator.read().text;
        if let Some(field) = field.get().filter(|field| field.value() != *text) {
            field.set_value(text);
        }
    });
    let on_input = move |_| {
        let Some(field) = field.get() else { return };
        let typed = field.value();
        let is_keystroke = typed.len().abs_diff(translator.read().text.len()) <= char::MAX_LEN_UTF8;
        translator.write().text = typed;
        desk.chosen.set(None);
        if is_keystroke {
            follow_caret(desk, &field);
        } else {
            desk.page.set(0);
        }
    };
    view! {
        <label class="field source">
            <span>{move || text::input_label(translator.read().mode).get()}</span>
            <textarea node_ref=field rows="3" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false" on:input=on_input />
        </label>
    }
    .into_any()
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
