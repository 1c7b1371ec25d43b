//! The buttons that a round is played with.

use leptos::html;
use leptos::prelude::*;
use parlour::hangman::{Game, Move, NotPlayed, Status};

use crate::platform::clock::random_seed;
use crate::stores::hangman::HangmanStore;
use crate::widgets::{Button, Dialog, Field, icon};
use crate::wording::{hangman as text, shell};

#[component]
pub fn Actions(game: Memo<Game>) -> impl IntoView {
    let store: HangmanStore = expect_context();
    let enabled = Memo::new(move |_| game.read().status() == Status::Ongoing);
    let new_game: NodeRef<html::Button> = NodeRef::new();
    let focus_new_game = move || new_game.try_get_untracked().flatten().map(|it| it.focus());
    // After the frame, in which a closing dialog takes the focus back.
    Effect::watch(
        move || enabled.get(),
        move |is_ongoing, _, _| {
            (!is_ongoing).then(|| request_animation_frame(move || drop(focus_new_game())))
        },
        false,
    );
    let (guessing, guess) = (RwSignal::new(false), RwSignal::new(String::new()));
    let submit = move || {
        let typed = std::mem::take(&mut *guess.write());
        store.play(|game| game.guess_word(&typed));
        guessing.set(store.refusal() == Some(NotPlayed::NotALetter));
    };
    view! {
        <Button label=shell::NEW_GAME class="primary new-game" node_ref=new_game on_press=move || store.deal() />
        <Button
            label=text::SHOW_HINT
            icon=icon::BULB
            class="icon-on-phone"
            enabled=move || game.read().can_give_hint()
            on_press=move || store.play(|it| it.play(Move::Hint))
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
            on_press=move || store.play(|it| it.reveal_letter(random_seed()))
        />
        <Button
            label=shell::UNDO
            icon=icon::UNDO
            class="icon-only"
            enabled=move || !game.read().moves().is_empty()
            on_press=move || store.adjust(|it| it.round.game.undo())
        />
        <Button
            label=text::GIVE_UP
            icon=icon::FLAG
            class="icon-only"
            enabled
            on_press=move || store.play(|it| it.play(Move::GiveUp))
        />
        <Dialog title=text::GUESS_WORD open=guessing on_close=move || guessing.set(false)>
            <Field
                label=text::YOUR_GUESS
                autofocus=true
                value=guess
                on_input=move |text: String| guess.set(text)
                on_enter=submit
            />
            <Button label=text::GUESS class="primary" on_press=submit />
        </Dialog>
    }
}
