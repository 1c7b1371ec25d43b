//! Any number of faces, as large as the room for them allows.

use leptos::prelude::*;
use parlour::matches::{Avatar, MOST_NAMED};

use super::crowd::{Crowd, face_tile};
use crate::widgets::named_face;

/// A grid of faces may be square, or so many times as wide as it is tall.
const GRID_SHAPES: [f64; 4] = [1.0, 2.0, 4.0, 8.0];

/// Only the stylesheet knows how much room there is. So this style gives it the size of one of
/// `count` faces in each shape of grid, and has it take the largest.
pub fn sized_for(count: usize) -> String {
    let count = count.max(1) as f64;
    let size_in = |shape: f64| {
        let rows = (count / shape).sqrt().round().max(1.0);
        let columns = (count / rows).ceil();
        format!("min(99cqi / {columns}, 99cqb / {rows} / var(--tall))")
    };
    format!("--fit: max({})", GRID_SHAPES.map(size_in).join(", "))
}

#[component]
pub fn Faces(faces: Memo<Vec<Avatar>>, #[prop(optional)] class: &'static str) -> impl IntoView {
    let style = Memo::new(move |_| sized_for(faces.read().len()));
    let numbered = move || faces.get().into_iter().enumerate();
    let tiles = move || String::from_iter(faces.read().iter().map(face_tile));
    let are_few = move || faces.read().len() <= MOST_NAMED;
    view! {
        <div class=format!("faces {class}")>
            <Show when=are_few fallback=move || view! { <Crowd tiles style /> }>
                <ul style=style>
                    <For each=numbered key=Clone::clone let((index, who))>
                        <li style=format!("--order: {}", index.min(12))>{named_face(&who)}</li>
                    </For>
                </ul>
            </Show>
        </div>
    }
}
