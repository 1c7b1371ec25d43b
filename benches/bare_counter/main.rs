//! The least that a Leptos app can be, for `scripts/bench` to compare start-up with.

use leptos::prelude::*;

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(|| {
        let count = RwSignal::new(0_u32);
        view! { <button on:click=move |_| *count.write() += 1>{count}</button> }
    });
}
