//! The page: a thin shell that words and draws what the core decides.

mod api;
mod browser;
mod chess;
mod hangman;
mod route;
mod shell;
mod state;
mod storage;
mod text;
mod translator;
mod ui;

fn main() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        browser::tell_boot_script("parlour-crashed");
    }));
    api::publish();
    leptos::mount::mount_to_body(shell::App);
    browser::tell_boot_script("parlour-started");
    browser::start_up::finish();
}
