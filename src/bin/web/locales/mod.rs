//! Every word on the page, a file for each language. To add one, copy `fa.rs` and name it below.

mod en;
mod table;

pub use en::{
    Texts, chess, chess_errors, current, devices, follow, hangman, lesson, lists, party, practice,
    shell, translator,
};
pub use table::{Inserted, Phrase};

macro_rules! translations {
    ($($file:ident),*) => {
        $(mod $file;)*
        pub const ALL: &[&Texts] = &[&en::TEXTS, $(&$file::TEXTS),*];
    };
}

translations!(ar, fa);

pub fn with_code(code: &str) -> Option<&'static Texts> {
    ALL.iter().copied().find(|it| it.language.code == code)
}

/// A number in the page's digits.
pub fn number(value: impl Inserted) -> String {
    value.inserted(&current().language)
}
