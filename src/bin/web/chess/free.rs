//! The free board's spare pieces, and the way from it into a game.

use cozy_chess::{Color, Piece};
use leptos::prelude::*;
use parlour::chess::diagram::{Diagram, Man};
use parlour::chess::free_board::Action;
use parlour::chess::pgn::Record;
use parlour::chess::position::{Position, SetupError};

use super::club::{Club, Hand};
use super::message::Log;
use super::pieces;
use crate::text::chess as text;
use crate::ui::{Button, Problem, Select, icon};

pub fn play_from(club: Club, diagram: &Diagram) -> Result<(), SetupError> {
    club.load(Record::starting_from(Position::from_diagram(diagram)?));
    Ok(())
}

#[component]
pub fn FreeTools(club: Club) -> AnyView {
    let toggle = move |tool: Hand| {
        club.hand.set(if club.hand.get() == tool {
            Hand::Empty
        } else {
            tool
        })
    };
    let spare = move |man: Man| {
        let pressed = Signal::derive(move || club.hand.get() == Hand::Spare(man));
        pieces::button(
            man,
            Some(pressed),
            Callback::new(move |()| toggle(Hand::Spare(man))),
        )
    };
    let spares = Color::ALL
        .into_iter()
        .flat_map(|color| Piece::ALL.map(|piece| Man { color, piece }));
    let diagram = move || club.scene.read().diagram.clone();
    // The reason is shown only for the position that it was asked of.
    let refused: RwSignal<Option<(Diagram, SetupError)>> = RwSignal::new(None);
    let play = move || {
        if let Err(cause) = play_from(club, &diagram()) {
            refused.set(Some((diagram(), cause)));
        }
    };
    let problem = move || {
        refused
            .get()
            .filter(|it| it.0 == diagram())
            .map(|it| text::setup(it.1).to_owned())
            .unwrap_or_default()
    };
    let turns = || {
        Color::ALL
            .map(|it| (it.to_string(), text::to_move(it).get().to_owned()))
            .to_vec()
    };
    let set_turn = move |side: String| {
        side.parse()
            .into_iter()
            .for_each(|side| club.act(Action::Turn(side)))
    };
    view! {
        <div class="sheet">
            <div class="spares" role="group" aria-label=text::SPARE_PIECES>
                {spares.map(spare).collect_view()}
            </div>
            <div class="row">
                <Button
                    label=text::REMOVE
                    icon=icon::TRASH
                    class="icon-only"
                    pressed=move || club.hand.get() == Hand::Eraser
                    on_press=move || toggle(Hand::Eraser)
                />
                <Button
                    label=text::CLEAR
                    class="grow"
                    on_press=move || club.act(Action::SetUp(Diagram::empty()))
                />
                <Button
                    label=text::SET_UP
                    class="grow"
                    on_press=move || club.act(Action::SetUp(Position::default().diagram()))
                />
            </div>
            <div class="row">
                <Select
                    label=text::TURN
                    class="unlabelled grow"
                    options=turns
                    value=move || diagram().side_to_move.to_string()
                    on_choose=set_turn
                />
                <Button label=text::PLAY_FROM_HERE class="primary" on_press=play />
            </div>
            <Problem message=problem />
            <Log club />
        </div>
    }
    .into_any()
}
