//! The choices that make up a match, at the stage or on devices.

use std::rc::Rc;

use leptos::prelude::*;
use parlour::chess::engine::Level;
use parlour::lists::shuffled;
use parlour::packs::Filling;
use parlour::room::{
    Format, MOST_ROUNDS_EACH, Party, PartyChange, Plan, ROUNDS_ON_DEVICES, SeatId,
};
use parlour::rounds::{Subject, Way};
use parlour::translate::Game;

use crate::classes::ClassChoice;
use crate::lists::{CategoryChoice, EaseChoice, own_lists};
use crate::locales::{Phrase, number};
use crate::platform::clock::random_seed;
use crate::stores::list_editor::Errand;
use crate::stores::{Stores, stores};
use crate::tables::puzzles::PuzzleChoice;
use crate::tables::teams::{CountdownChoice, TeamCount, TeamName};
use crate::tools::translator::OwnStyle;
use crate::widgets::{Button, Check, Choice, Select, icon};
use crate::wording::{chess, classes, devices, lists, party as text, shell};

#[component]
pub fn PlanForm(
    #[prop(into)] plan: Signal<Plan>,
    on_plan: Callback<Plan>,
    #[prop(into)] teams: Signal<Party>,
    on_teams: Callback<PartyChange>,
    #[prop(optional)] is_on_devices: bool,
) -> impl IntoView {
    let edit = move |change: &dyn Fn(&mut Plan)| {
        let mut changed = plan.get();
        change(&mut changed);
        on_plan.run(changed);
    };
    let format = Memo::new(move |_| plan.read().format);
    let (is_quiz, is_vote) = (
        move || format.get() == Format::Quiz,
        move || format.get() == Format::Vote,
    );
    let playing = Memo::new(move |_| teams.read().playing());
    let name = move |seat: SeatId| {
        view! {
            <div class="team" data-team=move || teams.read().seats.get(seat).map(|team| team.color)>
                <TeamName party=teams seat change=on_teams />
                <small dir="auto">{move || teams.read().seats.get(seat).map(|team| team.members.join(" · "))}</small>
            </div>
        }
    };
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
    let games = move || {
        Subject::ALL.into_iter().filter(move |subject| {
            *subject != Subject::Puzzle || format.get_untracked() == Format::Quiz
        })
    };
    let Stores {
        lists: own,
        editor,
        records,
        ..
    } = stores();
    let choose_list = move |id: String| {
        edit(&|changed| (changed.source, changed.category) = (id.clone(), String::new()));
    };
    let new_list =
        move || editor.start_new(Some(Errand(lists::SAVE_AND_USE, Rc::new(choose_list))));
    let all_lists = move || {
        [
            vec![(String::new(), text::BUILT_IN_WORDS.into())],
            lists::packs(Filling::Phrases),
            own_lists(own),
        ]
        .concat()
    };
    let rounds = move || {
        let unit = if is_on_devices {
            ROUNDS_ON_DEVICES
        } else {
            playing.read().len()
        };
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
    let choose_class = move |id: String| {
        on_teams.run(PartyChange::Deal(Vec::new()));
        edit(&|changed| changed.class.clone_from(&id));
    };
    let pupils = move || records.pupils(&plan.read().class);
    let mix = move || on_teams.run(PartyChange::Deal(shuffled(pupils(), random_seed())));
    view! {
        <Show when=move || !is_vote()>
            <h3>{text::WHO_PLAYS}</h3>
            <div class="row on-one-line">
                <ClassChoice value=move || plan.read().class.clone() on_choose=choose_class />
                <TeamCount allows_none=is_on_devices party=teams change=on_teams />
                <Show when=move || !pupils().is_empty() && !playing.read().is_empty()>
                    <Button label=classes::DEAL_TEAMS icon=icon::PEOPLE on_press=mix />
                </Show>
            </div>
            <div class="team-names">
                <For each=move || playing.get() key=|seat| *seat children=name />
            </div>
            <h3>{text::WHAT_IS_PLAYED}</h3>
            <fieldset class="row games-choice">
                <legend class="unseen">{shell::GAMES}</legend>
                {games().map(game).collect_view()}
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
            <CountdownChoice party=teams change=on_teams />
        </div>
        <details class="finer">
            <summary>{text::MORE_CHOICES}</summary>
            {flag(text::WE_KNOW_HOW, |plan| &mut plan.skips_how_to)}
            <Show when=move || !is_vote()>
                {flag(text::DOUBLE_LAST, |plan| &mut plan.doubles_last)}
                {is_on_devices.then(|| flag(devices::SPEED_COUNTS, |plan| &mut plan.rewards_speed))}
                <EaseChoice
                    subjects=move || plan.read().subjects.clone()
                    eases=move || plan.read().eases.clone()
                    on_change=move |eases| on_plan.run(Plan { eases, ..plan.get() })
                />
                <Show when=move || plan.read().subjects.contains(&Subject::Phrase(Game::PigLatin))>
                    <OwnStyle />
                </Show>
            </Show>
        </details>
    }
}
