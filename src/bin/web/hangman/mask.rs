//! The word, a cell for each letter, as large as fits without breaking inside a word.

use leptos::prelude::*;
use parlour::hangman::Word;

use super::Room;
use crate::text::direction;

const MOST_LINES: usize = 4;

/// The indexes of the cells of each word of a phrase.
fn words(phrase: &Word) -> Vec<Vec<usize>> {
    let indexes: Vec<usize> = (0..phrase.cells().len()).collect();
    let words = indexes.split(|&index| phrase.cells()[index].text == " ");
    words.map(<[usize]>::to_vec).collect()
}

/// The fewest cells across that fit words of these `lengths` on `lines` lines.
fn columns(lengths: &[usize], lines: usize) -> usize {
    let lines_needed = |columns: usize| {
        let wrap = |(lines, used): (usize, usize), &length: &usize| match used + length {
            total if total <= columns => (lines, total + 1),
            _ => (lines + 1, length + 1),
        };
        lengths.iter().fold((1, 0), wrap).0
    };
    let longest = lengths.iter().copied().max().unwrap_or(1);
    (longest..)
        .find(|&it| lines_needed(it) <= lines)
        .unwrap_or(longest)
}

#[component]
pub fn Mask(room: Room) -> AnyView {
    let word = Memo::new(move |_| room.game.read().word().clone());
    // The stylesheet picks whichever number of lines gives the largest letters.
    let style = move || {
        let lengths: Vec<usize> = words(&word.read()).iter().map(Vec::len).collect();
        let property = |lines: usize| format!("--columns-{lines}: {};", columns(&lengths, lines));
        (1..=MOST_LINES).map(property).collect::<String>()
    };
    let cells = move || {
        let (game, word) = (room.game.read(), word.read());
        let mask = game.mask();
        let cell = |index: usize| {
            let class = match (word.cells()[index].key, mask[index], room.is_ongoing.get()) {
                (None, ..) => "cell given",
                (_, Some(_), _) => "cell found",
                (_, None, true) => "cell",
                (_, None, false) => "cell missed",
            };
            view! { <span class=class>{(class != "cell").then(|| word.joined_form(index))}</span> }
        };
        let group = |cells: Vec<usize>| view! { <span class="word">{cells.into_iter().map(cell).collect_view()}</span> };
        words(&word).into_iter().map(group).collect_view()
    };
    view! {
        <div class="mask-area" aria-hidden="true">
            <div
                class="mask"
                style=style
                lang=move || word.read().alphabet().code()
                dir=move || direction(word.read().alphabet())
            >
                {cells}
            </div>
        </div>
    }
    .into_any()
}
