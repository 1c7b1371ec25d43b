//! The buttons that a round is played with.

use leptos::prelude::*;
use parlour::hangman::{Game, Input, NotPlayed, Status};

use crate::platform::clock::random_seed;
use crate::widgets::{Button, Dialog, Field, Problem, icon};
use crate::wording::{hangman as text, shell};

#[component]
pub fn Actions(
    game: Memo<Game>,
    can_undo: Signal<bool>,
    on_input: Callback<Input, Result<(), NotPlayed>>,
    on_undo: Callback<()>,
) -> impl IntoView {
    let enabled = Memo::new(move |_| game.read().status() == Status::Ongoing);
    // These buttons are enabled only when they cannot be refused.
    let play = move |input: Input| _ = on_input.run(input);
    let guessing = RwSignal::new(false);
    view! {
        <Button
            label=text::SHOW_HINT
            icon=icon::BULB
            class="icon-on-phone"
            enabled=move || game.read().can_give_hint()
            on_press=move || play(Input::Hint)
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
            class="icon-only"
            enabled
            on_press=move || play(Input::Reveal(random_seed()))
        />
        <Button label=shell::UNDO icon=icon::UNDO class="icon-only" enabled=can_undo on_press=on_undo />
        <Button
            label=text::GIVE_UP
            icon=icon::FLAG
            class="icon-only give-up"
            enabled
            on_press=move || play(Input::GiveUp)
        />
        <Dialog title=text::GUESS_WORD open=guessing on_close=move || guessing.set(false)>
            <GuessForm game guessing on_input />
        </Dialog>
    }
}

#[component]
fn GuessForm(
    game: Memo<Game>,
    guessing: RwSignal<bool>,
    on_input: Callback<Input, Result<(), NotPlayed>>,
) -> impl IntoView {
    let (guess, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let submit = move || match on_input.run(Input::Word(guess.get())) {
        Ok(()) => guessing.set(false),
        Err(cause) => problem.set(text::refusal(cause, game.read().word().alphabet())),
    };
    view! {
        <Field
            label=text::YOUR_GUESS
            autofocus=true
            value=guess
            on_input=move |text: String| guess.set(text)
            on_enter=submit
        />
        <Problem message=problem />
        <Button label=text::GUESS class="primary" on_press=submit />
    }
}
