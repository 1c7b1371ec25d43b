//! Hash routes, which work from any host and from a file.

use leptos::ev;
use leptos::prelude::*;
use parlour::translate::{Game, Mode};

use crate::state::State;
use crate::text::translator as text;
use crate::ui::toast;

const MESSAGE_PARAMETER: &str = "message=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Translate(Game),
    Chess,
    Hangman,
}

impl Route {
    fn parse(path: &str) -> Self {
        match path.trim_matches(['#', '/']) {
            "chess" => Self::Chess,
            "hangman" => Self::Hangman,
            path => {
                let game = path.strip_prefix("translate/").and_then(Game::from_name);
                Self::Translate(game.unwrap_or_default())
            }
        }
    }

    pub fn href(self) -> String {
        match self {
            Self::Translate(game) => format!("#/translate/{}", game.name()),
            Self::Chess => "#/chess".to_owned(),
            Self::Hangman => "#/hangman".to_owned(),
        }
    }
}

/// A link that opens the translator to decode `coded`.
pub fn message_link(game: Game, coded: &str) -> String {
    let address = location().href().unwrap_or_default();
    let page = address.split('#').next().unwrap_or_default();
    let message = String::from(js_sys::encode_uri_component(coded));
    // Chat programs drop punctuation from the end of a link.
    let message = ['.', '!', '(', ')', '\'', '*']
        .into_iter()
        .fold(message, |message, mark| {
            message.replace(mark, &format!("%{:02X}", mark as u8))
        });
    format!(
        "{page}{}?{MESSAGE_PARAMETER}{message}",
        Route::Translate(game).href()
    )
}

/// Keeps `state.route` in step with the address.
pub fn follow(state: State) {
    let read = move || {
        let hash = location().hash().unwrap_or_default();
        let (path, query) = hash.split_once('?').unwrap_or((&hash, ""));
        let route = Route::parse(path);
        state.route.set(route);
        if let Route::Translate(game) = route {
            state.last_language_game.set(game);
            if let Some(message) = query
                .split('&')
                .find_map(|it| it.strip_prefix(MESSAGE_PARAMETER))
            {
                open_message(state, route, message);
            }
        }
    };
    read();
    window_event_listener(ev::hashchange, move |_| read());
}

fn open_message(state: State, route: Route, escaped: &str) {
    match js_sys::decode_uri_component(escaped) {
        Ok(message) => crate::translator::replace_text(state, message.into(), Some(Mode::Decode)),
        Err(_) => toast::say(text::DAMAGED_LINK.get()),
    }
    // Otherwise a reload would put the message over whatever was typed since.
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&Default::default(), "", Some(&route.href()));
    }
}
