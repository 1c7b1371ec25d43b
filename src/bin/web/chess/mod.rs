//! The chess pane.

mod board;
mod club;
mod controls;
mod drawings;
mod free;
mod import;
mod message;
mod move_list;
mod options;
mod pieces;
mod players;
mod pointer;

use leptos::prelude::*;

use crate::state::State;
use crate::text::chess as text;
use crate::ui::{Later, Segmented};
use club::Club;

#[component]
pub fn ChessPane(state: State) -> AnyView {
    let club = Club::new(**state.chess);
    let choose_board = move |index: usize| club.change(|chess| chess.is_free = index == 1);
    view! {
        <div class="chess">
            <pieces::Shapes />
            <div class="announcement" role="status">
                <Later>
                    <message::Message club />
                </Later>
            </div>
            <board::Board club />
            <div class="beside">
                <Later>
                    <players::Players club />
                    {move || match club.is_free.get() {
                        true => view! { <free::FreeTools club /> }.into_any(),
                        false => view! { <move_list::MoveList club /> }.into_any(),
                    }}
                    <controls::Controls club />
                    <div class="row backstage">
                        <Segmented
                            label=text::KIND_OF_BOARD
                            options=&[text::GAME, text::FREE_BOARD]
                            chosen=move || usize::from(club.is_free.get())
                            on_choose=choose_board
                        />
                        <import::Import club />
                        <options::Options club />
                    </div>
                </Later>
            </div>
            <Later>
                <pieces::PromotionPicker club />
            </Later>
        </div>
    }
    .into_any()
}
