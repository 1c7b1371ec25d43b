//! Setting a test: for which class, and how it is sat.

use leptos::prelude::*;
use parlour::classes::homework::Task;
use parlour::learners::Activity;
use parlour::lists::WordList;
use parlour::matches::{Command, TeamChange};
use parlour::rounds::{Ease, Subject};
use parlour::session::Plan;
use parlour::work::Pane;

use crate::classes::{HomeworkFor, LatestClassChoice, WithClasses};
use crate::locales::{Phrase, tests as text};
use crate::platform::{host, speech};
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Check, Segmented};
use crate::wording::{classes, devices};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    OnPaper,
    AsHomework,
    OnDevices,
}

/// Only `parlour host` has the last.
static WAYS: [(Way, Phrase); 3] = [
    (Way::OnPaper, text::ON_PAPER),
    (Way::AsHomework, text::AS_HOMEWORK),
    (Way::OnDevices, text::ON_DEVICES),
];

/// `plan` names the list and its category.
#[component]
pub fn TestForm(list: Memo<WordList>, #[prop(into)] plan: Signal<Plan>) -> impl IntoView {
    let Stores {
        classes: class_store,
        hosting,
        learners,
        lists,
        matches,
        navigation,
        saves,
        ..
    } = stores();
    let way = RwSignal::new(Way::OnPaper);
    let ways = &WAYS[..if host::key().is_some() { 3 } else { 2 }];
    let class = RwSignal::new(String::new());
    let words = Memo::new(move |_| class_store.read().words_still_missed(&class.read()));
    let missed = Memo::new(move |_| {
        let own = list.read().pool(&plan.read().category).len();
        list.read()
            .pool_with(&plan.read().category, &words.read())
            .split_off(own)
    });
    let adds_missed = RwSignal::new(false);
    let test = Memo::new(move |_| {
        let mut test = plan.get();
        test.eases.push(Ease::Test);
        test.class = class.get();
        if adds_missed.get() {
            test.added_words = missed.get();
        }
        test
    });
    let start_on_paper = move || {
        learners.deal(Activity::Dictation, test.get());
        navigation.go_to(Pane::Alone(Activity::Dictation));
    };
    let invite = move || {
        matches.send(Command::SetUp(Plan {
            skips_how_to: true,
            ..test.get()
        }));
        hosting.invite();
        matches.send(TeamChange::SetCount(0));
        navigation.go_to(Pane::Match);
    };
    let without_hints = move || {
        let words = test.with(|test| list.read().pool_with(&test.category, &test.added_words));
        let count = words.iter().filter(|entry| entry.hint.is_empty()).count();
        (count > 0).then(|| view! { <p class="tip">{text::have_no_hint(count)}</p> })
    };
    view! {
        <p class="tip">{text::WHAT_A_TEST_IS}</p>
        <WithClasses>
            <LatestClassChoice class />
            <Show when=move || !missed.read().is_empty()>
                <Check label=move || text::add_missed(missed.read().len()) checked=adds_missed on_change=move |is_on: bool| adds_missed.set(is_on) />
            </Show>
        </WithClasses>
        <Segmented label=text::TEST options=ways chosen=way on_choose=move |chosen: Way| way.set(chosen) />
        <Show when=move || way.get() != Way::AsHomework && speech::lacks_voice(list.read().language.code())>
            <p class="tip">{text::NO_VOICE}</p>
        </Show>
        <Show when=move || way.get() == Way::OnPaper>
            <Button label=text::START_THE_TEST class="primary" on_press=start_on_paper />
        </Show>
        <Show when=move || way.get() == Way::OnDevices>
            <Button label=devices::INVITE class="primary" on_press=invite />
        </Show>
        <Show when=move || way.get() == Way::AsHomework>
            {without_hints}
            <Show when=move || !class_store.is_locked()>
                <HomeworkFor
                    class
                    title=move || classes::homework_title(&test.read(), &lists.read())
                    task=move || Task::of_words(Subject::Spelling, &list.read(), &test.read(), saves.house_rules())
                    plan=test
                />
            </Show>
        </Show>
    }
}
