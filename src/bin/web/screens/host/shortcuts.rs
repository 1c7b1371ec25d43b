use leptos::prelude::*;

use crate::locales::Phrase;
use crate::widgets::Dialog;
use crate::wording::shell as text;

const SHORTCUTS: &[(&str, Phrase)] = &[
    ("F2", text::KEY_PRESENT),
    ("?", text::KEY_SHORTCUTS),
    ("Esc", text::KEY_ESCAPE),
    ("← →", text::KEY_WORDS),
    ("Enter", text::KEY_DOUBTFUL),
    ("→ ←", text::KEY_MATCH),
    ("1–8", text::KEY_POINT),
    (".", text::KEY_CLOCK),
    ("← → Home End", text::KEY_STEP),
    ("↑ ↓", text::KEY_LINES),
    ("← ↑ → ↓ Enter", text::KEY_BOARD),
    ("A–Z", text::KEY_GUESS),
    ("Backspace", text::KEY_UNDO),
];

#[component]
pub fn ShortcutsDialog(open: RwSignal<bool>) -> impl IntoView {
    let row = |(keys, effect): (&'static str, Phrase)| {
        view! {
            <dt>
                <kbd dir="ltr">{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! {
        <Dialog title=text::SHORTCUTS open on_close=move || open.set(false)>
            <dl class="shortcuts">{SHORTCUTS.iter().copied().map(row).collect_view()}</dl>
        </Dialog>
    }
}
