//! Tells a table's title and header from its values.

use super::cell::{self, Codings, DIGITS};
use super::grid::{Column, Grid, Row};
use super::line_at;
use crate::error::{Error, Result, quoted};

/// What a cell holds, as far as telling values from names goes.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    Missing,
    Number,
    Toss(Codings),
    Text,
}

impl Content {
    fn of(cell: &str) -> Self {
        match cell::toss(cell) {
            _ if cell::is_missing(cell) => Self::Missing,
            Some((codings, _)) if codings != DIGITS => Self::Toss(codings),
            _ if cell::number(cell).is_some() => Self::Number,
            _ => Self::Text,
        }
    }

    fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Toss(a), Self::Toss(b)) => a & b != 0,
            _ => self == other,
        }
    }

    /// What most of a column's later cells hold, if that is numbers or tosses.
    fn usual(grid: &Grid, column: usize) -> Option<Self> {
        let contents: Vec<Self> = grid
            .later_rows()
            .iter()
            .map(|row| Self::of(row.cell(column)))
            .filter(|&content| content != Self::Missing)
            .collect();
        let codings =
            contents.iter().fold(0, |all, content| if let Self::Toss(codings) = content { all | codings } else { all });
        let is_usual =
            |usual: &Self| 2 * contents.iter().filter(|content| content.is_like(*usual)).count() > contents.len();
        [Self::Number, Self::Toss(codings)].into_iter().find(is_usual)
    }
}

pub struct Table<'a> {
    pub grid: &'a Grid,
    pub text: &'a str,
    pub header: Option<usize>,
    /// The first row of values.
    pub body: usize,
}

impl<'a> Table<'a> {
    pub fn headed(grid: &'a Grid, text: &'a str, header: usize) -> Self {
        Self { grid, text, header: Some(header), body: header + 1 }
    }

    /// The values start at the first row that looks like the later ones.
    pub fn find(grid: &'a Grid, text: &'a str, success: Option<&str>) -> Result<Self> {
        // With --success, a word that looks like a toss may be any other value.
        let telling: Vec<(usize, Content)> = (0..grid.width)
            .filter_map(|column| Some((column, Content::usual(grid, column)?)))
            .filter(|&(_, usual)| success.is_none() || usual == Content::Number)
            .collect();
        let body = if telling.is_empty() {
            first_of_text(grid, success)
        } else {
            grid.rows.iter().position(|row| holds_values(grid, row, &telling)).unwrap_or(0)
        };
        let is_headed = body > 0 && is_full(grid, &grid.rows[body - 1]);
        if !is_headed && Self::headed(grid, text, body).is_header_of_values(&telling) {
            return Ok(Self::headed(grid, text, body));
        }
        let Some(header) = body.checked_sub(1) else { return Ok(Self { grid, text, header: None, body }) };
        let table = Self::headed(grid, text, header);
        let names = &grid.rows[header];
        // R and pandas leave the name of the row numbers empty.
        let is_header = is_full(grid, names)
            || table.names_shift() > 0
            || (names.cells.len() == grid.width && names.cell(0).is_empty());
        if !is_header {
            return Ok(Self { header: None, ..table });
        }
        if let [(column, _)] = telling[..]
            && header > 0
            && grid.rows[header - 1].filled() == grid.width
        {
            let [first, second] = [header - 1, header].map(|row| line_at(text, grid.rows[row].offset));
            let cause = format!(
                "line {second}: {} is either a bad value, or a header under a title on line {first}",
                quoted(names.cell(column))
            );
            return Err(Error::input(cause, "correct it, or name the column with --column"));
        }
        Ok(table)
    }

    /// Whether a first row that looks like values is a header all the same: pandas' `,0`, columns
    /// named 1, 2, 3 or after a year, or `Heads` over H and T.
    fn is_header_of_values(&self, telling: &[(usize, Content)]) -> bool {
        let Some(names) = self.grid.rows.get(self.body - 1).filter(|_| self.rows().len() > 1) else { return false };
        let whole = |cell: &str| cell.parse::<u32>().ok();
        let is_year = |cell: &str| whole(cell).is_some_and(|year| (1900..2100).contains(&year));
        let is_far_from_years = |cell: &str| cell::number(cell).is_none_or(|value| !(1000.0..4000.0).contains(&value));
        let has_text = (0..self.grid.width)
            .any(|column| telling.iter().all(|&(other, _)| other != column) && self.values(column).next().is_some());
        let counts_up = telling.len() > 2
            && telling.windows(2).all(|pair| {
                whole(names.cell(pair[0].0)).is_some_and(|number| number.checked_add(1) == whole(names.cell(pair[1].0)))
            });
        let is_odd = |&(column, usual): &(usize, Content)| match usual {
            Content::Number => is_year(names.cell(column)) && self.values(column).all(is_far_from_years),
            _ => {
                cell::is_spelt_unlike(names.cell(column), self.values(column)) && !cell::is_missing(names.cell(column))
            }
        };
        (names.cell(0).is_empty() && self.is_row_numbers(0)) || (has_text && (counts_up || telling.iter().any(is_odd)))
    }

