use leptos::prelude::*;

use super::{Button, Dialog, icon};
use crate::locales::Phrase;
use crate::platform::events::is_within;
use crate::wording::shell as text;

/// What few need at once. Pressing one of its buttons closes it, unless that is in a `stays`.
#[component]
pub fn Menu(#[prop(default = text::MORE)] label: Phrase, children: ChildrenFn) -> impl IntoView {
    let (open, children) = (RwSignal::new(false), StoredValue::new(children));
    let close_after = move |event: leptos::ev::MouseEvent| {
        if is_within(&event, ".button:not([aria-disabled])") && !is_within(&event, ".stays") {
            open.try_set(false);
        }
    };
    view! {
        <Button label icon=icon::MORE class="icon-only quiet" on_press=move || open.set(true) />
        <Dialog title=label class="narrow" open on_close=move || open.set(false)>
            <div class="menu-items" on:click=close_after>
                {children.read_value()()}
            </div>
        </Dialog>
    }
}
