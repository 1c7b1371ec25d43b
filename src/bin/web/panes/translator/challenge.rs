//! A coded phrase fills the stage, and one key reveals it and then moves on.

use leptos::prelude::*;
use parlour::party::TeamId;
use parlour::translate::challenge::{Challenge, phrases};

use super::card::ChallengeCard;
use super::phrases::PhraseChoice;
use crate::panes::lists::GuestOffer;
use crate::panes::party::{Award, Ending, HostOnly, Peek, Scoreboard};
use crate::stores::lists::ListStore;
use crate::stores::party::PartyStore;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, Clicker, icon, on_clicker};
use crate::wording::{shell, translator as text};

#[component]
pub fn ChallengeStage() -> impl IntoView {
    let (store, lists) = (
        expect_context::<TranslatorStore>(),
        expect_context::<ListStore>(),
    );
    let party: PartyStore = expect_context();
    let challenge = Memo::new(move |_| store.read().challenge.clone().unwrap_or_default());
    let source = Memo::new(move |_| {
        (
            store.read().list.clone(),
            store.read().draft.game,
            challenge.read().seed,
        )
    });
    let all = Memo::new(move |_| {
        source.with(|(id, game, seed)| phrases(lists.read().get(id), *game, *seed))
    });
    let in_play = Memo::new(move |_| challenge.read().in_play(all.get().playable));
    let card = Memo::new(move |_| {
        challenge
            .read()
            .card(&in_play.read(), source.read().1, store.read().style)
    });
    let index = move || challenge.read().index();
    let step =
        move |step: fn(&mut Challenge, &[String])| store.step_challenge(&in_play.get(), step);
    on_clicker(move |press| {
        step(if press == Clicker::Next {
            Challenge::advance
        } else {
            Challenge::go_back
        })
    });
    let give = Callback::new(move |team: TeamId| store.award(team));
    let award = move || {
        card.read().as_ref().map(|_| Award {
            reason: challenge.read().reason(index()),
            give,
        })
    };
    let label = move || {
        String::from(if challenge.read().is_revealed() {
            text::NEXT_PHRASE
        } else {
            text::REVEAL
        })
    };
    let phrase = move |ahead: usize| in_play.read().get(index() + ahead).cloned();
    let ending = move || {
        let recap = Memo::new(move |_| challenge.read().recap(&in_play.read(), &party.read()));
        view! {
            <Ending
                recap
                on_missed=move || store.play_again(recap.get().missed)
                on_again=move || store.play_again(Vec::new())
                on_back=move || step(Challenge::go_back)
            >
                <PhraseChoice phrases=all />
            </Ending>
        }
    };
    view! {
        <Scoreboard award is_timed=true />
        <HostOnly>
            <GuestOffer id=move || store.read().list.clone() />
            <Peek answer=move || phrase(0).unwrap_or_default() next=move || phrase(1) />
        </HostOnly>
        <Show when=move || card.read().is_some() fallback=ending>
            <ChallengeCard
                card=move || card.get().unwrap_or_default()
                caption=move || shell::place_of(index() + 1, in_play.read().len())
                on_advance=move || step(Challenge::advance)
            />
            <HostOnly>
                <div class="row actions">
                    <Button label class="primary advance" on_press=move || step(Challenge::advance) />
                    <Button
                        label=shell::UNDO
                        icon=icon::UNDO
                        class="icon-only"
                        enabled=move || { challenge.read().presses > 0 }
                        on_press=move || step(Challenge::go_back)
                    />
                    <Show when=move || challenge.read().is_revealed() && party.read().playing().is_empty()>
                        <Button
                            label=text::WE_MISSED_IT
                            pressed=move || challenge.read().missed.contains(&index())
                            on_press=move || step(|it, _| it.toggle_missed())
                        />
                    </Show>
                    <PhraseChoice phrases=all />
                </div>
            </HostOnly>
        </Show>
    }
}
