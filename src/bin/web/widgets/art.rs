//! The pictures in `art/`. They take their colours from the stylesheet.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Art(&'static str);

macro_rules! pictures {
    ($($name:ident $file:literal,)*) => {
        $(pub const $name: Art = Art(include_str!(concat!("../../../../art/", $file, ".svg")));)*
    };
}

pictures! {
    BEE "bee",
    CASTLE "castle",
    LOGO "logo",
    PARTY "party",
    PIG "pig",
    SNOWMAN "snowman",
}

impl Art {
    pub fn view(self) -> impl IntoView {
        view! { <span class="art" aria-hidden="true" inner_html=self.0 /> }
    }
}
