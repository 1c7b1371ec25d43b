//! Tells a title from a first word, when there is no header to settle it.

use super::cells::Row;
use super::header::is_named;

const TITLE_WORDS: &str = "list words spelling spellings vocabulary week unit lesson grade hangman \
    قائمة كلمات مفردات أسبوع درس فهرست لیست واژه‌ها واژگان لغات هفته";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Word,
    MaybeTitle,
    Title,
}

/// Judges `row` by how it differs from the rows `below`. `is_marked` says if a line has a bullet.
pub fn judge(row: &Row, below: &[Row], is_marked: &dyn Fn(&Row) -> bool) -> Verdict {
    let (Some(text), Some(next)) = (row.filled().next(), below.first()) else {
        return Verdict::Word;
    };
    let is_alone = row.filled().count() == 1;
    let is_phrase = text.contains(' ');
    let is_set_apart = next.number > row.number + 1;
    let has_title_word = text.split(' ').take(20).any(|it| is_named(it, TITLE_WORDS));
    if is_marked(row) {
        return Verdict::Word;
    } else if (is_alone && text.ends_with(':'))
        || (is_phrase && has_title_word && (is_alone || is_set_apart))
        || (is_alone && below.len() > 1 && below.iter().all(is_marked))
    {
        return Verdict::Title;
    }
    let is_narrower = below.iter().all(|other| other.filled().count() > 1);
    let signs = [
        is_phrase,
        is_phrase && text.contains(char::is_numeric),
        is_narrower,
        is_set_apart && below.windows(2).all(|it| it[1].number == it[0].number + 1),
    ];
    match signs.into_iter().filter(|sign| *sign && is_alone).count() {
        3.. => Verdict::Title,
        2 => Verdict::MaybeTitle,
        1 if !is_phrase => Verdict::MaybeTitle,
        _ => Verdict::Word,
    }
}
