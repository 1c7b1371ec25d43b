//! How coded text is set on the stage.

use leptos::either::Either;
use leptos::prelude::*;
use parlour::translate::gibberish;

/// The class that scales `text` to the stage.
pub fn size_class(text: &str) -> &'static str {
    match text
        .chars()
        .take(400)
        .map(|c| if c == '\n' { 15 } else { 1 })
        .sum::<usize>()
    {
        0..70 => "short",
        70..260 => "medium",
        _ => "long",
    }
}

/// Gibberish with its inserted syllables set apart.
pub fn syllables(coded: &str) -> impl IntoView + use<> {
    let stretch = |(text, is_added): (&str, bool)| match is_added {
        true => Either::Left(view! { <u>{text.to_owned()}</u> }),
        false => Either::Right(text.to_owned()),
    };
    gibberish::syllables(coded)
        .into_iter()
        .map(stretch)
        .collect_view()
}
