use leptos::prelude::*;

use super::fields::Select;
use crate::locales;
use crate::wording::shell as text;

/// `on_choose` is given the language's code.
#[component]
pub fn PageLanguage(#[prop(into)] on_choose: Callback<(String,)>) -> impl IntoView {
    let languages = locales::ALL.iter().map(|texts| &texts.language);
    let options = Vec::from_iter(
        languages.map(|language| (language.code.to_owned(), language.name.to_owned())),
    );
    let value = || locales::current().language.code.to_owned();
    view! { <Select label=text::LANGUAGE class="unlabelled language" options value on_choose /> }
}
