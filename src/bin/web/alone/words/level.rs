//! A child's level: chosen once, and raised after a good set.

use leptos::prelude::*;
use parlour::learners::{Activity, LEVELS};
use parlour::packs::{Age, Pack};

use crate::locales::child as text;
use crate::stores::stores;
use crate::widgets::{Button, art};
use crate::wording::alphabets::page_alphabet;
use crate::wording::lists;

#[component]
pub fn LevelChoice(activity: Activity) -> impl IntoView {
    let learners = stores().learners;
    let card = move |(level, art): (Age, art::Art)| {
        let examples = Memo::new(move |_| {
            Pack::of_words(Some(level), page_alphabet())
                .examples()
                .join(" · ")
        });
        view! {
            <button type="button" title=examples on:click=move |_| learners.choose_level(activity, level)>
                {art.view()}
                <b>{lists::age(level)}</b>
                <span aria-hidden="true">{examples}</span>
            </button>
        }
    };
    let pictured = LEVELS.into_iter().zip([art::CHICK, art::FOX, art::OWL]);
    view! {
        <h2 class="motto">{text::CHOOSE_YOUR_WORDS}</h2>
        <div class="large-choices levels">{pictured.map(card).collect_view()}</div>
    }
}

#[component]
pub fn NextLevel(activity: Activity) -> impl IntoView {
    let learners = stores().learners;
    let next = move || learners.with(|learner| learner.next_level(activity));
    view! {
        <For each=next key=|level| *level as usize let(level)>
            <Button label=move || text::try_level(lists::age(level).get()) class="next-level" on_press=move || learners.choose_level(activity, level) />
        </For>
    }
}
