//! Where a table's values start, and which row names its columns.

use std::collections::BTreeMap;

use super::cell::{self, Content, Look};
use super::rows::{Row, Rows, SAMPLE};
use super::wanted::Wanted;

/// What a table's rows are usually like.
pub struct Shape<'a> {
    /// The first rows that `--rows` allows.
    pub sample: Vec<Row<'a>>,
    /// What most later cells of each column hold.
    pub contents: Vec<Content>,
}

pub struct Start<'a> {
    pub header: Option<Row<'a>>,
    /// The first line that may hold values.
    pub line: u32,
}

impl<'a> Shape<'a> {
    pub fn of(rows: &'a Rows, wanted: &Wanted) -> Self {
        let mut sample: Vec<Row<'a>> = rows.iter().filter(|row| wanted.includes(row.line)).take(SAMPLE).collect();
        if sample.is_empty() {
            sample.extend(rows.iter().take(SAMPLE));
        }
        let mut widths: BTreeMap<usize, usize> = BTreeMap::new();
        sample.iter().filter(|row| row.width() > 1).for_each(|row| *widths.entry(row.width()).or_default() += 1);
        let width = widths.into_iter().max_by_key(|&(_, count)| count).map_or(1, |(width, _)| width);
        let later = &sample[sample.len() / 2..];
        let contents = (0..width).map(|column| usual_content(later, column, wanted)).collect();
        Self { sample, contents }
    }

    pub fn width(&self) -> usize {
        self.contents.len()
    }

    fn typed(&self) -> impl Iterator<Item = (usize, Content)> + Clone {
        self.contents.iter().copied().enumerate().filter(|(_, content)| content.is_typed())
    }

    /// The most cells that a later row fills.
    fn fullness(&self) -> usize {
        self.sample.iter().rev().take(5).map(|row| row.filled()).max().unwrap_or(0)
    }

    /// A word over numbers is a name, even if another name, such as "y", could be a toss.
    fn holds_values(&self, row: Row<'_>) -> bool {
        let fits = |(column, usual): (usize, Content)| Content::of(row.cell(column)).is_like(usual);
        let mut numeric =
            self.typed().filter(|&(column, usual)| usual == Content::Number && !cell::is_missing(row.cell(column)));
        let is_alike = if numeric.clone().all(fits) { self.typed().any(fits) } else { numeric.any(fits) };
        // pandas names a lone column 0, beside its unnamed row numbers.
        let is_of_pandas =
            row.width() == 2 && row.cells().eq(["", "0"]) && self.sample.get(1).is_some_and(|next| next.cell(0) == "0");
        is_alike
            && (row.width() >= self.width() || 2 * row.filled() > self.width() || row.filled() >= self.fullness())
            && !is_of_pandas
    }

    /// Whether a row has cells enough to name the columns. R leaves out the name of its row numbers.
    fn could_name_columns(&self, row: Row<'_>, separator: Option<u8>) -> bool {
        let next = || self.sample.iter().filter(|other| other.line > row.line).map(|other| other.cell(0));
        let lacks_one = row.width() + 1 == self.width() && separator != Some(b',');
        let is_wide =
            row.width() >= self.width() || separator.is_none() || (row.filled() >= 3 && separator != Some(b' '));
        (is_wide && (2 * row.filled() >= self.fullness() || row.filled() >= 3))
            || (lacks_one && cell::counts_up_from(next()) == Some(1))
    }
}

