//! The classes, and one of them: its pupils, and its reports.

use leptos::prelude::*;
use parlour::report::Report;
use parlour::room::Plan;

use super::ClassChoice;
use super::form::{ClassDraft, ClassForm};
use super::inbox::{InboxButton, LastReceipt};
use super::pupil::pupil_sheet;
use super::report::ReportView;
use super::sheet::heading;
use crate::platform::clock::fresh_id;
use crate::stores::records::RecordStore;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, DeleteForGood, Dialog, icon};
use crate::wording::{classes as text, homework, lesson, lists};

/// What is open, of the class that is chosen.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Page {
    Class,
    Report(String),
    Pupil(String),
}

#[component]
pub fn ClassesPane() -> impl IntoView {
    let Stores {
        records, settings, ..
    } = stores();
    let (has_loaded, is_asked_for) = (RwSignal::new(false), RwSignal::new(false));
    records.load(move || _ = has_loaded.try_set(true));
    let ask = move || view! { <Button label=text::SHOW_CLASSES icon=icon::EYE on_press=move || is_asked_for.set(true) /> };
    view! {
        <div class="pane classes">
            <Show when=move || !settings.is_presenting() || is_asked_for.get() fallback=ask>
                <Show when=move || has_loaded.get()>
                    <Classes />
                </Show>
            </Show>
        </div>
    }
}

/// Each with its id, the newest first.
fn with_reports<R>(
    records: RecordStore,
    class: &str,
    read: impl FnOnce(Vec<(&String, &Report)>) -> R,
) -> R {
    let reports = records.reports();
    let mut own = Vec::from_iter(
        reports
            .iter()
            .filter(|(_, report)| report.plan.class == class),
    );
    own.sort_by_key(|(_, report)| std::cmp::Reverse(report.time));
    read(own)
}

#[component]
fn Classes() -> impl IntoView {
    let records = stores().records;
    let latest = move || {
        let reports = records.reports();
        let last = reports
            .values()
            .max_by_key(|report| report.time)
            .map(|report| report.plan.class.clone());
        last.or_else(|| records.classes().keys().next().cloned())
            .unwrap_or_default()
    };
    let (class, page) = (RwSignal::new(untrack(latest)), RwSignal::new(Page::Class));
    let choose = move |id: String| {
        class.set(id);
        page.set(Page::Class);
    };
    Effect::new(move |_| {
        let id = records.receipt.get()?.report?;
        class.set(untrack(|| {
            Some(records.reports().get(&id)?.plan.class.clone())
        })?);
        page.set(Page::Report(id));
        Some(())
    });
    let (draft, is_editing) = (RwSignal::new(ClassDraft::default()), RwSignal::new(false));
    let start_new = move || {
        if draft.with(|draft| draft.id.is_empty() || records.classes().contains_key(&draft.id)) {
            draft.set(ClassDraft {
                id: fresh_id(),
                ..ClassDraft::default()
            });
        }
        is_editing.set(true);
    };
    let edit = Callback::new(move |()| {
        let (id, own) = (
            class.get(),
            records
                .classes()
                .get(&class.get())
                .cloned()
                .unwrap_or_default(),
        );
        draft.set(ClassDraft {
            id,
            name: own.name,
            pasted: own.pupils.join("\n"),
        });
        is_editing.set(true);
    });
    let saved = move |id: String| {
        is_editing.set(false);
        choose(id);
    };
    let back = move || view! { <Button label=lesson::BACK icon=icon::PREVIOUS class="quiet mirrored back" on_press=move || page.set(Page::Class) /> };
    let content = move |shown: Page| match shown {
        Page::Class => view! { <ClassPage class page edit /> }.into_any(),
        Page::Report(id) => {
            let id = StoredValue::new(id);
            let delete = move || {
                records.delete_report(&id.get_value());
                page.set(Page::Class);
            };
            view! {
                {back()}
                <div class="stage padded">
                    <ReportView report=move || records.reports().get(&*id.read_value()).cloned().unwrap_or_default()>
                        <DeleteForGood label=text::DELETE_REPORT on_delete=delete />
                    </ReportView>
                </div>
            }
            .into_any()
        }
        Page::Pupil(name) => {
            let name = StoredValue::new(name);
            let sheet = move || {
                with_reports(records, &class.read(), |own| {
                    pupil_sheet(
                        &name.read_value(),
                        &Vec::from_iter(own.into_iter().map(|(_, report)| report)),
                    )
                })
            };
            let delete = move || {
                records.delete_pupil(&class.get(), &name.get_value());
                page.set(Page::Class);
            };
            view! { {back()} {sheet} <DeleteForGood label=text::DELETE_PUPIL on_delete=delete /> }
                .into_any()
        }
    };
    view! {
        <div class="row on-one-line">
            <ClassChoice value=class on_choose=choose />
            <Button label=text::NEW_CLASS icon=icon::PLUS class:primary=move || records.classes().is_empty() on_press=start_new />
            <InboxButton />
        </div>
        <LastReceipt />
        <For each=move || [page.get()] key=Clone::clone children=content />
        <Dialog title=text::CLASS open=is_editing on_close=move || is_editing.set(false)>
            <ClassForm draft on_saved=saved />
        </Dialog>
    }
}

