use leptos::prelude::*;
use parlour::text::Alphabet;

use super::fields::Select;
use crate::wording::alphabets::alphabet_options;
use crate::wording::hangman as text;

/// Chooses a language, or `None` to go by the script.
#[component]
pub fn LanguageChoice(
    #[prop(into)] choice: Signal<Option<Alphabet>>,
    #[prop(into)] on_choose: Callback<(Option<Alphabet>,)>,
) -> impl IntoView {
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
            on_choose=move |code: String| on_choose.run((Alphabet::from_code(&code),))
        />
    }
}
