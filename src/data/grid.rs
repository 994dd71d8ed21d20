//! Text as rows of cells: which delimiter it has, and reading one column of it.

use std::collections::BTreeMap;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::collect::Collector;
use super::{Wanted, line_at};
use crate::error::{Error, Result};
use crate::stats::Domain;

/// The layout is judged from the start of the text.
const SAMPLE_BYTES: usize = 1 << 18;
const SAMPLE_ROWS: usize = 1000;
/// A delimiter that no text has, for a table of one column.
const NO_DELIMITER: u8 = 0;

const SUMMARIES: [&str; 6] = ["total", "totals", "grand total", "sum", "mean", "average"];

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
        let follows_other = self.delimiter == b' ' && later.iter().any(|row| row.cell(0).ends_with([',', ';', ']']));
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
        collector.is_comma_decimal = self.delimiter == b';';
        let (mut reader, mut record) = (reader(&text[column.offset..], self.delimiter), StringRecord::new());
        // Where the rows of totals at the end begin.
        let mut summary = None;
        while reader
            .read_record(&mut record)
            .map_err(|cause| Error::input(cause.to_string(), "save the file as CSV UTF-8"))?
        {
            let offset = column.offset + offset_of(&record);
            let cell = tidy(cells(&record, self.delimiter).nth(column.index).unwrap_or(""));
            if cell.is_empty() && record.iter().all(|cell| cell.trim().is_empty()) {
                continue;
            }
            let is_too_long = record.len() > column.most_cells
                && cells(&record, self.delimiter).skip(column.most_cells).any(|cell| !cell.trim().is_empty());
            if is_too_long {
                let cause =
                    format!("line {} has more cells than the table's {}", line_at(text, offset), column.most_cells);
                return Err(Error::input(cause, "put quotes around any value that holds the delimiter"));
            }
            // An unclosed quote would swallow the rows after it without a word.
            if reader.position().byte() as usize + column.offset == text.len()
                && text[offset..].matches('"').count() % 2 == 1
                && text[offset..].trim().contains('\n')
            {
                return Err(Error::input(
                    format!("line {} has a quote that is never closed", line_at(text, offset)),
                    "close or remove it",
                ));
            }
            let label = record.get(0).unwrap_or("").trim().trim_end_matches(':');
            let is_summary = column.index > 0
                && offset > column.offset
                && SUMMARIES.iter().any(|word| word.eq_ignore_ascii_case(label));
            summary = summary.or(Some(offset)).filter(|_| is_summary);
            collector.push(cell, offset)?;
        }
        match summary {
            Some(offset) => Err(Error::input(
                format!("line {} looks like a total, not an observation", line_at(text, offset)),
                "delete that row or, if it is data, rename it",
            )),
            None => Ok(()),
        }
    }
}
