//! Sending a puzzle as a link, and printing a run of them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour::chess::computer::Query;
use parlour::chess::puzzle::Puzzle;
use parlour::room::Table;
use web_sys::AbortController;

use crate::locales::number;
use crate::platform::worker;
use crate::stores::{Stores, stores};
use crate::tools::chess::sheets::{PUZZLES_ON_A_PAGE, PuzzleSheets};
use crate::widgets::{Button, Dialog, Select, icon};
use crate::wording::{chess, practice as text, shell};

const PAGE_COUNTS: [usize; 5] = [1, 2, 4, 8, 20];

#[component]
pub fn PuzzleSharing() -> impl IntoView {
    let Stores {
        room,
        printer,
        toasts,
        navigation,
        ..
    } = stores();
    let from_here = move |most: usize| match room.read().sessions.get(&Table::Puzzles) {
        Some(session) => Vec::from_iter(session.puzzles_from_here().take(most).cloned()),
        None => Vec::new(),
    };
    let copy_link = move || {
        if let Some(puzzle) = from_here(1).first() {
            navigation.copy_puzzle_link(puzzle);
        }
    };
    let (open, count) = (RwSignal::new(false), RwSignal::new(PUZZLES_ON_A_PAGE));
    let counts = || {
        Vec::from_iter(
            PAGE_COUNTS
                .map(|pages| pages * PUZZLES_ON_A_PAGE)
                .map(|count| (count.to_string(), number(count))),
        )
    };
    let print = move || {
        open.set(false);
        let title = text::course(room.plan(Table::Puzzles).course());
        let first = 1 + room
            .read()
            .sessions
            .get(&Table::Puzzles)
            .map_or(0, |session| session.index);
        let mut puzzles = from_here(count.get());
        if puzzles.iter().any(Puzzle::lacks_solution) {
            toasts.say(chess::THINKING);
        }
        spawn_local(async move {
            match work_out_answers(&mut puzzles).await {
                Some(()) => printer.print(move || view! { <PuzzleSheets title=title.clone() puzzles=puzzles.clone() first /> }),
                None => toasts.say(chess::NO_COMPUTER),
            }
        });
    };
    view! {
        <Button
            label=text::SHARE
            icon=icon::PRINT
            class="icon-only"
            enabled=move || !from_here(1).is_empty()
            on_press=move || open.set(true)
        />
        <Dialog title=text::SHARE open on_close=move || open.set(false)>
            <Select
                label=text::HOW_MANY
                options=counts
                value=move || count.get().to_string()
                on_choose=move |chosen: String| count.set(chosen.parse().unwrap_or(PUZZLES_ON_A_PAGE))
            />
            <div class="row">
                <Button label=shell::PRINT icon=icon::PRINT class="primary grow" on_press=print />
                <Button label=text::LINK_TO_PUZZLE icon=icon::LINK class="grow" on_press=copy_link />
            </div>
        </Dialog>
    }
}

async fn work_out_answers(puzzles: &mut [Puzzle]) -> Option<()> {
    let never_cancelled = AbortController::new().ok()?.signal();
    for puzzle in puzzles.iter_mut().filter(|puzzle| puzzle.lacks_solution()) {
        let question = Query::advice(std::slice::from_ref(&puzzle.start));
        puzzle.adopt(worker::think(question, &never_cancelled).await.ok()?.line());
    }
    Some(())
}
