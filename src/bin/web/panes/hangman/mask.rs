//! The word, a cell for each letter, as large as fits without breaking inside a word.

use leptos::prelude::*;
use parlour::hangman::{Game, Status, Word};
use parlour::text::fitting::columns;

use crate::wording::alphabets::direction;

const MOST_LINES: usize = 4;

/// The indexes of the cells of each word of a phrase.
fn words(phrase: &Word) -> Vec<Vec<usize>> {
    let indexes: Vec<usize> = (0..phrase.cells().len()).collect();
    let words = indexes.split(|&index| phrase.cells()[index].text == " ");
    words.map(<[usize]>::to_vec).collect()
}

#[component]
pub fn Mask(game: Memo<Game>) -> impl IntoView {
    let word = Memo::new(move |_| game.read().word().clone());
    // The stylesheet picks whichever number of lines gives the largest letters.
    let style = move || {
        let lengths: Vec<usize> = words(&word.read()).iter().map(Vec::len).collect();
        let property = |lines: usize| format!("--columns-{lines}: {};", columns(&lengths, lines));
        (1..=MOST_LINES).map(property).collect::<String>()
    };
    let looks = Memo::new(move |_| {
        let (game, word) = (game.read(), word.read());
        let look = |(index, shown): (usize, Option<&str>)| {
            let class = match (word.cells()[index].key, shown, game.status()) {
                (None, ..) => "cell given",
                (_, Some(_), _) => "cell found",
                (_, None, Status::Ongoing) => return ("cell", String::new()),
                (_, None, _) => "cell missed",
            };
            (class, word.joined_form(index))
        };
        Vec::from_iter(game.mask().into_iter().enumerate().map(look))
    });
    let cell = move |index: usize| {
        let look = move || looks.read().get(index).cloned().unwrap_or_default();
        view! { <span class=move || look().0>{move || Some(look().1).filter(|it| !it.is_empty())}</span> }
    };
    view! {
        <div class="mask-area" aria-hidden="true">
            <div
                class="mask"
                style=style
                lang=move || word.read().alphabet().code()
                dir=move || direction(word.read().alphabet().is_right_to_left())
            >
                <For each=move || words(&word.read()) key=Clone::clone let(cells)>
                    <span class="word">{cells.into_iter().map(cell).collect_view()}</span>
                </For>
            </div>
        </div>
    }
}
