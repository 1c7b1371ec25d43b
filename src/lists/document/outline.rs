//! Finds what a document's blocks are for: its headings, its entries of two lines, and its notes.

use std::collections::BTreeMap;

use super::block::{Block, Kind, PLAIN_HEADING};
use crate::lists::loose::first_sign;
use crate::lists::marks::has_heading_sign;
use crate::lists::names::{Name, is_worded_as_title, starts_series, sure_name_of};
use crate::lists::prose::{
    COMMAS, STOPS, has_cells, is_entry, is_link, is_prose, run_of_words, word_count,
};

/// A line this long may have been wrapped.
const WRAPPED_BYTES: usize = 60;
const MOST_TERM_WORDS: usize = 5;
const FORM_LABELS: [&str; 5] = ["Name", "Date", "Class", "الاسم", "نام"];

pub fn outline(blocks: Vec<Block>) -> Vec<Block> {
    let mut blocks = unwrapped(blocks);
    find_headings(&mut blocks);
    demote_bare_headings(&mut blocks);
    join_headings_to_meanings(&mut blocks);
    for body in blocks.split_mut(|block| block.level().is_some()) {
        join_terms_to_meanings(body);
    }
    blocks.retain(|block| !block.text.is_empty());
    find_notes(&mut blocks);
    find_headings_of_runs(&mut blocks);
    blocks
}

/// Joins the lines of a sentence that was wrapped.
fn unwrapped(blocks: Vec<Block>) -> Vec<Block> {
    let mut joined = Vec::<Block>::new();
    let mut open_line = None;
    for block in blocks {
        let text = block.text.trim();
        let is_open = text.len() >= WRAPPED_BYTES
            && word_count(text) >= 8
            && !text.ends_with(STOPS)
            && !has_cells(text)
            && block.level().is_none();
        let starts_with_cell = text
            .split_once(COMMAS)
            .is_some_and(|it| word_count(it.0) <= 2);
        let carries_on = open_line == Some(block.line)
            && block.kind == Kind::Text
            && text.starts_with(char::is_lowercase)
            && (text.len() >= WRAPPED_BYTES || text.ends_with(STOPS))
            && !starts_with_cell
            && !is_entry(text);
        open_line = is_open.then_some(block.line + 1);
        match joined.last_mut() {
            Some(last) if carries_on => last.text.extend([" ", text]),
            _ => joined.push(block),
        }
    }
    joined
}

fn find_headings(blocks: &mut [Block]) {
    // The depth of the item that any deeper ones only comment on.
    let mut entry_depth = None;
    let mut follows_entry = false;
    for at in 0..blocks.len() {
        let next = blocks.get(at + 1).map(|next| next.kind);
        let block = &mut blocks[at];
        let text = block.bare();
        let is_label = word_count(text) <= MOST_TERM_WORDS && !is_entry(text);
        let names_examples = sure_name_of(text) == Some(Name::Example);
        let is_example = follows_entry
            && block.is_item()
            && text.trim_end_matches(['"', '”']).ends_with(STOPS)
            && !is_entry(text);
        follows_entry = is_example
            || (block.kind == Kind::Text
                && first_sign(text).is_some()
                && is_entry(text)
                && !starts_series(text)
                && label_of(text).is_none());
        let is_long_title = word_count(text) > MOST_TERM_WORDS
            && text.contains(char::is_numeric)
            && is_worded_as_title(text)
            && !is_entry(text);
        let is_signed =
            (has_heading_sign(text) || starts_series(text) || is_long_title) && !has_cells(text);
        let outer = entry_depth.take();
        block.kind = match (block.kind, next) {
            (Kind::Text | Kind::Item(_), _) if is_link(text) || is_example => Kind::Note,
            (Kind::Text | Kind::Row, _) if is_line_to_fill_in(text) => Kind::Note,
            // A sentence that leads in to a list is no name for it.
            (Kind::Text, _) if is_signed && word_count(text) > 8 && text.ends_with(':') => {
                Kind::Note
            }
            (Kind::Text, _) if is_signed && !text.starts_with('"') => Kind::Heading(PLAIN_HEADING),
            (Kind::Text, Some(Kind::Row | Kind::Header)) if is_label => {
                Kind::Heading(PLAIN_HEADING)
            }
            (Kind::Item(depth), _) if outer.is_some_and(|outer| depth > outer) => {
                entry_depth = outer;
                Kind::Note
            }
            (Kind::Item(depth), Some(Kind::Item(deeper)))
                if deeper > depth && is_label && !names_examples =>
            {
                Kind::Heading(PLAIN_HEADING + 1 + depth)
            }
            (Kind::Item(depth), _) => {
                entry_depth = Some(depth);
                block.kind
            }
            (kind, _) => kind,
        };
    }
}

