//! The misses left, the hint and the result, for the eye and for a screen reader.

use leptos::prelude::*;
use parlour::hangman::{Game, Move, NotPlayed, Outcome, Status};

use crate::widgets::Fitted;
use crate::wording::hangman as text;

fn headline(game: &Game) -> String {
    match game.status() {
        Status::Ongoing => text::misses_left(game.misses_left()),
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
pub fn RoundStatus(
    game: Memo<Game>,
    caption: Signal<String>,
    refusal: Memo<Option<NotPlayed>>,
) -> impl IntoView {
    let hint = move || game.read().shown_hint().map(str::to_owned);
    let is_picture = move || hint().is_some_and(|hint| !hint.contains(char::is_alphanumeric));
    let note = move || match refusal.get() {
        Some(cause) => text::refusal(cause, game.read().word().alphabet()),
        _ if game.read().was_word_just_missed() => text::WRONG_WORD.into(),
        _ => String::new(),
    };
    view! {
        <div class="round-status">
            <div>
                <p class="caption">{caption}</p>
                <p class="headline" class:over=move || game.read().status() != Status::Ongoing>
                    {move || headline(&game.read())}
                </p>
                <p class="note" role="status">
                    {note}
                </p>
            </div>
            <div class="hint" class:emoji=is_picture role="status">
                <Fitted text=move || hint().unwrap_or_default() />
            </div>
            <p class="unseen spoken" role="status">
                {move || spoken(&game.read())}
            </p>
        </div>
    }
}
