use leptos::prelude::*;
use parlour::room::{Command, LONGEST_NAME};

use crate::locales::{Phrase, child as text};
use crate::stores::stores;
use crate::widgets::{Button, Dialog, Field, icon};
use crate::wording::lists;

/// It asks once, and takes no room after that.
#[component]
pub fn AskName() -> impl IntoView {
    let room = stores().room;
    view! {
        <Show when=move || room.read().name.is_none()>
            <div class="row on-one-line ask-name backstage">
                <NameField label=text::WHAT_IS_YOUR_NAME command=Command::Name on_done=|| () />
                <Button label=text::SKIP class="quiet" on_press=move || room.send(Command::Name(String::new())) />
            </div>
        </Show>
    }
}

#[component]
pub fn WhoIsPlaying() -> impl IntoView {
    let (room, open) = (stores().room, RwSignal::new(false));
    let other = move |name: String| {
        let label = shown_name(&name);
        let hand_over = move || {
            room.send(Command::HandTo(name.clone()));
            open.set(false);
        };
        view! { <Button label on_press=hand_over /> }
    };
    view! {
        <Button label=text::WHO_IS_PLAYING icon=icon::PEOPLE on_press=move || open.set(true) />
        <Dialog title=text::WHO_IS_PLAYING open on_close=move || open.set(false)>
            <div class="roll">
                <For each=move || Vec::from_iter(room.read().children.keys().cloned()) key=Clone::clone children=other />
            </div>
            <div class="row on-one-line">
                <NameField label=text::SOMEONE_NEW command=Command::HandTo on_done=move || open.set(false) />
            </div>
            <div class="row on-one-line">
                <NameField label=text::CHANGE_MY_NAME command=Command::Name on_done=move || open.set(false) />
            </div>
        </Dialog>
    }
}

pub fn shown_name(name: &str) -> String {
    if name.is_empty() {
        text::NO_NAME.into()
    } else {
        name.to_owned()
    }
}

#[component]
fn NameField(
    label: Phrase,
    command: fn(String) -> Command,
    #[prop(into)] on_done: Callback<()>,
) -> impl IntoView {
    let (room, name) = (stores().room, RwSignal::new(String::new()));
    let has_name = move || !name.read().trim().is_empty();
    let send = move || {
        if has_name() {
            room.send(command(name.get()));
            on_done.run(());
        }
    };
    view! {
        <Field label class="grow" most_letters=LONGEST_NAME value=name on_input=move |typed: String| name.set(typed) on_enter=send />
        <Button label=lists::SAVE enabled=has_name on_press=send />
    }
}
