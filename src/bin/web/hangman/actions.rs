//! The buttons that a round is played with.

use leptos::prelude::*;
use parlour::hangman::{Move, NotPlayed};

use super::Room;
use crate::browser::random_seed;
use crate::text::{hangman as text, shell};
use crate::ui::{Button, Dialog, Field, icon, toast};

#[component]
pub fn Actions(room: Room) -> AnyView {
    let enabled = room.is_ongoing;
    let new_game = move || {
        let (table, before) = (room.table, room.table.get());
        let is_abandoned = enabled.get() && !before.game.moves().is_empty();
        room.deal();
        if is_abandoned {
            toast::offer_undo(text::ROUND_SKIPPED.get(), move || table.set(before.clone()));
        }
    };
    let has_hint = move || {
        enabled.get()
            && room
                .game
                .with(|it| !it.hint().is_empty() && !it.is_hint_shown())
    };
    let (guessing, guess) = (RwSignal::new(false), RwSignal::new(String::new()));
    let submit = move || {
        let typed = std::mem::take(&mut *guess.write());
        room.play(|game| game.guess_word(&typed));
        guessing.set(room.slip.get() == Some(NotPlayed::NotALetter));
    };
    view! {
        <Button label=shell::NEW_GAME class="primary new-game" on_press=new_game />
        <Button
            label=text::SHOW_HINT
            icon=icon::BULB
            class="icon-on-phone"
            enabled=has_hint
            on_press=move || room.play(|it| it.play(Move::Hint))
        />
        <Button
            label=text::GUESS_WORD
            icon=icon::PENCIL
            class="icon-on-phone"
            enabled
            on_press=move || guessing.set(true)
        />
        <Button
            label=text::REVEAL_LETTER
            icon=icon::EYE
            class="icon-on-phone"
            enabled
            on_press=move || room.play(|it| it.reveal_letter(random_seed()))
        />
        <Button
            label=shell::UNDO
            icon=icon::UNDO
            class="icon-only"
            enabled=move || !room.game.read().moves().is_empty()
            on_press=move || room.undo()
        />
        <Button
            label=text::GIVE_UP
            icon=icon::FLAG
            class="icon-only"
            enabled
            on_press=move || room.play(|it| it.play(Move::GiveUp))
        />
        <Dialog title=text::GUESS_WORD open=guessing>
            <Field
                label=text::YOUR_GUESS
                class="first-focus"
                value=guess
                on_input=move |text: String| guess.set(text)
                on_enter=submit
            />
            <Button label=text::GUESS class="primary" on_press=submit />
        </Dialog>
    }
    .into_any()
}
