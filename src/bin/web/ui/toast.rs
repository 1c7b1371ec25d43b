//! One short message at the foot of the screen, with a way to undo what it reports.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use leptos::prelude::*;

use super::{Button, icon};
use crate::text::shell as text;

struct Message {
    text: String,
    undo: Option<Box<dyn Fn() + Send + Sync>>,
}

static SHOWN: LazyLock<ArcRwSignal<Option<Arc<Message>>>> = LazyLock::new(ArcRwSignal::default);

pub fn say(text: impl Into<String>) {
    let text = text.into();
    let reading_time = Duration::from_millis(2000 + 70 * text.chars().count() as u64);
    show(Message { text, undo: None }, reading_time);
}

pub fn offer_undo(text: impl Into<String>, undo: impl Fn() + Send + Sync + 'static) {
    let message = Message {
        text: text.into(),
        undo: Some(Box::new(undo)),
    };
    show(message, Duration::from_secs(20));
}

fn show(message: Message, time: Duration) {
    let message = Arc::new(message);
    SHOWN.set(Some(Arc::clone(&message)));
    set_timeout(
        move || drop(SHOWN.write().take_if(|it| Arc::ptr_eq(it, &message))),
        time,
    );
}

#[component]
pub fn Toast() -> AnyView {
    let content = |message: Arc<Message>| {
        let (words, can_undo) = (message.text.clone(), message.undo.is_some());
        let undo = move || {
            SHOWN.set(None);
            message.undo.iter().for_each(|undo| undo());
        };
        view! {
            <span>{words}</span>
            {can_undo.then(|| view! { <Button label=text::UNDO icon=icon::UNDO on_press=undo /> })}
            <Button
                label=text::DISMISS
                icon=icon::CLOSE
                class="icon-only"
                on_press=|| SHOWN.set(None)
            />
        }
    };
    view! {
        <div class="toast" role="status">
            {move || SHOWN.get().map(content)}
        </div>
    }
    .into_any()
}
