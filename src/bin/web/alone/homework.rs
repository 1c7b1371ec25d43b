//! A pupil's homework, and handing it in.

use leptos::prelude::*;
use parlour::classes::homework::HandIn;
use parlour::learners::{Activity, Command, Learners, SoloGame};
use parlour::session;
use parlour::text::names::LONGEST_NAME;
use parlour::work::Pane;

use super::own_view;
use super::stage::OwnGame;
use crate::child::{NameField, NameRoll};
use crate::locales::child;
use crate::platform::address;
use crate::stores::{Stores, stores};
use crate::widgets::{Button, Confirm, Dialog, Field, Fill, QrCode, icon};
use crate::wording::{devices, homework as text, matches, translator};

#[component]
pub fn HomeworkPane(id: u32) -> impl IntoView {
    let links = stores().links;
    view! {
        <Show when=move || links.offered_title(id).is_some() fallback=move || view! { <KeptHomework id /> }>
            <AskWhoIsPlaying id />
        </Show>
    }
}

/// A tablet may be shared, so nobody lands in the homework of whoever had it last.
#[component]
fn AskWhoIsPlaying(id: u32) -> impl IntoView {
    let Stores {
        learners, links, ..
    } = stores();
    let names = Memo::new(move |_| learners.everybody().names());
    let start = move |name: String| links.start_homework_as(&name);
    let label = if names.read_untracked().is_empty() {
        devices::YOUR_NAME
    } else {
        child::SOMEONE_NEW
    };
    view! {
        <WhoPlays title=untrack(|| links.offered_title(id)).unwrap_or_default()>
            <NameRoll names on_name=start />
            <div class="row">
                <NameField label action=matches::START is_taken=Learners::is_name_in_use on_name=start />
            </div>
        </WhoPlays>
    }
}

/// Tabs share who is playing, so another may hand the device on while this homework is open.
#[component]
fn KeptHomework(id: u32) -> impl IntoView {
    let learners = stores().learners;
    let owner = untrack(|| learners.everybody().current_id());
    let name = move || {
        let everybody = learners.everybody();
        let name = everybody.all().get(&owner)?.name();
        (everybody.current_id() != owner && !name.is_empty()).then(|| name.to_owned())
    };
    view! {
        <Show when=move || name().is_some() fallback=move || view! { <OwnHomework id /> }>
            <WhoPlays>
                <NameRoll names=move || Vec::from_iter(name()) on_name=move |name: String| learners.hand_to(&name) />
            </WhoPlays>
        </Show>
    }
}

#[component]
fn WhoPlays(#[prop(optional)] title: String, children: Children) -> impl IntoView {
    view! {
        <div class="pane">
            <div class="stage ending">
                <section class="who-plays" aria-label=child::WHO_IS_PLAYING>
                    <p dir="auto">{title}</p>
                    <h2>{child::WHO_IS_PLAYING}</h2>
                    {children()}
                </section>
            </div>
        </div>
    }
}

#[component]
fn OwnHomework(id: u32) -> impl IntoView {
    let Stores {
        learners,
        links,
        navigation,
        ..
    } = stores();
    let activity = Activity::Homework(id);
    let view = own_view(activity);
    let is_over = move || view.read().session.recap().is_some();
    let has_missed = move || {
        view.read()
            .session
            .recap()
            .is_some_and(|recap| !recap.missed.is_empty())
    };
    let go_over = move || {
        learners.send(Command::GoOver(id));
        navigation.go_to(Pane::Alone(Activity::GoingOver(id)));
    };
    let is_stopping = RwSignal::new(false);
    let stop = move || {
        if let Some(at) = view.with(|view| view.session.at) {
            learners.play(activity, session::Command::GoTo(at, at.count));
        }
    };
    view! {
        <div class="pane">
            <Show when=move || view.read().session.at.is_some() fallback=|| view! { <p class="stage empty">{text::OPEN_LINK_AGAIN}</p> }>
                <OwnGame activity view>
                    <Show when=is_over>
                        <HandInForm id />
                    </Show>
                    <Show when=has_missed>
                        <Button label=text::GO_OVER icon=icon::AGAIN on_press=go_over />
                    </Show>
                    <Fill>
                        <Show when=is_over fallback=move || view! { <Button label=text::STOP_HERE on_press=move || is_stopping.set(true) /> }>
                            <Button label=text::SOMEONE_ELSE icon=icon::PEOPLE on_press=move || links.pass_on_homework(id) />
                        </Show>
                    </Fill>
                </OwnGame>
            </Show>
            <Confirm title=text::STOP_HERE message=text::STOPPING_COUNTS action=text::STOP open=is_stopping on_confirm=stop />
        </div>
    }
}

