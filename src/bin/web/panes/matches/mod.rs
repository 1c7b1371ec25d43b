//! A match on the stage: its round of any game, and then its finale.

mod finale;
mod setup;

use leptos::prelude::*;
use parlour::chess::exercise::attempt::Attempt;
use parlour::hangman::{Game, Input};
use parlour::matches::{Kind, Match, Round};
use parlour::party::TeamId;

use crate::panes::chess::PuzzleRound;
use crate::panes::hangman::HangmanRound;
use crate::panes::party::{Award, HostOnly, Peek, Scoreboard};
use crate::panes::translator::ChallengeCard;
use crate::stores::matches::MatchStore;
use crate::stores::party::PartyStore;
use crate::stores::translator::TranslatorStore;
use crate::widgets::{Button, Clicker, icon, on_clicker};
use crate::wording::{party as text, shell};

pub use setup::MatchDialog;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    NoMatch,
    Round,
    Finale,
}

#[component]
pub fn MatchPane(#[prop(into)] on_start: Callback<()>) -> impl IntoView {
    let store: MatchStore = expect_context();
    let stage = Memo::new(move |_| match store.read().as_ref().map(Match::round) {
        None => Stage::NoMatch,
        Some(Some(_)) => Stage::Round,
        Some(None) => Stage::Finale,
    });
    on_clicker(move |press| match press {
        Clicker::Next => store.advance(),
        Clicker::Back => store.go_back(),
    });
    view! {
        <div class="match">
            <Show when=move || stage.get() == Stage::Round>
                <MatchRound />
            </Show>
            <Show when=move || stage.get() == Stage::Finale>
                <finale::Finale on_new_plan=on_start />
            </Show>
            <Show when=move || stage.get() == Stage::NoMatch>
                <div class="stage ending">
                    <h2>{text::NO_MATCH}</h2>
                    <HostOnly>
                        <Button label=text::START class="primary" on_press=on_start />
                    </HostOnly>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn MatchRound() -> impl IntoView {
    let (store, party) = (
        expect_context::<MatchStore>(),
        expect_context::<PartyStore>(),
    );
    let translator: TranslatorStore = expect_context();
    let round_at = move |ahead: usize| {
        store
            .read()
            .as_ref()
            .and_then(|it| it.rounds.get(it.index + ahead).cloned())
    };
    let round = Memo::new(move |_| round_at(0));
    let hangman = Memo::new(move |_| match round.get()? {
        Round::Hangman(it) => Some(it.game),
        _ => None,
    });
    let phrase = Memo::new(move |_| match round.get()? {
        Round::Challenge(it) => Some(it),
        _ => None,
    });
    let is_puzzle = Memo::new(move |_| matches!(*round.read(), Some(Round::Puzzle(_))));
    let attempt = Memo::new(move |last: Option<&Attempt>| match round.get() {
        Some(Round::Puzzle(it)) => it.attempt,
        _ => last.cloned().unwrap_or_default(),
    });
    let place = move || {
        store
            .read()
            .as_ref()
            .map_or((0, 0), |it| (it.index + 1, it.rounds.len()))
    };
    let caption = move || {
        let kind = round.get().map_or(Kind::Hangman, |it| it.kind());
        format!(
            "{} · {}",
            text::round_of(place().0, place().1),
            text::kind(kind).get()
        )
    };
    let turn = Memo::new(move |_| round.get()?.turn(&party.read()));
    let give = Callback::new(move |team: TeamId| store.award(team));
    let pass = Callback::new(move |()| store.pass_turn());
    let next = move || {
        let label = move || match (round.get().is_some_and(|it| it.is_over()), round_at(1)) {
            (false, _) => String::from(text::SHOW_THE_ANSWER),
            (true, Some(_)) => String::from(text::NEXT_ROUND),
            (true, None) => String::from(text::SEE_THE_WINNER),
        };
        view! { <Button label class="primary advance" on_press=move || store.advance() /> }
    };
    let undo = move || view! { <Button label=shell::UNDO icon=icon::UNDO class="icon-only" on_press=move || store.go_back() /> };
    let end = move || view! { <Button label=text::END_MATCH icon=icon::CLOSE class="at-end quiet icon-only" on_press=move || store.end() /> };
    // The stage may read its game once more as it makes way for a phrase.
    let game = move |first: Game| {
        Memo::new(move |last: Option<&Game>| {
            hangman
                .get()
                .unwrap_or_else(|| last.unwrap_or(&first).clone())
        })
    };
    let is_hangman = Memo::new(move |_| hangman.read().is_some());
    view! {
        <Scoreboard
            turn
            award=move || round.get()?.reason().map(|reason| Award { reason, give })
            on_pass=move || turn.get().filter(|_| is_hangman.get()).map(|_| pass)
            is_timed=true
        />
        <HostOnly>
            <Peek
                answer=move || round.get().map(|it| it.answer()).unwrap_or_default()
                next=move || round_at(1).map(|it| it.answer())
            />
        </HostOnly>
        <Show when=move || {
            is_hangman.get()
        }>
            {hangman
                .get_untracked()
                .map(|first| {
                    view! {
                        <HangmanRound
                            game=game(first)
                            caption
                            can_undo=true
                            on_input=Callback::new(move |input: Input| store.play(&input))
                            on_undo=move || store.go_back()
                            first=next
                        >
                            {end()}
                        </HangmanRound>
                    }
                })}
        </Show>
        <Show when=move || phrase.read().is_some()>
            <ChallengeCard
                card=move || phrase.get().map(|it| it.card(translator.read().style)).unwrap_or_default()
                caption
                on_advance=move || store.advance()
            />
            <HostOnly>
                <div class="row actions">{next()} {undo()} {end()}</div>
            </HostOnly>
        </Show>
        <Show when=move || is_puzzle.get()>
            <PuzzleRound attempt caption>
                {next()}
                {undo()}
                {end()}
            </PuzzleRound>
        </Show>
    }
}
