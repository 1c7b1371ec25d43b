//! A session on the stage, of whatever game: its scores, its round, and its end. It is drawn from a
//! view, and acts by commands.

mod buttons;
mod clock;
mod ending;
mod finale;
mod scoreboard;

use leptos::prelude::*;
use parlour::chess::interaction::Interaction;
use parlour::room::{Action, Command, Cue, Stage, Table, View};
use parlour::rounds::Play;
use parlour::work::Picture;

use crate::rounds::{Handling, Hands, RoundStage, Stand};
use crate::wording::party as text;

pub use scoreboard::Scoreboard;

/// What the host has of a session, besides its view.
#[derive(Clone, Copy)]
pub struct Controls {
    pub send: Callback<Command>,
    pub interact: Callback<Interaction>,
    pub cue: Callback<Cue>,
    pub play_again: Callback<()>,
    /// What stands between the scores and the stage.
    pub notes: StoredValue<ViewFn>,
    /// The table's own, which follow the session's.
    pub buttons: StoredValue<ViewFn>,
}

impl Controls {
    fn send(self, command: Option<Command>) {
        if let Some(command) = command {
            self.send.run(command);
        }
    }
}

#[component]
pub fn SessionStage(
    view: Memo<View>,
    #[prop(into)] handling: Signal<Handling>,
    #[prop(into)] picture: Signal<Picture>,
    /// The audience has none.
    controls: Option<Controls>,
) -> impl IntoView {
    let stand = Stand {
        at: Memo::new(move |_| view.read().at),
        caption: Memo::new(move |_| text::caption(&view.read())),
        player: Memo::new(move |_| text::player(&view.read())),
        picture,
        handling,
        hands: controls.map(|controls| hands(view, controls)),
    };
    let shown = Memo::new(move |_| view.read().round().map(|round| round.shown.clone()));
    let ended = Memo::new(move |_| {
        let view = view.read();
        matches!(view.stage, Stage::End(_)).then_some(view.at?.table)
    });
    if let Some(controls) = controls {
        buttons::listen_to_keys(view, controls);
    }
    view! {
        <Show when=move || ended.get() != Some(Table::Match)>
            <Scoreboard view controls />
        </Show>
        {controls.map(|controls| controls.notes.read_value().run())}
        <RoundStage shown stand />
        <Show when=move || ended.get().is_some()>
            <Show when=move || ended.get() == Some(Table::Match) fallback=move || view! { <ending::Ending view /> }>
                <finale::Finale view />
            </Show>
            {controls.map(|controls| view! { <buttons::AtTheEnd view controls /> })}
        </Show>
    }
}

fn hands(view: Memo<View>, controls: Controls) -> Hands {
    let send = move |command: &dyn Fn(&View) -> Option<Command>| controls.send(view.with(command));
    Hands {
        play: Callback::new(move |play: Play| send(&|view| view.act(Action::Play(play.clone())))),
        interact: controls.interact,
        go_on: Callback::new(move |()| send(&buttons::onward)),
        before: StoredValue::new(ViewFn::from(
            move || view! { <buttons::OnwardButton view controls /> },
        )),
        after: StoredValue::new(ViewFn::from(
            move || view! { <buttons::InARound view controls /> },
        )),
    }
}
