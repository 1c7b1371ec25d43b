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
use crate::panes::party::HostOnly;
use crate::panes::{ChessPane, HangmanPane, MatchPane, TranslatorPane};
use crate::platform::page::{is_full_screen, set_full_screen, set_root_attribute};
use crate::platform::wake_lock::StayAwake;
use crate::stores::navigation::Navigation;
use crate::stores::place::PlaceStore;
use crate::stores::printer::Printer;
use crate::stores::settings::SettingsStore;
use crate::stores::{self, lasting};
use crate::widgets::{Button, Dialogs, icon};
use crate::wording::alphabets::direction;
use crate::wording::{party, shell as text};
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
    let is_screen = expect_context::<PlaceStore>().is_screen;
    let is_on_show = move || is_screen || settings.is_presenting();
    let title = move || text::pane(pane.get()).get();

    Effect::new(move || {
        let (chosen, language) = (settings.read(), &locales::current().language);
        set_root_attribute("lang", language.code);
        set_root_attribute("dir", direction(language.is_right_to_left));
        set_root_attribute("data-pane", style_name(pane.get()));
        set_root_attribute("data-high-contrast", &chosen.high_contrast.to_string());
        set_root_attribute("data-text-size", &chosen.text_size.to_string());
        set_root_attribute("data-presenting", &is_on_show().to_string());
        document().set_title(&format!("{} · Parlour", title()));
    });

    let (is_replaced_open, match_setup) = (RwSignal::new(false), RwSignal::new(false));
    let printer: Printer = expect_context();
    view! {
        {move || printer.sheet().map(|sheet| view! { <div class="paper">{sheet.run()}</div> })}
        <HostOnly>
            <header::Header match_setup on_recently_replaced=move || is_replaced_open.set(true) />
            <warnings::Warnings on_see_offers=move || is_replaced_open.set(true) />
            <Show when=move || !dialogs.is_any_open()>
                <Notices />
            </Show>
            <recently_replaced::RecentlyReplacedDialog open=is_replaced_open />
        </HostOnly>
        <Show when=move || is_screen>
            <header>
                <Button
                    label=party::FULL_SCREEN
                    icon=icon::PRESENT
                    class="icon-only quiet"
                    on_press=|| set_full_screen(!is_full_screen())
                />
            </header>
        </Show>
        <Show when=is_on_show>
            <StayAwake />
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
            <Show when=move || pane.get() == Pane::Match>
                <MatchPane on_start=move || match_setup.set(true) />
            </Show>
        </main>
    }
}

fn style_name(pane: Pane) -> &'static str {
    match pane {
        Pane::Translator => "translator",
        Pane::Chess => "chess",
        Pane::Hangman => "hangman",
        Pane::Match => "match",
    }
}
