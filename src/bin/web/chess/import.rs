//! Pasting, opening or dropping FEN or PGN, and picking one game of several.

use leptos::prelude::*;
use parlour::chess::diagram::Diagram;
use parlour::chess::free_board::Action;
use parlour::chess::import::{Import as Imported, MAX_BYTES, import};
use parlour::chess::pgn::Record;
use web_sys::File;

use super::club::Club;
use super::free::play_from;
use crate::browser::files::{self, Limit, TextFile};
use crate::text::{chess as text, shell};
use crate::ui::{Button, Dialog, Field, FileButton, Problem, TextArea, When, icon};

/// A longer list is narrowed by searching.
const MOST_LISTED: usize = 100;

#[derive(Clone, Copy)]
struct Importer {
    club: Club,
    open: RwSignal<bool>,
    problem: RwSignal<String>,
    /// The last file's games, each with its title. They stay, for picking another.
    games: RwSignal<Vec<(String, Record)>>,
    /// A position that a game refused.
    unplayable: RwSignal<Option<Diagram>>,
}

impl Importer {
    fn take(self, text: &str) {
        self.report(String::new());
        match import(text) {
            Err(cause) => self.report(text::import_error(&cause)),
            Ok(Imported::Position(diagram)) if self.club.is_free.get_untracked() => {
                self.show_freely(diagram)
            }
            Ok(Imported::Position(diagram)) => match play_from(self.club, &diagram) {
                Ok(()) => self.open.set(false),
                Err(cause) => {
                    self.report(text::setup(cause).to_owned());
                    self.unplayable.set(Some(diagram));
                }
            },
            Ok(Imported::Games(read)) => {
                let (mut games, mut errors) = (Vec::new(), Vec::new());
                for (game, number) in read.zip(1..) {
                    match game {
                        Ok(record) => games.push((title(number, &record), record)),
                        Err(error) => errors.push(error),
                    }
                }
                if let ([(_, only)], []) = (&games[..], &errors[..]) {
                    self.load(only.clone());
                    games.clear();
                } else {
                    self.report(shell::first_few(&mut errors.iter().map(text::pgn_error)));
                }
                self.games.set(games);
            }
        }
    }

    fn take_file(self, file: File) {
        let done = move |opened: Result<TextFile, String>| match opened {
            // The pane was left while the file was read.
            _ if self.open.is_disposed() => {}
            Ok(file) => self.take(&file.text),
            Err(message) => self.report(message),
        };
        files::read(file, Limit(MAX_BYTES, text::TOO_LARGE), Box::new(done));
    }

    fn report(self, problem: String) {
        self.problem.set(problem);
        self.unplayable.set(None);
        self.open.set(true);
    }

    fn load(self, record: Record) {
        self.open.set(false);
        self.club.load(record);
    }

    fn show_freely(self, diagram: Diagram) {
        self.report(String::new());
        self.open.set(false);
        self.club.chess.write().is_free = true;
        self.club.act(Action::SetUp(diagram));
    }
}

fn title(number: usize, record: &Record) -> String {
    let known = |tag: &str| {
        record
            .tag(tag)
            .filter(|it| it.contains(char::is_alphanumeric))
    };
    let players = format!(
        "{} – {}",
        known("White").unwrap_or("?"),
        known("Black").unwrap_or("?")
    );
    let year = known("Date").and_then(|date| date.split('.').next());
    let parts = [
        Some(&*players),
        known("Event"),
        year,
        Some(record.score.as_pgn()),
    ];
    format!(
        "{number}. {}",
        parts
            .into_iter()
            .flatten()
            .collect::<Vec<&str>>()
            .join(" · ")
    )
}

#[component]
pub fn Import(club: Club) -> AnyView {
    let importer = Importer {
        club,
        open: RwSignal::default(),
        problem: RwSignal::default(),
        games: RwSignal::default(),
        unplayable: RwSignal::default(),
    };
    files::on_drop(move |file| importer.take_file(file));
    let pasted = RwSignal::new(String::new());
    let offer_free_board = move |diagram: Diagram| {
        view! {
            <Button
                label=text::SHOW_ON_FREE_BOARD
                on_press=move || importer.show_freely(diagram.clone())
            />
        }
    };
    view! {
        <Button
            label=text::LOAD_A_GAME
            icon=icon::OPEN
            class="icon-only at-end"
            on_press=move || importer.open.set(true)
        />
        <Dialog title=text::LOAD_A_GAME open=importer.open>
            <TextArea
                label=text::PASTE_HERE
                value=pasted
                on_input=move |text: String| pasted.set(text)
            />
            <div class="row">
                <Button
                    label=text::LOAD
                    class="primary"
                    on_press=move || importer.take(&pasted.get())
                />
                <FileButton
                    label=shell::OPEN_FILE
                    on_file=move |file: File| importer.take_file(file)
                />
            </div>
            <Problem message=importer.problem />
            {move || importer.unplayable.get().map(offer_free_board)}
            <When is=move || !importer.games.read().is_empty()>
                <Picker importer />
            </When>
        </Dialog>
    }
    .into_any()
}

#[component]
fn Picker(importer: Importer) -> AnyView {
    let search = RwSignal::new(String::new());
    let matches = move || {
        let (games, wanted) = (importer.games.read(), search.read().to_lowercase());
        let found = games
            .iter()
            .enumerate()
            .filter(|(_, (title, _))| title.to_lowercase().contains(&wanted));
        let button = |(index, (title, _)): (usize, &(String, Record))| {
            let pick = move || importer.load(importer.games.with(|games| games[index].1.clone()));
            view! { <Button label=title.clone() on_press=pick /> }
        };
        found.take(MOST_LISTED).map(button).collect_view()
    };
    view! {
        <h3 aria-live="polite">{move || text::GAMES_FOUND.of(importer.games.read().len())}</h3>
        <Field
            label=text::SEARCH
            class="unlabelled"
            placeholder=text::SEARCH
            value=search
            on_input=move |text: String| search.set(text)
        />
        <div class="games" dir="ltr">
            {matches}
        </div>
    }
    .into_any()
}
