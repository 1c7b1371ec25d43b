//! The choices that make up a match, at one screen or on devices.

use std::rc::Rc;

use leptos::prelude::*;
use parlour::chess::engine::Level;
use parlour::matches::{Command, TeamChange};
use parlour::rounds::{Subject, Way};
use parlour::session::{Format, MOST_ROUNDS_EACH, Plan, TeamId};
use parlour::shuffle::shuffled;
use parlour::translate::Game;

use super::teams::{CountdownChoice, TeamCount, TeamName, teams};
use crate::classes::ClassChoice;
use crate::lists::OwnStyle;
use crate::lists::{CategoryChoice, EaseChoice, PuzzleChoice, own_lists};
use crate::locales::{Phrase, number};
use crate::platform::clock::random_seed;
use crate::stores::list_editor::Errand;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Check, Choice, Dialog, Select, icon};
use crate::wording::{chess, classes, devices, lists, matches as text, shell};

#[component]
pub fn OptionsButton() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <Button label=devices::OPTIONS on_press=move || open.set(true) />
        <Dialog title=devices::OPTIONS open on_close=move || open.set(false)>
            <div class="plan">
                <PlanForm />
            </div>
            <Button label=shell::DONE class="primary" on_press=move || open.set(false) />
        </Dialog>
    }
}

/// Who plays: the class, and the teams.
#[component]
pub fn TeamsChoice() -> impl IntoView {
    let Stores {
        matches,
        classes: class_store,
        ..
    } = stores();
    let teams = teams();
    let playing = Memo::new(move |_| teams.read().playing());
    let class = Memo::new(move |_| matches.read().plan().class.clone());
    let choose_class = move |class: String| {
        let plan = matches.read().plan().clone();
        matches.send(Command::Plan(Plan { class, ..plan }));
    };
    let pupils = move || class_store.members(&class.read());
    let mix = move || matches.send(TeamChange::Deal(shuffled(pupils(), random_seed())));
    let name = move |id: TeamId| {
        view! {
            <div class="team" data-team=move || teams.read().get(id).map(|team| team.color)>
                <TeamName teams id />
                <small dir="auto">{move || teams.read().get(id).map(|team| team.member_names().join(" · "))}</small>
            </div>
        }
    };
    view! {
        <h3>{text::WHO_PLAYS}</h3>
        <div class="row on-one-line">
            <ClassChoice value=class on_choose=choose_class />
            <TeamCount teams />
            <Show when=move || !pupils().is_empty() && !playing.read().is_empty()>
                <Button label=classes::DEAL_TEAMS icon=icon::PEOPLE on_press=mix />
            </Show>
        </div>
        <div class="team-names">
            <For each=move || playing.get() key=|id| *id children=name />
        </div>
    }
}

