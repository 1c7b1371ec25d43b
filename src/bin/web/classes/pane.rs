//! The classes, and one of them: its pupils, and its reports.

use leptos::prelude::*;
use parlour::classes::{Command, HOMEWORK_REPORTS, ReportHead};
use parlour::learners::{Activity, SoloGame};
use parlour::matches;
use parlour::session::Plan;
use parlour::work::Pane;

use super::filed::FiledReport;
use super::form::{ClassDraft, ClassForm};
use super::inbox::{InboxButton, LastReceipt};
use super::marking::Marking;
use super::pupil::PupilPage;
use super::sheet::heading;
use super::{ClassChoice, WithClasses};
use crate::locales::tests;
use crate::platform::clock::fresh_id;
use crate::stores::classes::ClassPage;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, DeleteForGood, Dialog, icon};
use crate::wording::{classes as text, homework, lesson, lists};

#[component]
pub fn ClassesPane() -> impl IntoView {
    let settings = stores().settings;
    let is_asked_for = RwSignal::new(false);
    let ask = move || view! { <Button label=text::SHOW_CLASSES icon=icon::EYE on_press=move || is_asked_for.set(true) /> };
    view! {
        <div class="pane classes">
            <Show when=move || !settings.is_presenting() || is_asked_for.get() fallback=ask>
                <WithClasses>
                    <Classes />
                </WithClasses>
            </Show>
        </div>
    }
}

#[component]
fn Classes() -> impl IntoView {
    let classes = stores().classes;
    on_cleanup(move || classes.open.set(None));
    let latest = untrack(|| classes.read().latest_class());
    let open = Memo::new(move |_| match classes.open.get() {
        // Another tab may delete what is open here.
        Some((class, page)) if !page.exists_in(&classes.read()) => (class, ClassPage::Class),
        Some(open) => open,
        None => (latest.clone(), ClassPage::Class),
    });
    let class = Memo::new(move |_| open.get().0);
    let page = Memo::new(move |_| open.get().1);
    let choose = move |id: String| classes.open.set(Some((id, ClassPage::Class)));
    let turn_to = Callback::new(move |page: ClassPage| classes.open.set(Some((class.get(), page))));
    let draft = RwSignal::new(ClassDraft::default());
    let is_editing = RwSignal::new(false);
    let start_new = move || {
        if draft.with(|draft| {
            draft.id.is_empty() || classes.read().facts().classes.contains_key(&draft.id)
        }) {
            draft.set(ClassDraft {
                id: fresh_id(),
                ..ClassDraft::default()
            });
        }
        is_editing.set(true);
    };
    let edit = Callback::new(move |()| {
        let id = class.get();
        let name = classes.read().class_name(&id);
        draft.set(ClassDraft {
            id,
            name,
            pasted: String::new(),
        });
        is_editing.set(true);
    });
    let saved = move |id: String| {
        is_editing.set(false);
        choose(id);
    };
    let back = move || view! { <Button label=lesson::BACK icon=icon::PREVIOUS class="quiet mirrored back" on_press=move || turn_to.run(ClassPage::Class) /> };
    let on_gone = Callback::new(move |()| turn_to.run(ClassPage::Class));
    let content = move |shown: ClassPage| match shown {
        ClassPage::Class => view! { <ClassOverview class turn_to edit /> }.into_any(),
        ClassPage::Report(id) => {
            view! { <FiledReport id=StoredValue::new(id) turn_to /> }.into_any()
        }
        ClassPage::Marking(id) => view! { <Marking id=StoredValue::new(id) turn_to /> }.into_any(),
        ClassPage::Pupil(id) => {
            view! { {back()} <PupilPage id=StoredValue::new(id) on_gone /> }.into_any()
        }
    };
    view! {
        <Show when=move || !page.read().is_a_report()>
        <div class="row on-one-line">
            <ClassChoice value=class on_choose=choose />
            <Button label=text::NEW_CLASS icon=icon::PLUS class:primary=move || classes.read().facts().classes.is_empty() on_press=start_new />
            <InboxButton />
        </div>
        </Show>
        <LastReceipt />
        <For each=move || [page.get()] key=Clone::clone children=content />
        <Dialog title=text::CLASS open=is_editing on_close=move || is_editing.set(false)>
            <ClassForm draft on_saved=saved />
        </Dialog>
    }
}

