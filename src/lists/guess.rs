//! Turns rows into a grid. Marks and roles are guessed, and what stays in doubt can be settled.

use super::error::{ListError, MAX_COLUMNS, MAX_GRID_ROWS};
use super::export::HEADER;
use super::grid::{Answer, Doubt, Flaw, Grid, Mark, Role, Row};
use super::markers::without_marker;
use super::marks::{self, Answers, Form, Line};
use super::names::{is_one_of_a_series, sure_name_of};
use super::quiz::spell_out_answers;
use super::reading::bare_heading;
use super::table::Table;
use crate::text::Alphabet;

/// A wider row of words becomes a row for each.
const MOST_WORD_COLUMNS: usize = 8;

pub fn guess(mut lines: Vec<Line>, answers: Answers) -> Result<Grid, ListError> {
    let is_top_sure = marks::mark(&mut lines, answers);
    let forms = lines.iter().filter(|line| line.row.mark == Mark::Words);
    let form = forms.map(|line| line.form).max().unwrap_or_default();
    let split = lines
        .iter()
        .filter(|line| line.row.mark == Mark::Words && line.row.cells.len() > 1);
    let has_spaced_commas = split.map(|line| line.has_spaced_commas).min() == Some(true);
    let rows = Vec::from_iter(lines.into_iter().map(|line| line.row));
    let width = rows.iter().map(|row| row.cells.len()).max();
    let roles = vec![Role::Ignored; width.ok_or(ListError::Empty)?];
    let mut grid = Grid {
        rows,
        roles,
        ..Grid::default()
    };
    let header = grid.first_marked(Mark::Header).cloned().unwrap_or_default();
    grid.cleans_words = header.cells != HEADER;
    let quiz = spell_out_answers(&mut grid.rows, &header);

    let table = Table::of(&grid);
    let (word, is_word_sure) = quiz.map_or_else(|| table.word_column(), |key| (key, true));
    let has_names = header.filled().count() > 1
        && header
            .filled()
            .any(|cell| sure_name_of(cell).is_some() && !is_one_of_a_series(cell));
    let (are_words, is_shape_sure) = match answers.every_cell_is_a_word {
        _ if has_names && is_top_sure => (false, true),
        Some(answer) => (answer, true),
        None => are_cells_words(&grid, &table, form),
    };
    grid.roles = table.roles(word);
    if header.cells == HEADER {
        grid.assign_roles(&[Role::Word, Role::Hint, Role::Category]);
    } else if form == Form::Labelled {
        grid.read_labels(are_words);
    } else if are_words {
        grid.read_cells_as_words();
    } else if answers.every_cell_is_a_word.is_some() && !has_names {
        grid.read_cells(are_words);
    } else if form == Form::Typed && grid.roles == [Role::Word, Role::Ignored] && !has_names {
        // What was typed after a sign is a hint, even if it is only a number.
        grid.roles[1] = Role::Hint;
    } else {
        grid.mend_overflow(&header);
    }
    let doubts = [
        (
            Doubt::WordColumn,
            is_word_sure || are_words || !is_shape_sure,
        ),
        (Doubt::CellsAreWords, is_shape_sure),
        (Doubt::FirstRow, is_top_sure),
    ];
    grid.doubts = Vec::from_iter(
        doubts
            .iter()
            .filter(|(_, is_sure)| !is_sure)
            .map(|(doubt, _)| *doubt),
    );
    grid.take_name(&header);
    if answers.every_cell_is_a_word.is_none() && !answers.keeps_lines_whole && !has_names {
        if has_spaced_commas {
            grid.doubt_commas();
        }
        grid.doubt_lines();
    }
    if are_words
        && grid.roles.len() > MOST_WORD_COLUMNS
        && header.cells.len() < 2
        && form != Form::Labelled
        && !grid.doubts.contains(&Doubt::WholeLines)
    {
        grid.give_each_word_a_row();
    }
    match (grid.rows.len(), grid.roles.len()) {
        (..=MAX_GRID_ROWS, ..=MAX_COLUMNS) => {
            grid.check_words();
            Ok(grid)
        }
        (..=MAX_GRID_ROWS, _) => Err(ListError::TooManyColumns),
        _ => Err(ListError::TooManyRows),
    }
}