fn usual_content(rows: &[Row<'_>], column: usize, wanted: &Wanted) -> Content {
    let contents: Vec<Content> =
        rows.iter().map(|row| Content::of(row.cell(column))).filter(|&content| content != Content::Missing).collect();
    let codings =
        contents.iter().fold(0, |all, content| if let Content::Toss(own) = content { all | own } else { all });
    let count = |usual: Content| contents.iter().filter(|content| content.is_like(usual)).count();
    if contents.is_empty() {
        Content::Missing
    } else if 2 * count(Content::Number) >= contents.len() {
        Content::Number
    } else if 2 * count(Content::Toss(codings)) >= contents.len() && !wanted.reads_words() {
        Content::Toss(codings)
    } else {
        // With --success, a word that looks like a toss may be any other value.
        Content::Text
    }
}

pub fn find<'a>(rows: &'a Rows, shape: &Shape<'_>, wanted: &Wanted) -> Start<'a> {
    let last_line = shape.sample.last().map_or(0, |row| row.line);
    let top: Vec<Row<'a>> = rows.iter().take_while(|row| row.line <= last_line).take(100 * SAMPLE).collect();
    // In a list, a line of several values is no heading.
    let first_shared = top.windows(2).position(|pair| pair[0].line == pair[1].line).unwrap_or(top.len());
    let could_name = |row: &Row<'_>| shape.could_name_columns(*row, rows.separator);

    // A title may hold a column's name too; the header is the fuller row.
    let is_number = |name: &str| name.parse().is_ok_and(|number: usize| number <= shape.width());
    let is_wanted = |cell: &str| wanted.names().any(|name| !is_number(name) && cell::same_word(cell, name));
    let named = top[..first_shared].iter().copied().filter(|row| row.cells().any(is_wanted) && could_name(row));

    let (header, first_value) = if let Some(header) = named.min_by_key(|row| row.filled() < 2) {
        (Some(header), 0)
    } else if shape.typed().next().is_none() {
        let is_full = |row: &Row<'_>| could_name(row) && 2 * row.filled() > shape.fullness().min(4);
        let first_full = top.iter().position(is_full).unwrap_or(0).min(first_shared);
        (header_of_words(&top[first_full..], first_shared - first_full, wanted), first_full)
    } else {
        let first_value = top.iter().position(|&row| shape.holds_values(row)).unwrap_or(0).min(first_shared);
        let has_names = |row: &Row<'_>| shape.typed().any(|(column, _)| !cell::is_missing(row.cell(column)));
        let upwards = top[..first_value].iter().copied().filter(|row| could_name(row) && has_names(row)).rev();
        // A first row with one bad number has cells that come again.
        let recurs = |(column, cell): (usize, &str)| {
            !cell.is_empty() && top[first_value..].iter().any(|row| cell::same_word(row.cell(column), cell))
        };
        let yields_to = |lower: Row<'_>, higher: Row<'_>| {
            is_more_header(lower, higher)
                || (higher.filled() >= lower.filled() && lower.cells().enumerate().any(recurs))
        };
        (upwards.reduce(|lower, higher| if yields_to(lower, higher) { higher } else { lower }), first_value)
    };
    let line = header.map(|header| header.line.saturating_add(1)).or(top.get(first_value).map(|row| row.line));
    Start { header, line: line.unwrap_or(1) }
}

/// Where all is text, only a row whose cells never come again can be the header. In a single
/// column it must also be written unlike the values.
fn header_of_words<'a>(rows: &[Row<'a>], most: usize, wanted: &Wanted) -> Option<Row<'a>> {
    let is_novel = |&place: &usize| {
        let later = || rows[place + 1..].iter().filter(|row| !row.cells().eq(rows[place].cells()) || row.width() == 1);
        let recurs = |(column, name): (usize, &str)| {
            wanted.is_success(name) || later().any(|row| cell::same_stem(row.cell(column), name))
        };
        !rows[place].cells().enumerate().any(recurs)
    };
    let novel = (0..rows.len().saturating_sub(1).min(most).min(20)).take_while(is_novel).count();
    if rows.iter().any(|row| row.width() > 1) {
        let is_title = |place: usize| {
            place + 1 < novel
                && rows[place + 1].line > rows[place].line + 1
                && rows[place + 2].line == rows[place + 1].line + 1
        };
        return (0..novel).find(|&place| !is_title(place)).map(|place| rows[place]);
    }
    let stands_out = |name: &Row<'_>| {
        let mut values = rows[novel..].iter().map(|row| row.cell(0)).filter(|value| !wanted.skips(value));
        !wanted.skips(name.cell(0)) && values.all(|value| Look::of(value) != Look::of(name.cell(0)))
    };
    rows[..novel].iter().copied().rfind(stands_out)
}

/// Whether a row under the header belongs to it, as those of survey exports do: it holds no number,
/// and repeats a column's name or has Qualtrics' or SurveyMonkey's mark.
pub fn is_more_header(row: Row<'_>, header: Row<'_>) -> bool {
    let squeezed = |name: &str| name.replace(' ', "").to_lowercase();
    let is_heading = |(cell, name): (&str, &str)| {
        (!cell.is_empty() && squeezed(cell) == squeezed(name))
            || cell.contains("\"ImportId\"")
            || cell.ends_with("Response")
    };
    row.width() > 1
        && row.cells().all(|cell| cell::number(cell).is_none())
        && row.cells().zip(header.cells()).any(is_heading)
}