#[component]
pub fn GoingOverPane(id: u32) -> impl IntoView {
    let navigation = stores().navigation;
    let activity = Activity::GoingOver(id);
    let view = own_view(activity);
    let go_back = move || navigation.go_to(Pane::Alone(Activity::Homework(id)));
    view! {
        <div class="pane">
            <Show when=move || view.read().session.at.is_some() fallback=|| view! { <p class="stage empty">{text::OPEN_LINK_AGAIN}</p> }>
                <OwnGame activity view>
                    <Button label=text::BACK_TO_HOMEWORK icon=icon::INBOX class="quiet icon-on-phone" on_press=go_back />
                </OwnGame>
            </Show>
        </div>
    }
}

#[component]
fn HandInForm(id: u32) -> impl IntoView {
    let Stores {
        learners,
        links,
        toasts,
        ..
    } = stores();
    let hand_in = Memo::new(move |_| {
        let line = learners.with_game(Activity::Homework(id), SoloGame::signed_result)??;
        Some(HandIn {
            assignment: id,
            line,
        })
    });
    let link = Memo::new(move |_| {
        hand_in
            .get()
            .map(|it| links.hand_in(&it))
            .unwrap_or_default()
    });
    // Only homework that was begun in version 3 can be a learner's who has given no name.
    let is_nameless = move || learners.name().is_empty();
    let signed = hand_in.get_untracked().map(|hand_in| hand_in.line.name);
    let typed = RwSignal::new(signed.unwrap_or_default());
    let name = move || {
        if is_nameless() {
            typed.get()
        } else {
            learners.name()
        }
    };
    let has_name = move || !name().trim().is_empty();
    let open = RwSignal::new(false);
    let sign = move || {
        if has_name() {
            learners.send(Command::Sign(id, name()));
            open.set(hand_in.read().is_some());
        }
    };
    let message = move || format!("{}\n{}", text::hand_in_of(&name()), link.get());
    let as_text = move || {
        view! {
            <p>{text::SEND_THE_TEXT}</p>
            <Button label=text::COPY_HAND_IN icon=icon::COPY class="primary" on_press=move || toasts.copy(message()) />
            <code class="hand-in" dir="ltr">{link}</code>
        }
    };
    view! {
        <Show when=is_nameless fallback=move || view! { <b class="grow"><bdi>{name}</bdi></b> }>
            <Field
                label=devices::YOUR_NAME
                class="grow unlabelled"
                placeholder=devices::YOUR_NAME
                most_letters=LONGEST_NAME
                value=typed
                on_input=move |text: String| typed.set(text)
                on_enter=sign
            />
        </Show>
        <Button label=text::HAND_IN class="primary advance" enabled=has_name on_press=sign />
        <Dialog title=text::HAND_IN open on_close=move || open.set(false)>
            <Show when=|| address::for_hand_ins().is_some() fallback=as_text>
                <p>{text::SEND_TO_TEACHER}</p>
                <Button label=translator::COPY_LINK icon=icon::LINK class="primary" on_press=move || toasts.copy(link.get()) />
                <QrCode text=link label=text::QR_CODE />
            </Show>
        </Dialog>
    }
}
