//! Text as rows of cells: which delimiter it has, and reading one column of it.

use std::collections::{BTreeMap, VecDeque};

use csv::{Reader, ReaderBuilder, StringRecord};

use super::collect::Collector;
use super::footer::{self, FOOTER_ROWS};
use super::{Wanted, line_at};
use crate::error::{Error, Result};
use crate::stats::Domain;

/// The layout is judged from the start of the text.
const SAMPLE_BYTES: usize = 1 << 18;
const SAMPLE_ROWS: usize = 1000;
/// A delimiter that no text has, for a table of one column.
const NO_DELIMITER: u8 = 0;

pub struct Row {
    pub cells: Vec<String>,
    pub offset: usize,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

/// The first rows that are not empty.
pub struct Grid {
    pub delimiter: u8,
    pub rows: Vec<Row>,
    /// The usual number of cells in a row.
    pub width: usize,
}

/// The column to read, and where its values start.
pub struct Column {
    pub index: usize,
    pub offset: usize,
    pub note: Option<String>,
    /// Empty if there is none.
    pub header: Vec<String>,
    /// A longer row has a stray delimiter, so its cells may have moved.
    pub most_cells: usize,
}

fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// Spaces line columns up, so several in a row are one delimiter.
fn cells(record: &StringRecord, delimiter: u8) -> impl Iterator<Item = &str> {
    record.iter().filter(move |cell| delimiter != b' ' || !cell.is_empty())
}

/// Also drops the quotes that a space before them hides from the CSV reader.
fn tidy(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(cell)
}

fn offset_of(record: &StringRecord) -> usize {
    record.position().map_or(0, |position| position.byte() as usize)
}

impl Grid {
    /// The delimiter that splits the most rows equally; a single column if none does.
    pub fn detect(text: &str, wanted: Wanted<'_>) -> Self {
        let split_by = |delimiters: &[u8]| {
            let grids = delimiters.iter().rev().map(|&delimiter| Self::sample(text, delimiter));
            grids
                .filter(|grid| grid.is_split() && !grid.has_decimal_commas(text, wanted.domain))
                .max_by_key(Self::regular_rows)
        };
        // Values that --success may name can hold spaces.
        let may_split_words = wanted.success.is_none() || text.starts_with('"');
        let found = split_by(b"\t;,|").or_else(|| split_by(b" ").filter(|_| may_split_words));
        found.unwrap_or_else(|| Self::sample(text, NO_DELIMITER))
    }

    fn sample(text: &str, delimiter: u8) -> Self {
        let end = (0..=SAMPLE_BYTES.min(text.len())).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
        let row = |record: StringRecord| Row {
            cells: cells(&record, delimiter).map(|cell| tidy(cell).into()).collect(),
            offset: offset_of(&record),
        };
        let mut rows: Vec<Row> = reader(&text[..end], delimiter)
            .into_records()
            .flatten()
            .map(row)
            .filter(|row| row.filled() > 0)
            .take(SAMPLE_ROWS)
            .collect();
        if end < text.len() && rows.len() > 2 {
            rows.pop();
        }
        let mut widths: BTreeMap<usize, usize> = BTreeMap::new();
        rows.iter().filter(|row| row.cells.len() > 1).for_each(|row| *widths.entry(row.cells.len()).or_default() += 1);
        let width = widths.into_iter().max_by_key(|&(_, count)| count).map_or(1, |(width, _)| width);
        Self { delimiter, rows, width }
    }

    pub fn regular_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.cells.len() == self.width).count()
    }

    /// The later half of the rows, which is past any title and header.
    pub fn later_rows(&self) -> &[Row] {
        &self.rows[self.rows.len() / 2..]
    }

    fn is_split(&self) -> bool {
        let later = self.later_rows();
        let split_rows = later.iter().filter(|row| row.cells.len() > 1).count();
        // In "3, 0, 12" and in R's "[1] 3 0 12", the spaces do not make columns.
        let follows_other =
            self.delimiter == b' ' && later.iter().any(|row| row.cell(0).ends_with([',', ';', ']', ')']));
        self.width > 1 && self.regular_rows() >= 2 && 2 * split_rows > later.len() && !follows_other
    }

    /// Whether this is one column of numbers like `1,5` under a one-word header.
    fn has_decimal_commas(&self, text: &str, domain: Domain) -> bool {
        let is_digits =
            |cell: &String| !cell.is_empty() && cell.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let body = self.rows.iter().position(|row| row.cells.iter().all(is_digits)).unwrap_or(0);
        let is_quoted = |row: &Row| text[row.offset..].trim_start().starts_with('"');
        self.delimiter == b','
            && self.width == 2
            && body > 0
            && (domain != Domain::Binary || self.rows[body..].iter().all(|row| matches!(row.cell(0), "0" | "1" | "NA")))
            && self.rows[body - 1].cells.len() == 1
            && self.rows[body..]
                .iter()
                .filter(|row| row.cells.len() > 1)
                .all(|row| row.cells.iter().all(is_digits) && !is_quoted(row))
    }

    pub fn read(&self, text: &str, column: &Column, collector: &mut Collector<'_>) -> Result<()> {
        collector.notes.extend(column.note.clone());
        collector.has_semicolons = self.delimiter == b';';
        let (mut reader, mut record) = (reader(&text[column.offset..], self.delimiter), StringRecord::new());
        let mut last_offsets = VecDeque::new();
        let malformed = |cause: csv::Error| Error::input(cause.to_string(), "save the file as CSV UTF-8");
        while reader.read_record(&mut record).map_err(malformed)? {
            let offset = column.offset + offset_of(&record);
            let row = || cells(&record, self.delimiter).map(tidy);
            let cell = tidy(cells(&record, self.delimiter).nth(column.index).unwrap_or(""));
            // Files that were joined repeat their header.
            let is_header_again = column.header.get(column.index).is_some_and(|name| name == cell)
                && column.header.len() > 1
                && row().eq(&column.header);
            if is_header_again || (cell.is_empty() && row().all(str::is_empty)) {
                continue;
            }
            if record.len() > column.most_cells && !row().skip(column.most_cells).all(str::is_empty) {
                let cause =
                    format!("line {} has more cells than the table's {}", line_at(text, offset), column.most_cells);
                return Err(Error::input(cause, "put quotes around any value that holds the delimiter"));
            }
            if last_offsets.len() == FOOTER_ROWS {
                last_offsets.pop_front();
            }
            last_offsets.push_back(offset);
            collector.push_cell(cell, offset)?;
        }
        let (Some(&from), Some(&last)) = (last_offsets.front(), last_offsets.back()) else { return Ok(()) };
        // An unclosed quote swallows the rows after it without a word.
        if text[last..].matches('"').count() % 2 == 1 && text[last..].trim().contains('\n') {
            return Err(Error::input(
                format!("line {} has a quote that is never closed", line_at(text, last)),
                "close or remove it",
            ));
        }
        let first = self.rows.iter().find(|row| row.offset == column.offset);
        let last_rows = Self::sample(&text[from..], self.delimiter).rows;
        match first.and_then(|first| footer::find(first, &last_rows, column.index, collector.ends_with_its_sum())) {
            Some(row) => Err(collector.footer(&row.cells.join(", "), from + row.offset)),
            None => Ok(()),
        }
    }
}