/// Whether `text` is like "Name: ________", which a worksheet has above its words.
fn is_line_to_fill_in(text: &str) -> bool {
    FORM_LABELS
        .iter()
        .filter_map(|label| text.strip_prefix(label))
        .any(|rest| {
            let blank: &str = rest.trim_start_matches([':', ' ', '\t']);
            ["__", "....", "……"]
                .iter()
                .any(|line| blank.starts_with(line))
        })
}

/// Where most headings of a level have nothing under them, they are the words themselves.
fn demote_bare_headings(blocks: &mut [Block]) {
    let is_bare = |at: usize| match blocks.get(at + 1) {
        Some(next) => next.level().is_some() && next.level() <= blocks[at].level(),
        None => true,
    };
    for level in levels_where_most(blocks, is_bare) {
        for block in blocks.iter_mut().filter(|it| it.level() == Some(level)) {
            block.kind = Kind::Text;
        }
    }
}

/// In a glossary each heading is a term, and the first thing under it is its meaning.
fn join_headings_to_meanings(blocks: &mut [Block]) {
    let is_defined = |at: usize| {
        let body = body_of(blocks, at);
        let term = blocks[at].bare();
        let label = body.first().and_then(|block| label_of(block.bare()));
        let starts_with_meaning = matches!(label, Some((Name::Hint, _)));
        let entries = body.iter().filter(|block| {
            block.is_row() || (word_count(block.bare()) < 10 && label_of(block.bare()).is_none())
        });
        word_count(term) <= MOST_TERM_WORDS
            && !starts_series(term)
            && (entries.count() < 3 || starts_with_meaning)
            && body
                .iter()
                .take(3)
                .any(|block| meaning(block, body.len() == 1).is_some())
    };
    let levels = levels_where_most(blocks, is_defined);
    for at in 0..blocks.len() {
        if blocks[at]
            .level()
            .is_some_and(|level| levels.contains(&level))
        {
            let end = at + 1 + body_of(blocks, at).len();
            if end > at + 1 {
                join_entry(&mut blocks[at..end]);
            }
        }
    }
}

/// Joins each term to the meaning below it, if that is how the whole of `body` is written.
fn join_terms_to_meanings(body: &mut [Block]) {
    let is_term = |block: &Block| {
        let text = block.bare();
        matches!(block.kind, Kind::Text | Kind::Item(_))
            && word_count(text) < MOST_TERM_WORDS
            && !text.ends_with(STOPS)
            && !text.starts_with(':')
            && !is_entry(text)
    };
    let is_defined = |entry: &[Block]| {
        is_term(&entry[0])
            && entry
                .get(1)
                .is_some_and(|next| meaning(next, false).is_some())
    };
    let entries = Vec::from_iter(body.chunk_by(|_, next| !is_term(next)));
    let defined = entries.iter().filter(|entry| is_defined(entry)).count();
    if defined < 2 || defined * 3 < entries.len() * 2 || defined * 4 < body.len() {
        return;
    }
    for entry in body.chunk_by_mut(|_, next| !is_term(next)) {
        if entry.len() > 1 && is_term(&entry[0]) {
            join_entry(entry);
        }
    }
}