#[component]
fn ClassPage(class: RwSignal<String>, page: RwSignal<Page>, edit: Callback<()>) -> impl IntoView {
    let Stores {
        records,
        navigation,
        lists: own_lists,
        ..
    } = stores();
    let is_class = Memo::new(move |_| records.classes().contains_key(&*class.read()));
    let everyone = move || {
        let listed = records
            .classes()
            .get(&*class.read())
            .cloned()
            .unwrap_or_default();
        with_reports(records, &class.read(), |own| {
            listed.everyone(own.into_iter().map(|(_, report)| report))
        })
    };
    let reports = Memo::new(move |_| {
        let row = |(id, report): (&String, &Report)| {
            (
                id.clone(),
                heading(report),
                report.is_homework.then_some(report.lines.len()),
            )
        };
        with_reports(records, &class.read(), |own| {
            Vec::from_iter(own.into_iter().map(row))
        })
    });
    // As last time, but with any list that has been made since.
    let play = move || {
        let last = with_reports(records, &class.read(), |own| {
            own.first()
                .map(|(_, report)| (report.plan.clone(), report.time))
        });
        let (mut plan, time) = last.unwrap_or_default();
        if let Some(id) = own_lists.read().keys().rfind(|id| **id > time.to_string()) {
            (plan.source, plan.category) = (id.clone(), String::new());
        }
        navigation.set_up_match(Some(Plan {
            class: class.get(),
            ..plan
        }));
    };
    let delete = move || {
        records.delete_class(&class.get());
        class.set(records.classes().keys().next().cloned().unwrap_or_default());
    };
    view! {
        <Show when=move || is_class.get()>
            <div class="row">
                <Button label=text::PLAY_WITH_CLASS icon=icon::PLAY class="primary" on_press=play />
                <Button label=lists::EDIT icon=icon::PENCIL class="quiet" on_press=edit />
                <DeleteForGood label=text::DELETE_CLASS on_delete=delete />
            </div>
        </Show>
        <div class="row pupils" role="group" aria-label=text::PUPILS>
            <For each=everyone key=Clone::clone let(name)>
                <Button label=name.clone() on_press=move || page.set(Page::Pupil(name.clone())) />
            </For>
        </div>
        <Show when=move || reports.read().is_empty()>
            <p class="stage empty">{move || if is_class.get() { text::NO_REPORTS } else { text::WHAT_CLASSES_ARE }.get()}</p>
        </Show>
        <div class="reports">
            <For each=move || reports.get() key=Clone::clone let((id, title, handed_in))>
                <button type="button" class="button" on:click=move |_| page.set(Page::Report(id.clone()))>
                    <span class="grow">{title}</span>
                    <small>{move || handed_in.map(homework::handed_in)}</small>
                </button>
            </For>
        </div>
    }
}
