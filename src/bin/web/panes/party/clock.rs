//! The countdown for a turn.

use std::time::Duration;

use leptos::either::Either;
use leptos::prelude::*;
use parlour::party::{Clock, Countdown};

use crate::locales::number;
use crate::platform::clock::now;
use crate::platform::sounds::Sound;
use crate::stores::party::PartyStore;
use crate::stores::place::PlaceStore;
use crate::stores::settings::SettingsStore;
use crate::widgets::{Button, on_game_key};
use crate::wording::party as text;

const TICK: Duration = Duration::from_millis(100);
const HURRY_SECONDS: usize = 5;

/// `on_pass` is offered once the time is up.
#[component]
pub fn ClockFace(on_pass: Signal<Option<Callback<()>>>) -> impl IntoView {
    let (party, settings) = (
        expect_context::<PartyStore>(),
        expect_context::<SettingsStore>(),
    );
    let is_screen = expect_context::<PlaceStore>().is_screen;
    let time = RwSignal::new(now());
    if let Ok(ticker) = set_interval_with_handle(move || time.set(now()), TICK) {
        on_cleanup(move || ticker.clear());
    }
    let clock = move || party.read().clock.unwrap_or(Clock::of(0));
    let seconds = Memo::new(move |_| clock().left(time.get()).div_ceil(1000) as usize);
    let is_running = Memo::new(move |_| clock().is_running(time.get()));
    let is_up = Memo::new(move |_| seconds.get() == 0);
    Effect::watch(
        move || is_up.get(),
        move |is_up, _, _| (*is_up && !is_screen).then(|| settings.play(Sound::TimeIsUp)),
        false,
    );
    // A clicker's "blank the screen" button sends a full stop.
    on_game_key(move |key, _| (key == ".").then(|| party.toggle_clock()).is_some());
    let class = move || match (clock().countdown, seconds.get()) {
        (Countdown::PausedWith(_), _) => "clock paused",
        (Countdown::RunningUntil(_), ..=HURRY_SECONDS) => "clock hurry",
        _ => "clock",
    };
    let face = move || match seconds.get() {
        0 => Either::Left(view! { <small role="alert">{text::TIME_IS_UP}</small> }),
        seconds => Either::Right(view! { <b role="timer">{number(seconds)}</b> }),
    };
    let label = move || {
        if is_running.get() {
            text::PAUSE_CLOCK
        } else {
            text::START_CLOCK
        }
        .get()
    };
    if is_screen {
        return Either::Left(view! { <div class=class>{face}</div> });
    }
    Either::Right(view! {
        <Show when=move || is_up.get() && on_pass.get().is_some()>
            <Button
                label=text::PASS_TURN
                class="primary"
                on_press=move || on_pass.get().into_iter().for_each(|it| it.run(()))
            />
        </Show>
        <button type="button" class=class title=label on:click=move |_| party.toggle_clock()>
            <span class="unseen">{label}</span>
            {face}
        </button>
    })
}
