//! Everything in one file, to carry to another computer.

use leptos::prelude::*;
use parlour::save::{self, SaveError};
use web_sys::File;

use crate::browser::files::{self, Limit, TextFile};
use crate::state::State;
use crate::text::shell as text;
use crate::ui::{Button, FileButton, Problem, icon, toast};

const LIMIT: Limit = Limit(100 * 1024 * 1024, text::NOT_A_BACKUP);

#[component]
pub fn BackupControls(state: State) -> AnyView {
    let problem = RwSignal::new(String::new());
    let back_up = move || {
        files::download(
            "parlour-backup.json",
            "application/json",
            &save::write(&state.backup()),
        );
    };
    let open = move |file: File| {
        let done = move |opened: Result<TextFile, String>| {
            let restored = opened.and_then(|file| restore(state, &file.text));
            problem.try_set(restored.err().unwrap_or_default());
        };
        files::read(file, LIMIT, Box::new(done));
    };
    view! {
        <div class="row">
            <Button label=text::BACK_UP icon=icon::DOWNLOAD on_press=back_up />
            <FileButton label=text::RESTORE on_file=open />
        </div>
        <Problem message=problem />
    }
    .into_any()
}

fn restore(state: State, file: &str) -> Result<(), String> {
    let backup = save::read(file).map_err(|cause| match cause {
        SaveError::Damaged => text::NOT_A_BACKUP.get(),
        SaveError::Newer => text::BACKUP_NEWER.get(),
    })?;
    let before = state.backup();
    state.restore(backup);
    toast::offer_undo(text::RESTORED.get(), move || state.restore(before.clone()));
    Ok(())
}
