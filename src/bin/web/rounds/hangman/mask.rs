//! The word, a cell for each letter, as large as fits without breaking inside a word.

use leptos::prelude::*;
use parlour::rounds::hangman::{CellLook, HangmanShown};
use parlour::text::fitting::columns;

use crate::wording::alphabets::direction;

const MOST_LINES: usize = 4;

#[component]
pub fn Mask(shown: Memo<HangmanShown>) -> impl IntoView {
    let words = Memo::new(move |_| shown.read().words());
    // The stylesheet picks whichever number of lines gives the largest letters.
    let style = move || {
        let lengths = Vec::from_iter(words.read().iter().map(Vec::len));
        let property = |lines: usize| format!("--columns-{lines}: {};", columns(&lengths, lines));
        (1..=MOST_LINES).map(property).collect::<String>()
    };
    let cell = move |index: usize| {
        let look = Memo::new(move |_| {
            shown
                .read()
                .cells
                .get(index)
                .cloned()
                .unwrap_or(CellLook::Hidden)
        });
        let class = move || match *look.read() {
            CellLook::Hidden => "cell",
            CellLook::Given(_) => "cell given",
            CellLook::Found(_) => "cell found",
            CellLook::Missed(_) => "cell missed",
        };
        view! { <span class=class>{move || look.read().text().map(str::to_owned)}</span> }
    };
    view! {
        <div class="mask-area" aria-hidden="true">
            <div
                class="mask"
                style=style
                lang=move || shown.read().alphabet.code()
                dir=move || direction(shown.read().alphabet.is_right_to_left())
            >
                <For each=move || words.get() key=Clone::clone let(cells)>
                    <span class="word">{cells.into_iter().map(cell).collect_view()}</span>
                </For>
            </div>
        </div>
    }
}
