//! The frame round the three panes.

mod backup;
mod header;
mod present;
mod settings;

use leptos::prelude::*;
use parlour::save::SaveError;

use crate::chess::ChessPane;
use crate::hangman::HangmanPane;
use crate::route::{self, Route};
use crate::state::State;
use crate::text::{Phrase, direction, page_alphabet, shell as text};
use crate::translator::TranslatorPane;
use crate::ui::toast::Toast;
use crate::ui::{Button, Later, icon};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Translator,
    Chess,
    Hangman,
}

impl Pane {
    fn of(route: Route) -> Self {
        match route {
            Route::Translate(_) => Self::Translator,
            Route::Chess => Self::Chess,
            Route::Hangman => Self::Hangman,
        }
    }

    /// Its name in the stylesheets, and for people.
    fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Translator => ("translator", text::TRANSLATOR),
            Self::Chess => ("chess", text::CHESS),
            Self::Hangman => ("hangman", text::HANGMAN),
        }
    }
}

#[component]
pub fn App() -> impl IntoView {
    let state = State::load();
    route::follow(state);
    let pane = Memo::new(move |_| Pane::of(state.route.get()));
    let presenter = present::Presenter::default();

    Effect::new(move || {
        let (settings, alphabet) = (state.settings.read(), page_alphabet());
        for (name, value) in [
            ("lang", alphabet.code()),
            ("dir", direction(alphabet)),
            ("data-pane", pane.get().names().0),
            ("data-high-contrast", &settings.high_contrast.to_string()),
            ("data-text-size", &settings.text_size.to_string()),
            ("data-presenting", &presenter.is_on().to_string()),
        ] {
            let _ = document()
                .document_element()
                .map(|root| root.set_attribute(name, value));
        }
    });

    view! {
        <header>
            <Later>
                <header::Header state pane presenter />
            </Later>
        </header>
        <Later>
            <Warnings state />
        </Later>
        <main aria-busy="true">
            <Later>
                <Title pane />
            </Later>
            {move || match pane.get() {
                Pane::Translator => view! { <TranslatorPane state /> }.into_any(),
                Pane::Chess => view! { <ChessPane state /> }.into_any(),
                Pane::Hangman => view! { <HangmanPane state /> }.into_any(),
            }}
            <Later>
                <Toast />
            </Later>
        </main>
    }
}

/// Names the pane in the browser's tab, and for a screen reader.
#[component]
fn Title(pane: Memo<Pane>) -> AnyView {
    let title = move || pane.get().names().1.get();
    Effect::new(move || document().set_title(&format!("{} · Parlour", title())));
    view! { <h1 class="unseen">{title}</h1> }.into_any()
}

/// Trouble with saving stays on show until it is over or dismissed.
#[component]
fn Warnings(state: State) -> AnyView {
    let storage = state.storage;
    let is_failure_dismissed = RwSignal::new(false);
    let warning = Memo::new(move |_| match storage.unreadable.get() {
        Some(SaveError::Damaged) => Some(text::SAVE_DAMAGED),
        Some(SaveError::Newer) => Some(text::SAVE_NEWER),
        None => (storage.is_failing() && !is_failure_dismissed.get()).then_some(text::CANNOT_SAVE),
    });
    let dismiss = move || {
        if storage.unreadable.write().take().is_none() {
            is_failure_dismissed.set(true);
        }
    };
    let content = move |warning: Phrase| {
        view! {
            <span>{warning}</span>
            <Button label=text::DISMISS icon=icon::CLOSE class="icon-only" on_press=dismiss />
        }
    };
    view! {
        <div class="warning" role="alert">
            {move || warning.get().map(content)}
        </div>
    }
    .into_any()
}
