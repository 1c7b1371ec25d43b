//! What can be done with a translation.

use leptos::prelude::*;
use parlour::translate::Mode;
use parlour::translate::annotated::Annotated;
use web_sys::File;

use super::{Desk, MAX_CHARS, is_too_long, replace_text};
use crate::browser::files::{self, Limit, TextFile};
use crate::browser::{clipboard, speech};
use crate::route::message_link;
use crate::state::State;
use crate::text::{shell, translator as text};
use crate::ui::{Button, FileButton, When, icon, toast};

/// Longer links are cut short by mail and chat programs.
const MAX_LINK_BYTES: usize = 30_000;

pub fn open_file(state: State, file: File) {
    let done = move |opened: Result<TextFile, String>| match opened {
        Ok(file) if is_too_long(&file.text) => toast::say(text::TOO_LONG.get()),
        Ok(file) if file.text.is_empty() => toast::say(shell::EMPTY_FILE.get()),
        Ok(file) => replace_text(state, file.text, None),
        Err(message) => toast::say(message),
    };
    let limit = Limit(MAX_CHARS * char::MAX_LEN_UTF8, text::TOO_LONG);
    files::read(file, limit, Box::new(done));
}

#[component]
pub fn Actions(desk: Desk) -> AnyView {
    let enabled = Memo::new(move |_| desk.translation.read().is_ok());
    let with = move |action: fn(&Annotated)| move || desk.with(action).unwrap_or_default();
    let swap = move || {
        let Some(output) = desk.with(|it| it.output.clone()) else {
            return;
        };
        desk.state.translator.update(|it| {
            it.text = output;
            it.mode = if it.mode == Mode::Encode {
                Mode::Decode
            } else {
                Mode::Encode
            };
            it.choices.clear();
        });
    };
    let has_voice = speech::has_voice();
    view! {
        <Button
            label=shell::COPY
            icon=icon::COPY
            class="primary backstage"
            enabled
            on_press=with(|it| clipboard::copy(it.output.clone()))
        />
        <Button label=text::SWAP icon=icon::FLIP class="icon-on-phone" enabled on_press=swap />
        <When is=has_voice>
            <Button
                label=text::READ_ALOUD
                icon=icon::SPEAKER
                class="icon-on-phone"
                enabled
                on_press=with(|it| speech::toggle(&it.output).unwrap_or_default())
            />
        </When>
        <Button
            label=text::COPY_LINK
            icon=icon::LINK
            class="at-end quiet icon-on-phone backstage"
            enabled
            on_press=with(copy_link)
        />
        <Button
            label=shell::DOWNLOAD
            icon=icon::DOWNLOAD
            class="quiet icon-on-phone backstage"
            enabled
            on_press=with(download)
        />
        <FileButton
            label=shell::OPEN_FILE
            class="quiet icon-on-phone backstage"
            on_file=move |file: File| open_file(desk.state, file)
        />
    }
    .into_any()
}

fn copy_link(translation: &Annotated) {
    let coded = match translation.mode {
        Mode::Encode => &translation.output,
        Mode::Decode => &translation.source,
    };
    match message_link(translation.game, coded) {
        link if link.len() > MAX_LINK_BYTES => toast::say(text::TOO_LONG_FOR_LINK.get()),
        link => clipboard::copy(link),
    }
}

fn download(translation: &Annotated) {
    let name = format!(
        "{}-{}d.txt",
        translation.game.name(),
        translation.mode.name()
    );
    files::download(&name, "text/plain;charset=utf-8", &translation.output);
}
