//! Gives each column its role, by what is in it and then by its name.

use super::column::{Column, Kind, SAMPLE_CELLS, is_capital};
use super::directives::declared_role;
use super::error::MAX_COLUMNS;
use super::grid::{Grid, Mark, Role, Row};
use super::names::{Name, means, name_of};
use crate::text::Word;

/// In a list this short, a category may come only twice.
const FEW_ROWS: usize = 12;

pub struct Table<'a> {
    /// The rows that have words.
    pub rows: Vec<&'a Row>,
    /// The columns that have anything in them, and no role from the file itself.
    pub columns: Vec<Column<'a>>,
    has_header: bool,
    has_headings: bool,
    /// What the file itself says of each column.
    declared: Vec<Role>,
    /// After how many columns the table starts again, as "Word, Hint, Word, Hint" does.
    period: usize,
}

impl<'a> Table<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        let marked = |mark: Mark| grid.rows.iter().filter(move |row| row.mark == mark);
        let rows = Vec::from_iter(marked(Mark::Words));
        let header = marked(Mark::Header).next();
        let name = |index: usize| header.map_or("", |row| row.cell(index));
        let mut columns = Vec::from_iter(
            (0..grid.roles.len().min(MAX_COLUMNS))
                .filter_map(|index| Column::of(&rows, index, name(index))),
        );
        let mut declared = vec![Role::Ignored; grid.roles.len()];
        for (index, role) in marked(Mark::Note).filter_map(|row| declared_role(row.cell(0))) {
            columns.retain(|column| column.index != index);
            if let Some(slot) = declared.get_mut(index) {
                *slot = role;
            }
        }
        let starts_again = |first: &Column, other: &Column| match name(first.index) {
            "" => carries_on_numbering(first, other),
            first_name => first_name == name(other.index),
        };
        let again = (1..columns.len()).find(|&at| starts_again(&columns[0], &columns[at]));
        let period = again.map_or(usize::MAX, |at| columns[at].index - columns[0].index);
        columns.truncate(again.unwrap_or(usize::MAX));
        Self {
            rows,
            columns,
            has_header: header.is_some(),
            has_headings: marked(Mark::Heading).next().is_some(),
            declared,
            period,
        }
    }

    /// The columns whose cells could be played, in order.
    pub fn candidates(&self) -> impl Iterator<Item = &Column<'a>> {
        (self.columns.iter())
            .filter(|column| column.is_text() && column.share(Word::is_playable) > 0.25)
    }

    /// The likeliest column for the words, and whether it is a sure choice.
    pub fn word_column(&self) -> (usize, bool) {
        let fullest = self
            .candidates()
            .map(|column| column.filled)
            .max()
            .unwrap_or(1);
        let mut rivals = Vec::new();
        let mut scored = Vec::new();
        for column in self.candidates() {
            let by_name = match column.name {
                Some(Name::Correct) => 8.0,
                Some(Name::Words | Name::Word) => 4.0,
                Some(Name::Language) => 0.5,
                None => 0.0,
                Some(Name::Hint) => -2.0,
                Some(_) => -5.0,
            };
            // Two rows are too few to show that the clues come first.
            let wordiness = column.share_of(Kind::Phrase) * f32::from(column.filled > 2);
            let fullness = column.filled as f32 / fullest as f32;
            // One cell that cannot be played is a slip, and says nothing of its column.
            let playable = column.share(Word::is_playable) + 1.0 / column.sample.len() as f32;
            let score = by_name + 4.0 * (playable.min(1.0) + fullness)
                - 2.5 * wordiness
                - 6.0 * f32::from(column.has_few_values())
                - rivals.len().min(2) as f32;
            scored.push((score, column));
            if by_name >= 0.0 && fullness > 0.5 && !column.has_few_values() {
                rivals.push(column);
            }
        }
        let Some((score, best)) = highest(scored.iter().copied()) else {
            let text = self.columns.iter().find(|column| column.is_text());
            return (
                text.or(self.columns.first())
                    .map_or(0, |column| column.index),
                true,
            );
        };
        let is_first = rivals
            .first()
            .is_some_and(|first| first.index == best.index);
        // Words that cannot be played may have their pronunciation after them, and then their meaning.
        let leads =
            (self.columns.iter()).find(|column| column.is_text() && !column.has_few_values());
        let is_leading = leads.is_some_and(|column| column.index == best.index);
        let terms = rivals.iter().filter(|rival| {
            rival.share_of(Kind::Phrase) < 0.5 && self.as_category(rival, best).is_none()
        });
        let is_sure = match best.name {
            Some(Name::Correct | Name::Words | Name::Word) => true,
            Some(Name::Language) => is_first,
            _ => is_first && is_leading && terms.count() < 3,
        };
        let is_close = scored
            .iter()
            .filter(|(other, _)| score - other < 0.25)
            .count()
            > 1;
        (best.index, scored.len() == 1 || (is_sure && !is_close))
    }

    /// Every column's role, given the one with the words.
    pub fn roles(&self, word: usize) -> Vec<Role> {
        let mut roles = self.declared.clone();
        if let Some(words) = self.columns.iter().find(|column| column.index == word) {
            for role in [Role::Category, Role::Example, Role::Hint] {
                let is_free =
                    |column: &&Column| column.index != word && roles[column.index] == Role::Ignored;
                let scored = self.columns.iter().filter(is_free).filter_map(|column| {
                    let score = match role {
                        Role::Category => self.as_category(column, words),
                        Role::Example => self.as_example(column, words),
                        _ => self.as_hint(column, words),
                    };
                    Some((score?, column))
                });
                if let Some((_, best)) = highest(scored)
                    && !roles.contains(&role)
                {
                    roles[best.index] = role;
                }
            }
        }
        if let Some(slot) = roles.get_mut(word) {
            *slot = Role::Word;
        }
        // What only a few rows have, just after the hint, is the rest of a hint with a comma in it.
        for column in self
            .columns
            .iter()
            .filter(|column| column.index > 0 && !self.has_header)
        {
            let is_rare = column.filled * 2 < self.rows.len() && column.is_text();
            if is_rare && roles[column.index - 1..=column.index] == [Role::Hint, Role::Ignored] {
                roles[column.index] = Role::Hint;
            }
        }
        for index in self.period..roles.len() {
            roles[index] = roles[index - self.period];
        }
        roles
    }

    fn as_category(&self, column: &Column, words: &Column) -> Option<f32> {
        // Articles and page numbers repeat too.
        let is_label = column.is_text()
            && column.share(|cell| cell.len() > 3 && name_of(cell) != Some(Name::Aside)) > 0.5;
        let repeats = column.distinct < column.filled.min(words.distinct)
            && (column.filled <= FEW_ROWS || column.distinct * 4 <= column.filled * 3);
        let follows_hint = column.index > words.index + 1 && column.share_of(Kind::Phrase) < 0.5;
        let is_grouping = is_label && (column.has_few_values() || (repeats && follows_hint));
        let is_grammar = column.share(|cell| means(cell, Name::PartOfSpeech)) > 0.5;
        match column.name {
            _ if self.has_headings && is_grammar => None,
            Some(Name::Category) => Some(2.0 + f32::from(is_grouping)),
            None if is_grouping
                && !self.has_headings
                && (column.distinct > 1
                    || (!self.has_header && column.index <= words.index + 2)) =>
            {
                Some(1.0)
            }
            _ => None,
        }
    }

    fn as_example(&self, column: &Column, words: &Column) -> Option<f32> {
        let share_with_word = self.share_with_word(column, words);
        let is_sentences =
            column.name.is_none() && share_with_word > 0.5 && column.share_of(Kind::Phrase) > 0.5;
        (is_sentences || column.name == Some(Name::Example)).then_some(share_with_word)
    }

    fn as_hint(&self, column: &Column, words: &Column) -> Option<f32> {
        let is_after = column.index > words.index;
        let is_only_other =
            self.columns.len() == 2 && is_after && column.share_of(Kind::Data) < 0.5;
        // A plural, or another form of the word, would give it away.
        let can_serve =
            is_only_other || (column.is_text() && self.share_with_word(column, words) <= 0.5);
        let by_name = match column.name {
            Some(Name::Hint) => 5.0,
            Some(Name::Language) if column.is_text() => 4.0,
            _ if !can_serve || column.has_few_values() => return None,
            Some(Name::Words | Name::Word) => 2.0,
            None => 0.0,
            Some(Name::Remark) => -2.0,
            Some(_) => return None,
        };
        let is_full = column.is_text() && column.filled * 2 > words.filled;
        Some(by_name + 2.0 * f32::from(is_full) + 0.5 * f32::from(is_after))
    }

    /// The share of a column's cells that have their row's word in them.
    fn share_with_word(&self, column: &Column, words: &Column) -> f32 {
        let pairs = (self.rows.iter()).map(|row| [column, words].map(|each| row.cell(each.index)));
        let pairs = Vec::from_iter(pairs.filter(|pair| !pair.contains(&"")).take(SAMPLE_CELLS));
        let echoes = (pairs.iter())
            .filter(|[cell, word]| cell.to_lowercase().contains(&word.to_lowercase()));
        echoes.count() as f32 / pairs.len().max(1) as f32
    }

    /// Whether the cells are single words that may all be of one language. Accents in only some
    /// columns show that those are translations.
    pub fn could_be_grid_of_words(&self) -> bool {
        let has_spaces = |column: &Column| column.share(|cell| cell.contains(' ')) > 0.25;
        let is_plain = |column: &Column| column.sample.iter().all(|cell| cell.is_ascii());
        (self.columns.iter())
            .all(|column| !has_spaces(column) && is_plain(column) == is_plain(&self.columns[0]))
    }

    /// Whether nothing tells one column from another, as in a grid of words.
    pub fn are_columns_alike(&self) -> bool {
        let mostly_capital = |column: &Column| column.share(is_capital) > 0.5;
        let is_like_first = |column: &Column| {
            column.is_text()
                && column.share_of(Kind::Phrase) < 0.25
                && column.distinct * 10 > column.filled * 9
                && column.is_written_like(&self.columns[0])
                && (column.filled == 1
                    || mostly_capital(column) == mostly_capital(&self.columns[0]))
        };
        self.columns.iter().all(is_like_first)
    }
}

/// Whether `other` has the rest of the numbers that `first` starts, down the page or across it.
fn carries_on_numbering(first: &Column, other: &Column) -> bool {
    let number = |column: &Column, row: usize| -> Option<usize> {
        column
            .sample
            .get(row)?
            .trim_matches(['.', '(', ')'])
            .parse()
            .ok()
    };
    let goes_down: bool = first.filled > 1 && number(other, 0) == Some(first.filled + 1);
    let goes_across: bool = number(other, 0) == Some(2)
        && number(first, 1).is_some_and(|next| next > 2 && number(other, 1) == next.checked_add(1));
    number(first, 0) == Some(1) && (goes_down || goes_across)
}

/// The item with the highest score. Of equals, the first wins.
fn highest<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best })
}