#[component]
fn PlanForm() -> impl IntoView {
    let Stores {
        matches,
        lists: own,
        editor,
        ..
    } = stores();
    let plan = Memo::new(move |_| matches.read().plan().clone());
    let is_on_devices = untrack(|| matches.read().room().is_some());
    // The list editor may call this after the form has gone, so it reads the store.
    let edit = move |change: &dyn Fn(&mut Plan)| {
        let mut changed = matches.read().plan().clone();
        change(&mut changed);
        matches.send(Command::Plan(changed));
    };
    let format = Memo::new(move |_| matches.read().format());
    let is_quiz = move || format.get() == Format::Quiz;
    let is_vote = move || format.get() == Format::Vote;
    let game = move |subject: Subject| {
        let set = move |is_on: bool| {
            let is_kept = |other: &Subject| {
                if *other == subject {
                    is_on
                } else {
                    plan.read().subjects.contains(other)
                }
            };
            edit(&|changed| changed.subjects = Subject::ALL.into_iter().filter(is_kept).collect());
        };
        view! { <Check label=text::subject(subject) checked=move || plan.read().subjects.contains(&subject) on_change=set /> }
    };
    let choose_list = move |id: String| {
        edit(&|changed| {
            changed.source.clone_from(&id);
            changed.category.clear();
        });
    };
    let new_list =
        move || editor.start_new(Some(Errand(lists::SAVE_AND_USE, Rc::new(choose_list))));
    let all_lists = move || {
        [
            vec![(String::new(), text::BUILT_IN_WORDS.into())],
            own_lists(own),
        ]
        .concat()
    };
    let unit = Memo::new(move |_| matches.read().round_unit());
    let rounds = move || {
        let unit = unit.get();
        Vec::from_iter((1..=MOST_ROUNDS_EACH).map(|each| (each.to_string(), number(each * unit))))
    };
    let ways = || {
        let ways = [
            (None, text::USUAL_WAY),
            (Some(Way::InTurns), text::IN_TURNS),
            (Some(Way::AllAtOnce), text::ALL_AT_ONCE),
        ];
        Vec::from(ways.map(|(way, name)| (way, name.into())))
    };
    let flag = move |label: Phrase, field: fn(&mut Plan) -> &mut bool| {
        view! { <Check label checked=move || *field(&mut plan.get()) on_change=move |is_on: bool| edit(&|changed| *field(changed) = is_on) /> }
    };
    view! {
        <Show when=move || is_on_devices && !is_vote()>
            <TeamsChoice />
        </Show>
        <h3>{text::WHAT_IS_PLAYED}</h3>
        <Show when=move || format.get() == Format::Stump>
            <fieldset class="row games-choice">
                <legend class="unseen">{shell::GAMES}</legend>
                {Subject::of_words().filter(|subject| *subject != Subject::Spelling).map(game).collect_view()}
            </fieldset>
        </Show>
        <Show when=is_quiz>
            <div class="row on-one-line">
                <Select label=lists::LIST class="grow wide" options=all_lists value=move || plan.read().source.clone() on_choose=choose_list />
                <Button label=lists::NEW_LIST icon=icon::PLUS class="icon-on-phone" on_press=new_list />
                <CategoryChoice
                    list=move || own.list(&plan.read().source)
                    subject=Subject::Hangman
                    value=move || plan.read().category.clone()
                    on_choose=move |name: String| edit(&|changed| changed.category.clone_from(&name))
                />
                <Select
                    label=text::ROUNDS
                    options=rounds
                    value=move || plan.read().rounds_each.to_string()
                    on_choose=move |each: String| edit(&|changed| changed.rounds_each = each.parse().unwrap_or(1))
                />
            </div>
            <Show when=move || plan.read().subjects.contains(&Subject::Puzzle)>
                <PuzzleChoice chosen=move || plan.read().puzzles on_choose=move |puzzles| edit(&|changed| changed.puzzles = puzzles) />
            </Show>
        </Show>
        <Show when=is_vote>
            <Choice
                label=chess::LEVEL
                options=|| Vec::from(Level::ALL.map(|level| (level, chess::level(level))))
                chosen=move || plan.read().level
                on_choose=move |level| edit(&|changed| changed.level = level)
            />
        </Show>
        <h3>{text::HOW_THEY_ANSWER}</h3>
        <div class="row on-one-line">
            <Show when=move || !is_on_devices>
                <Choice label=text::WAY class="grow wide" options=ways chosen=move || plan.read().way on_choose=move |way| edit(&|changed| changed.way = way) />
            </Show>
            <CountdownChoice />
        </div>
        {flag(text::WE_KNOW_HOW, |plan| &mut plan.skips_how_to)}
        <Show when=move || !is_vote()>
            {flag(text::DOUBLE_LAST, |plan| &mut plan.doubles_last)}
            {is_on_devices.then(|| flag(devices::SPEED_COUNTS, |plan| &mut plan.rewards_speed))}
            <EaseChoice
                source=move || plan.read().source.clone()
                subjects=move || plan.read().subjects.clone()
                eases=move || plan.read().eases.clone()
                on_change=move |eases| matches.send(Command::Plan(Plan { eases, ..plan.get() }))
            />
            <Show when=move || plan.read().subjects.contains(&Subject::Phrase(Game::PigLatin))>
                <OwnStyle />
            </Show>
        </Show>
    }
}
