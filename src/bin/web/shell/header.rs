use leptos::prelude::*;

use super::Pane;
use super::present::Presenter;
use super::settings::{SettingsDialog, ShortcutsDialog};
use crate::browser::{on_game_key, random_seed};
use crate::route::Route;
use crate::state::State;
use crate::text::{self as table, LANGUAGES, alphabet_of, page_alphabet, shell as text};
use crate::ui::{Button, Select, icon};

#[component]
pub fn Header(state: State, pane: Memo<Pane>, presenter: Presenter) -> AnyView {
    let (settings, shortcuts) = (RwSignal::new(false), RwSignal::new(false));
    presenter.listen();
    on_game_key(move |key, _| {
        matches!(key, "?" | "؟")
            .then(|| shortcuts.set(true))
            .is_some()
    });

    let tab = move |tab: Pane| {
        let route = move || match tab {
            Pane::Translator => Route::Translate(state.last_language_game.get()),
            Pane::Chess => Route::Chess,
            Pane::Hangman => Route::Hangman,
        };
        let current = move || (pane.get() == tab).then_some("page");
        view! {
            <a href=move || route().href() aria-current=current>
                {tab.names().1}
            </a>
        }
    };
    let present_label = move || {
        if presenter.is_on() {
            text::STOP_PRESENTING
        } else {
            text::PRESENT
        }
        .get()
        .to_owned()
    };
    view! {
        <span class="brand backstage" lang="en">
            "Parlour"
        </span>
        <nav class="backstage" aria-label=text::GAMES>
            {[Pane::Translator, Pane::Chess, Pane::Hangman].map(tab)}
        </nav>
        <LanguagePicker state />
        <Button
            label=present_label
            icon=icon::PRESENT
            class="present icon-on-phone"
            on_press=move || presenter.toggle()
        />
        <Button
            label=text::SETTINGS
            icon=icon::SETTINGS
            class="icon-only backstage"
            on_press=move || settings.set(true)
        />
        <SettingsDialog state open=settings shortcuts />
        <ShortcutsDialog open=shortcuts />
    }
    .into_any()
}

#[component]
fn LanguagePicker(state: State) -> AnyView {
    let choose = move |code: String| {
        state.settings.write().language = table::language_with_code(&code);
        state
            .hangman
            .write()
            .follow_page(page_alphabet(), random_seed());
    };
    let options = table::alphabet_options(&LANGUAGES.map(alphabet_of));
    let value = || page_alphabet().code().to_owned();
    view! {
        <Select label=text::LANGUAGE class="unlabelled backstage" options value on_choose=choose />
    }
    .into_any()
}
