//! Sending a puzzle as a link, and printing a run of them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use parlour::chess::computer::Query;
use parlour::chess::exercise::puzzle::Puzzle;
use parlour::save::link;
use parlour::work::Pane;
use web_sys::AbortController;

use super::sheets::{PUZZLES_ON_A_PAGE, PuzzleSheets};
use crate::locales::number;
use crate::platform::worker;
use crate::stores::chess::ChessStore;
use crate::stores::chess_import::ChessImport;
use crate::stores::navigation::{Navigation, PUZZLE_PARAMETER};
use crate::stores::printer::Printer;
use crate::stores::toasts::Toasts;
use crate::widgets::{Button, Dialog, Select, icon};
use crate::wording::{chess, practice as text, shell};

const PAGE_COUNTS: [usize; 5] = [1, 2, 4, 8, 20];

#[component]
pub fn PuzzleLink() -> impl IntoView {
    let (store, navigation, toasts) = (
        expect_context::<ChessStore>(),
        expect_context::<Navigation>(),
        expect_context::<Toasts>(),
    );
    let copy = move || match store.read().as_puzzle() {
        Ok(puzzle) => navigation.copy_link(
            Pane::Chess,
            &[(PUZZLE_PARAMETER, &link::pack(&puzzle))],
            text::TOO_LONG_FOR_LINK,
        ),
        Err(cause) => toasts.say(chess::setup(cause)),
    };
    view! { <Button label=text::LINK_TO_PUZZLE icon=icon::LINK class="grow" on_press=copy /> }
}

#[component]
pub fn PuzzleSharing() -> impl IntoView {
    let (store, import) = (
        expect_context::<ChessStore>(),
        expect_context::<ChessImport>(),
    );
    let (printer, toasts) = (expect_context::<Printer>(), expect_context::<Toasts>());
    let (open, count) = (RwSignal::new(false), RwSignal::new(PUZZLES_ON_A_PAGE));
    let counts = || {
        Vec::from_iter(
            PAGE_COUNTS
                .map(|pages| pages * PUZZLES_ON_A_PAGE)
                .map(|it| (it.to_string(), number(it))),
        )
    };
    let print = move || {
        open.set(false);
        let practice = &store.read().practice;
        let (title, first) = (text::course(practice.course), practice.index + 1);
        let mut puzzles = practice.puzzles_from_here(count.get(), &import.collection());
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
            enabled=move || store.read().attempt().is_some()
            on_press=move || open.set(true)
        />
        <Dialog title=text::SHARE open on_close=move || open.set(false)>
            <Select
                label=text::HOW_MANY
                options=counts
                value=move || count.get().to_string()
                on_choose=move |it: String| count.set(it.parse().unwrap_or(PUZZLES_ON_A_PAGE))
            />
            <div class="row">
                <Button label=shell::PRINT icon=icon::PRINT class="primary grow" on_press=print />
                <PuzzleLink />
            </div>
        </Dialog>
    }
}

async fn work_out_answers(puzzles: &mut [Puzzle]) -> Option<()> {
    let never_cancelled = AbortController::new().ok()?.signal();
    for puzzle in puzzles.iter_mut().filter(|it| it.lacks_solution()) {
        let question = Query::advice(std::slice::from_ref(&puzzle.start));
        puzzle.adopt(worker::think(question, &never_cancelled).await.ok()?.line());
    }
    Some(())
}
