//! The game's moves, to step through, with the comment on the one that is shown.

use cozy_chess::Color;
use leptos::html;
use leptos::prelude::*;
use parlour::chess::pgn::Record;
use parlour::chess::scene::Scene;
use parlour::chess::study::Study;

use super::message::Log;
use crate::platform::page::reveal;
use crate::stores::chess::ChessStore;
use crate::widgets::{Button, icon};
use crate::wording::{chess as text, shell};

#[component]
pub fn MoveList(scene: Memo<Scene>) -> impl IntoView {
    let store: ChessStore = expect_context();
    let study = Memo::new(move |_| store.read().game.study.clone());
    let cursor = Memo::new(move |_| study.read().cursor());
    let comment = Memo::new(move |_| study.read().comment());
    let claim =
        Memo::new(move |_| study.with(|it| it.claimable_draw().filter(|_| it.can_declare())));
    let list: NodeRef<html::Div> = NodeRef::new();
    let change =
        move |change: &dyn Fn(&mut Study)| store.change(|chess| change(&mut chess.game.study));
    let item = move |(ply, written): (usize, String)| {
        let button: NodeRef<html::Button> = NodeRef::new();
        let is_current = Memo::new(move |_| cursor.get() == ply);
        Effect::new(move || {
            if let (true, Some(list), Some(button)) = (is_current.get(), list.get(), button.get()) {
                reveal(&list, &button);
            }
        });
        view! {
            <button
                node_ref=button
                tabindex="-1"
                aria-current=move || is_current.get().then_some("step")
                on:click=move |_| change(&|study| study.go_to(ply))
            >
                {written}
            </button>
        }
    };
    view! {
        <div class="sheet">
            <Show when=move || !comment.read().is_empty()>
                <p class="comment" dir="auto" tabindex="0" aria-live="polite">{comment}</p>
            </Show>
            <div
                node_ref=list
                class="moves"
                class:black-first=move || study.read().record().start.side_to_move() == Color::Black
                dir="ltr"
                role="group"
                tabindex="0"
                aria-label=text::MOVES
            >
                <For each=move || (1..).zip(study.read().written_moves()) key=Clone::clone children=item />
            </div>
            <Show when=move || study.read().is_on_detour()>
                <Button
                    label=text::BACK_TO_THE_GAME
                    icon=icon::UNDO
                    class="primary"
                    on_press=move || change(&Study::back_to_the_game)
                />
            </Show>
            <Show when=move || claim.get().is_some()>
                <Button
                    label=text::CLAIM_DRAW
                    class="primary"
                    on_press=move || claim.get().into_iter().for_each(|draw| change(&|it| it.declare(draw)))
                />
            </Show>
            <Show when=move || study.with(|it| it.ending().is_some() && !it.is_on_detour())>
                <Button label=shell::NEW_GAME class="primary" on_press=move || store.load(Record::default()) />
            </Show>
            <Log scene />
        </div>
    }
}
