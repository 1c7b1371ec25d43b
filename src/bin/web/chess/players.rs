//! The two name plates, and the dialog that they open.

use cozy_chess::Color;
use leptos::prelude::*;
use parlour::chess::players::Name;

use super::club::Club;
use crate::text::{Phrase, chess as text, shell};
use crate::ui::{Button, Dialog, Field};

#[component]
pub fn Players(club: Club) -> AnyView {
    let open = RwSignal::new(false);
    let name = move |color: Color| club.chess.read().players.get(color).clone();
    let plate = move |color: Color| {
        let full_name = move || format!("{} {}", name(color).first, name(color).last);
        view! {
            <button
                type="button"
                class="plate"
                data-color=color.to_string()
                title=text::CHANGE_NAMES
                aria-current=move || {
                    (club.scene.read().diagram.side_to_move == color).then_some("true")
                }
                on:click=move |_| open.set(true)
            >
                <span class="unseen">{text::color(color)} " "</span>
                <bdi>{full_name}</bdi>
            </button>
        }
    };
    let field = move |color: Color, label: Phrase, part: fn(&mut Name) -> &mut String| {
        let value = move || part(&mut name(color)).clone();
        let rename = move |text: String| *part(club.chess.write().players.get_mut(color)) = text;
        view! {
            <Field
                label
                class="grow first-focus"
                value
                on_input=rename
                on_enter=move || open.set(false)
            />
        }
    };
    let fields = move |color: Color| {
        view! {
            <fieldset class="row">
                <legend>
                    {text::color(color)} " · " <bdi>{move || name(color).nickname()}</bdi>
                </legend>
                {field(color, text::FIRST_NAME, |it| &mut it.first)}
                {field(color, text::LAST_NAME, |it| &mut it.last)}
            </fieldset>
        }
    };
    view! {
        <div class="plates">{Color::ALL.map(plate)}</div>
        <Dialog title=text::PLAYERS open>
            {Color::ALL.map(fields)}
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
    }
    .into_any()
}
