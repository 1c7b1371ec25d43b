//! Printing a list as a worksheet, with the answers on a page of their own.

use leptos::prelude::*;
use parlour::lists::WordList;
use parlour::lists::worksheet::{SheetItem, SheetKind, Worksheet};

use crate::locales::number;
use crate::platform::clock::random_seed;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Select, icon};
use crate::wording::alphabets::direction;
use crate::wording::{lesson as text, lists, shell};

/// `on_leave` closes the dialog that this is in.
#[component]
pub fn Worksheets(
    #[prop(into)] list: Signal<WordList>,
    #[prop(optional, into)] category: Signal<String>,
    first: SheetKind,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let Stores {
        printer,
        translator,
        ..
    } = stores();
    let (kind, seed) = (RwSignal::new(first), random_seed());
    let sheet = Memo::new(move |_| {
        Worksheet::new(
            &list.read(),
            &category.read(),
            kind.get(),
            translator.read().style,
            seed,
        )
    });
    let kinds = || {
        Vec::from_iter(
            SheetKind::ALL
                .into_iter()
                .enumerate()
                .map(|(index, it)| (index.to_string(), text::worksheet(it))),
        )
    };
    let chosen = move || {
        SheetKind::ALL
            .iter()
            .position(|it| *it == kind.get())
            .unwrap_or(0)
            .to_string()
    };
    let note = move || {
        sheet.with(|it| {
            (it.left_out > 0)
                .then(|| text::left_out(it.questions.len(), it.questions.len() + it.left_out))
        })
    };
    let print = move || {
        let (questions, kind) = (sheet.get().questions, kind.get());
        let name = list.with(|it| {
            if it.name.is_empty() {
                String::new()
            } else {
                lists::name(it)
            }
        });
        on_leave.run(());
        printer
            .print(move || view! { <Sheet name=name.clone() kind questions=questions.clone() /> });
    };
    view! {
        <div class="row on-one-line">
            <Select
                label=text::WORKSHEET
                class="grow wide"
                options=kinds
                value=chosen
                on_choose=move |index: String| kind.set(SheetKind::ALL[index.parse().unwrap_or(0)])
            />
            <Button
                label=text::PRINT_WORKSHEET
                icon=icon::PRINT
                enabled=move || !sheet.read().questions.is_empty()
                on_press=print
            />
        </div>
        <Show when=move || note().is_some()>
            <p class="tip">{note}</p>
        </Show>
    }
}

#[component]
fn Sheet(name: String, kind: SheetKind, questions: Vec<SheetItem>) -> impl IntoView {
    let ask = |(place, it): (usize, &SheetItem)| {
        view! {
            <li dir=direction(it.is_right_to_left)>
                <b>{number(place)}</b>
                <span class:blanks=kind == SheetKind::Blanks>{it.given.clone()}</span>
                <bdi class="clue">{it.hint.clone()}</bdi>
                {(kind != SheetKind::Blanks).then(|| view! { <span class="blank" /> })}
            </li>
        }
    };
    let answer = |(place, it): (usize, &SheetItem)| {
        view! {
            <li>
                <b>{number(place)}</b>
                <bdi>{it.answer.clone()}</bdi>
            </li>
        }
    };
    view! {
        <section class="worksheet">
            <p class="pupil">
                <bdi>{name}</bdi>
                {text::PUPILS_NAME}
                <span class="blank" />
            </p>
            <h2>{text::worksheet(kind)}</h2>
            <ul>{(1..).zip(&questions).map(ask).collect_view()}</ul>
        </section>
        <section>
            <h2>{shell::ANSWERS}</h2>
            <ul class="answers">{(1..).zip(&questions).map(answer).collect_view()}</ul>
        </section>
    }
}
