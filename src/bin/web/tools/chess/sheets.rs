//! What the chess pane prints: a position, a game, and puzzles with their answers.

use cozy_chess::Color;
use leptos::prelude::*;
use parlour::chess::diagram::Diagram;
use parlour::chess::ending::Score;
use parlour::chess::move_list::{ListedMove, Run, runs};
use parlour::chess::play::NamedGame;
use parlour::chess::position::Position;
use parlour::chess::puzzle::Puzzle;
use parlour::chess::tree::ROOT;

use crate::locales::number;
use crate::widgets::board::PrintedBoard;
use crate::wording::{chess as text, practice, shell};

pub const PUZZLES_ON_A_PAGE: usize = 6;

#[component]
pub fn PositionSheet(diagram: Diagram, is_flipped: bool, comment: String) -> impl IntoView {
    view! {
        <section>
            <h2>{text::to_move(diagram.side_to_move)}</h2>
            <PrintedBoard diagram is_flipped />
            <p dir="auto">{comment}</p>
        </section>
    }
}

#[component]
pub fn GameSheet(game: NamedGame, is_flipped: bool) -> impl IntoView {
    let (record, players, score) = (
        game.study.record().clone(),
        game.seated(),
        game.study.score(),
    );
    let [white, black] = players.0.map(|it| format!("{} {}", it.first, it.last));
    let known = |tag: &str| {
        record
            .tag(tag)
            .filter(|it| it.contains(char::is_alphanumeric))
    };
    let occasion =
        Vec::from_iter(["Event", "Site", "Date"].into_iter().filter_map(known)).join(" · ");
    let diagram =
        |position: &Position| view! { <PrintedBoard diagram=position.diagram() is_flipped /> };
    let ply = |it: ListedMove| {
        view! {
            <bdi>{it.lead_in}</bdi>
            " "
            <b>{it.written}</b>
            " "
            <bdi>{it.comment}</bdi>
            " "
        }
    };
    let line = |run: Run| view! { <p class:aside=run.depth != 0>{run.moves.into_iter().map(ply).collect_view()}</p> };
    view! {
        <section class="printed-game">
            <h2>
                <bdi>{white}</bdi>
                " – "
                <bdi>{black}</bdi>
            </h2>
            <p dir="auto">{occasion}</p>
            {(record.start != Position::default()).then(|| diagram(&record.start))}
            <p dir="auto">{record.tree[ROOT].notes.prose()}</p>
            <div dir="ltr">
                {runs(&record).into_iter().map(line).collect_view()}
                <b>{(score != Score::Undecided).then(|| score.as_pgn())}</b>
            </div>
            {game.study.has_moves().then(|| diagram(&record.final_position()))}
        </section>
    }
}

/// They are numbered from `first`.
#[component]
pub fn PuzzleSheets(title: String, puzzles: Vec<Puzzle>, first: usize) -> impl IntoView {
    let numbered = Vec::from_iter((first..).zip(puzzles));
    let figure = |(place, puzzle): &(usize, Puzzle)| {
        let side = puzzle.start.side_to_move();
        view! {
            <figure>
                <PrintedBoard diagram=puzzle.start.diagram() is_flipped=side == Color::Black />
                <figcaption>
                    <b>{number(*place)}</b>
                    {text::to_move(side)}
                    <span class="blank" />
                </figcaption>
            </figure>
        }
    };
    let page = |puzzles: &[(usize, Puzzle)]| {
        view! {
            <section>
                <h2>{title.clone()}</h2>
                <p>{practice::task(puzzles[0].1.theme)}</p>
                <div class="six">{puzzles.iter().map(figure).collect_view()}</div>
            </section>
        }
    };
    let answer = |(place, puzzle): &(usize, Puzzle)| {
        view! {
            <li>
                <b>{number(*place)}</b>
                <bdi dir="ltr">{puzzle.written_solution()}</bdi>
            </li>
        }
    };
    view! {
        {numbered.chunks(PUZZLES_ON_A_PAGE).map(page).collect_view()}
        <section>
            <h2>{title.clone()} " · " {shell::ANSWERS}</h2>
            <ul class="answers">{numbered.iter().map(answer).collect_view()}</ul>
        </section>
    }
}
