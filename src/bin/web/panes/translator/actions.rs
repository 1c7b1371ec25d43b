//! What can be done with a translation.

use leptos::prelude::*;
use parlour::translate::Mode;
use parlour::translate::annotated::Annotated;
use parlour::work::Pane;
use web_sys::File;

use super::translation::Translation;
use crate::platform::{address, speech};
use crate::stores::navigation::MESSAGE_PARAMETER;
use crate::stores::toasts::Toasts;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, FileButton, icon};
use crate::wording::{shell, translator as text};

#[component]
pub fn Actions(translation: Translation) -> impl IntoView {
    let (store, toasts) = (
        expect_context::<TranslatorStore>(),
        expect_context::<Toasts>(),
    );
    let enabled = Memo::new(move |_| translation.result.read().is_ok());
    let with = move |action: fn(&Annotated, Toasts)| {
        move || {
            translation
                .with(|it| action(it, toasts))
                .unwrap_or_default()
        }
    };
    let has_voice = speech::has_voice();
    view! {
        <div class="row actions">
            <Button
                label=shell::COPY
                icon=icon::COPY
                class="primary backstage"
                enabled
                on_press=with(|it, toasts| toasts.copy(it.output.clone()))
            />
            <Button label=text::SWAP icon=icon::FLIP class="icon-on-phone" enabled on_press=move || store.swap() />
            <Show when=move || has_voice.get()>
                <Button
                    label=text::READ_ALOUD
                    icon=icon::SPEAKER
                    class="icon-on-phone"
                    enabled
                    on_press=with(|it, _| speech::toggle(&it.output).unwrap_or_default())
                />
            </Show>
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
                on_file=move |file: File| store.open_file(file)
            />
        </div>
    }
}

fn copy_link(translation: &Annotated, toasts: Toasts) {
    let coded = match translation.mode {
        Mode::Encode => &translation.output,
        Mode::Decode => &translation.source,
    };
    let route = address::route(Pane::Translator, translation.game);
    match address::link(&route, &[(MESSAGE_PARAMETER, coded)]) {
        Some(link) => toasts.copy(link),
        None => toasts.say(text::TOO_LONG_FOR_LINK),
    }
}

fn download(translation: &Annotated, toasts: Toasts) {
    let name = format!(
        "{}-{}d.txt",
        translation.game.name(),
        translation.mode.name()
    );
    toasts.download(&name, "text/plain;charset=utf-8", &translation.output);
}
