//! The tabs, and the buttons that every pane has.

use leptos::prelude::*;
use parlour::room::Table;
use parlour::work::Pane;

use super::presenting;
use super::settings::SettingsDialog;
use super::shortcuts::ShortcutsDialog;
use crate::locales;
use crate::stores::{Stores, stores};
use crate::tables::{MatchDialog, TeamsDialog};
use crate::widgets::{Button, Select, icon, on_game_key};
use crate::wording::{party, shell as text};

#[component]
pub fn Header(
    #[prop(into)] on_recently_replaced: Callback<()>,
    match_setup: RwSignal<bool>,
) -> impl IntoView {
    let Stores {
        navigation,
        storage,
        recovery,
        room,
        ..
    } = stores();
    let (settings, shortcuts) = (RwSignal::new(false), RwSignal::new(false));
    on_game_key(move |key, _| {
        matches!(key, "?" | "؟")
            .then(|| shortcuts.set(true))
            .is_some()
    });
    let teams = RwSignal::new(false);
    let can_return = move || {
        room.read().sessions.contains_key(&Table::Match) && navigation.pane() != Pane::Match
    };
    let match_label = move || {
        String::from(if can_return() {
            party::MATCH
        } else {
            party::START_A_MATCH
        })
    };
    let to_match = move || {
        if can_return() {
            navigation.go_to(Pane::Match)
        } else {
            match_setup.set(true)
        }
    };
    let tab = move |pane: Pane| {
        let current = move || (navigation.pane() == pane).then_some("page");
        view! {
            <a href=move || navigation.route(pane) aria-current=current>
                {text::pane(pane)}
            </a>
        }
    };
    view! {
        <header>
            <span class="brand backstage" lang="en">
                "Parlour"
            </span>
            <nav class="backstage" aria-label=text::GAMES>
                {[Pane::Translator, Pane::Chess, Pane::Hangman].map(tab)}
            </nav>
            <Show when=move || storage.is_failing()>
                <Button
                    label=text::NOT_SAVED
                    icon=icon::WARNING
                    class="unsaved icon-on-phone"
                    on_press=move || recovery.back_up()
                />
            </Show>
            <Button label=match_label icon=icon::TROPHY class="start-match icon-on-phone" on_press=to_match />
            <Button label=party::TEAMS icon=icon::PEOPLE class="icon-only" on_press=move || teams.set(true) />
            <LanguagePicker />
            <PresentButton />
            <Button
                label=text::SETTINGS
                icon=icon::SETTINGS
                class="icon-only backstage"
                on_press=move || settings.set(true)
            />
            <SettingsDialog open=settings on_shortcuts=move || shortcuts.set(true) on_recently_replaced />
            <MatchDialog open=match_setup />
            <TeamsDialog open=teams />
            <ShortcutsDialog open=shortcuts />
        </header>
    }
}

#[component]
fn LanguagePicker() -> impl IntoView {
    let settings = stores().settings;
    let choose = move |code: String| settings.change(|settings| settings.language = Some(code));
    let languages = locales::ALL.iter().map(|texts| &texts.language);
    let options = Vec::from_iter(
        languages.map(|language| (language.code.to_owned(), language.name.to_owned())),
    );
    let value = || locales::current().language.code.to_owned();
    view! { <Select label=text::LANGUAGE class="unlabelled backstage" options value on_choose=choose /> }
}

#[component]
fn PresentButton() -> impl IntoView {
    let settings = stores().settings;
    let label = move || match settings.is_presenting() {
        true => String::from(text::STOP_PRESENTING),
        false => String::from(text::PRESENT),
    };
    view! { <Button label icon=icon::PRESENT class="present icon-on-phone" on_press=move || presenting::toggle(settings) /> }
}
