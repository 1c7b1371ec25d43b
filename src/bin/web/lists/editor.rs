//! Pasting, opening and correcting a list, with its words kept from the room.

use leptos::prelude::*;
use parlour::text::Alphabet;
use web_sys::File;

use super::grid::GridEditor;
use crate::stores::stores;
use crate::widgets::{
    Button, Check, Dialog, Field, FileButton, LanguageChoice, Problem, Select, TextArea,
};
use crate::wording::{lists as text, shell};

/// `on_play` is given the id of the list that was saved.
#[component]
pub fn ListEditorDialog(#[prop(into)] on_play: Callback<(String,)>) -> impl IntoView {
    let open = stores().editor.is_open;
    on_cleanup(move || open.set(false));
    view! {
        <Dialog title=text::YOUR_LIST class="wide" open on_close=move || open.set(false)>
            <ListForm on_play />
        </Dialog>
    }
}

#[component]
fn ListForm(on_play: Callback<(String,)>) -> impl IntoView {
    let (editor, is_shown) = (stores().editor, RwSignal::new(false));
    let masked = Signal::derive(move || !is_shown.get());
    let has_words = move || !editor.read().grid.rows.is_empty();
    let set_language = move |it: Option<Alphabet>| editor.label(|grid| grid.language = it);
    let sheets = move || {
        let names = editor.read().sheets.0.clone();
        Vec::from_iter(
            names
                .into_iter()
                .enumerate()
                .map(|(index, name)| (index.to_string(), name)),
        )
    };
    let save_and_play = move || editor.save(|id| on_play.run((id,)));
    view! {
        <Show when=move || editor.read().pasted.is_some()>
            <TextArea
                label=text::PASTE_LIST
                autofocus=true
                value=Memo::new(move |_| editor.read().pasted.clone().unwrap_or_default())
                on_input=move |text: String| editor.paste(text)
                masked
            />
        </Show>
        <div class="row">
            <Check label=shell::SHOW_WORDS checked=is_shown on_change=move |is_on: bool| is_shown.set(is_on) />
            <FileButton label=shell::OPEN_FILE class="at-end" on_file=move |file: File| editor.take_file(file) />
        </div>
        <Show when=move || { sheets().len() > 1 }>
            <Select
                label=text::SHEET
                options=sheets
                value=move || editor.read().sheets.1.to_string()
                on_choose=move |index: String| editor.read_sheet(index.parse().ok())
            />
        </Show>
        <Problem message=move || editor.read().problem.clone() />
        <Show when=has_words>
            <GridEditor masked />
        </Show>
        <Show when=move || editor.read().pasted.is_none()>
            <PasteMore masked />
        </Show>
        <div class="row">
            <Field
                label=text::LIST_NAME
                class="grow"
                value=move || editor.read().grid.name.clone()
                on_input=move |name: String| editor.label(|grid| grid.name = name)
            />
            <LanguageChoice choice=move || editor.read().grid.language on_choose=set_language />
        </div>
        <div class="row dialog-foot">
            <Button label=text::SAVE_AND_PLAY class="primary" enabled=has_words on_press=save_and_play />
            <Button label=text::SAVE enabled=has_words on_press=move || editor.save(drop) />
            <Show when=move || editor.read().has_changes>
                <span class="note at-end">{text::UNSAVED_CHANGES}</span>
                <Button label=text::DISCARD class="quiet" on_press=move || editor.discard() />
            </Show>
        </div>
    }
}

#[component]
fn PasteMore(masked: Signal<bool>) -> impl IntoView {
    let (editor, more) = (stores().editor, RwSignal::new(String::new()));
    let add = move || editor.paste_more(&std::mem::take(&mut *more.write()));
    view! {
        <details class="paste-more">
            <summary>{text::PASTE_MORE}</summary>
            <TextArea
                label=text::PASTE_MORE
                class="unlabelled"
                value=more
                on_input=move |it: String| more.set(it)
                masked
            />
            <Button label=text::ADD_THESE on_press=add />
        </details>
    }
}
