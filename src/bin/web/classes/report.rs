//! A report, and what can be done about it.

use leptos::prelude::*;
use parlour::classes::Report;
use parlour::work::Pane;

use super::sheet::{heading, report_sheet};
use crate::locales::Phrase;
use crate::platform::clock::fresh_id;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Dialog, icon};
use crate::wording::{classes as text, lists, shell};

/// A class fits. Drawing a whole hall's grid would stall the finale.
const LINES_AT_FIRST: usize = 36;

/// The report of a match, behind a button, so that it is never under the winner.
#[component]
pub fn MatchReport() -> impl IntoView {
    let Stores { classes, saves, .. } = stores();
    classes.load_match();
    let report = Memo::new(move |_| saves.match_report().unwrap_or_default());
    let open = RwSignal::new(false);
    view! {
        <Button label=text::REPORT icon=icon::GRID class="quiet icon-on-phone" on_press=move || open.set(true) />
        <Dialog title=text::REPORT class="wide match-report" open on_close=move || open.set(false)>
            <div class="dialog-scroll">
                <h3>{move || report.with(|report| heading(&report.title, report.time))}</h3>
                <ReportBody report />
                <div class="row">
                    <ReportActions report />
                </div>
            </div>
        </Dialog>
    }
}

/// The findings, and then the grid.
#[component]
pub fn ReportBody(report: Memo<Report>) -> impl IntoView {
    let most_lines = RwSignal::new(LINES_AT_FIRST);
    let lines_left = move || report.read().rows.len().saturating_sub(most_lines.get());
    view! {
        <section class="report" aria-label=text::REPORT>
            {move || report_sheet(&report.read(), most_lines.get())}
            <Show when=move || lines_left() != 0>
                <Button label=move || shell::and_more(lines_left()) on_press=move || most_lines.set(usize::MAX) />
            </Show>
        </section>
    }
}

#[component]
pub fn PlayHardest(report: Memo<Report>) -> impl IntoView {
    let Stores {
        matches,
        navigation,
        ..
    } = stores();
    let play = move || {
        matches.play_missed(&report.get());
        navigation.go_to(Pane::Match);
    };
    view! { <Button label=text::PLAY_HARDEST icon=icon::PLAY enabled=move || !report.read().hardest().is_empty() on_press=play /> }
}

#[component]
pub fn ReportActions(report: Memo<Report>) -> impl IntoView {
    let Stores {
        lists: own,
        printer,
        toasts,
        ..
    } = stores();
    let missed_list = Memo::new(move |_| {
        report.with(|report| report.missed_list(text::missed_from(&report.title)))
    });
    let make_list = move || {
        if !own.read().values().any(|list| *list == *missed_list.read()) {
            own.save(&fresh_id(), missed_list.get());
        }
        toasts.say(text::LIST_MADE);
    };
    let print = move || {
        let report = report.get();
        printer.print(move || view! { <section class="report"><h2>{heading(&report.title, report.time)}</h2>{report_sheet(&report, usize::MAX)}</section> });
    };
    let download = move || {
        toasts.download(
            "report.csv",
            "text/csv",
            &report.read().to_csv(
                [text::NAME, text::SCORE, text::OUT_OF].map(Phrase::get),
                text::grading,
            ),
        );
    };
    view! {
        <Button label=text::MAKE_LIST icon=icon::LIST enabled=move || !missed_list.read().entries.is_empty() on_press=make_list />
        <Button label=lists::PRINT icon=icon::PRINT on_press=print />
        <Button label=text::DOWNLOAD_CSV icon=icon::DOWNLOAD on_press=download />
    }
}
