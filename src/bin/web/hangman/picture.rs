//! The picture. It is one drawing, which the stylesheet melts or builds by how far the round has
//! gone, so it keeps pace with any miss limit.

use leptos::prelude::*;
use parlour::hangman::Status;
use parlour::hangman::table::Picture as Kind;

use super::Room;

#[component]
pub fn Picture(room: Room) -> AnyView {
    let kind = Memo::new(move |_| room.table.read().picture);
    let drawing = move || match kind.get() {
        Kind::Snowman => include_str!("snowman.svg"),
        Kind::Gallows => include_str!("gallows.svg"),
    };
    let progress = move || {
        let game = room.game.read();
        let misses = if game.status() == Status::Lost {
            game.miss_limit()
        } else {
            game.misses()
        };
        format!("--gone: calc({misses} / {})", game.miss_limit())
    };
    view! { <div class="picture" aria-hidden="true" style=progress inner_html=drawing /> }
        .into_any()
}