/// Whether every cell is a word of its own, and whether that is sure.
fn are_cells_words(grid: &Grid, table: &Table, form: Form) -> (bool, bool) {
    let is_series = |row: &Row| row.cells.len() > 1 && row.filled().all(is_one_of_a_series);
    let headings = grid
        .rows
        .iter()
        .filter(|row| row.mark == Mark::Heading)
        .count();
    let rows = table.rows.len();
    let is_alike = table.are_columns_alike();
    let wider_than = |cells: usize| {
        table
            .rows
            .iter()
            .filter(|row| row.filled().count() > cells)
            .count()
    };
    match (form, table.columns.len()) {
        (Form::Labelled, _) => (rows <= 2 || wider_than(3) == rows, false),
        (Form::Numbered, _) => (true, true),
        _ if grid.first_marked(Mark::Header).is_some_and(is_series) => (true, true),
        (Form::Typed, ..=2) | (Form::Card, _) | (_, 0 | 1) => (false, true),
        (_, 4..) if rows == 1 && grid.first_marked(Mark::Header).is_none() => (true, is_alike),
        _ if !is_alike => (false, rows > 1 || table.columns.len() == 2),
        _ if rows <= headings.max(1) || wider_than(2) * 2 >= rows => (true, false),
        _ if grid.first_marked(Mark::Header).is_some() => (false, true),
        _ => (false, !table.could_be_grid_of_words()),
    }
}

impl Grid {
    /// The columns that could have the words, each with one of its cells.
    pub fn word_candidates(&self) -> Vec<(usize, String)> {
        let table = Table::of(self);
        Vec::from_iter(
            table
                .candidates()
                .map(|column| (column.index, column.sample[0].to_owned())),
        )
    }

    /// Takes the owner's answer to a doubt, and gives the other columns their roles anew.
    pub fn settle(&mut self, answer: Answer) {
        match answer {
            Answer::WordColumn(word) if word >= self.roles.len() => return,
            Answer::WordColumn(word) => self.roles = Table::of(self).roles(word),
            Answer::CellsAreWords(are_words) => self.read_cells(are_words),
            Answer::FirstRowIsAWord(is_word) => self.settle_first_row(is_word),
            Answer::WholeLines(true) => self.join_at_commas(),
            Answer::WholeLines(false) => self.split_at_commas(),
            Answer::Spaces(true) => self.split_at_spaces(),
            Answer::Pairs(true) => self.join_pairs(),
            Answer::Spaces(false) | Answer::Pairs(false) | Answer::SectionsAreRight => {}
            Answer::LeaveOut(flaw, leaves_out) => {
                if leaves_out {
                    self.leave_out(flaw);
                }
                return self.doubts.retain(|doubt| *doubt != Doubt::Flawed(flaw));
            }
        }
        let is_of_first_row = matches!(answer, Answer::FirstRowIsAWord(_));
        self.doubts
            .retain(|doubt| (*doubt == Doubt::FirstRow) != is_of_first_row);
        self.check_words();
        if answer == Answer::WholeLines(true) {
            // The owner has just said that these are phrases.
            self.doubts
                .retain(|doubt| *doubt != Doubt::Flawed(Flaw::Sentence));
        }
    }

    fn read_cells(&mut self, are_words: bool) {
        if self.has_labels() {
            self.read_labels(are_words);
        } else if are_words {
            self.read_cells_as_words();
        } else {
            self.read_cells_as_columns();
        }
    }

    fn settle_first_row(&mut self, is_word: bool) {
        let top = self
            .rows
            .iter_mut()
            .filter(|row| !matches!(row.mark, Mark::Note | Mark::Heading));
        let top = Vec::from_iter(top.take(marks::MOST_ROWS_ABOVE + 1));
        let is_above = |row: &&&mut Row| matches!(row.mark, Mark::Title | Mark::Header);
        let last_above = top.iter().take_while(is_above).count().saturating_sub(1);
        let Some(row) = top.into_iter().nth(last_above) else {
            return;
        };
        if is_word && self.name == bare_heading(row.filled().next().unwrap_or_default()) {
            self.name.clear();
        }
        row.mark = if is_word {
            Mark::Words
        } else {
            marks::left_out(row)
        };
        if self.name.is_empty() {
            self.take_name(&Row::default());
        }
        // A column that its owner has chosen stays chosen.
        let words =
            Vec::from_iter((0..self.roles.len()).filter(|&at| self.roles[at] == Role::Word));
        if let [word] = &words[..]
            && !self.has_labels()
        {
            let table = Table::of(self);
            let is_open = self.doubts.contains(&Doubt::WordColumn);
            self.roles = table.roles(if is_open {
                table.word_column().0
            } else {
                *word
            });
        }
    }

