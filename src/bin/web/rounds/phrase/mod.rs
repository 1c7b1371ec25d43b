//! A phrase's stage: its code, and then its answer. In Practise, and on a device, the answer is typed.

use leptos::html;
use leptos::prelude::*;
use parlour::rounds::Play;
use parlour::rounds::phrase::{LONGEST_ANSWER, PhraseShown, Typed};
use parlour::translate::Mode;
use parlour::translate::lesson::diagnosis::Verdict;

use super::{Buttons, Hands, Side, Stand};
use crate::locales::Phrase;
use crate::widgets::{Button, Field, Fitted};
use crate::wording::{lesson as text, translator};

pub fn name(shown: &PhraseShown) -> Phrase {
    translator::game(shown.game)
}

pub fn stage(shown: Memo<PhraseShown>, stand: Stand) -> impl IntoView {
    let is_typed =
        Memo::new(move |_| stand.side == Side::Player || shown.read().practice.is_some());
    let answer = move || {
        shown
            .get()
            .answer
            .map(|(answer, _)| answer)
            .unwrap_or_default()
    };
    let is_open = move || shown.read().answer.is_none();
    let is_wrong = move || matches!(shown.read().verdict, Some(Verdict::Wrong(_)));
    let caption = move || match is_typed.get() {
        true => format!("{} · {}", stand.caption.get(), task(&shown.read()).get()),
        false => stand.caption.get(),
    };
    let saying = move || match (shown.get().verdict, shown.get().answer) {
        (Some(Verdict::OtherReading), None) => text::RIGHT.into(),
        (Some(verdict), _) if is_open() || !is_wrong() => text::verdict(&verdict, &answer()),
        (_, Some((_, topic))) => text::rule(topic, shown.read().style),
        (_, None) => String::new(),
    };
    let reply = stand.hands.map(|hands| {
        view! {
            <Show when=move || is_typed.get()>
                <Reply shown stand hands />
            </Show>
        }
    });
    view! {
        <div class="stage challenge" class:won=move || shown.read().verdict.is_some() && !is_wrong()>
            <p class="caption">{caption}</p>
            <div class="pair" lang="en" aria-live="polite">
                <Fitted class="coded" text=move || shown.get().given />
                <Fitted class="answer" text=answer />
            </div>
            <Show when=move || is_typed.get()>
                <p class="saying" class:note=is_open role="status">
                    {saying}
                </p>
            </Show>
        </div>
        {reply}
        <Buttons stand />
    }
}

fn task(shown: &PhraseShown) -> Phrase {
    match shown.practice {
        Some(Mode::Encode) => text::TYPE_ITS_CODE,
        Some(Mode::Decode) | None => text::TYPE_THE_WORD,
    }
}

#[component]
fn Reply(shown: Memo<PhraseShown>, stand: Stand, hands: Hands) -> impl IntoView {
    // What was typed belongs to one round.
    let draft = RwSignal::new((None, String::new()));
    let typed = move || match draft.get() {
        (at, typed) if at == stand.at.get() => typed,
        _ => String::new(),
    };
    let field = NodeRef::<html::Input>::new();
    // A child can type at once, whichever button led to this word.
    Effect::new(move || {
        stand.at.track();
        _ = field.get().map(|field| field.focus());
    });
    let is_open = move || {
        shown.read().answer.is_none()
            && matches!(shown.read().verdict, None | Some(Verdict::Wrong(_)))
    };
    let submit = move || {
        _ = field.get().map(|field| field.focus());
        match is_open() {
            true => hands.play.run(Play::Phrase(Typed(typed()))),
            false => hands.go_on.run(()),
        }
    };
    view! {
        <div class="row reply">
            <Field
                label=move || String::from(task(&shown.read()))
                class="unlabelled grow"
                placeholder=text::YOUR_ANSWER
                most_letters=LONGEST_ANSWER
                node_ref=field
                value=typed
                on_input=move |text: String| draft.set((stand.at.get(), text))
                on_enter=submit
            />
            <Button label=text::CHECK class="primary" enabled=is_open on_press=submit />
        </div>
    }
}
