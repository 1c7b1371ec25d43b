//! A window is the host's or the audience's for as long as it is loaded.

pub mod projection;

mod audience;
mod host;
mod look;

use leptos::either::Either;
use leptos::ev;
use leptos::prelude::*;

use crate::platform::address::is_audience_screen;
use crate::platform::events::guard_double_clicks;

#[component]
pub fn App() -> impl IntoView {
    let is_audience = is_audience_screen();
    window_event_listener(ev::hashchange, move |_| {
        if is_audience != is_audience_screen() {
            _ = location().reload();
        }
    });
    guard_double_clicks();
    match is_audience {
        true => Either::Left(view! { <audience::AudienceScreen /> }),
        false => Either::Right(view! { <host::HostScreen /> }),
    }
}
