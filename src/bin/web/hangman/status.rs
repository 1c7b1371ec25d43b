//! The misses left, the hint and the result, for the eye and for a screen reader.

use leptos::prelude::*;
use parlour::hangman::{Game, Move, NotPlayed, Outcome, Status};

use super::Room;
use crate::text::hangman as text;

fn headline(game: &Game) -> String {
    match game.status() {
        Status::Ongoing => text::MISSES_LEFT.of(game.misses_left()),
        Status::Won => text::WON.get().to_owned(),
        Status::Lost => text::LOST.get().to_owned(),
    }
}

/// The last guess's outcome, the mask letter by letter, and the misses left.
fn spoken(game: &Game) -> String {
    let letter = |key: &char| game.word().alphabet().capitals(&key.to_string());
    let outcome = match (game.moves().last(), game.outcomes().last()) {
        (Some(Move::Letter(key)), Some(Outcome::Hit(_))) => text::hit(&letter(key)),
        (Some(Move::Letter(key)), _) => text::miss(&letter(key)),
        (Some(Move::Word(_)), Some(Outcome::Miss)) => text::WRONG_WORD.get().to_owned(),
        _ => String::new(),
    };
    if game.status() != Status::Ongoing {
        return format!("{outcome} {} {}", headline(game), game.word().text());
    }
    let cell = |cell| match cell {
        None => text::BLANK.get(),
        Some(" ") => text::SPACE.get(),
        Some(shown) => shown,
    };
    let mask: Vec<&str> = game.mask().into_iter().map(cell).collect();
    format!("{outcome} {}. {}", mask.join(", "), headline(game))
}

#[component]
pub fn RoundStatus(room: Room) -> AnyView {
    let game = room.game;
    let hint = move || {
        game.with(|it| (it.is_hint_shown() || !room.is_ongoing.get()).then(|| it.hint().to_owned()))
    };
    let is_picture = move || hint().is_some_and(|hint| !hint.contains(char::is_alphanumeric));
    let note = move || match room.slip.get() {
        Some(NotPlayed::Repeated) => text::REPEATED.get().to_owned(),
        Some(NotPlayed::WrongScript) => {
            text::wrong_script(text::alphabet_name(game.read().word().alphabet()))
        }
        _ if game.with(|it| {
            matches!(it.moves().last(), Some(Move::Word(_))) && it.status() == Status::Ongoing
        }) =>
        {
            text::WRONG_WORD.get().to_owned()
        }
        _ => String::new(),
    };
    view! {
        <div class="round-status">
            <div>
                <p class="headline" class:over=move || !room.is_ongoing.get()>
                    {move || headline(&game.read())}
                </p>
                <p class="note" role="status">
                    {note}
                </p>
            </div>
            <p class="hint" class:emoji=is_picture dir="auto" role="status">
                {hint}
            </p>
            <p class="unseen spoken" role="status">
                {move || spoken(&game.read())}
            </p>
        </div>
    }
    .into_any()
}
