//! The page: a thin shell that words and draws what the core decides.

mod api;
mod child;
mod classes;
mod lists;
mod locales;
mod platform;
mod room;
mod rounds;
mod screens;
mod stores;
mod tables;
mod tools;
mod widgets;
mod wording;

fn main() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        platform::page::tell_boot_script("parlour-crashed");
    }));
    api::publish();
    leptos::mount::mount_to_body(screens::App);
}
