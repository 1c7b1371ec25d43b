//! The frame round the three panes.

mod header;
mod notices;
mod recently_replaced;
mod settings;
mod shortcuts;
mod warnings;

use leptos::prelude::*;
use parlour::work::Pane;

use crate::locales;
use crate::panes::{ChessPane, HangmanPane, TranslatorPane};
use crate::platform::page::set_root_attribute;
use crate::stores::navigation::Navigation;
use crate::stores::settings::SettingsStore;
use crate::stores::{self, lasting};
use crate::widgets::Dialogs;
use crate::wording::alphabets::direction;
use crate::wording::shell as text;
use notices::Notices;

#[component]
pub fn App() -> impl IntoView {
    stores::provide_all();
    let dialogs = Dialogs::new(lasting(0), Notices);
    provide_context(dialogs.clone());
    let (settings, navigation) = (
        expect_context::<SettingsStore>(),
        expect_context::<Navigation>(),
    );
    let pane = Memo::new(move |_| navigation.pane());
    let title = move || text::pane(pane.get()).get();

    Effect::new(move || {
        let (chosen, language) = (settings.read(), &locales::current().language);
        set_root_attribute("lang", language.code);
        set_root_attribute("dir", direction(language.is_right_to_left));
        set_root_attribute("data-pane", style_name(pane.get()));
        set_root_attribute("data-high-contrast", &chosen.high_contrast.to_string());
        set_root_attribute("data-text-size", &chosen.text_size.to_string());
        set_root_attribute("data-presenting", &settings.is_presenting().to_string());
        document().set_title(&format!("{} · Parlour", title()));
    });

    let is_replaced_open = RwSignal::new(false);
    view! {
        <header::Header on_recently_replaced=move || is_replaced_open.set(true) />
        <warnings::Warnings on_see_offers=move || is_replaced_open.set(true) />
        <Show when=move || !dialogs.is_any_open()>
            <Notices />
        </Show>
        <main>
            <h1 class="unseen">{title}</h1>
            <Show when=move || pane.get() == Pane::Translator>
                <TranslatorPane />
            </Show>
            <Show when=move || pane.get() == Pane::Chess>
                <ChessPane />
            </Show>
            <Show when=move || pane.get() == Pane::Hangman>
                <HangmanPane />
            </Show>
        </main>
        <recently_replaced::RecentlyReplacedDialog open=is_replaced_open />
    }
}

fn style_name(pane: Pane) -> &'static str {
    match pane {
        Pane::Translator => "translator",
        Pane::Chess => "chess",
        Pane::Hangman => "hangman",
    }
}
