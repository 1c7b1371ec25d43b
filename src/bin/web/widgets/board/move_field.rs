use leptos::prelude::*;
use parlour::chess::interaction::Gesture;

use crate::widgets::Field;
use crate::wording::chess as text;

#[component]
pub fn MoveField(on_gesture: Callback<Gesture>) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let submit = move || {
        let text = std::mem::take(&mut *typed.write());
        if !text.trim().is_empty() {
            on_gesture.run(Gesture::Type(text));
        }
    };
    view! {
        <Field
            label=text::TYPE_A_MOVE
            class="unlabelled grow"
            placeholder=text::MOVE_EXAMPLE
            value=typed
            on_input=move |text: String| typed.set(text)
            on_enter=submit
        />
    }
}
