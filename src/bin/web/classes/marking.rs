//! A report's grid while its marks are entered or corrected. Its findings wait, so that nothing moves under a finger.

use leptos::ev::{Event, FocusEvent, KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use parlour::classes::{Command, Report};
use parlour::rounds::Attempt;
use parlour::session::Grading;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::sheet::{class_of, score, table_head, title_and_date};
use crate::locales;
use crate::platform::events::closest;
use crate::stores::classes::ClassPage;
use crate::stores::stores;
use crate::widgets::{Button, icon};
use crate::wording::{classes as text, shell};

/// A row's index, and a column's. The names are in column 0.
type Place = (usize, usize);

#[component]
pub fn Marking(id: StoredValue<String>, turn_to: Callback<ClassPage>) -> impl IntoView {
    let classes = stores().classes;
    let report = Memo::new(move |_| classes.read().report(&id.read_value()).unwrap_or_default());
    let answers =
        Memo::new(move |_| Vec::from_iter(report.read().questions.iter().map(Attempt::answer)));
    let count = Memo::new(move |_| report.read().rows.len());
    // The grid is one stop for Tab, and the arrow keys move within it.
    let cursor: RwSignal<Place> = RwSignal::new((0, 0));
    let on_key = move |event: KeyboardEvent| {
        let (row, column) = cursor.get();
        let last = answers.read().len();
        let is_right_to_left = locales::current().language.is_right_to_left;
        let next = match (&*event.key(), is_right_to_left) {
            ("ArrowUp", _) => (row.saturating_sub(1), column),
            ("ArrowDown", _) => (row + 1, column),
            ("ArrowRight", false) | ("ArrowLeft", true) => (row, column + 1),
            ("ArrowLeft", false) | ("ArrowRight", true) => (row, column.saturating_sub(1)),
            ("Home", _) => (row, 0),
            ("End", _) => (row, last),
            _ => return,
        };
        event.prevent_default();
        if let Some(button) = document().get_element_by_id(&element_id(next)) {
            _ = button.unchecked_into::<HtmlElement>().focus();
        }
    };
    let on_focus = move |event: FocusEvent| _ = place_of(&event).map(|place| cursor.try_set(place));
    let command = move |(row, column): Place| {
        let whose = report.read().rows.get(row)?.whose.clone()?;
        let report = id.get_value();
        Some(match column.checked_sub(1) {
            None => Command::ToggleAway { report, whose },
            Some(question) => Command::ChangeMark {
                report,
                whose,
                question,
            },
        })
    };
    let on_click = move |event: MouseEvent| {
        if let Some(command) = place_of(&event).and_then(command) {
            classes.send(command);
        }
    };
    view! {
        <div class="row report-bar">
            {move || report.with(title_and_date)}
            <Button label=shell::DONE icon=icon::CHECK class="primary" on_press=move || turn_to.run(ClassPage::Report(id.get_value())) />
        </div>
        <div class="stage padded">
            <section class="report" aria-label=text::CORRECT_MARKS>
                <p class="tip">{text::HOW_TO_MARK}</p>
                <div class="marks marking">
                    <table on:keydown=on_key on:focusin=on_focus on:click=on_click>
                        {move || table_head(&answers.read())}
                        <tbody>
                            <For each=move || 0..count.get() key=|index| *index let(index)>
                                <MarkingRow report answers index cursor />
                            </For>
                        </tbody>
                    </table>
                </div>
            </section>
        </div>
    }
}

fn element_id((row, column): Place) -> String {
    format!("mark-{row}-{column}")
}

fn place_of(event: &Event) -> Option<Place> {
    let id = closest(event, "button")?.id();
    let (row, column) = id.strip_prefix("mark-")?.split_once('-')?;
    Some((row.parse().ok()?, column.parse().ok()?))
}

#[component]
fn MarkingRow(
    report: Memo<Report>,
    answers: Memo<Vec<String>>,
    index: usize,
    cursor: RwSignal<Place>,
) -> impl IntoView {
    let row = Memo::new(move |_| report.read().rows.get(index).cloned().unwrap_or_default());
    let cursor_column =
        Memo::new(move |_| cursor.with(|(row, column)| (*row == index).then_some(*column)));
    // A row is redrawn whole, since a mark would otherwise wake an effect in each of 600 cells.
    move || {
        let row = row.read();
        let cursor_column = cursor_column.get();
        let tab_index = |column: usize| if cursor_column == Some(column) { 0 } else { -1 };
        let cell = |(column, (answer, grading)): (usize, (&String, &Grading))| {
            let label = format!("{}, {answer}: {}", row.name, text::grading(grading));
            view! {
                <td class=class_of(grading)>
                    <button type="button" id=element_id((index, column)) tabindex=tab_index(column) aria-label=label>
                        {text::sign(grading).0}
                    </button>
                </td>
            }
        };
        let cells = (1..)
            .zip(answers.read().iter().zip(&row.gradings))
            .map(cell)
            .collect_view();
        view! {
            <tr>
                <th scope="row">
                    <button
                        type="button"
                        id=element_id((index, 0))
                        tabindex=tab_index(0)
                        aria-label=text::was_away(&row.name)
                        aria-pressed=row.was_away.to_string()
                    >
                        <bdi>{row.name.clone()}</bdi>
                    </button>
                </th>
                <td class="score">{score(&row)}</td>
                {cells}
            </tr>
        }
    }
}
