//! A report as it is read, on a screen or on paper.

use leptos::prelude::*;
use parlour::classes::{Report, Row, Trouble};
use parlour::rounds::Attempt;
use parlour::session::Grading;
use parlour::time::Millis;

use crate::locales::{self, Phrase, isolated, number};
use crate::platform::clock::date_and_time;
use crate::wording::{classes as text, homework};

/// More would push the grid off its page.
const MOST_NAMED: usize = 8;
/// More words than this stand on three levels, so that each can be wider than its column.
const MOST_IN_A_ROW: usize = 10;

pub fn heading(title: &str, time: Millis) -> String {
    let title = isolated(title);
    match time {
        0 => title,
        time => format!(
            "{title} · {}",
            date_and_time(time, locales::current().language.code)
        ),
    }
}

pub fn title_and_date(report: &Report) -> impl IntoView + use<> {
    let date = date_and_time(report.time, locales::current().language.code);
    view! { <h2 class="grow"><bdi>{report.title.clone()}</bdi> <small>{date}</small></h2> }
}

/// Its grid has at most `most_lines`.
pub fn report_sheet(report: &Report, most_lines: usize) -> impl IntoView + use<> {
    let answers = Vec::from_iter(report.questions.iter().map(Attempt::answer));
    let names = Vec::from_iter(report.rows.iter().map(name));
    let hardest = report.hardest().into_iter().take(MOST_NAMED).map(|(question, wrong)| {
        view! { <li><bdi>{answers[question].clone()}</bdi> " " <small>{text::had_it_wrong(wrong.len())}</small></li> }
    });
    let needing_help = report.needing_help();
    let others = Vec::from_iter(
        needing_help
            .iter()
            .skip(MOST_NAMED)
            .map(|(line, _)| &*names[*line]),
    )
    .join(" · ");
    let pupil = |(line, wrong): &Trouble| {
        let words = Vec::from_iter(wrong.iter().map(|&question| &*answers[question])).join(" · ");
        view! { <li><b><bdi>{names[*line].clone()}</bdi></b> ": " <bdi>{words}</bdi></li> }
    };
    let summary = match (!report.has_marks(), needing_help.is_empty()) {
        (true, _) => view! { <p>{text::NOTHING_YET}</p> }.into_any(),
        (_, true) => view! { <p>{text::ALL_RIGHT}</p> }.into_any(),
        _ => view! {
            <section>
                <h3>{text::HARDEST}</h3>
                <ul>{hardest.collect_view()}</ul>
            </section>
            <section>
                <h3>{text::NEEDS_HELP}</h3>
                <ul>
                    {needing_help.iter().take(MOST_NAMED).map(pupil).collect_view()}
                    {(!others.is_empty()).then(|| view! { <li>{text::also(&others)}</li> })}
                </ul>
            </section>
        }
        .into_any(),
    };
    let key = [
        Grading::Right,
        Grading::ShownFirst,
        Grading::Helped(String::new()),
        Grading::Wrong(String::new()),
        Grading::Absent,
    ];
    let is_needed = |grading: &Grading| {
        *grading != Grading::ShownFirst
            || report.rows.iter().any(|row| row.gradings.contains(grading))
    };
    let key = key.into_iter().filter(is_needed).map(|grading| {
        let (sign, meaning) = text::sign(&grading);
        view! { <span>{sign} " " {meaning}</span> }
    });
    view! {
        <div class="findings">
            {summary}
            {list_of_pupils(homework::NOT_FINISHED, &report.not_finished())}
            {list_of_pupils(homework::NOT_HANDED_IN, &report.not_handed_in())}
        </div>
        <div class="marks" role="group" tabindex="0" aria-label=text::REPORT>
            <table>
                {table_head(&answers)}
                <tbody>{report.rows.iter().take(most_lines).map(table_row).collect_view()}</tbody>
            </table>
        </div>
        <p class="key-to-marks">{key.collect_view()}</p>
    }
}

fn list_of_pupils(heading: Phrase, names: &[&str]) -> Option<impl IntoView + use<>> {
    let listed = |(index, name): (usize, &&str)| view! { {(index > 0).then_some(" · ")}<bdi>{name.to_string()}</bdi> };
    let list = names.iter().enumerate().map(listed).collect_view();
    (!names.is_empty())
        .then(|| view! { <section class="owed"><h3>{heading}</h3><p>{list}</p></section> })
}

pub fn table_head(answers: &[String]) -> impl IntoView + use<> {
    let column = |answer: &String| view! { <th scope="col" title=answer.clone()><bdi>{answer.clone()}</bdi></th> };
    let is_staggered = answers.len() > MOST_IN_A_ROW;
    view! {
        <thead class:staggered=is_staggered>
            <tr>
                <th scope="col">{text::NAME}</th>
                <th scope="col">{text::SCORE}</th>
                {answers.iter().map(column).collect_view()}
            </tr>
        </thead>
    }
}

/// The stylesheet colours a mark by this name.
pub fn class_of(grading: &Grading) -> &'static str {
    match grading {
        Grading::Right | Grading::ShownFirst => "right",
        Grading::Helped(_) => "helped",
        Grading::Wrong(_) => "wrong",
        Grading::Absent => "absent",
    }
}

/// A name that is not yet known to be a pupil's is marked so.
fn name(row: &Row) -> String {
    if row.is_waiting {
        format!("{} (?)", row.name)
    } else {
        row.name.clone()
    }
}

pub fn score(row: &Row) -> String {
    match row.score {
        (_, 0) => "–".to_owned(),
        (right, met) => format!("{}/{}", number(right), number(met)),
    }
}

fn table_row(row: &Row) -> impl IntoView + use<> {
    let cell = |grading: &Grading| {
        view! {
            <td class=class_of(grading) title=text::grading(grading)>
                <span role="img" aria-label=text::sign(grading).1>{text::sign(grading).0}</span>
                {grading.is_missed().then(|| view! { <bdi>{grading.slips().to_owned()}</bdi> })}
            </td>
        }
    };
    view! {
        <tr>
            <th scope="row"><bdi>{name(row)}</bdi></th>
            <td class="score">{score(row)}</td>
            {row.gradings.iter().map(cell).collect_view()}
        </tr>
    }
}
