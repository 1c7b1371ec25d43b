//! The tabs, and the buttons that every pane has.

use leptos::prelude::*;
use parlour::room::Table;
use parlour::work::Pane;

use super::presenting;
use super::settings::SettingsDialog;
use super::shortcuts::ShortcutsDialog;
use crate::stores::{Stores, stores};
use crate::tables::{MatchDialog, TeamsDialog};
use crate::widgets::{Button, PageLanguage, icon, on_game_key};
use crate::wording::{party, shell as text};

#[component]
pub fn Header(#[prop(into)] on_recently_replaced: Callback<()>) -> impl IntoView {
    let stores = stores();
    let Stores {
        navigation,
        storage,
        recovery,
        room,
        ..
    } = stores;
    let (settings, shortcuts) = (RwSignal::new(false), RwSignal::new(false));
    on_game_key(move |key, _| {
        matches!(key, "?" | "؟")
            .then(|| shortcuts.set(true))
            .is_some()
    });
    let teams = RwSignal::new(false);
    let has_match = Memo::new(move |_| {
        room.read().sessions.contains_key(&Table::Match) || room.read().gathering.is_some()
    });
    let can_return = move || has_match.get() && navigation.pane() != Pane::Match;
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
            navigation.set_up_match(None)
        }
    };
    let choose_language = move |code: String| {
        stores
            .settings
            .change(|settings| settings.language = Some(code))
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
                {[Pane::Translator, Pane::Chess, Pane::HANGMAN, Pane::Lists, Pane::Classes].map(tab)}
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
            <PageLanguage on_choose=choose_language />
            <PresentButton />
            <Button
                label=text::SETTINGS
                icon=icon::SETTINGS
                class="icon-only backstage"
                on_press=move || settings.set(true)
            />
            <SettingsDialog open=settings on_shortcuts=move || shortcuts.set(true) on_recently_replaced />
            <MatchDialog />
            <TeamsDialog open=teams />
            <ShortcutsDialog open=shortcuts />
        </header>
    }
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
