//! The page: a thin shell that words and draws what the core decides.

mod api;
mod frame;
mod locales;
mod panes;
mod platform;
mod stores;
mod widgets;
mod wording;

fn main() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        platform::page::tell_boot_script("parlour-crashed");
    }));
    api::publish();
    leptos::mount::mount_to_body(frame::App);
    platform::page::tell_boot_script("parlour-started");
}
