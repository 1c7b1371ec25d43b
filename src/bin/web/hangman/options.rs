use leptos::prelude::*;
use parlour::hangman::MISS_LIMITS;
use parlour::hangman::table::Picture;

use super::Room;
use crate::text::{Inserted, hangman as text};
use crate::ui::{Button, Dialog, Segmented, Select, icon};

const PICTURES: [Picture; 2] = [Picture::Snowman, Picture::Gallows];

#[component]
pub fn Options(room: Room) -> AnyView {
    let (table, open) = (room.table, RwSignal::new(false));
    let limits = || {
        MISS_LIMITS
            .map(|it| (it.to_string(), it.inserted()))
            .collect::<Vec<_>>()
    };
    let set_limit = move |limit: String| {
        limit
            .parse()
            .into_iter()
            .for_each(|it| table.write().set_miss_limit(it))
    };
    view! {
        <Button
            label=text::OPTIONS
            icon=icon::MORE
            class="icon-only quiet backstage"
            on_press=move || open.set(true)
        />
        <Dialog title=text::OPTIONS open>
            <Segmented
                label=text::PICTURE
                options=&[text::SNOWMAN, text::GALLOWS]
                chosen=move || usize::from(table.read().picture == PICTURES[1])
                on_choose=move |index: usize| table.write().picture = PICTURES[index]
            />
            <Select
                label=text::MISS_LIMIT
                options=limits
                value=move || table.read().miss_limit.to_string()
                on_choose=set_limit
            />
        </Dialog>
    }
    .into_any()
}
