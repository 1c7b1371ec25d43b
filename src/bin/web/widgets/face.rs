//! The face that stands for a player or a team.

use leptos::prelude::*;
use parlour::matches::{Avatar, FACES};

macro_rules! drawings {
    ($($file:literal)*) => { [$(include_str!(concat!("../../../../art/", $file, ".svg")),)*] };
}

/// Saves hold a face as its place here, so the order must not change.
const DRAWINGS: [&str; FACES] = drawings!(
    "fox" "frog" "pig" "owl" "cat" "chick" "dragon" "faces/bear" "faces/panda" "faces/rabbit"
    "faces/mouse" "faces/dog" "faces/lion" "faces/tiger" "faces/monkey" "faces/koala"
    "faces/elephant" "faces/cow" "faces/sheep" "faces/penguin" "faces/duck" "faces/whale"
    "faces/fish" "faces/octopus" "faces/crab" "faces/ladybird" "faces/unicorn" "faces/robot"
    "faces/alien" "faces/ghost" "faces/strawberry" "faces/cactus"
);

pub fn face_drawing(face: usize) -> &'static str {
    DRAWINGS[face % FACES]
}

/// A face on its colour. Its size is the text's, unless a stylesheet says otherwise.
pub fn face(face: usize, color: usize) -> impl IntoView {
    view! { <span class="avatar" aria-hidden="true" data-team=color inner_html=face_drawing(face) /> }
}

/// A face with its name, which a crowd leaves out.
pub fn named_face(who: &Avatar) -> impl IntoView + use<> {
    let style = format!("--letters: {}", who.name.chars().count());
    let name = (!who.name.is_empty()).then(|| view! { <bdi style=style>{who.name.clone()}</bdi> });
    view! { {face(who.face, who.color)} {name} }
}
