//! Reading aloud, with voices on this device only: the others would send the text away.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// Browsers fall silent on longer utterances.
const MOST_CHARS: usize = 4000;
const NOVELTY_FAMILIES: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];
const NOVELTY_NAMES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,Grandma,Grandpa,\
    Jester,Junior,Kathy,Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,Whisper,Wobble,Zarvox";

/// Voices load late, so this may turn true after a moment.
pub fn has_voice() -> ReadSignal<bool> {
    let (has_voice, set_has_voice) = signal(false);
    let check = move || _ = set_has_voice.try_set(voice().is_some());
    // The first listing of voices can block for a moment, so it waits for the pane to be drawn.
    request_animation_frame(move || set_timeout(check, std::time::Duration::ZERO));
    if let Some(synthesis) = synthesis() {
        let listener = Closure::<dyn Fn()>::new(check);
        synthesis.set_onvoiceschanged(Some(listener.as_ref().unchecked_ref()));
        StoredValue::new_local(listener);
        on_cleanup(|| {
            self::synthesis()
                .iter()
                .for_each(|it| it.set_onvoiceschanged(None))
        });
    }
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
        .min_by_key(|voice| {
            (
                !voice.lang().starts_with("en"),
                is_novelty(voice),
                !voice.default(),
            )
        })
}

/// Safari calls every voice the default, even those that sing or bleat. Their names are translated, and their addresses are not.
fn is_novelty(voice: &SpeechSynthesisVoice) -> bool {
    let (address, name) = (voice.voice_uri(), voice.name());
    NOVELTY_FAMILIES.iter().any(|it| address.starts_with(it))
        || NOVELTY_NAMES
            .split(',')
            .any(|it| name.split(" (").next() == Some(it))
}
