//! Recognises a header row, in any of the page's languages and any order.

use super::cells::Row;
use crate::hangman::Alphabet;
use crate::unicode::is_mark;

const WORD: &str = "word words phrase phrases term answer vocabulary \
    كلمة كلمات عبارة مفردة واژه واژگان لغت لغات عبارت";
const HINT: &str = "hint hints clue clues definition meaning description \
    تلميح تلميحات دليل معنى تعريف وصف راهنما راهنمایی سرنخ توضیح توضیحات";
const CATEGORY: &str = "category categories topic theme group subject \
    فئة فئات تصنيف قسم مجموعة موضوع دسته دسته‌بندی گروه رده";
const MOST_COLUMNS: usize = 100;
const OTHER: &str = "no nr number id note notes level رقم شماره ردیف";

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    pub word: Option<usize>,
    pub hint: Option<usize>,
    pub category: Option<usize>,
    /// A row with more cells than this has lost a quote.
    pub width: usize,
}

impl Columns {
    /// Word, hint and category, after `skipped` columns that are empty or number the rows.
    pub fn in_usual_order(skipped: usize) -> Self {
        Self {
            word: Some(skipped),
            hint: Some(skipped + 1),
            category: Some(skipped + 2),
            width: skipped + 3,
        }
    }

    pub fn of_header(row: &Row) -> Option<Self> {
        if row.cells.len() > MOST_COLUMNS {
            return None;
        }
        let find = |names: &str| {
            let exact = row.cells.iter().position(|cell| is_named(cell, names));
            exact.or_else(|| row.cells.iter().position(|cell| is_qualified(cell, names)))
        };
        let columns = Self {
            word: find(WORD),
            hint: find(HINT),
            category: find(CATEGORY),
            width: row.cells.len(),
        };
        let is_known = |cell: &&String| {
            let mut lists = [WORD, HINT, CATEGORY, OTHER].into_iter();
            !cell.contains(char::is_alphabetic) || lists.any(|names| is_named(cell, names))
        };
        let is_all_known = row.filled().all(|cell| is_known(&cell));
        let is_header = match (columns.word, columns.hint, columns.category) {
            (Some(_), None, None) => is_all_known,
            (Some(word), hint, category) => {
                hint != Some(word) && category != Some(word) && row.filled().any(|c| is_known(&c))
            }
            (None, hint, category) => hint.and(category).is_some() && is_all_known,
        };
        is_header.then_some(columns)
    }
}

pub fn is_named(cell: &str, names: &str) -> bool {
    let cell = comparable(cell.split('(').next().unwrap_or(cell));
    names.split(' ').any(|name| comparable(name) == cell)
}

/// As in "Spelling word" or "hint_text", but not "a clue", which is somebody's hint.
fn is_qualified(cell: &str, names: &str) -> bool {
    let parts: Vec<&str> = cell.split([' ', '_', '/']).take(3).collect();
    parts.len() == 2
        && !is_named(parts[0], "a an")
        && parts.iter().any(|part| is_named(part, names))
}

/// Without case, marks, punctuation, the Arabic article, the Persian plural, or the ways that the
/// two languages spell a letter differently.
fn comparable(name: &str) -> String {
    let letters = name.chars().filter(|&c| c.is_alphabetic() && !is_mark(c));
    let keys: String = letters
        .take(40)
        .map(|c| Alphabet::Persian.key_for(c))
        .collect();
    let bare = keys.strip_prefix("ال").unwrap_or(&keys);
    bare.strip_suffix("ها").unwrap_or(bare).to_owned()
}
