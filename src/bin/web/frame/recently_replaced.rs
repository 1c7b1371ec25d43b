//! The way back to whatever was replaced, deleted or set aside.

use leptos::prelude::*;
use parlour::save::offers::Offer;
use parlour::work::Thing;

use crate::locales;
use crate::platform::clock::date_and_time;
use crate::stores::recovery::Recovery;
use crate::stores::replaced::ReplacedStore;
use crate::stores::storage::Storage;
use crate::widgets::{Button, Dialog, icon};
use crate::wording::shell as text;

#[component]
pub fn RecentlyReplacedDialog(open: RwSignal<bool>) -> impl IntoView {
    let (replaced, storage) = (
        expect_context::<ReplacedStore>(),
        expect_context::<Storage>(),
    );
    let newest_first = move || Vec::from_iter(replaced.read().keys().rev().cloned());
    let on_close = Callback::new(move |()| open.set(false));
    view! {
        <Dialog title=text::RECENTLY_REPLACED open on_close>
            <p class="tip">{text::NOTHING_REPLACED}</p>
            <ul class="replaced">
                <For each=move || storage.offers() key=|offer| offer.key.clone() let(offer)>
                    <OfferRow offer on_done=on_close />
                </For>
                <For each=newest_first key=Clone::clone let(id)>
                    <ReplacedRow id on_done=on_close />
                </For>
            </ul>
        </Dialog>
    }
}

fn description(thing: &Thing) -> impl IntoView + use<> {
    view! {
        <b>{text::kind(thing)}</b>
        <bdi>{thing.beginning()}</bdi>
    }
}

#[component]
fn ReplacedRow(id: String, on_done: Callback<()>) -> impl IntoView {
    let (replaced, recovery) = (
        expect_context::<ReplacedStore>(),
        expect_context::<Recovery>(),
    );
    let (time, what) = replaced
        .read()
        .get(&id)
        .map(|it| (it.time, description(&it.thing)))
        .unzip();
    let id = StoredValue::new(id);
    let bring_back = move || {
        on_done.run(());
        recovery.bring_back(&[id.get_value()]);
    };
    view! {
        <li>
            <div class="grow">
                {what} <small>{move || time.map(|it| date_and_time(it, locales::current().language.code))}</small>
                <Show when=move || !replaced.is_saved(&id.read_value())>
                    <small class="note">{text::TOO_LARGE_TO_KEEP}</small>
                </Show>
            </div>
            <Button label=text::BRING_BACK icon=icon::UNDO on_press=bring_back />
        </li>
    }
}

#[component]
fn OfferRow(offer: Offer, on_done: Callback<()>) -> impl IntoView {
    let (storage, recovery) = (expect_context::<Storage>(), expect_context::<Recovery>());
    let key = StoredValue::new(offer.key);
    // An older tab may go on changing it.
    let latest = move || {
        storage
            .offers()
            .into_iter()
            .find(|it| it.key == *key.read_value())
    };
    let accept = move || {
        on_done.run(());
        latest().into_iter().for_each(|it| recovery.accept(it));
    };
    let decline = move || latest().into_iter().for_each(|it| recovery.decline(it));
    view! {
        <li>
            <div class="grow">
                {offer.things.iter().map(description).collect_view()} <small class="note">{text::SET_ASIDE}</small>
            </div>
            <Button label=text::BRING_BACK icon=icon::UNDO on_press=accept />
            <Button label=text::NOT_NOW icon=icon::CLOSE class="icon-only" on_press=decline />
        </li>
    }
}