#[component]
fn ClassOverview(
    class: Memo<String>,
    turn_to: Callback<ClassPage>,
    edit: Callback<()>,
) -> impl IntoView {
    let Stores {
        classes,
        matches: match_store,
        navigation,
        lists: own_lists,
        learners,
        ..
    } = stores();
    let is_class = Memo::new(move |_| classes.read().facts().classes.contains_key(&*class.read()));
    let name = move || classes.read().class_name(&class.read());
    let roll = move || classes.read().roll(&class.read());
    let reports = Memo::new(move |_| {
        let all = classes.read();
        let row = |(id, head): (&String, &ReportHead)| {
            let (count, waiting) = all.count_results(id);
            let mut notes = Vec::new();
            if id.starts_with(HOMEWORK_REPORTS) {
                notes.push(homework::handed_in(count));
            }
            if waiting > 0 {
                notes.push(text::waiting(waiting));
            }
            (
                id.clone(),
                heading(&head.title, head.time),
                notes.join(" · "),
            )
        };
        Vec::from_iter(all.reports_of(&class.read()).into_iter().map(row))
    });
    // The class plays as it did last time, but with any list that has been made since.
    let play = move || {
        let all = classes.read().clone();
        let last = all
            .reports_of(&class.read())
            .first()
            .map(|(_, report)| (report.plan.clone(), report.time));
        let (mut plan, time) = last.unwrap_or_default();
        if let Some(id) = own_lists.read().keys().rfind(|id| **id > time.to_string()) {
            plan.source.clone_from(id);
            plan.category.clear();
        }
        let class = class.get();
        match_store.send(matches::Command::SetUp(Plan {
            class,
            ..plan.for_practice()
        }));
        navigation.go_to(Pane::Match);
    };
    let awaits_marks = move |test: &SoloGame| {
        let own = &test.plan.class;
        let is_for_any = !classes.read().facts().classes.contains_key(own);
        test.is_under_way() && (is_for_any || *own == *class.read())
    };
    let delete = move || {
        classes.send(Command::DeleteClass(class.get()));
        let next = classes.read().latest_class();
        classes.open.set(Some((next, ClassPage::Class)));
    };
    view! {
        <Show when=move || is_class.get()>
            <div class="row">
                <Button label=text::PLAY_WITH_CLASS icon=icon::PLAY class="primary" on_press=play />
                <Button label=lists::EDIT icon=icon::PENCIL class="quiet" on_press=edit />
                <DeleteForGood label=text::DELETE_CLASS name on_delete=delete />
            </div>
        </Show>
        <div class="row pupils" role="group" aria-label=text::PUPILS>
            <For each=roll key=Clone::clone let((id, name))>
                <Button label=name on_press=move || turn_to.run(ClassPage::Pupil(id.clone())) />
            </For>
        </div>
        <Show when=move || reports.read().is_empty()>
            <p class="stage empty">{move || if is_class.get() { text::NO_REPORTS } else { text::WHAT_CLASSES_ARE }.get()}</p>
        </Show>
        <Show when=move || learners.with_game(Activity::Dictation, awaits_marks) == Some(true)>
            <Button label=tests::AWAITS_MARKS icon=icon::GRID on_press=move || navigation.go_to(Pane::Alone(Activity::Dictation)) />
        </Show>
        <div class="reports">
            <For each=move || reports.get() key=Clone::clone let((id, title, notes))>
                <button type="button" class="button" on:click=move |_| turn_to.run(ClassPage::Report(id.clone()))>
                    <span class="grow">{title}</span>
                    <small>{notes}</small>
                </button>
            </For>
        </div>
    }
}
