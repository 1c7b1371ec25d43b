//! Pasting, opening and correcting a list.

use leptos::prelude::*;
use parlour::lists::grid::Grid;
use parlour::text::Alphabet;
use web_sys::File;

use super::grid::GridEditor;
use super::reading::Reading;
use crate::stores::{Stores, stores};
use crate::widgets::{
    Button, Check, Choice, Dialog, Field, FileButton, LanguageChoice, Problem, TextArea,
};
use crate::wording::{lists as text, shell};

#[component]
pub fn ListEditorDialog() -> impl IntoView {
    let open = stores().editor.is_open;
    view! {
        <Dialog title=text::YOUR_LIST class="wide" open on_close=move || open.set(false)>
            <ListForm />
        </Dialog>
    }
}

#[component]
fn ListForm() -> impl IntoView {
    let Stores {
        editor, settings, ..
    } = stores();
    let masked = RwSignal::new(untrack(|| settings.is_presenting()));
    let draft = Memo::new(move |_| editor.draft());
    let grid: Memo<Grid> = Memo::new(move |_| draft.read().grid.clone());
    let has_rows = move || !grid.read().rows.is_empty();
    let can_save = move || has_rows() || !draft.read().more.trim().is_empty();
    let set_language = move |chosen: Option<Alphabet>| editor.label(|grid| grid.language = chosen);
    let sheets = move || Vec::from_iter(editor.read().sheets.0.iter().cloned().enumerate());
    let errand = editor.errand().map(|errand| errand.0);
    view! {
        <div class="dialog-scroll">
            <div class="row on-one-line">
                <Field
                    label=text::LIST_NAME
                    class="grow"
                    value=move || grid.read().name.clone()
                    on_input=move |name: String| editor.label(|grid| grid.name = name)
                />
                <LanguageChoice choice=move || grid.read().language on_choose=set_language />
                <Show when=move || { sheets().len() > 1 }>
                    <Choice
                        label=text::SHEET
                        options=sheets
                        chosen=move || editor.read().sheets.1
                        on_choose=move |sheet| editor.read_sheet(Some(sheet))
                    />
                </Show>
            </div>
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
                <Check label=text::HIDE_WORDS checked=masked on_change=move |is_on: bool| masked.set(is_on) />
                <FileButton label=shell::OPEN_FILE class="at-end" on_file=move |file: File| editor.take_file(file, None) />
            </div>
            <Problem message=move || editor.read().problem.clone() />
            <Show when=has_rows>
                <Reading grid masked=masked.into() />
                <GridEditor grid masked=masked.into() />
            </Show>
            <Show when=move || editor.read().pasted.is_none()>
                <details class="paste-more" open=!draft.read_untracked().more.is_empty()>
                    <summary>{text::PASTE_MORE}</summary>
                    <TextArea
                        label=text::PASTE_MORE
                        class="unlabelled"
                        value=Memo::new(move |_| draft.read().more.clone())
                        on_input=move |more: String| editor.type_more(more)
                        masked
                    />
                    <Button label=text::ADD_THESE on_press=move || editor.add_more(|| ()) />
                </details>
            </Show>
        </div>
        <div class="row dialog-foot">
            {errand
                .map(|label| {
                    view! { <Button label class="primary" enabled=can_save on_press=move || editor.save(editor.errand()) /> }
                })}
            <Button label=text::SAVE class:primary=errand.is_none() enabled=can_save on_press=move || editor.save(None) />
            <Show when=move || editor.has_changes() && can_save()>
                <span class="note at-end">{text::UNSAVED_CHANGES}</span>
                <Button label=text::DISCARD class="quiet" on_press=move || editor.discard() />
            </Show>
        </div>
    }
}
