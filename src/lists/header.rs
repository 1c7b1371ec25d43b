//! Recognises a header row, in the languages that teachers write them in, and in any order.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::grid::{Role, Row};
use crate::text::Alphabet;
use crate::text::unicode::is_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnName {
    /// It may head a list all by itself.
    Words,
    Of(Role),
    Language,
    /// It stands beside another name, as in "Spelling word".
    Qualifier,
    /// It stands before a number or a letter, as in "Week 3".
    Series,
}

/// A name of several words is written without its spaces.
const NAMES: [(ColumnName, &str); 8] = [
    (
        ColumnName::Words,
        "word words phrases terms vocabulary vocab spellings wordorphrase wordphrase palabras mots wörter \
        كلمة كلمات مفردات واژه واژگان لغات",
    ),
    (
        ColumnName::Of(Role::Word),
        "phrase term answer front spelling palabra mot wort слово kelime عبارة مفردة لغت عبارت",
    ),
    (
        ColumnName::Of(Role::Hint),
        "hint hints clue clues definition definitions meaning meanings description back \
        question translation gloss pista definición significado indice hinweis bedeutung подсказка ipucu \
        تلميح تلميحات دليل معنى تعريف وصف ترجمة راهنما راهنمایی سرنخ توضیح توضیحات",
    ),
    (
        ColumnName::Of(Role::Category),
        "category categories topic theme group subject week unit deck categoría tema \
        catégorie kategorie thema категория فئة فئات تصنيف قسم مجموعة موضوع دسته دسته‌بندی گروه رده",
    ),
    (
        ColumnName::Of(Role::Ignored),
        "no nr num number id note notes level page partofspeech pos wordclass type example \
        examples sentence examplesentence tags date score difficulty pronunciation plural synonym antonym \
        listname listlanguage رقم شماره ردیف مثال",
    ),
    (
        ColumnName::Language,
        "english spanish french german italian portuguese dutch russian ukrainian greek turkish \
        arabic persian farsi polish latin chinese japanese español inglés français anglais deutsch englisch \
        türkçe русский عربية عربي إنجليزية انجليزي فارسی انگلیسی",
    ),
    (
        ColumnName::Qualifier,
        "spelling vocabulary vocab target key new secret hangman sight text name student",
    ),
    (
        ColumnName::Series,
        "week wk unit list lesson group set level term chapter grade year day part semana \
        أسبوع درس وحدة قائمة هفته فصل",
    ),
];
const MOST_CHARS: usize = 40;

static KNOWN: LazyLock<FxHashMap<String, Vec<ColumnName>>> = LazyLock::new(|| {
    let mut known: FxHashMap<String, Vec<ColumnName>> = FxHashMap::default();
    for (kind, names) in NAMES {
        names
            .split(' ')
            .for_each(|name| known.entry(comparable(name)).or_default().push(kind));
    }
    known
});

fn kinds(text: &str) -> &'static [ColumnName] {
    let bare = text
        .split('(')
        .next()
        .filter(|it| it.chars().nth(MOST_CHARS).is_none());
    bare.and_then(|it| KNOWN.get(&comparable(it)))
        .map_or(&[], Vec::as_slice)
}

pub fn is_named(cell: &str, name: ColumnName) -> bool {
    kinds(cell).contains(&name)
}

fn exact_role(text: &str) -> Option<Role> {
    kinds(text).iter().find_map(|kind| match kind {
        ColumnName::Words => Some(Role::Word),
        ColumnName::Of(role) => Some(*role),
        _ => None,
    })
}

/// The role that `cell` names, as "Clue" or "Spelling word" does, and "word group" does not.
pub fn named_role(cell: &str) -> Option<Role> {
    let is_qualifier =
        |part: &str| is_named(part, ColumnName::Qualifier) || is_named(part, ColumnName::Language);
    let qualified = || match cell.split_once([' ', '_'])? {
        (first, second) if is_qualifier(first) => exact_role(second),
        (first, second) if is_qualifier(second) => exact_role(first),
        _ => None,
    };
    exact_role(cell)
        .or_else(qualified)
        .or((cell == "#").then_some(Role::Ignored))
}

pub fn names_words(cell: &str) -> bool {
    named_role(cell) == Some(Role::Word)
}

/// As in "Week 3" or "List B".
pub fn is_one_of_a_series(cell: &str) -> bool {
    let name = cell.trim_end_matches(char::is_numeric);
    let lettered = cell.rsplit_once(' ').filter(|it| it.1.chars().count() == 1);
    is_named(lettered.map_or(name, |it| it.0), ColumnName::Series)
        && (name != cell || lettered.is_some())
}

/// Whether `row` surely is a header: it names a word and something else, or all that it has.
pub fn is_sure_header(row: &Row) -> bool {
    let roles = Vec::from_iter(row.filled().map(named_role));
    let known = roles.iter().flatten().count();
    let has = |role: Role| roles.contains(&Some(role));
    let has_language = row.filled().any(|it| is_named(it, ColumnName::Language));
    let is_all_words = roles.iter().all(|it| *it == Some(Role::Word))
        && row.filled().any(|it| Some(it) != row.filled().next());
    let has_words = has(Role::Word) || (has_language && has(Role::Hint));
    (known > 1 && !is_all_words && (has_words || (has(Role::Hint) && has(Role::Category))))
        || (has_language && known == 1 && (has(Role::Word) || has(Role::Hint)))
}

/// Without case, marks, punctuation, the Arabic article, the Persian plural, or the ways that the
/// two languages spell a letter differently.
fn comparable(name: &str) -> String {
    let letters = name.chars().filter(|&c| c.is_alphabetic() && !is_mark(c));
    let keys: String = letters.map(|c| Alphabet::Persian.key_for(c)).collect();
    let bare = keys.strip_prefix("ال").unwrap_or(&keys);
    bare.strip_suffix("ها").unwrap_or(bare).to_owned()
}
