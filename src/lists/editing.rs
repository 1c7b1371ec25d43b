//! The corrections that a list's owner can make to its grid.

use super::grid::{Grid, Mark, Role, Row};
use crate::text::unicode::{composed, tidy};

impl Grid {
    /// Adds the words of `more`. The grid becomes a plain one first, if it is not.
    pub fn append(&mut self, more: &Self) {
        let mut list = self.to_list();
        list.entries.extend(more.to_list().entries);
        *self = Self {
            language: self.language,
            ..Self::of(&list)
        };
    }

    pub fn set_cell(&mut self, row: usize, column: usize, text: &str) {
        if let Some(row) = self.rows.get_mut(row) {
            row.cells
                .resize(row.cells.len().max(column + 1), String::new());
            row.cells[column] = composed(&tidy(text));
            row.has_unclosed_quote = false;
        }
    }

    /// An unticked row is left out as a note.
    pub fn tick(&mut self, row: usize, is_words: bool) {
        if let Some(row) = self.rows.get_mut(row) {
            row.mark = if is_words { Mark::Words } else { Mark::Note };
        }
    }

    pub fn add_row(&mut self) {
        let line = self.rows.last().map_or(1, |last| last.line + 1);
        self.rows.push(Row {
            line,
            ..Row::default()
        });
    }

    /// Gives a plain list of words room for hints and categories.
    pub fn widen(&mut self) {
        let words = self
            .roles
            .iter()
            .filter(|role| **role == Role::Word)
            .count();
        for role in [Role::Word, Role::Hint, Role::Category] {
            if words <= 1 && !self.roles.contains(&role) {
                self.roles.push(role);
            }
        }
    }
}
