//! Reading aloud, with voices on this device only: the others would send the text away.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::start_up;

/// Browsers fall silent on longer utterances.
const MOST_CHARS: usize = 4000;

/// Voices load late, so this may turn true after a moment.
pub fn has_voice() -> RwSignal<bool> {
    let has_voice = RwSignal::new(false);
    let check = move || {
        has_voice.try_set(voice().is_some());
    };
    // Listing voices is slow, and must not hold up the first paint.
    start_up::defer(move || {
        check();
        if let Some(synthesis) = synthesis() {
            let listener = Closure::<dyn Fn()>::new(check).into_js_value();
            synthesis.set_onvoiceschanged(Some(listener.unchecked_ref()));
        }
    });
    has_voice
}

/// Starts reading, or stops if it already is.
pub fn toggle(text: &str) -> Option<()> {
    let (synthesis, voice) = (synthesis()?, voice()?);
    if synthesis.speaking() {
        synthesis.cancel();
        return Some(());
    }
    let start: String = text.chars().take(MOST_CHARS).collect();
    let utterance = SpeechSynthesisUtterance::new_with_text(&start).ok()?;
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    synthesis.speak(&utterance);
    Some(())
}

fn synthesis() -> Option<SpeechSynthesis> {
    window()
        .speech_synthesis()
        .ok()
        .filter(|it| !it.is_undefined())
}

/// Both games are spelled as English, so an English voice is best.
fn voice() -> Option<SpeechSynthesisVoice> {
    let voices = synthesis()?.get_voices().into_iter();
    (voices.map(SpeechSynthesisVoice::unchecked_from_js))
        .filter(SpeechSynthesisVoice::local_service)
        .min_by_key(|voice| (!voice.lang().starts_with("en"), !voice.default()))
}
