//! Starting and ending a game, and taking it away.

use leptos::prelude::*;
use parlour::chess::ending::Ending;

use super::club::Club;
use crate::browser::{clipboard, files};
use crate::text::{Phrase, chess as text, shell};
use crate::ui::{Button, Check, Dialog, icon};

#[component]
pub fn Options(club: Club) -> AnyView {
    let open = RwSignal::new(false);
    let new_game = move || {
        open.set(false);
        club.new_game();
    };
    let declare = move |label: Phrase, ending: Ending| {
        let enabled = move || club.chess.with(|it| !it.is_free && it.study.can_declare());
        let on_press = move || {
            open.set(false);
            club.change(|chess| chess.study.declare(ending));
        };
        view! { <Button label enabled on_press /> }
    };
    let export =
        move |copy: Phrase, download: Phrase, file: &'static str, content: fn(Club) -> String| {
            view! {
                <div class="row">
                    <Button
                        label=copy
                        icon=icon::COPY
                        class="grow"
                        on_press=move || clipboard::copy(content(club))
                    />
                    <Button
                        label=download
                        icon=icon::DOWNLOAD
                        class="grow"
                        on_press=move || files::download(
                            file,
                            "application/x-chess-pgn",
                            &content(club),
                        )
                    />
                </div>
            }
        };
    let pgn = |club: Club| club.chess.with(|it| it.study.to_pgn(&it.players));
    let fen = |club: Club| club.scene.read().diagram.to_string();
    view! {
        <Button
            label=text::MORE
            icon=icon::MORE
            class="icon-only"
            on_press=move || open.set(true)
        />
        <Dialog title=text::MORE open>
            <Button label=shell::NEW_GAME class="primary" on_press=new_game />
            <div class="row">
                {cozy_chess::Color::ALL
                    .map(|it| declare(text::resign(it), Ending::Resignation(it)))}
                {declare(text::AGREE_DRAW, Ending::Agreement)}
            </div>
            <Check
                label=text::LABEL_EVERY_SQUARE
                checked=move || club.chess.read().labels_every_square
                on_change=move |is_on: bool| club.chess.write().labels_every_square = is_on
            />
            {(!club.is_free.get_untracked())
                .then(|| export(text::COPY_PGN, text::DOWNLOAD_PGN, "game.pgn", pgn))}
            {export(text::COPY_FEN, text::DOWNLOAD_FEN, "position.fen", fen)}
        </Dialog>
    }
    .into_any()
}
