//! Places in the header that a pane fills, so that a screen has one menu whatever is on it.

use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    /// Beside the logo: the choice of what to do on this pane.
    Mode,
    Menu,
}

#[derive(Clone)]
struct Filling {
    slot: Slot,
    id: usize,
    draw: ViewFn,
}

/// Given by context.
#[derive(Clone, Copy)]
pub struct Slots {
    fillings: RwSignal<Vec<Filling>>,
    last_id: StoredValue<usize>,
}

impl Slots {
    pub fn new() -> Self {
        Self {
            fillings: RwSignal::default(),
            last_id: StoredValue::default(),
        }
    }

    pub fn view(self, slot: Slot) -> impl IntoView {
        let own = move || {
            Vec::from_iter(
                self.fillings
                    .get()
                    .into_iter()
                    .filter(|filling| filling.slot == slot),
            )
        };
        view! { <For each=own key=|filling| filling.id children=|filling| filling.draw.run() /> }
    }
}

/// Draws its `children` in the header for as long as it is shown. With no header, it draws nothing.
#[component]
pub fn Fill(#[prop(default = Slot::Menu)] place: Slot, children: ChildrenFn) -> impl IntoView {
    if let Some(Slots { fillings, last_id }) = use_context() {
        *last_id.write_value() += 1;
        let (id, draw) = (last_id.get_value(), ViewFn::from(move || children()));
        fillings.write().push(Filling {
            slot: place,
            id,
            draw,
        });
        on_cleanup(move || _ = fillings.try_update(|all| all.retain(|filling| filling.id != id)));
    }
}
