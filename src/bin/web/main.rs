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
    api::publish();
    platform::start(screens::App);
}
