//! A test that the class writes on paper. The stage has only the question's number, and then the answers.

use leptos::prelude::*;
use parlour::classes::{self, paper_report_id};
use parlour::learners::{Activity, Command, SoloView};
use parlour::rounds::Shown;
use parlour::session::View;
use parlour::work::Pane;

use super::own_view;
use crate::classes::ClassChoice;
use crate::locales::{number, tests as text};
use crate::session::{Controls, UndoButton, listen_to_keys};
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Fill, Listen, icon};
use crate::wording::{captions, classes::title, lesson, matches, shell};

const ACTIVITY: Activity = Activity::Dictation;

#[component]
pub fn DictationPane() -> impl IntoView {
    let Stores {
        learners, screen, ..
    } = stores();
    let view = own_view(ACTIVITY);
    let session = Memo::new(move |_| view.read().session.clone());
    let send = Callback::new(move |command| learners.play(ACTIVITY, command));
    let go_on = move || _ = session.with(View::skip).map(|command| send.run(command));
    let controls = Controls {
        send,
        go_on: Callback::new(move |()| go_on()),
        interact: Callback::new(|_| ()),
        has_computer: false,
        before: StoredValue::default(),
        after: StoredValue::default(),
    };
    listen_to_keys(session, controls);
    let script = Memo::new(move |_| {
        let session = session.read();
        let round = session.round()?;
        let Shown::Spelling(shown) = &round.shown else {
            return None;
        };
        Some((
            shown.dictation(&round.answers.as_ref()?.this),
            shown.alphabet.code(),
        ))
    });
    let said = move |between: &str| script.get().unwrap_or_default().0.join(between);
    let is_asked_for = RwSignal::new(false);
    // With the audience's screen open, this window is the teacher's alone.
    let is_script_shown =
        move || script.read().is_some() && (is_asked_for.get() || screen.is_open());
    let label = move || {
        let has_next = session.read().round().is_some_and(|round| round.has_next);
        String::from(if has_next {
            lesson::NEXT_WORD
        } else {
            text::SHOW_THE_ANSWERS
        })
    };
    view! {
        <div class="pane">
            <Show when=move || session.read().at.is_some() fallback=|| view! { <p class="stage empty">{text::NO_TEST}</p> }>
                <DictationStage view />
                <Show when=is_script_shown>
                    <p class="script" dir="auto">{move || said(" · ")}</p>
                </Show>
                <div class="row actions">
                    <Show when=move || script.read().is_some() fallback=|| view! { <EnterMarks /> }>
                        <Button label class="primary advance" on_press=go_on />
                        <Listen label=text::SAY_IT_AGAIN words=move || said(". ") language=move || script.get().unwrap_or_default().1.to_owned() is_eager=true />
                        <Show when=move || !screen.is_open()>
                            <Button label=text::WHAT_TO_READ icon=icon::EYE class="icon-on-phone" pressed=is_asked_for on_press=move || *is_asked_for.write() ^= true />
                        </Show>
                        <PrintScript />
                    </Show>
                    <UndoButton view=session send />
                </div>
                <Fill>
                    <Button label=matches::OPEN_SCREEN icon=icon::SCREEN on_press=move || screen.open() />
                </Fill>
            </Show>
        </div>
    }
}

/// This is all that the class sees.
#[component]
pub fn DictationStage(view: Memo<SoloView>) -> impl IntoView {
    let question = move || {
        view! {
            <p class="caption">{move || captions::alone(&view.read())}</p>
            <p class="number" role="status">{move || view.read().session.at.map(|at| number(at.index + 1))}</p>
        }
    };
    // Nothing is typed, so the recap has every word as missed, in order.
    let answers = move || {
        let words = view.read().session.recap()?.missed.clone();
        let item = |(place, word): (usize, String)| view! { <li><b>{number(place)}</b><bdi>{word}</bdi></li> };
        Some((1..).zip(words).map(item).collect_view())
    };
    view! {
        <div class="stage dictation">
            <Show when=move || view.read().session.recap().is_some() fallback=question>
                <h2>{shell::ANSWERS}</h2>
                <ol class="answer-sheet">{answers}</ol>
            </Show>
        </div>
    }
}

#[component]
fn PrintScript() -> impl IntoView {
    let Stores {
        learners, printer, ..
    } = stores();
    let print = move || {
        let lines = learners.with_game(ACTIVITY, |game| {
            let questions = game.session.rounds().map(|round| round.question());
            Vec::from_iter(
                questions.filter_map(|question| match question.shown(false) {
                    Shown::Spelling(shown) => Some(shown.dictation(&question.answer()).join(" · ")),
                    _ => None,
                }),
            )
        });
        let item = |(place, line): (usize, String)| view! { <li><b>{number(place)}</b><bdi>{line}</bdi></li> };
        printer.print(move || {
            let items = (1..).zip(lines.clone().unwrap_or_default()).map(item);
            view! { <section class="script-sheet"><h2>{text::WHAT_TO_READ}</h2><ul>{items.collect_view()}</ul></section> }
        });
    };
    view! { <Button label=text::PRINT_WHAT_TO_READ icon=icon::PRINT class="quiet icon-on-phone" on_press=print /> }
}

#[component]
fn EnterMarks() -> impl IntoView {
    let Stores {
        classes: class_store,
        learners,
        lists,
        navigation,
        toasts,
        ..
    } = stores();
    let planned = untrack(|| learners.plan(ACTIVITY).class);
    let is_class = move |id: &str| class_store.read().facts().classes.contains_key(id);
    let chosen = RwSignal::new(planned.clone());
    let needs_a_choice = move || !is_class(&planned);
    let file = move || {
        let Some(mut game) = learners.with_game(ACTIVITY, Clone::clone) else {
            return;
        };
        game.plan.class = chosen.try_get().unwrap_or_default();
        if !is_class(&game.plan.class) {
            let latest = class_store.read().latest_class();
            toasts.say(if latest.is_empty() {
                text::MARKS_NEED_A_CLASS
            } else {
                text::CHECK_THE_CLASS
            });
            chosen.try_set(latest);
            return;
        }
        let session = game.session.id();
        class_store.send(classes::Command::FilePaperTest {
            session,
            title: title(&game.plan, &lists.read()),
            questions: game
                .session
                .rounds()
                .map(|round| round.question().clone())
                .collect(),
            plan: game.plan,
        });
        class_store.open_for_marking(paper_report_id(session));
        navigation.go_to(Pane::Classes);
        learners.send_quietly(Command::End(ACTIVITY));
    };
    let finish = move || {
        navigation.go_to(Pane::Lists);
        learners.send(Command::End(ACTIVITY));
    };
    view! {
        <Button label=text::ENTER_THE_MARKS icon=icon::GRID class="primary advance" on_press=move || class_store.load(file) />
        <Show when=needs_a_choice>
            <ClassChoice value=chosen on_choose=move |id: String| chosen.set(id) />
        </Show>
        <Show when=move || chosen.read().is_empty()>
            <Button label=shell::DONE on_press=finish />
        </Show>
    }
}
