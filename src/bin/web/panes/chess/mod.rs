//! The chess pane.

mod awaiting;
mod collection;
mod comment;
mod computer;
mod controls;
mod free;
mod import;
mod message;
mod move_field;
mod move_list;
mod options;
mod players;
mod practice;
mod promotion;
mod puzzle_round;
mod sharing;
mod sheets;
mod spares;

use leptos::html;
use leptos::prelude::*;
use parlour::chess::computer::{Awaited, Continuation};
use parlour::chess::interaction::Gesture;
use parlour::chess::play::BoardKind;
use parlour::chess::scene::Scene;
use parlour::chess::study::Origin;
use parlour::party::TeamId;

use crate::panes::party::{Award, HostOnly, Scoreboard};
use crate::stores::chess::ChessStore;
use crate::stores::chess_import::ChessImport;
use crate::stores::party::PartyStore;
use crate::stores::place::PlaceStore;
use crate::widgets::Segmented;
use crate::widgets::board::Board;
use crate::wording::{self, chess as text};

pub use puzzle_round::PuzzleRound;

#[component]
pub fn ChessPane() -> impl IntoView {
    let (store, import) = (
        expect_context::<ChessStore>(),
        expect_context::<ChessImport>(),
    );
    let suggestion = Memo::new(move |_| store.interaction().suggestion);
    let scene = Memo::new(move |_| {
        let mut scene = Scene::of(&store.read());
        suggestion
            .get()
            .into_iter()
            .for_each(|hint| scene.suggest(hint));
        scene
    });
    let kind = Memo::new(move |_| store.read().kind);
    let is_practice = move || kind.get() == BoardKind::Practice;
    let hand = Memo::new(move |_| store.interaction().hand);
    let on_gesture = Callback::new(move |(gesture,): (Gesture,)| store.respond(gesture));
    let awaited = Memo::new(move |_| store.read().awaited());
    let resume = move |awaited: Awaited, answer: Continuation| {
        store.change(|chess| chess.resume(&awaited, &answer))
    };
    let opening = move || {
        (is_practice() && store.read().attempt().is_none())
            .then(|| wording::practice::course(store.read().practice.course))
    };
    let letters_read = move || {
        let study = &store.read().game.study;
        let is_just_loaded = kind.get() == BoardKind::Game
            && study.origin() != Origin::PlayedHere
            && !study.can_undo();
        Some(text::notations(&import.notations())).filter(|it| is_just_loaded && !it.is_empty())
    };
    let party: PartyStore = expect_context();
    let reason = Memo::new(move |_| store.read().attempt().map(|it| it.reason()));
    let give = Callback::new(move |team: TeamId| {
        reason
            .get()
            .into_iter()
            .for_each(|reason| party.award(|it| it.toggle_point(team, reason)))
    });
    let is_screen = expect_context::<PlaceStore>().is_screen;
    let (board, computer_setup) = (NodeRef::<html::Div>::new(), RwSignal::new(false));
    view! {
        <Scoreboard award=move || reason.get().map(|reason| Award { reason, give }) />
        <div
            class="chess"
            class:is-free=move || kind.get() == BoardKind::Free
            class:thinking=move || matches!(*awaited.read(), Some(Awaited::Computer(_)))
        >
            <message::Message
                scene
                interaction=move || store.interaction().clone()
                opening
                note=letters_read
                on_gesture
            />
            <Board
                scene
                hand
                targets=move || store.interaction().targets(&store.read())
                node_ref=board
                is_for_show=is_screen
                is_flipped=Memo::new(move |_| store.read().is_seen_from_black())
                labels_every_square=move || store.read().labels_every_square && !is_practice()
                on_gesture
            />
            <comment::Comment scene />
            <div class="beside">
                <Show when=is_practice fallback=move || view! { <players::Players scene computer_setup /> }>
                    <practice::PracticeTools />
                </Show>
                <HostOnly>
                    <awaiting::Awaiting awaited on_ready=resume />
                    <Show when=move || kind.get() == BoardKind::Game>
                        <move_list::MoveList scene computer_setup />
                    </Show>
                    <Show when=move || kind.get() == BoardKind::Free>
                        <free::FreeTools scene board />
                    </Show>
                    <Show when=move || !is_practice()>
                        <controls::Controls />
                    </Show>
                    <div class="row kinds backstage">
                        <Segmented
                            label=text::KIND_OF_BOARD
                            options=&[
                                (BoardKind::Game, text::GAME),
                                (BoardKind::Free, text::FREE_BOARD),
                                (BoardKind::Practice, wording::practice::PRACTICE),
                            ]
                            chosen=kind
                            on_choose=move |kind: BoardKind| store.change(|chess| chess.kind = kind)
                        />
                        <import::Import />
                        <Show when=is_practice fallback=move || view! { <options::Options scene computer_setup /> }>
                            <sharing::PuzzleSharing />
                        </Show>
                    </div>
                    <promotion::PromotionPicker scene hand on_gesture />
                    <computer::ComputerDialog open=computer_setup />
                </HostOnly>
            </div>
        </div>
    }
}
