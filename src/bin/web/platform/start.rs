use leptos::ev;
use leptos::prelude::*;

use super::address::owner;
use super::events::guard_double_clicks;
use super::page::tell_boot_script;

/// Draws `screen`. A window is the host's, the audience's or a guest's for as long as it is loaded.
pub fn start<View: IntoView>(screen: impl FnOnce() -> View + 'static) {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        tell_boot_script("parlour-crashed");
    }));
    let first = owner();
    leptos::mount::mount_to_body(move || {
        window_event_listener(ev::hashchange, move |_| {
            if owner() != first {
                _ = location().reload();
            }
        });
        guard_double_clicks();
        screen()
    });
}