    fn read_cells_as_words(&mut self) {
        let rows = self.rows.iter_mut().filter(|row| row.mark == Mark::Words);
        for cell in rows.flat_map(|row| &mut row.cells) {
            *cell = without_marker(cell).unwrap_or(cell).to_owned();
        }
        let table = Table::of(self);
        let is_figures = |at: usize| {
            table
                .columns
                .iter()
                .any(|column| column.index == at && !column.is_text())
        };
        let has_text = table.candidates().next().is_some();
        let role = |at: usize| {
            if has_text && is_figures(at) {
                Role::Ignored
            } else {
                Role::Word
            }
        };
        self.roles = Vec::from_iter((0..self.roles.len()).map(role));
    }

    /// The owner has said that a third column is the category, so it need not repeat.
    fn read_cells_as_columns(&mut self) {
        let table = Table::of(self);
        let mut roles = table.roles(table.word_column().0);
        let spare = table
            .columns
            .iter()
            .find(|column| column.is_text() && roles[column.index] == Role::Ignored);
        if let Some(column) = spare
            && !roles.contains(&Role::Category)
        {
            roles[column.index] = Role::Category;
        }
        self.roles = roles;
    }

    /// "Pets: cat, dog" is a category and its words, and "Tiny: small, little" a word and its hint.
    fn read_labels(&mut self, are_words: bool) {
        self.roles
            .fill(if are_words { Role::Word } else { Role::Hint });
        self.roles[0] = if are_words {
            Role::Category
        } else {
            Role::Word
        };
    }

    fn has_labels(&self) -> bool {
        use Role::{Category, Hint, Word};
        matches!(
            self.roles[..],
            [Category, Word, Word, ..] | [Word, Hint, Hint, ..]
        )
    }

    fn first_marked(&self, mark: Mark) -> Option<&Row> {
        self.rows.iter().find(|row| row.mark == mark)
    }

    /// An export has the list's name and language in columns. Any other list has only its title.
    fn take_name(&mut self, header: &Row) {
        let own = |name: &str| {
            let column = header.cells.iter().position(|cell| cell == name)?;
            let rows = self.rows.iter().filter(|row| row.mark == Mark::Words);
            rows.map(|row| row.cell(column))
                .find(|cell| !cell.is_empty())
        };
        let title = self
            .first_marked(Mark::Title)
            .and_then(|row| row.filled().next());
        let name = own(HEADER[3])
            .or(title.map(bare_heading))
            .unwrap_or_default();
        let language = own(HEADER[4]).and_then(Alphabet::from_code);
        self.name = name.to_owned();
        self.language = language.or(self.language);
    }

    /// Cells past the header's last come from a comma in the hint, unless most rows have them.
    fn mend_overflow(&mut self, header: &Row) {
        let width = header.cells.len();
        let count = self.rows.len();
        let hint = self
            .roles
            .iter()
            .take(width)
            .position(|role| *role == Role::Hint);
        let long = Vec::from_iter(
            self.rows
                .iter_mut()
                .filter(|row| row.mark == Mark::Words && row.cells.len() > width),
        );
        if width <= 1 || long.len() * 2 > count {
            return;
        }
        let Some(hint) = hint else {
            return;
        };
        for row in long {
            let pieces = row.cells.drain(hint..=hint + row.cells.len() - width);
            let whole = Vec::from_iter(pieces.filter(|piece| !piece.is_empty())).join(", ");
            row.cells.insert(hint, whole);
        }
        self.roles.truncate(
            self.rows
                .iter()
                .map(|row| row.cells.len())
                .max()
                .unwrap_or(width),
        );
    }

    fn give_each_word_a_row(&mut self) {
        let split = |row: &Row| {
            let cells = Vec::from_iter(row.filled().map(str::to_owned));
            let cells = if row.mark == Mark::Words {
                cells
            } else {
                vec![cells.join(", ")]
            };
            let line = row.line;
            let mark = row.mark;
            cells.into_iter().map(move |cell| Row {
                line,
                mark,
                cells: vec![cell],
                ..Row::default()
            })
        };
        self.rows = Vec::from_iter(self.rows.iter().flat_map(split).take(MAX_GRID_ROWS + 1));
        self.roles = vec![Role::Word];
        self.doubts.retain(|doubt| *doubt == Doubt::FirstRow);
    }
}
