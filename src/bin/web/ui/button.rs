use leptos::html::Input;
use leptos::prelude::*;
use web_sys::File;

use super::icon::{self, Icon};
use crate::text::Phrase;

/// `class` may hold `primary`, `icon-only`, `icon-on-phone` and `backstage`.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
) -> AnyView {
    // `disabled` would drop the keyboard's focus when a button runs out of things to do.
    let is_enabled = move || enabled.is_none_or(|it| it.get());
    view! {
        <button
            type="button"
            class=format!("button {class}")
            title=move || class.contains("icon-").then(|| label.get())
            aria-disabled=move || (!is_enabled()).then_some("true")
            aria-pressed=move || pressed.map(|it| it.get().to_string())
            on:click=move |_| {
                if is_enabled() {
                    on_press.run(());
                }
            }
        >
            {icon.map(Icon::view)}
            <span>{label}</span>
        </button>
    }
    .into_any()
}

#[component]
pub fn FileButton(
    label: Phrase,
    #[prop(into)] on_file: Callback<(File,)>,
    #[prop(optional)] class: &'static str,
) -> AnyView {
    let input: NodeRef<Input> = NodeRef::new();
    let take = move |_| {
        let Some(input) = input.get() else { return };
        let file = input.files().and_then(|files| files.get(0));
        // So that choosing the same file again is a change too.
        input.set_value("");
        if let Some(file) = file {
            on_file.run((file,));
        }
    };
    let choose = move || input.get().iter().for_each(|input| input.click());
    view! {
        <Button label icon=icon::OPEN class on_press=choose />
        <input type="file" hidden node_ref=input on:change=take />
    }
    .into_any()
}

/// A few choices side by side, of which one is on.
#[component]
pub fn Segmented(
    label: Phrase,
    options: &'static [Phrase],
    #[prop(into)] chosen: Signal<usize>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> AnyView {
    let option = move |(index, &label): (usize, &Phrase)| {
        let pressed = move || chosen.get() == index;
        view! { <Button label pressed on_press=move || on_choose.run((index,)) /> }
    };
    view! {
        <div class="segmented" role="group" aria-label=label>
            {options.iter().enumerate().map(option).collect_view()}
        </div>
    }
    .into_any()
}
