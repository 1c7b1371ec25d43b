//! Sends the audience's screen whatever is on the host's stage.

use leptos::prelude::*;
use parlour::room::Viewer;
use parlour::translate::translator::Activity;
use parlour::work::Pane;

use crate::screens::look::Look;
use crate::screens::projection::{Projection, Tool};
use crate::stores::hosting::Reach;
use crate::stores::{Stores, stores};
use crate::tools::translator::{LessonPlace, Translation};

#[component]
pub fn Projector(look: Memo<Look>) -> impl IntoView {
    let Stores {
        room,
        chess,
        translator,
        navigation,
        screen,
        hosting,
        ..
    } = stores();
    let translation = Translation::new();
    let tool = move || match (
        navigation.table(),
        look.read().pane,
        translator.read().activity,
    ) {
        (table, pane, _) if table.is_some() || pane.is_backstage() => None,
        (_, Pane::Chess, _) => Some(Tool::Board(chess.board())),
        (.., Activity::Learn) => Some(Tool::Lesson(LessonPlace::of(&translator.read()))),
        _ => Some(Tool::Translation(translation.shown.get())),
    };
    let projection = Memo::new(move |_| {
        let view = room.read().view(navigation.table(), Viewer::Audience);
        Projection {
            look: look.get(),
            handling: room.handling(view.at),
            view,
            has_lost_devices: hosting.trouble() == Some(Reach::CutOff),
            tool: tool(),
        }
    });
    Effect::new(move || screen.show(projection.get()));
}
