//! What stands beside the board in an exercise: its task, its controls, and the choice of a course.

use leptos::prelude::*;
use parlour::chess::exercise::Course;
use parlour::chess::exercise::attempt::Attempt;
use parlour::chess::interaction::Gesture;

use super::move_field::MoveField;
use crate::panes::party::HostOnly;
use crate::stores::chess::ChessStore;
use crate::stores::chess_import::ChessImport;
use crate::widgets::{Button, Clicker, Dialog, icon, on_clicker};
use crate::wording::{hangman, practice as text, shell};

#[component]
pub fn PracticeTools() -> impl IntoView {
    let (store, import) = (
        expect_context::<ChessStore>(),
        expect_context::<ChessImport>(),
    );
    let place = Memo::new(move |_| (store.read().practice.course, store.read().practice.index));
    let caption = move || {
        let (course, index) = place.get();
        let count = course.length(&import.collection());
        let mark = if store.read().practice.is_done() {
            " ✓"
        } else {
            ""
        };
        match count {
            0 | 1 => format!("{}{mark}", text::course(course)),
            _ => format!(
                "{} · {}{mark}",
                text::course(course),
                shell::place_of(index + 1, count)
            ),
        }
    };
    let following = move || store.read().practice.next(&import.collection());
    let preceding = move || Some((place.get().0, place.get().1.checked_sub(1)?));
    let open = move |place: Option<(Course, usize)>| {
        place
            .into_iter()
            .for_each(|(course, index)| import.open_exercise(course, index))
    };
    on_clicker(move |press| {
        open(if press == Clicker::Next {
            following()
        } else {
            preceding()
        })
    });
    let is_choosing = RwSignal::new(false);
    let go_on = move || {
        if following().is_some() {
            open(following())
        } else {
            is_choosing.set(true)
        }
    };
    let hint = move || store.change(|chess| _ = chess.practice.attempt_mut().map(Attempt::hint));
    view! {
        <div class="task">
            <h2 class="caption">{caption}</h2>
            <p>{move || text::instruction(&store.read().practice.exercise).get()}</p>
        </div>
        <HostOnly>
            <div class="row practice-steps" class:finished=move || store.read().practice.is_over()>
                <Button
                    label=text::PREVIOUS
                    icon=icon::PREVIOUS
                    class="icon-only mirrored"
                    enabled=move || preceding().is_some()
                    on_press=move || open(preceding())
                />
                <Button label=text::CHOOSE icon=icon::LIST class="grow" on_press=move || is_choosing.set(true) />
                <Button label=text::NEXT class="next" on_press=go_on />
            </div>
            <div class="row typing">
                <MoveField on_gesture=move |gesture: Gesture| store.respond(gesture) />
                <Show when=move || store.read().attempt().is_some()>
                    <Button
                        label=hangman::SHOW_HINT
                        icon=icon::BULB
                        enabled=move || store.read().attempt().is_some_and(Attempt::can_hint)
                        on_press=hint
                    />
                </Show>
                <Button
                    label=text::START_AGAIN
                    icon=icon::UNDO
                    class="icon-only"
                    on_press=move || open(Some(place.get()))
                />
            </div>
            <Dialog title=text::CHOOSE open=is_choosing on_close=move || is_choosing.set(false)>
                <Courses on_chosen=move || is_choosing.set(false) />
            </Dialog>
        </HostOnly>
    }
}

#[component]
fn Courses(#[prop(into)] on_chosen: Callback<()>) -> impl IntoView {
    let (store, import) = (
        expect_context::<ChessStore>(),
        expect_context::<ChessImport>(),
    );
    let button = move |course: Course| {
        let (done, count) = untrack(|| {
            (
                store.read().practice.count_done(course),
                course.length(&import.collection()),
            )
        });
        let choose = move |_| {
            on_chosen.run(());
            import.take_up(course);
        };
        let progress = (course != Course::Collection).then(
            || view! { <small>{shell::place_of(done, count)} " " {text::DONE_BEFORE}</small> },
        );
        (count > 0).then(|| {
            view! {
                <button
                    type="button"
                    class="button course"
                    style=format!("--done: {}%", 100 * done / count)
                    on:click=choose
                >
                    {text::course(course)}
                    " "
                    {progress}
                </button>
            }
        })
    };
    let (puzzles, first_steps): (Vec<Course>, Vec<Course>) = Course::built_in()
        .chain([Course::Collection])
        .partition(|it| !matches!(it, Course::Squares | Course::Stars(_)));
    view! {
        <h3>{text::FIRST_STEPS}</h3>
        <div class="courses">{first_steps.into_iter().map(button).collect_view()}</div>
        <h3>{text::PUZZLES}</h3>
        <div class="courses">{puzzles.into_iter().map(button).collect_view()}</div>
    }
}
