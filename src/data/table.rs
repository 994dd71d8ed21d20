//! Rows of values under named columns.

use super::cell::{self, Content};
use super::header::{self, Shape};
use super::rows::{Row, Rows, SAMPLE, refuse};
use super::wanted::Wanted;
use crate::error::{Error, MOST_LISTED, Result, listed, quoted};
use crate::key::Key;

pub struct DataTable {
    /// Those of values only.
    pub rows: Rows,
    /// The title, if any, and then the header.
    pub top: Rows,
    pub has_header: bool,
    /// Empty text where a column has no name.
    names: Vec<String>,
    /// What each column usually holds, as far as rows usually reach.
    pub contents: Vec<Content>,
}

impl DataTable {
    pub fn new(mut rows: Rows, wanted: &Wanted) -> Result<Self> {
        let shape = Shape::of(&rows, wanted);
        let start = header::find(&rows, &shape, wanted);
        let mut top = Rows::new(rows.separator);
        for row in rows.iter().take_while(|row| row.line < start.line) {
            top.push(row.line, row.cells())?;
        }
        let (has_header, first_line, contents) = (start.header.is_some(), start.line, shape.contents);
        let header = top.iter().next_back().filter(|_| has_header);
        if let Some(header) = header.filter(|header| wanted.lines.is_some() && wanted.vouches_for(header.line)) {
            let hint = format!("--rows counts lines as an editor does, so start at line {first_line}");
            return Err(refuse(header.line, &header.joined(", "), "names the columns, and is no observation", hint)
                .blaming(Key::Rows));
        }

        let further = header.map_or(0, |header| further_header_rows(&rows, header, wanted));
        let mut place = 0;
        rows.retain(|row| {
            // Files that were joined repeat their header.
            let is_header_again = header.is_some_and(|header| row.width() > 1 && row.cells().eq(header.cells()));
            place += usize::from(row.line >= first_line);
            Ok(place > further && !is_header_again)
        })?;

        let mut names: Vec<String> = header.iter().flat_map(|header| header.cells()).map(String::from).collect();
        let numbers_rows = cell::counts_up_from(rows.iter().take(SAMPLE).map(|row| row.cell(0))) == Some(1);
        let last_column = contents.last().filter(|_| !matches!(rows.separator, None | Some(b',')));
        if has_header
            && names.len() + 1 == contents.len()
            && numbers_rows
            && last_column.is_some_and(|&last| last != Content::Missing)
        {
            // R's write.table has no cell for the name of the row numbers.
            names.insert(0, String::new());
        }
        if !has_header || (rows.separator.is_none() && names.len() < contents.len()) {
            names.resize(contents.len(), String::new());
        }
        Ok(Self { rows, top, has_header, names, contents })
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }

    pub fn content(&self, column: usize) -> Content {
        self.contents.get(column).copied().unwrap_or(Content::Missing)
    }

    pub fn name(&self, column: usize) -> Option<&str> {
        self.names.get(column).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// What a flag calls the column: its name or, without one, its number.
    pub fn label(&self, column: usize) -> String {
        self.name(column).map_or_else(|| (column + 1).to_string(), String::from)
    }

    fn is_one_line(&self) -> bool {
        self.rows.iter().next().map(|row| row.line) == self.rows.iter().next_back().map(|row| row.line)
    }

    /// A name wins over a number.
    pub fn find(&self, name: &str) -> Result<usize> {
        let named: Vec<usize> =
            (0..self.width()).filter(|&column| cell::same_word(&self.names[column], name)).collect();
        let numbered = name.parse::<usize>().ok().filter(|number| (1..=self.width()).contains(number));
        match (&named[..], numbered) {
            (&[column], _) => Ok(column),
            ([], Some(number)) => Ok(number - 1),
            ([], None) if !self.has_header && self.is_one_line() => Err(Error::input(
                format!("there are no values under a column {}", quoted(name)),
                "the data need a header and at least one line under it; check that the file was saved whole",
            )),
            ([], None) => {
                let labels: Vec<String> = (0..self.width()).map(|column| self.label(column)).collect();
                Err(Error::input(format!("there is no column {}", quoted(name)), listed("the columns are", &labels)))
            }
            _ => Err(Error::input(
                format!("several columns are named {}", quoted(name)),
                "choose one by its number, as in --column 2",
            )),
        }
    }

    /// The cells of a column that are not missing.
    pub fn values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell::is_missing(cell))
    }

    /// The first few different values of a column, for a message.
    pub fn distinct(&self, column: usize) -> Vec<String> {
        let mut distinct: Vec<String> = Vec::new();
        for value in self.values(column).take(SAMPLE) {
            if distinct.len() <= MOST_LISTED && !distinct.iter().any(|known| cell::same_word(known, value)) {
                distinct.push(value.into());
            }
        }
        distinct
    }

    /// False for a list with several values to a line, in which no value is a row of its own.
    pub fn has_a_line_for_each_row(&self) -> bool {
        self.rows.iter().take(SAMPLE).is_sorted_by(|above, below| above.line < below.line)
    }

    /// Whether an empty line stands above this row, and above none of the first ones.
    pub fn is_set_apart(&self, row: Row<'_>) -> bool {
        let above = || self.rows.iter().map(|other| other.line).take_while(|&line| line < row.line);
        let is_tight = above().take(SAMPLE).is_sorted_by(|above, below| above + 1 == *below);
        is_tight && above().last().is_some_and(|line| line + 1 < row.line)
    }

    /// Whether a column only numbers the rows, by its name or by standing first and counting up.
    pub fn is_index(&self, column: usize) -> bool {
        let name = self.name(column).map(str::to_lowercase);
        let is_named_so = matches!(name.as_deref(), Some("id" | "index" | "row" | "rownames" | "#" | "unnamed: 0"));
        let is_unnamed = self.has_header && name.is_none() && self.content(column) == Content::Number;
        let numbers = self.values(column).take(SAMPLE).filter(|cell| cell::number(cell).is_some());
        is_named_so || (column == 0 && (is_unnamed || cell::counts_up_from(numbers).is_some_and(|first| first <= 1)))
    }
}

/// How many rows under the header belong to it. None of their cells comes again among the values.
fn further_header_rows(rows: &Rows, header: Row<'_>, wanted: &Wanted) -> usize {
    let below: Vec<Row<'_>> = rows.iter().filter(|row| row.line > header.line).take(SAMPLE).collect();
    let is_heading = |&(place, row): &(usize, &Row<'_>)| {
        let recurs = |(column, cell): (usize, &str)| {
            wanted.is_success(cell)
                || cell::toss(cell).is_some()
                || (!cell.is_empty() && below[place + 1..].iter().any(|later| later.cell(column) == cell))
        };
        header::is_more_header(*row, header) && !wanted.vouches_for(row.line) && !row.cells().enumerate().any(recurs)
    };
    below.iter().enumerate().take_while(is_heading).count()
}
