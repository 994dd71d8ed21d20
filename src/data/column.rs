//! Finds a table's header, and the column that holds the data.

use super::cell::{self, Codings, DIGITS};
use super::collect::{choices, never_occurs};
use super::grid::{Column, Grid, Row};
use super::{Wanted, line_at};
use crate::error::{Error, Result, quoted};
use crate::stats::Domain;

/// What a cell holds, as far as telling values from names goes.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Missing,
    Number,
    Word(Codings),
    Text,
}

impl Content {
    fn of(cell: &str) -> Self {
        match cell::toss(cell) {
            _ if cell::is_missing(cell) => Self::Missing,
            Some((codings, _)) if codings != DIGITS => Self::Word(codings),
            _ if cell::number(cell).is_some() => Self::Number,
            _ => Self::Text,
        }
    }

    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Word(a), Self::Word(b)) => a & b != 0,
            _ => self == other,
        }
    }
}

struct Table<'a> {
    grid: &'a Grid,
    text: &'a str,
    /// The header's row, if there is one, and the first row of values.
    header: Option<usize>,
    body: usize,
}

/// `None` means that the text is a plain list.
pub fn choose(grid: &Grid, text: &str, wanted: Wanted<'_>) -> Result<Option<Column>> {
    if let Some(name) = wanted.column {
        return by_name(grid, text, name.trim()).map(Some).map_err(|error| error.of("column"));
    }
    if grid.width == 1 {
        return Ok(None);
    }
    let table = Table::find(grid, text, wanted.success)?;
    if table.header.is_none() && table.is_wrapped_list(wanted) {
        return Ok(None);
    }
    let index = table.only_candidate(wanted)?;
    let note = table.header.map(|_| format!("reading the column {}", quoted(&table.name(index))));
    Ok(Some(table.column(index, note)))
}

fn by_name(grid: &Grid, text: &str, name: &str) -> Result<Column> {
    let has_name = |row: &Row| row.cells.iter().any(|cell| cell::same_word(cell, name));
    // A title may be the column's name too; the header is the fuller row.
    let named_rows = grid.rows.iter().take(50).enumerate().filter(|(_, row)| has_name(row));
    let header = named_rows.min_by_key(|(_, row)| std::cmp::Reverse(row.filled().min(2))).map(|(index, _)| index);
    let found = Table::find(grid, text, None);
    if let (Ok(number), Ok(table)) = (name.parse::<usize>(), &found)
        && (1..=grid.width).contains(&number)
        && header
            .is_none_or(|header| header >= table.body && header > 0 || table.is_row_numbers(0) && header >= table.body)
    {
        return Ok(table.column(number - 1, None));
    }
    let Some(header) = header else {
        let table = found.unwrap_or(Table { grid, text, header: Some(0), body: 1 });
        let names = grid.rows.get(table.header.unwrap_or(0)).map_or(&[][..], |row| &row.cells);
        return Err(Error::input(format!("there is no column {}", quoted(name)), choices("the columns are", names)));
    };
    let table = Table { grid, text, header: Some(header), body: header + 1 };
    match (0..table.most_cells()).filter(|&index| cell::same_word(&table.name(index), name)).collect::<Vec<_>>()[..] {
        [index] => Ok(table.column(index, None)),
        _ => Err(Error::input(
            format!("several columns are named {}", quoted(name)),
            "choose one by its number, as in --column 2",
        )),
    }
}

