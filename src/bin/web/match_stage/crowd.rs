//! Too many players to name. Each is one plain element, so that hundreds can change in a frame.

use std::sync::Once;

use leptos::prelude::*;
use parlour::matches::{Avatar, FACES, PlayerProgress};

use crate::widgets::{art, face_drawing};

/// `tiles` is HTML, which holds only numbers, and nothing that a player has typed.
#[component]
pub fn Crowd(#[prop(into)] tiles: Signal<String>, style: Memo<String>) -> impl IntoView {
    static PICTURES: Once = Once::new();
    PICTURES.call_once(add_pictures_to_the_page);
    view! { <ul class="crowd" style=style aria-hidden="true" inner_html=move || tiles.get() /> }
}

pub fn face_tile(who: &Avatar) -> String {
    format!("<li {}></li>", face_attributes(who))
}

pub fn progress_tile(player: &PlayerProgress) -> String {
    let go = usize::from(player.is_odd_go);
    let look = match (&player.who, player.percent_lost) {
        (Some(who), _) if player.is_done => face_attributes(who),
        (_, Some(percent)) if !player.is_saved => {
            format!(r#"data-face="snowman" style="--gone: calc({percent} / 100)""#)
        }
        _ if player.is_done => r#"class="done""#.to_owned(),
        _ => r#"class="waiting""#.to_owned(),
    };
    format!(r#"<li data-go="{go}" {look}></li>"#)
}

fn face_attributes(who: &Avatar) -> String {
    format!(
        r#"data-face="{}" data-team="{}""#,
        who.face % FACES,
        who.color
    )
}

fn add_pictures_to_the_page() {
    let faces = (0..FACES).map(|face| (face.to_string(), face_drawing(face)));
    let rule = |(name, svg): (String, &str)| {
        let url = js_sys::encode_uri_component(svg);
        format!(r#"[data-face="{name}"] {{ background-image: url("data:image/svg+xml,{url}"); }}"#)
    };
    let rules = faces
        .chain([("snowman".to_owned(), art::SNOWMAN.svg())])
        .map(rule);
    if let (Ok(style), Some(body)) = (document().create_element("style"), document().body()) {
        style.set_text_content(Some(&String::from_iter(rules)));
        _ = body.append_child(&style);
    }
}
