//! The style of Pig Latin: the one to encode in, or the one that a coded text is read as.

use leptos::prelude::*;
use parlour::translate::Mode;
use parlour::translate::pig_latin::{Dialect, Ending, Style};

use super::translation::Translation;
use crate::locales::Phrase;
use crate::stores::stores;
use crate::widgets::Button;
use crate::wording::translator as text;

#[component]
pub fn StyleChoice(translation: Translation) -> impl IntoView {
    let store = stores().translator;
    let read_as = Memo::new(move |_| {
        (store.read().draft.mode == Mode::Decode).then(|| store.read().draft.read_as)
    });
    let shown: Memo<Option<Dialect>> = Memo::new(move |_| match read_as.get() {
        None => Some(store.read().style.into()),
        Some(Some(style)) => Some(style.into()),
        Some(None) => translation.with(|it| (!it.is_unchanged()).then(|| it.dialect.clone()))?,
    });
    let style = move || shown.get().unwrap_or_default().style();
    let label = move || -> Phrase {
        match read_as.get() {
            None => text::STYLE,
            Some(None) if shown.read().is_some() => text::STYLE_FOUND,
            Some(_) => text::READ_AS,
        }
    };
    let choose = move |style: Style| match read_as.get() {
        None => store.set_style(style),
        Some(_) => store.change(|translator| translator.draft.read_in(Some(style))),
    };
    let ending = move |ending: Ending| {
        view! {
            <Button
                label=format!("-{}", ending.name())
                pressed=move || shown.get().is_some_and(|it| it.endings.contains(&ending))
                on_press=move || choose(Style { ending, ..style() })
                attr:title=text::style(Style { ending, hyphen: false })
            />
        }
    };
    view! {
        <div class="row styles backstage" role="group" aria-label=text::STYLE>
            <span class="tip">{move || label().get()}</span>
            <div class="segmented" dir="ltr" lang="en">
                {Ending::ALL.map(ending)}
                <Button
                    label="ig-pay".to_owned()
                    class="hyphen"
                    pressed=move || style().hyphen
                    on_press=move || choose(Style {
                        hyphen: !style().hyphen,
                        ..style()
                    })
                />
            </div>
            <Show when=move || matches!(read_as.get(), Some(Some(_)))>
                <Button label=text::AUTO class="quiet" on_press=move || store.change(|translator| translator.draft.read_in(None)) />
            </Show>
        </div>
    }
}