/// Makes the first block a row with its meaning. The block that gave the meaning is left empty.
fn join_entry(entry: &mut [Block]) {
    let Some((term, body)) = entry.split_first_mut() else {
        return;
    };
    let found = body
        .iter()
        .position(|block| meaning(block, false).is_some());
    let mut hint = String::new();
    if let Some(block) = body.get_mut(found.unwrap_or(0)) {
        hint = meaning(block, false)
            .unwrap_or(block.bare())
            .replace('\t', " ");
        block.text.clear();
    }
    term.text = format!("{}\t{hint}\t", term.bare().trim_end_matches([':', '：']));
    term.kind = Kind::Row;
    for block in body {
        block.kind = Kind::Note;
    }
}

/// What `block` says a term means. A few words will do if it `is_alone` under the term.
fn meaning(block: &Block, is_alone: bool) -> Option<&str> {
    let text = block.bare();
    if !matches!(block.kind, Kind::Text | Kind::Item(_)) {
        None
    } else if let Some((name, rest)) = label_of(text) {
        (name == Name::Hint).then_some(rest)
    } else if let Some(rest) = text.strip_prefix(": ") {
        Some(rest)
    } else {
        let is_short = is_alone && (3..8).contains(&word_count(text)) && !text.contains(COMMAS);
        (is_prose(text) || (is_short && !is_entry(text))).then_some(text)
    }
}

/// The label and the rest of a line such as "Definition: light rain".
fn label_of(text: &str) -> Option<(Name, &str)> {
    let (at, sign) = first_sign(text)?;
    Some((sure_name_of(&text[..at])?, text[at + sign.len()..].trim()))
}

/// Sentences among the lists of a document are its introductions and its advice.
fn find_notes(blocks: &mut [Block]) {
    let is_sentence = |block: &Block| {
        block.kind == Kind::Text && word_count(block.bare()) > 3 && is_prose(block.bare())
    };
    let is_listed = |block: &&Block| block.is_item() || block.is_row() || is_run(block);
    let listed = blocks.iter().filter(is_listed).count();
    let sentences = blocks.iter().filter(|block| is_sentence(block)).count();
    let is_short =
        |block: &&Block| block.kind == Kind::Text && !is_sentence(block) && !is_run(block);
    let others = blocks.iter().filter(is_short).count();
    let has_headings = blocks.iter().any(|block| block.level().is_some());
    if listed < 2.max(others) && !(has_headings && sentences * 3 <= others) {
        return;
    }
    for block in blocks.iter_mut().filter(|block| is_sentence(block)) {
        block.kind = Kind::Note;
    }
}

fn is_run(block: &Block) -> bool {
    let is_long = |words: Vec<&str>| words.len() > 3;
    block.kind == Kind::Text
        && !block.text.ends_with(['!', '?'])
        && run_of_words(block.bare()).is_some_and(is_long)
}

/// A few words that start with a capital, above a run of words, name that run.
fn find_headings_of_runs(blocks: &mut [Block]) {
    let mut is_above_run = false;
    for block in blocks.iter_mut().rev().filter(|it| it.kind != Kind::Note) {
        let text = block.bare();
        let is_label = block.kind == Kind::Text
            && text.starts_with(char::is_uppercase)
            && !text.ends_with(STOPS)
            && !text.contains(COMMAS)
            && !is_entry(text)
            && !is_run(block);
        let is_run_of_terms =
            is_run(block) && !text.starts_with(char::is_uppercase) && !has_cells(text);
        if is_above_run && is_label {
            block.kind = Kind::Heading(PLAIN_HEADING);
        }
        is_above_run = is_run_of_terms;
    }
}

fn body_of(blocks: &[Block], heading: usize) -> &[Block] {
    let rest = &blocks[heading + 1..];
    let end = rest.iter().position(|block| block.level().is_some());
    &rest[..end.unwrap_or(rest.len())]
}

/// The levels at which most headings, and two at least, pass `test`, which is given an index.
fn levels_where_most(blocks: &[Block], test: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut results = BTreeMap::<usize, Vec<bool>>::new();
    for (at, block) in blocks.iter().enumerate() {
        if let Some(level) = block.level() {
            results.entry(level).or_default().push(test(at));
        }
    }
    results.retain(|_, results| {
        let passed = results.iter().filter(|passed| **passed).count();
        passed >= 2 && passed * 2 > results.len()
    });
    results.into_keys().collect()
}