    pub fn rows(&self) -> &[Row] {
        self.grid.rows.get(self.body..).unwrap_or_default()
    }

    /// The sampled values of a column.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows().iter().map(move |row| row.cell(column)).filter(|cell| !cell::is_missing(cell))
    }

    /// R's `write.table` has no cell for the name of the row numbers.
    fn names_shift(&self) -> usize {
        usize::from(
            self.header.is_some_and(|header| self.grid.rows[header].cells.len() + 1 == self.grid.width)
                && self.is_row_numbers(0),
        )
    }

    /// A column without a name goes by its number.
    pub fn name(&self, column: usize) -> String {
        let header = self.header.map(|header| &self.grid.rows[header]);
        let name = header.zip(column.checked_sub(self.names_shift())).map_or("", |(header, place)| header.cell(place));
        if name.is_empty() { (column + 1).to_string() } else { name.into() }
    }

    pub fn width(&self) -> usize {
        self.header.map_or(self.grid.width, |header| self.grid.rows[header].cells.len() + self.names_shift())
    }

    /// Whether a column counts up from 0 or 1. Past the first column, two rows are too few to tell.
    pub fn is_row_numbers(&self, column: usize) -> bool {
        let mut numbers = self.values(column).map(|cell| cell.parse::<u64>().ok());
        let Some(Some(first @ 0..=1)) = numbers.next() else { return false };
        (column == 0 || self.values(column).count() > 2)
            && numbers.zip(first + 1..).all(|(number, expected)| number == Some(expected))
    }

    /// Where the values start.
    pub fn offset(&self) -> usize {
        self.rows().first().map_or(self.text.len(), |row| row.offset)
    }

    pub fn column(&self, index: usize, note: Option<String>) -> Column {
        let offset = self.offset();
        let skipped = (self.header.is_none() && self.body > 0)
            .then(|| format!("skipped the text above line {}", line_at(self.text, offset)));
        let header = self.header.map(|header| self.grid.rows[header].cells.clone()).unwrap_or_default();
        Column { index, offset, header, note: note.or(skipped), most_cells: self.width() }
    }
}

/// Whether a row has too many cells to be a title.
fn is_full(grid: &Grid, row: &Row) -> bool {
    let is_as_full_as_the_last =
        row.cells.len() == grid.width && grid.rows.last().is_some_and(|last| row.filled() >= last.filled());
    2 * row.filled() > grid.width || row.filled() >= 3 || is_as_full_as_the_last
}

/// `telling` are the columns of numbers or tosses.
fn holds_values(grid: &Grid, row: &Row, telling: &[(usize, Content)]) -> bool {
    let contents = || telling.iter().map(|&(column, usual)| (Content::of(row.cell(column)), usual));
    let in_number_columns = || contents().filter(|&(_, usual)| usual == Content::Number).map(|(content, _)| content);
    // A word over numbers is a name, even if another name, such as "y", could be a toss.
    if in_number_columns().any(|content| !matches!(content, Content::Number | Content::Missing)) {
        return row.cells.len() >= grid.width && in_number_columns().any(|content| content == Content::Number);
    }
    let is_alike = contents().any(|(content, usual)| content.is_like(usual));
    let is_all_missing = contents().all(|(content, _)| content == Content::Missing);
    (is_alike && row.cells.len() >= grid.width) || ((is_alike || is_all_missing) && is_full(grid, row))
}

/// Where all is text, only a row whose cells never come again can be the header.
fn first_of_text(grid: &Grid, success: Option<&str>) -> usize {
    let Some(first) = grid.rows.iter().position(|row| is_full(grid, row)) else { return 0 };
    let recurs = |(column, name): (usize, &String)| {
        let is_success = success.is_some_and(|success| cell::same_value(name, success));
        is_success || (!name.is_empty() && grid.rows[first + 1..].iter().any(|row| row.cell(column) == name))
    };
    first + usize::from(!grid.rows[first].cells.iter().enumerate().any(recurs))
}
