//! Unicode normalisation. The page uses the browser's, which gives the same answers and spares the
//! wasm a quarter of its data.

#[derive(Clone, Copy)]
pub enum Form {
    Composed,
    Decomposed,
    /// Ligatures and presentation forms become the letters that they stand for.
    Plain,
}

pub fn normalised(text: &str, form: Form) -> String {
    if text.is_ascii() {
        text.to_owned()
    } else {
        by_tables(text, form)
    }
}

#[cfg(all(feature = "web", target_arch = "wasm32"))]
fn by_tables(text: &str, form: Form) -> String {
    let name = match form {
        Form::Composed => "NFC",
        Form::Decomposed => "NFD",
        Form::Plain => "NFKC",
    };
    js_sys::JsString::from(text).normalize(name).into()
}

#[cfg(not(all(feature = "web", target_arch = "wasm32")))]
fn by_tables(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Composed => text.nfc().collect(),
        Form::Decomposed => text.nfd().collect(),
        Form::Plain => text.nfkc().collect(),
    }
}