impl<'a> Table<'a> {
    /// The values start at the first row that looks like the later ones.
    fn find(grid: &'a Grid, text: &'a str, success: Option<&str>) -> Result<Self> {
        let typed: Vec<(usize, Content)> =
            (0..grid.width).filter_map(|column| Some((column, usual_content(grid, column)?))).collect();
        let is_full = |row: &Row| {
            2 * row.filled() > grid.width
                || row.filled() >= 3
                || (row.cells.len() == grid.width && row.filled() >= grid.rows[grid.rows.len() - 1].filled())
        };
        let is_values = |row: &Row| {
            let contents = || typed.iter().map(|&(column, usual)| (Content::of(row.cell(column)), usual));
            let has_number = contents().any(|(content, usual)| content == Content::Number && usual == content);
            let names_numbers = contents().any(|(content, usual)| {
                usual == Content::Number && !matches!(content, Content::Number | Content::Missing)
            });
            let is_all_missing = contents().all(|(content, _)| content == Content::Missing);
            (row.cells.len() >= grid.width || !names_numbers && is_full(row))
                && (has_number
                    || !names_numbers
                        && (contents().any(|(content, usual)| content.is_like(usual))
                            || is_all_missing && is_full(row)))
        };
        let body = if typed.is_empty() {
            // All is text, so only a row whose cells never come again can be the header.
            let first = grid.rows.iter().position(is_full).unwrap_or(0);
            let recurs = |(column, name): (usize, &String)| {
                success.is_some_and(|success| cell::same_word(name, success))
                    || grid.rows[first + 1..].iter().any(|row| row.cell(column) == name)
            };
            first + usize::from(grid.rows.get(first).is_some_and(|row| !row.cells.iter().enumerate().any(recurs)))
        } else {
            grid.rows.iter().position(is_values).unwrap_or(0)
        };
        let mut table = Self { grid, text, header: body.checked_sub(1), body };
        table.header = table.header.filter(|&header| {
            is_full(&grid.rows[header])
                || table.names_shift() > 0
                || grid.rows[header].cells.len() == grid.width && grid.rows[header].cell(0).is_empty()
        });
        // With one telling column, a mistyped first value would pass for a header under a title.
        let is_doubtful = |header: usize| {
            header > 0 && typed.len() == 1 && grid.width > 1 && grid.rows[header - 1].filled() == grid.width
        };
        match table.header {
            Some(header) if is_doubtful(header) => {
                let [first, second] = [header - 1, header].map(|row| line_at(text, grid.rows[row].offset));
                let value = quoted(grid.rows[header].cell(typed[0].0));
                Err(Error::input(
                    format!(
                        "line {second}: {value} is either a bad value, or a header under the title on line {first}"
                    ),
                    "correct it, or name the column with --column",
                ))
            }
            _ => Ok(table),
        }
    }

    fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.grid.rows[self.body..].iter().map(move |row| row.cell(column)).filter(|cell| !cell::is_missing(cell))
    }

    /// R's `write.table` gives the row numbers no name, so its header is one cell short.
    fn names_shift(&self) -> usize {
        usize::from(
            self.header.is_some_and(|header| self.grid.rows[header].cells.len() + 1 == self.grid.width)
                && self.is_row_numbers(0),
        )
    }

    fn name(&self, column: usize) -> String {
        let header = self.header.map(|header| &self.grid.rows[header]);
        let name = header.zip(column.checked_sub(self.names_shift())).map_or("", |(header, place)| header.cell(place));
        if name.is_empty() { (column + 1).to_string() } else { name.into() }
    }

    fn most_cells(&self) -> usize {
        self.header.map_or(self.grid.width, |header| self.grid.rows[header].cells.len() + self.names_shift())
    }

    fn is_row_numbers(&self, column: usize) -> bool {
        let mut numbers = self.values(column).map(|cell| cell.parse::<u64>().ok());
        let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
        (column == 0 || self.values(column).count() > 2)
            && numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
    }

    /// Whether a table without a header is really one long list, broken into lines.
    fn is_wrapped_list(&self, wanted: Wanted<'_>) -> bool {
        let rows = &self.grid.rows[self.body..];
        let cells = || {
            rows.iter()
                .flat_map(|row| &row.cells)
                .flat_map(|cell| super::list::words(cell))
                .filter(|word| !cell::is_missing(word))
        };
        let is_numbered = self.is_row_numbers(0) && rows.len() > 2;
        match (wanted.success, wanted.domain) {
            (Some(success), _) => {
                (0..self.grid.width)
                    .filter(|&column| self.values(column).any(|cell| cell::same_word(cell, success)))
                    .count()
                    > 1
                    && !is_numbered
            }
            (None, Domain::Binary) => {
                let is_toss = |word: &str| cell::toss(word).is_some() || cell::is_run(word);
                let is_of_tosses = |column: usize| {
                    2 * self.values(column).flat_map(super::list::words).filter(|word| !is_toss(word)).count()
                        <= self.values(column).count()
                };
                !self.is_row_numbers(0) && (0..self.grid.width).all(is_of_tosses)
                    || cells().all(cell::is_run)
                        && !is_numbered
                        && rows.iter().all(|row| Content::of(row.cell(0)) == Content::Number || !self.is_row_numbers(0))
            }
            (None, domain) => {
                let is_ragged = rows.iter().any(|row| row.cells.len() != self.grid.width)
                    || rows.iter().filter(|row| row.cell(self.grid.width - 1).is_empty()).count() + 1 == rows.len()
                        && self.grid.width > 2;
                let is_bracketed = rows.first().is_some_and(|row| row.cell(0).starts_with(['[', '{', '(']));
                let may_be_decimals = domain == Domain::Measurements
                    && self.grid.delimiter == b','
                    && self.grid.width == 2
                    && !cells().any(|word| word.contains('.'));
                cells().all(|word| cell::number(word).is_some())
                    && (is_ragged && !is_numbered || is_bracketed || may_be_decimals)
            }
        }
    }

    fn only_candidate(&self, wanted: Wanted<'_>) -> Result<usize> {
        let suits = |cell: &&str| match (wanted.success, wanted.domain) {
            (Some(success), _) => cell::same_word(cell, success),
            (None, Domain::Binary) => cell::toss(cell).is_some(),
            (None, _) => cell::number(cell).is_some(),
        };
        let is_index = |column: usize| {
            let name = self.name(column).to_lowercase();
            let is_unnamed = column == 0
                && self.header.is_some()
                && name == "1"
                && self.values(0).all(|cell| cell.parse::<u64>().is_ok());
            self.is_row_numbers(column)
                || is_unnamed
                || ["id", "index", "row", "#", "unnamed: 0"].contains(&name.as_str())
        };
        // A column with a few bad values still counts, so that the message can point to them.
        let is_candidate = |&column: &usize| {
            let (good, all) = (self.values(column).filter(suits).count(), self.values(column).count());
            !is_index(column) && good > 0 && (wanted.success.is_some() || 2 * good >= all)
        };
        let mut candidates: Vec<usize> = (0..self.grid.width).filter(is_candidate).collect();
        // Small numbers other than 0 and 1 are counts, not mistyped tosses.
        let is_of_counts =
            |column: usize| self.values(column).filter(|cell| !suits(cell) && cell::number(cell).is_some()).count() > 1;
        if wanted.success.is_none() && candidates.iter().any(|&column| !is_of_counts(column)) {
            candidates.retain(|&column| !is_of_counts(column));
        }
        let names =
            |columns: &mut dyn Iterator<Item = usize>| columns.map(|column| self.name(column)).collect::<Vec<_>>();
        let others: Vec<usize> =
            (0..self.grid.width).filter(|&column| !is_index(column) && self.values(column).next().is_some()).collect();
        match (&candidates[..], &others[..], wanted.success) {
            ([only], ..) | ([], [only], _) => Ok(*only),
            ([], _, Some(success)) => {
                let mut values: Vec<String> = others
                    .iter()
                    .flat_map(|&column| self.values(column))
                    .filter(|cell| cell::number(cell).is_none())
                    .map(String::from)
                    .collect();
                values.sort();
                values.dedup();
                Err(never_occurs(success, &values))
            }
            ([], ..) => Err(Error::input(
                "no column looks like the data",
                choices(
                    "choose one with --column, and for two outcomes name one with --success",
                    &names(&mut (0..self.grid.width)),
                ),
            )),
            _ => Err(Error::input(
                "several columns could be the data",
                choices("choose one with --column", &names(&mut candidates.into_iter())),
            )),
        }
    }

    fn column(&self, index: usize, note: Option<String>) -> Column {
        let offset = self.grid.rows.get(self.body).map_or(self.text.len(), |row| row.offset);
        let skipped = (self.header.is_none() && self.body > 0)
            .then(|| format!("skipped the text above line {}", line_at(self.text, offset)));
        Column { index, offset, note: note.or(skipped), most_cells: self.most_cells() }
    }
}

/// What most of a column's later cells hold, if that is numbers or tosses.
fn usual_content(grid: &Grid, column: usize) -> Option<Content> {
    let contents: Vec<Content> = grid
        .later_rows()
        .iter()
        .map(|row| Content::of(row.cell(column)))
        .filter(|&content| content != Content::Missing)
        .collect();
    let codings =
        contents.iter().fold(0, |all, content| if let Content::Word(codings) = content { all | codings } else { all });
    [Content::Number, Content::Word(codings)]
        .into_iter()
        .find(|&usual| 2 * contents.iter().filter(|content| content.is_like(usual)).count() > contents.len())
}
