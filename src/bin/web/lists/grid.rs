//! The list as it was understood: an account of its rows, and a page of them to correct.

use leptos::html;
use leptos::prelude::*;
use parlour::lists::grid::{Grid, Mark, Role, Row};
use parlour::lists::reading::Fate;

use crate::locales::number;
use crate::stores::stores;
use crate::widgets::{Button, Check, Pager, Select, icon, verbatim};
use crate::wording::lists as text;

const PAGE_ROWS: usize = 30;

#[component]
pub fn GridEditor(masked: Signal<bool>) -> impl IntoView {
    let editor = stores().editor;
    let tally = Memo::new(move |_| {
        let counts = Fate::ALL.map(|fate| (fate, editor.read().account.count(fate)));
        Vec::from_iter(
            counts
                .into_iter()
                .filter(|it| it.1 > 0 || it.0 == Fate::Word),
        )
    });
    let chosen: RwSignal<Option<Fate>> = RwSignal::new(None);
    let filter = Memo::new(move |_| {
        chosen
            .get()
            .filter(|fate| tally.read().iter().any(|it| it.0 == *fate))
    });
    let rows = Memo::new(move |_| {
        let editing = editor.read();
        let has = |row: &usize, fate: Fate| {
            editing
                .account
                .of_row(*row)
                .iter()
                .any(|it| it.fate == fate)
        };
        let filter = filter.get();
        Vec::from_iter(
            (0..editing.grid.rows.len()).filter(|row| filter.is_none_or(|fate| has(row, fate))),
        )
    });
    let turned = RwSignal::new(0_usize);
    let page_count = Memo::new(move |_| rows.read().len().div_ceil(PAGE_ROWS).max(1));
    let page = Memo::new(move |_| turned.get().min(page_count.get() - 1));
    let shown = move || {
        Vec::from_iter(
            rows.read()
                .iter()
                .copied()
                .skip(page.get() * PAGE_ROWS)
                .take(PAGE_ROWS),
        )
    };
    let width = Memo::new(move |_| editor.read().grid.roles.len());
    let look_at = move |fate: Fate| {
        chosen.set((filter.get() != Some(fate)).then_some(fate));
        turned.set(0);
    };
    let added = StoredValue::new(None);
    let add_row = move || {
        added.set_value(Some(editor.read().grid.rows.len()));
        editor.edit(Grid::add_row);
        chosen.set(None);
        turned.set(usize::MAX);
    };
    view! {
        <div class="row tally" role="status">
            <For each=move || Vec::from_iter(tally.read().iter().map(|it| it.0)) key=|fate| *fate let(fate)>
                <Button
                    label=move || text::tally(fate, editor.read().account.count(fate))
                    class=if fate == Fate::Unplayable { "flagged" } else { "" }
                    pressed=move || filter.get() == Some(fate)
                    on_press=move || look_at(fate)
                />
            </For>
        </div>
        <div class="grid" role="group" tabindex="0" aria-label=text::ROWS>
            <table>
                <thead>
                    <tr>
                        <th>
                            <span class="unseen">{text::IN_THE_LIST}</span>
                        </th>
                        <For each=move || 0..width.get() key=|column| *column let(column)>
                            <th>
                                <RoleMenu column />
                            </th>
                        </For>
                        <td />
                    </tr>
                </thead>
                <For each=shown key=|index| *index let(index)>
                    <GridRow index width masked is_new=added.write_value().take_if(|it| *it == index).is_some() />
                </For>
            </table>
        </div>
        <div class="row">
            <Button label=text::ADD_ROW icon=icon::PLUS class="quiet" on_press=add_row />
            <Pager page page_count on_turn=move |page: usize| turned.set(page) />
        </div>
    }
}

#[component]
fn RoleMenu(column: usize) -> impl IntoView {
    let editor = stores().editor;
    let choose = move |name: String| {
        if let Some(role) = Role::from_name(&name) {
            editor.edit(|grid| grid.roles[column] = role);
        }
    };
    view! {
        <Select
            label=move || text::column(column + 1)
            class="unlabelled"
            options=|| Vec::from(Role::ALL.map(|it| (it.name().to_owned(), text::role(it).into())))
            value=move || editor.read().grid.roles.get(column).map_or("", |it| it.name()).to_owned()
            on_choose=choose
        />
    }
}

#[component]
fn GridRow(index: usize, width: Memo<usize>, masked: Signal<bool>, is_new: bool) -> impl IntoView {
    let editor = stores().editor;
    let row: Memo<Row> = Memo::new(move |_| {
        editor
            .read()
            .grid
            .rows
            .get(index)
            .cloned()
            .unwrap_or_default()
    });
    let line = move || row.read().line;
    let flag = Memo::new(move |_| {
        editor
            .read()
            .account
            .of_row(index)
            .iter()
            .find_map(text::flag)
    });
    let cell = move |column: usize| {
        let input: NodeRef<html::Input> = NodeRef::new();
        if is_new && column == 0 {
            Effect::new(move |_| input.get().map(|it| it.focus()));
        }
        let value = Memo::new(move |_| row.read().cell(column).to_owned());
        view! {
            <td class="field">
                <input
                    node_ref=input
                    class:masked=masked
                    class:ignored=move || editor.read().grid.roles.get(column) == Some(&Role::Ignored)
                    dir="auto"
                    {..verbatim()}
                    aria-label=move || text::cell(line(), column + 1)
                    prop:value=value
                    on:change=move |event| editor.edit(|grid| grid.set_cell(index, column, &event_target_value(&event)))
                />
            </td>
        }
    };
    view! {
        <tbody class:left-out=move || row.read().mark != Mark::Words>
            <tr>
                <th scope="row">
                    <Check
                        label=move || text::row_is_a_word(line())
                        checked=move || row.read().mark == Mark::Words
                        on_change=move |is_on: bool| editor.edit(|grid| grid.tick(index, is_on))
                    />
                    <small aria-hidden="true">{move || number(line())}</small>
                </th>
                <For each=move || 0..width.get() key=|column| *column children=cell />
                <td>
                    <Button
                        label=move || text::remove_row(line())
                        icon=icon::TRASH
                        class="icon-only quiet"
                        on_press=move || editor.edit(|grid| drop(grid.rows.remove(index)))
                    />
                </td>
            </tr>
            <Show when=move || flag.get().is_some()>
                <tr>
                    <td />
                    <td class="note" colspan=move || width.get() + 1>
                        {move || flag.get()}
                    </td>
                </tr>
            </Show>
        </tbody>
    }
}
