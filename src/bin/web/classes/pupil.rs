//! One pupil's words across the weeks, and her place on the class's list.

use leptos::prelude::*;
use parlour::classes::{Command, Pupil, Report};
use parlour::text::names::{LONGEST_NAME, clean_name};

use super::sheet::{heading, score};
use super::whose::Roll;
use crate::stores::stores;
use crate::widgets::{Button, DeleteForGood, Dialog, Field, icon};
use crate::wording::{classes as text, lists};

#[component]
pub fn PupilPage(id: StoredValue<String>, on_gone: Callback<()>) -> impl IntoView {
    let classes = stores().classes;
    let pupil = Memo::new(move |_| {
        let all = classes.read();
        all.facts()
            .pupils
            .get(&*id.read_value())
            .cloned()
            .unwrap_or_default()
    });
    let delete = move || {
        classes.send(Command::DeletePupil(id.get_value()));
        on_gone.run(());
    };
    view! {
        <h2 dir="auto">{move || pupil.get().name}</h2>
        {move || results(&classes.read().reports_on(&id.read_value()))}
        <div class="row">
            <Rename id pupil />
            <Merge id pupil on_gone />
            <DeleteForGood label=text::DELETE_PUPIL name=move || pupil.get().name on_delete=delete />
        </div>
    }
}

#[component]
fn Rename(id: StoredValue<String>, pupil: Memo<Pupil>) -> impl IntoView {
    let classes = stores().classes;
    let open = RwSignal::new(false);
    let name = RwSignal::new(String::new());
    let has_name = move || clean_name(&name.read()).is_some();
    let start = move || {
        name.set(pupil.get().name);
        open.set(true);
    };
    let save = move || {
        if has_name() {
            classes.send(Command::RenamePupil {
                pupil: id.get_value(),
                name: name.get(),
            });
            open.set(false);
        }
    };
    view! {
        <Button label=text::RENAME icon=icon::PENCIL class="quiet" on_press=start />
        <Dialog title=text::RENAME open on_close=move || open.set(false)>
            <Field label=text::NAME autofocus=true most_letters=LONGEST_NAME value=name on_input=move |typed: String| name.set(typed) on_enter=save />
            <Button label=lists::SAVE class="primary" enabled=has_name on_press=save />
        </Dialog>
    }
}

/// A merge has no undo, so it takes a choice and then a press.
#[component]
fn Merge(id: StoredValue<String>, pupil: Memo<Pupil>, on_gone: Callback<()>) -> impl IntoView {
    let classes = stores().classes;
    let open = RwSignal::new(false);
    let chosen = RwSignal::new(String::new());
    let others = move || {
        let mut roll = classes.read().roll(&pupil.read().class);
        roll.retain(|(other, _)| *other != *id.read_value());
        roll
    };
    let merge = move || {
        open.set(false);
        classes.send(Command::MergePupil {
            pupil: id.get_value(),
            into: chosen.get(),
        });
        on_gone.run(());
    };
    view! {
        <Button label=text::MERGE icon=icon::PEOPLE class="quiet" on_press=move || open.set(true) />
        <Dialog title=text::MERGE open on_close=move || open.set(false)>
            <p>{move || text::merge_into(&pupil.read().name)}</p>
            <Roll people=others chosen on_choose=move |other: String| chosen.set(other) />
            <Button label=text::MERGE_THEM class="primary" enabled=move || !chosen.read().is_empty() on_press=merge />
        </Dialog>
    }
}

/// Each of `reports` has only this pupil's row, and the newest comes first.
fn results(reports: &[Report]) -> impl IntoView + use<> {
    let still_missed = Report::still_missed(reports).join(" · ");
    let item = |report: &Report| {
        let row = report.rows.first()?;
        let graded = report.questions.iter().zip(&row.gradings);
        let slips = graded
            .filter(|(_, grading)| grading.is_missed())
            .map(|(question, grading)| match grading.slips() {
                "" => question.answer(),
                slips => format!("{} ({slips})", question.answer()),
            });
        Some(view! {
            <li>
                <div class="grow">
                    <small>{heading(&report.title, report.time)}</small>
                    <span dir="auto">{Vec::from_iter(slips).join(" · ")}</span>
                </div>
                <b>{score(row)}</b>
            </li>
        })
    };
    view! {
        {reports.is_empty().then(|| view! { <p class="tip">{text::NOTHING_YET}</p> })}
        {(!still_missed.is_empty()).then(|| view! { <p class="still-missed"><b>{text::STILL_MISSED}</b> " " <bdi>{still_missed}</bdi></p> })}
        <ul class="rows">{reports.iter().filter_map(item).collect_view()}</ul>
    }
}
