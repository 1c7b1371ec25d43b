//! The choice of what to practise, with how much of each course has been done.

use leptos::prelude::*;
use parlour::rounds::course::Course;

use crate::stores::{Stores, stores};
use crate::widgets::{Button, Dialog, icon};
use crate::wording::{practice as text, shell};

#[component]
pub fn CourseChoice() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=text::CHOOSE icon=icon::LIST class="icon-only" on_press=move || open.set(true) />
        <Dialog title=text::CHOOSE open on_close=move || open.set(false)>
            <Courses open />
        </Dialog>
    }
}

#[component]
fn Courses(open: RwSignal<bool>) -> impl IntoView {
    let Stores {
        room,
        chess,
        import,
        ..
    } = stores();
    let button = move |course: Course| {
        let (done, count) = untrack(|| room.read().progress(course));
        let choose = move |_| {
            open.set(false);
            chess.practise(course);
        };
        let progress = (count > 0).then(
            || view! { <small>{shell::place_of(done, count)} " " {text::DONE_BEFORE}</small> },
        );
        view! {
            <button type="button" class="button course" style=format!("--done: {}%", 100 * done / count.max(1)) on:click=choose>
                {text::course(course)}
                " "
                {progress}
            </button>
        }
    };
    let own = untrack(|| !import.collection().games.is_empty()).then_some(Course::Collection);
    let (first_steps, puzzles): (Vec<Course>, Vec<Course>) = Course::built_in()
        .chain(own)
        .partition(|course| matches!(course, Course::Squares | Course::Stars(_)));
    view! {
        <h3>{text::FIRST_STEPS}</h3>
        <div class="courses">{first_steps.into_iter().map(button).collect_view()}</div>
        <h3>{text::PUZZLES}</h3>
        <div class="courses">{puzzles.into_iter().map(button).collect_view()}</div>
    }
}
