use leptos::prelude::*;

use super::backup::BackupControls;
use crate::browser::find;
use crate::state::State;
use crate::text::{Phrase, shell as text};
use crate::ui::{Button, Check, Dialog, Segmented, icon};

#[component]
pub fn SettingsDialog(state: State, open: RwSignal<bool>, shortcuts: RwSignal<bool>) -> AnyView {
    let settings = state.settings;
    // The single file carries its wasm inside it.
    let is_hosted = find("#wasm").is_none();
    let notices = || find("#notices").and_then(|it| it.text_content());
    let show_shortcuts = move || {
        open.set(false);
        shortcuts.set(true);
    };
    view! {
        <Dialog title=text::SETTINGS open>
            <h3>{text::TEXT_SIZE}</h3>
            <Segmented
                label=text::TEXT_SIZE
                options=&[text::USUAL, text::LARGE, text::LARGEST]
                chosen=move || settings.read().text_size
                on_choose=move |size: usize| settings.write().text_size = size
            />
            <Check
                label=text::HIGH_CONTRAST
                checked=move || settings.read().high_contrast
                on_change=move |is_on: bool| settings.write().high_contrast = is_on
            />
            <h3>{text::TAKE_IT_WITH_YOU}</h3>
            <BackupControls state />
            <div class="row">
                {is_hosted
                    .then(|| {
                        view! {
                            <a class="button" href="parlour.html" download="parlour.html">
                                {icon::DOWNLOAD.view()}
                                {text::DOWNLOAD_APP}
                            </a>
                        }
                    })} <Button label=text::SHORTCUTS on_press=show_shortcuts />
            </div>
            <details>
                <summary>{text::CREDITS}</summary>
                <p>{text::CREDITS_SUMMARY}</p>
                <pre lang="en" dir="ltr">
                    {notices()}
                </pre>
            </details>
        </Dialog>
    }
    .into_any()
}

const SHORTCUTS: [(&str, Phrase); 10] = [
    ("F2", text::KEY_PRESENT),
    ("?", text::KEY_SHORTCUTS),
    ("Esc", text::KEY_ESCAPE),
    ("← →", text::KEY_WORDS),
    ("Enter", text::KEY_DOUBTFUL),
    ("Space", text::KEY_CHALLENGE),
    ("← → Home End", text::KEY_STEP),
    ("← ↑ → ↓ Enter", text::KEY_BOARD),
    ("A–Z", text::KEY_GUESS),
    ("Backspace", text::KEY_UNDO),
];

#[component]
pub fn ShortcutsDialog(open: RwSignal<bool>) -> AnyView {
    let row = |(keys, effect): (&'static str, Phrase)| {
        view! {
            <dt>
                <kbd dir="ltr">{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! {
        <Dialog title=text::SHORTCUTS open>
            <dl class="shortcuts">{SHORTCUTS.into_iter().map(row).collect_view()}</dl>
        </Dialog>
    }
    .into_any()
}
