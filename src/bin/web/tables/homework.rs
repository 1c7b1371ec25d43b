//! A pupil's homework, and handing it in.

use leptos::prelude::*;
use parlour::report::homework::HandIn;
use parlour::room::{Command, LONGEST_NAME, Stage, Table, View};

use super::{HostedSession, host_view};
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Dialog, Field, Fill, QrCode, icon};
use crate::wording::{devices, homework as text, translator};

#[component]
pub fn HomeworkTable(id: u32) -> impl IntoView {
    let (room, table) = (stores().room, Table::Homework(id));
    let view = host_view(move || Some(table));
    let is_over = move || matches!(view.read().stage, Stage::End(_));
    let go_to = move |index: fn(usize) -> usize| {
        if let Some(at) = view.get().at {
            room.send(Command::GoTo(at, index(at.count)));
        }
    };
    view! {
        <div class="pane">
            <Show when=move || view.read().at.is_some() fallback=|| view! { <p class="stage empty">{text::OPEN_LINK_AGAIN}</p> }>
                <HostedSession view>
                    <Show when=is_over>
                        <HandInForm view />
                    </Show>
                    <Fill>
                        <Show when=is_over fallback=move || view! { <Button label=text::STOP_HERE on_press=move || go_to(|count| count) /> }>
                            <Button label=text::SOMEONE_ELSE icon=icon::PEOPLE on_press=move || _ = room.play_again(table) />
                        </Show>
                    </Fill>
                </HostedSession>
            </Show>
        </div>
    }
}

#[component]
fn HandInForm(view: Memo<View>) -> impl IntoView {
    let Stores {
        room,
        navigation,
        toasts,
        ..
    } = stores();
    let hand_in = Memo::new(move |_| HandIn::of(room.read().sessions.get(&view.read().at?.table)?));
    let link = Memo::new(move |_| {
        hand_in
            .get()
            .map(|hand_in| navigation.hand_in_link(&hand_in))
            .unwrap_or_default()
    });
    let signed = hand_in.get_untracked().map(|hand_in| hand_in.line.name);
    let name =
        RwSignal::new(signed.unwrap_or_else(|| untrack(|| room.read().own_name().to_owned())));
    let open = RwSignal::new(false);
    let sign = move || {
        if let Some(at) = view.get().at.filter(|_| !name.read().trim().is_empty()) {
            room.send(Command::Sign(at, name.get()));
            open.set(hand_in.read().is_some());
        }
    };
    view! {
        <Field
            label=devices::YOUR_NAME
            class="grow unlabelled"
            placeholder=devices::YOUR_NAME
            most_letters=LONGEST_NAME
            value=name
            on_input=move |typed: String| name.set(typed)
            on_enter=sign
        />
        <Button label=text::HAND_IN class="primary advance" enabled=move || !name.read().trim().is_empty() on_press=sign />
        <Dialog title=text::HAND_IN open on_close=move || open.set(false)>
            <p>{text::SEND_TO_TEACHER}</p>
            <Button label=translator::COPY_LINK icon=icon::LINK class="primary" on_press=move || toasts.copy(link.get()) />
            <QrCode text=link label=text::QR_CODE />
        </Dialog>
    }
}
