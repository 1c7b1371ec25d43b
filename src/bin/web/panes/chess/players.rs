//! The two name plates, and the dialog that they open.

use cozy_chess::Color;
use leptos::prelude::*;
use parlour::chess::play::BoardKind;
use parlour::chess::players::Name;
use parlour::chess::scene::Scene;

use crate::locales::Phrase;
use crate::stores::chess::ChessStore;
use crate::stores::place::PlaceStore;
use crate::widgets::{Button, Dialog, Field};
use crate::wording::{chess as text, shell};

#[component]
pub fn Players(scene: Memo<Scene>, computer_setup: RwSignal<bool>) -> impl IntoView {
    let (store, open) = (expect_context::<ChessStore>(), RwSignal::new(false));
    let is_screen = expect_context::<PlaceStore>().is_screen;
    let name = move |color: Color| store.read().players().get(color).clone();
    let is_computer = move |color: Color| {
        store.read().kind == BoardKind::Game && store.read().game.is_computer(color)
    };
    let plate = move |color: Color| {
        let full_name = move || format!("{} {}", name(color).first, name(color).last);
        view! {
            <button
                type="button"
                class="plate"
                data-color=color.to_string()
                title=move || if is_computer(color) { text::LEVEL } else { text::CHANGE_NAMES }.get()
                aria-current=move || { (scene.read().diagram.side_to_move == color).then_some("true") }
                on:click=move |_| if is_computer(color) { computer_setup } else { open }.set(true)
            >
                <span class="unseen">{text::color(color)} " "</span>
                <bdi>{full_name}</bdi>
            </button>
        }
    };
    let field = move |color: Color, label: Phrase, part: fn(&mut Name) -> &mut String| {
        let value = move || part(&mut name(color)).clone();
        let rename = move |text: String| {
            store.adjust(|chess| *part(chess.game.players.get_mut(color)) = text)
        };
        view! { <Field label class="grow" autofocus=true value on_input=rename on_enter=move || open.set(false) /> }
    };
    let fields = move |color: Color| {
        view! {
            <fieldset class="row">
                <legend>{text::color(color)} " · " <bdi>{move || name(color).nickname()}</bdi></legend>
                {field(color, text::FIRST_NAME, |it| &mut it.first)}
                {field(color, text::LAST_NAME, |it| &mut it.last)}
            </fieldset>
        }
    };
    view! {
        <div class="plates" inert=is_screen aria-hidden=is_screen.then_some("true")>
            {Color::ALL.map(plate)}
        </div>
        <Dialog title=text::PLAYERS open on_close=move || open.set(false)>
            {Color::ALL.map(|color| untrack(|| !is_computer(color)).then(|| fields(color)))}
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
    }
}
