use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlDialogElement};

use super::icon::{self, Icon};
use crate::locales::Phrase;

/// `class` may hold `primary`, `icon-only`, `icon-on-phone` and `backstage`.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<Icon>,
    #[prop(optional)] class: &'static str,
    #[prop(optional, into)] enabled: Option<Signal<bool>>,
    #[prop(optional, into)] pressed: Option<Signal<bool>>,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    // `disabled` would drop the keyboard's focus when a button runs out of things to do.
    let is_enabled = move || enabled.is_none_or(|it| it.get());
    view! {
        <button
            autofocus=autofocus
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
}

#[component]
pub fn FileButton(
    label: Phrase,
    #[prop(into)] on_file: Callback<(File,)>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    let input: NodeRef<html::Input> = NodeRef::new();
    let take = move |_| {
        let Some(input) = input.get() else { return };
        let file = input.files().and_then(|files| files.get(0));
        // Clearing the input makes choosing the same file again a change too.
        input.set_value("");
        if let Some(file) = file {
            // A menu stayed open only so that this input would last.
            if let Ok(Some(menu)) = input.closest("dialog.narrow") {
                menu.unchecked_into::<HtmlDialogElement>().close();
            }
            on_file.run((file,));
        }
    };
    let choose = move || input.get().iter().for_each(|input| input.click());
    view! {
        <Button label icon=icon::OPEN class on_press=choose />
        <input type="file" hidden node_ref=input on:change=take />
    }
}

/// A few choices side by side, of which one is on.
#[component]
pub fn Segmented<T: Copy + PartialEq + Send + Sync + 'static>(
    label: Phrase,
    #[prop(into)] options: Vec<(T, Phrase)>,
    #[prop(into)] chosen: Signal<T>,
    #[prop(into)] on_choose: Callback<(T,)>,
) -> impl IntoView {
    let option = move |(value, label): (T, Phrase)| {
        let pressed = move || chosen.get() == value;
        view! { <Button label pressed on_press=move || on_choose.run((value,)) /> }
    };
    view! {
        <div class="segmented" role="group" aria-label=label>
            {options.into_iter().map(option).collect_view()}
        </div>
    }
}
