//! Playing, setting or printing a list: each asks which part of it, and how.

use leptos::prelude::*;
use parlour::classes::homework::Task;
use parlour::learners::Activity;
use parlour::matches::Command;
use parlour::rounds::{Ease, Subject};
use parlour::session::{History, Plan, Session};
use parlour::translate::Game;
use parlour::work::Pane;

use super::OwnStyle;
use super::test_form::TestForm;
use super::{CategoryChoice, EaseChoice, Worksheets};
use crate::classes::SendHomework;
use crate::locales::{Phrase, tests};
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Dialog, Problem, Segmented, icon};
use crate::wording::{classes, homework, lists as text, matches};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Use {
    Play,
    Homework,
    Test,
    Print,
}

impl Use {
    fn title(self) -> Phrase {
        match self {
            Self::Play => text::PLAY,
            Self::Homework => homework::HOMEWORK,
            Self::Test => tests::TEST,
            Self::Print => text::PRINT,
        }
    }
}

/// `chosen` has the id of the list.
#[component]
pub fn UseDialog(chosen: RwSignal<Option<(Use, String)>>) -> impl IntoView {
    let on_close = Callback::new(move |()| chosen.set(None));
    view! {
        <For each=move || chosen.get() key=Clone::clone let((wanted, id))>
            <Dialog title=wanted.title() open=true on_close>
                <UseForm wanted id=StoredValue::new(id.clone()) on_close />
            </Dialog>
        </For>
    }
}

#[component]
fn UseForm(wanted: Use, id: StoredValue<String>, on_close: Callback<()>) -> impl IntoView {
    let Stores {
        learners,
        lists,
        navigation,
        matches,
        saves,
        translator,
        ..
    } = stores();
    let list = Memo::new(move |_| lists.list(&id.read_value()));
    let subject = RwSignal::new(Subject::Spelling);
    let category = RwSignal::new(String::new());
    let is_new = || {
        let current = matches.read();
        let mut in_matches = History::clone(&current.facts().past);
        in_matches.add(current.session().into_iter().flat_map(Session::results), 1);
        !learners.with(|learner| learner.has_spelled(&list.read(), &in_matches))
    };
    let eases = RwSignal::new(Vec::from_iter(
        (wanted == Use::Play && untrack(is_new)).then_some(Ease::LookFirst),
    ));
    let plan = move || Plan {
        subjects: vec![subject.get()],
        eases: eases.get(),
        category: category.get(),
        ..Plan::of_source(id.get_value())
    };
    let has_words = Memo::new(move |_| subject.get().count(&list.read(), &category.read()) > 0);
    let games = || Vec::from_iter(Subject::of_words().map(|game| (game, matches::subject(game))));
    let to_match = move || {
        matches.send(Command::SetUp(plan()));
        navigation.go_to(Pane::Match);
    };
    let play_alone = move || {
        let activity = Activity::of(subject.get());
        translator.deal(activity, plan());
        navigation.go_to(Pane::Alone(activity));
    };
    let set_work = move || {
        view! {
            <Show when=move || has_words.get() && wanted == Use::Test>
                <TestForm list plan />
            </Show>
            <Show when=move || has_words.get() && wanted == Use::Homework>
                <SendHomework
                    title=move || classes::homework_title(&plan(), &lists.read())
                    task=move || Task::of_words(subject.get(), &list.read(), &plan(), saves.house_rules())
                    plan
                />
            </Show>
        }
    };
    view! {
        <h3 dir="auto">{move || text::name(&list.read())}</h3>
        <CategoryChoice list subject value=category on_choose=move |name: String| category.set(name) />
        <Show
            when=move || wanted != Use::Print
            fallback=move || view! { <Worksheets list category on_leave=on_close /> }
        >
            <Show when=move || wanted != Use::Test>
                <Segmented label=text::GAME options=games() chosen=subject on_choose=move |game: Subject| subject.set(game) />
            </Show>
            <EaseChoice source=id.get_value() is_test=wanted == Use::Test subjects=move || vec![subject.get()] eases on_change=move |chosen| eases.set(chosen) />
            <Show when=move || subject.get() == Subject::Phrase(Game::PigLatin)>
                <OwnStyle />
            </Show>
            <Problem message=move || if has_words.get() { String::new() } else { text::NOTHING_TO_PLAY.into() } />
            <Show when=move || wanted == Use::Play fallback=set_work>
                <div class="row">
                    <Button label=matches::START class="primary" enabled=has_words on_press=play_alone />
                    <Button label=matches::START_A_MATCH icon=icon::TROPHY on_press=to_match />
                </div>
            </Show>
        </Show>
    }
}
