use leptos::prelude::*;

use super::{Button, Dialog, icon};
use crate::locales::Phrase;
use crate::platform::events::is_within;
use crate::wording::shell as text;

/// For a control in a menu that closes it later than its press.
#[derive(Clone, Copy)]
pub(super) struct OpenMenu(pub RwSignal<bool>);

/// What few need at once. Pressing one of its buttons closes it, unless that is in a `stays`.
#[component]
pub fn Menu(#[prop(default = text::MORE)] label: Phrase, children: ChildrenFn) -> impl IntoView {
    let (open, children) = (RwSignal::new(false), StoredValue::new(children));
    provide_context(OpenMenu(open));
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
