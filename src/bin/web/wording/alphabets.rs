//! The languages that words are played in, which are more than those of the page.

use parlour::text::Alphabet;

use crate::locales;

pub fn page_alphabet() -> Alphabet {
    Alphabet::from_code(locales::current().language.code).unwrap_or_default()
}

/// The value of a `dir` attribute.
pub fn direction(is_right_to_left: bool) -> &'static str {
    if is_right_to_left { "rtl" } else { "ltr" }
}

/// Each language under its own name, for a `Select`.
pub fn alphabet_options(alphabets: &[Alphabet]) -> Vec<(String, String)> {
    let own_name = |alphabet: &Alphabet| match alphabet {
        Alphabet::English => "English",
        Alphabet::Arabic => "العربية",
        Alphabet::Persian => "فارسی",
        Alphabet::Spanish => "Español",
        Alphabet::German => "Deutsch",
        Alphabet::Turkish => "Türkçe",
        Alphabet::Russian => "Русский",
        Alphabet::Ukrainian => "Українська",
        Alphabet::Greek => "Ελληνικά",
    };
    alphabets
        .iter()
        .map(|it| (it.code().to_owned(), own_name(it).to_owned()))
        .collect()
}
