//! A language game's lesson, which leads on to practice.

use leptos::prelude::*;
use parlour::room::Stage;
use parlour::translate::translator::Activity;

use super::{HostedSession, host_view};
use crate::stores::{Stores, stores};
use crate::widgets::Button;
use crate::wording::lesson as text;

#[component]
pub fn LessonTable() -> impl IntoView {
    let Stores {
        navigation,
        translator,
        ..
    } = stores();
    let view = host_view(move || navigation.table());
    let practise = move || translator.change(|translator| translator.activity = Activity::Practise);
    view! {
        <HostedSession view>
            <Show when=move || matches!(view.read().stage, Stage::End(_))>
                <Button label=text::NOW_YOU_TRY class="primary" on_press=practise />
            </Show>
        </HostedSession>
    }
}
