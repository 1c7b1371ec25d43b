//! A puzzle as a round of a match.

use leptos::prelude::*;
use parlour::chess::computer::{Awaited, Continuation};
use parlour::chess::exercise::attempt::Attempt;
use parlour::chess::interaction::{Gesture, Interaction};
use parlour::chess::scene::Scene;

use super::awaiting::Awaiting;
use super::message::Message;
use super::move_field::MoveField;
use super::promotion::PromotionPicker;
use crate::panes::party::HostOnly;
use crate::stores::chess::ChessStore;
use crate::stores::matches::MatchStore;
use crate::stores::place::PlaceStore;
use crate::widgets::board::Board;
use crate::widgets::{Button, icon};
use crate::wording::{hangman, practice as text};

/// `children` are the match's own controls.
#[component]
pub fn PuzzleRound(
    attempt: Memo<Attempt>,
    #[prop(into)] caption: Signal<String>,
    children: Children,
) -> impl IntoView {
    let (store, chess) = (
        expect_context::<MatchStore>(),
        expect_context::<ChessStore>(),
    );
    let players = move || chess.read().game.players.clone();
    let scene: Memo<Scene> = Memo::new(move |_| attempt.read().scene(&players()));
    // What is in the hand belongs to one position.
    let held = RwSignal::new((Attempt::default(), Interaction::default()));
    let interaction = Memo::new(move |_| {
        Some(held.get())
            .filter(|it| it.0 == *attempt.read())
            .unwrap_or_default()
            .1
    });
    let on_gesture = Callback::new(move |(gesture,): (Gesture,)| {
        let mut interaction = interaction.get();
        store.work_on_puzzle(|it| it.respond(&mut interaction, gesture, &players()));
        held.set((attempt.get(), interaction));
    });
    let hand = Memo::new(move |_| interaction.read().hand);
    let is_for_show = expect_context::<PlaceStore>().is_screen;
    view! {
        <div class="chess">
            <Message scene interaction on_gesture />
            <Board
                scene
                hand
                targets=move || attempt.read().targets(&interaction.read())
                is_for_show
                is_flipped=Memo::new(move |_| attempt.read().is_flipped())
                labels_every_square=false
                on_gesture
            />
            <div class="beside">
                <div class="task">
                    <h2 class="caption">{caption}</h2>
                    <p>{move || text::task(attempt.read().puzzle.theme).get()}</p>
                </div>
                <HostOnly>
                    <Awaiting
                        awaited=Memo::new(move |_| attempt.read().awaited())
                        on_ready=move |awaited: Awaited, answer: Continuation| {
                            store.work_on_puzzle(|it| it.resume(&awaited, &answer))
                        }
                    />
                    <div class="row typing">
                        <MoveField on_gesture />
                        <Button
                            label=hangman::SHOW_HINT
                            icon=icon::BULB
                            enabled=move || attempt.read().can_hint()
                            on_press=move || store.work_on_puzzle(Attempt::hint)
                        />
                    </div>
                    <div class="row">{children()}</div>
                    <PromotionPicker scene hand on_gesture />
                </HostOnly>
            </div>
        </div>
    }
}
