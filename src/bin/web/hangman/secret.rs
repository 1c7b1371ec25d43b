//! The host's own word, typed where the room cannot read it.

use leptos::prelude::*;
use parlour::hangman::{Alphabet, Word};

use super::Room;
use crate::text::{alphabet_options, hangman as text};
use crate::ui::{Button, Dialog, Field, Problem, Select};

/// Chooses a language, or `None` to go by the script.
#[component]
pub fn LanguageChoice(choice: RwSignal<Option<Alphabet>>) -> AnyView {
    let options = || {
        let mut options = vec![(String::new(), text::BY_ITS_LETTERS.get().to_owned())];
        options.extend(alphabet_options(&Alphabet::ALL));
        options
    };
    let value = move || choice.get().map_or("", Alphabet::code).to_owned();
    view! {
        <Select
            label=text::WORD_LANGUAGE
            class="grow"
            options
            value
            on_choose=move |code: String| choice.set(Alphabet::from_code(&code))
        />
    }
    .into_any()
}

#[component]
pub fn SecretDialog(room: Room, open: RwSignal<bool>) -> AnyView {
    view! {
        <Dialog title=text::SECRET_WORD open>
            <SecretForm room open />
        </Dialog>
    }
    .into_any()
}

#[component]
fn SecretForm(room: Room, open: RwSignal<bool>) -> AnyView {
    let [word, hint, problem] = [(); 3].map(|()| RwSignal::new(String::new()));
    let language = RwSignal::new(None);
    let start = move || match Word::new(&word.get(), language.get()) {
        Ok(word) => {
            room.change(|table| table.start_secret(word, &hint.get()));
            open.set(false);
        }
        Err(cause) => problem.set(text::word_error(cause).to_owned()),
    };
    view! {
        <Field
            label=text::WORD_OR_PHRASE
            class="first-focus"
            masked=true
            value=word
            on_input=move |text: String| word.set(text)
            on_enter=start
        />
        <Field
            label=text::HINT
            masked=true
            value=hint
            on_input=move |text: String| hint.set(text)
            on_enter=start
        />
        <LanguageChoice choice=language />
        <Problem message=problem />
        <Button label=text::PLAY class="primary" on_press=start />
    }
    .into_any()
}
