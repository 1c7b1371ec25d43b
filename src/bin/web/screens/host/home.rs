//! The front door: what is under way, and a card for each thing to play.

use leptos::prelude::*;
use parlour::chess::play::BoardKind;
use parlour::room::Table;
use parlour::rounds::Subject;
use parlour::work::Pane;
use web_sys::File;

use crate::locales::{Phrase, home as text};
use crate::platform::files;
use crate::stores::{Stores, stores};
use crate::widgets::art::{self, Art};
use crate::widgets::icon::{self, Icon};
use crate::widgets::{FileButton, Fill, Problem};
use crate::wording::{party, shell};

const MOST_UNDER_WAY: usize = 3;

#[component]
pub fn Home() -> impl IntoView {
    let Stores {
        navigation,
        room,
        recovery,
        ..
    } = stores();
    let card = move |pane: Pane, art: Art, about: Phrase| {
        view! {
            <a class="card" data-pane=pane.name() href=move || navigation.route(pane)>
                {art.view()}
                <b>{shell::pane(pane)}</b>
                <span>{about}</span>
            </a>
        }
    };
    let link = move |pane: Pane, icon: Icon| {
        view! { <a class="button" href=move || navigation.route(pane)>{icon.view()}{shell::pane(pane)}</a> }
    };
    let set_up = move |event: leptos::ev::MouseEvent| {
        if !room.read().has_match() {
            event.prevent_default();
            navigation.set_up_match(None);
        }
    };
    let problem = RwSignal::new(None::<Phrase>);
    let restore = move |file: File| recovery.restore(file, move |cause| _ = problem.try_set(cause));
    files::on_drop(move |file| recovery.open_homework(file));
    view! {
        <div class="pane home">
            <UnderWay />
            <p class="motto">{text::MOTTO}</p>
            <nav class="cards" aria-label=shell::GAMES>
                <a class="card" data-pane="match" href=move || navigation.route(Pane::Match) on:click=set_up>
                    {art::PARTY.view()}
                    <b>{party::MATCH}</b>
                    <span>{text::ABOUT_MATCH}</span>
                </a>
                {card(Pane::Translator, art::PIG, text::ABOUT_TRANSLATOR)}
                {card(Pane::Chess, art::CASTLE, text::ABOUT_CHESS)}
                {card(Pane::HANGMAN, art::SNOWMAN, text::ABOUT_HANGMAN)}
                {card(Pane::Words(Subject::Spelling), art::BEE, text::ABOUT_SPELLING)}
                {card(Pane::Today, art::SUN, text::ABOUT_TODAY)}
            </nav>
            <div class="row doors">
                {link(Pane::Lists, icon::LIST)}
                {link(Pane::Classes, icon::GRID)}
                {link(Pane::Stars, icon::STAR)}
                <Show when=move || recovery.has_nothing()>
                    <FileButton label=shell::RESTORE class="quiet" on_file=restore />
                </Show>
            </div>
            <Problem message=move || problem.get().map(String::from).unwrap_or_default() />
            <Fill>
                <FileButton label=text::OPEN_HOMEWORK class="stays" on_file=move |file: File| recovery.open_homework(file) />
            </Fill>
        </div>
    }
}

#[component]
fn UnderWay() -> impl IntoView {
    let Stores {
        navigation,
        room,
        chess,
        ..
    } = stores();
    let row = move |table: Table| {
        let label = move || {
            let room = room.read();
            room.sessions.get(&table).map(|session| {
                let name = match table {
                    Table::Homework(_) => session.plan.source.clone(),
                    _ => party::table(table).into(),
                };
                text::carry_on(&name)
            })
        };
        view! { <button type="button" class="button primary" on:click=move |_| navigation.resume(table)>{icon::PLAY.view()}{label}</button> }
    };
    let tables = move || Vec::from_iter(room.read().under_way().take(MOST_UNDER_WAY));
    let has_game = move || tables().len() < MOST_UNDER_WAY && chess.read().game.is_under_way();
    let resume_game = move |_| {
        chess.change(|chess| chess.show(BoardKind::Game));
        navigation.go_to(Pane::Chess);
    };
    view! {
        <div class="row under-way">
            <For each=tables key=|table| *table children=row />
            <Show when=has_game>
                <button type="button" class="button primary" on:click=resume_game>
                    {icon::PLAY.view()}{move || text::carry_on(shell::PART_GAME.get())}
                </button>
            </Show>
        </div>
    }
}
