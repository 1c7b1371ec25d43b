use leptos::prelude::*;
use parlour::hangman::MISS_LIMITS;
use parlour::hangman::play::Picture;

use crate::locales::number;
use crate::stores::hangman::HangmanStore;
use crate::widgets::{Button, Dialog, Segmented, Select, icon};
use crate::wording::hangman as text;

#[component]
pub fn Options() -> impl IntoView {
    let (store, open) = (expect_context::<HangmanStore>(), RwSignal::new(false));
    let limits = || Vec::from_iter(MISS_LIMITS.map(|it| (it.to_string(), number(it))));
    let set_limit = move |limit: String| {
        if let Ok(limit) = limit.parse() {
            store.adjust(|it| it.set_miss_limit(limit));
        }
    };
    view! {
        <Button label=text::OPTIONS icon=icon::MORE class="icon-only quiet backstage" on_press=move || open.set(true) />
        <Dialog title=text::OPTIONS open on_close=move || open.set(false)>
            <Segmented
                label=text::PICTURE
                options=&[(Picture::Snowman, text::SNOWMAN), (Picture::Gallows, text::GALLOWS)]
                chosen=move || store.read().picture
                on_choose=move |picture: Picture| store.adjust(|it| it.picture = picture)
            />
            <Select
                label=text::MISS_LIMIT
                options=limits
                value=move || store.read().miss_limit.to_string()
                on_choose=set_limit
            />
            <p class="note" role="status">
                {move || store.read().is_limit_waiting().then(|| text::LIMIT_WAITS.get())}
            </p>
        </Dialog>
    }
}
