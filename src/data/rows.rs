//! Rows of cells, each with its line. All cells share one string, so that a million rows are cheap.

use std::ops::Range;

use crate::error::{Error, Result, quoted};

pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// The layout is judged from this many rows.
pub const SAMPLE: usize = 1000;

pub struct Rows {
    /// What parts the cells in the text. A workbook has none, and its cells cannot have moved.
    pub separator: Option<u8>,
    text: String,
    /// Where each cell starts in `text`, and where the last one ends.
    bounds: Vec<u32>,
    /// Each row's line, and its part of `bounds`.
    rows: Vec<(u32, Range<u32>)>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: u32,
    text: &'a str,
    bounds: &'a [u32],
}

impl Rows {
    pub fn new(separator: Option<u8>) -> Self {
        Self { separator, text: String::new(), bounds: vec![0], rows: Vec::new() }
    }

    /// An empty row is dropped.
    pub fn push(&mut self, line: u32, cells: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        let (first, length_before) = (self.bounds.len(), self.text.len());
        for cell in cells {
            self.text.push_str(trimmed(cell.as_ref()));
            self.bounds.push(self.text.len() as u32);
            // A workbook is compressed, so its size says nothing. Letters alone make a row each.
            if (self.text.len() + self.bounds.len() / 2) as u64 > MAX_FILE_BYTES {
                return Err(Error::input("it holds more than the limit of 1 GiB of text", "use a part of the data"));
            }
        }
        if self.text.len() == length_before {
            self.bounds.truncate(first);
        } else {
            self.rows.push((line, first as u32 - 1..self.bounds.len() as u32));
        }
        Ok(())
    }

    /// Whether any cell runs over several lines.
    pub fn has_line_breaks(&self) -> bool {
        self.text.contains('\n')
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn get(&self, place: usize) -> Row<'_> {
        let (line, cells) = &self.rows[place];
        Row::new(*line, &self.text, &self.bounds, cells)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator + Clone {
        self.rows.iter().map(|(line, cells)| Row::new(*line, &self.text, &self.bounds, cells))
    }

    pub fn retain(&mut self, mut keep: impl FnMut(Row<'_>) -> Result<bool>) -> Result<()> {
        let mut kept = 0;
        for index in 0..self.rows.len() {
            if keep(self.get(index))? {
                self.rows.swap(kept, index);
                kept += 1;
            }
        }
        self.rows.truncate(kept);
        Ok(())
    }
}

impl<'a> Row<'a> {
    fn new(line: u32, text: &'a str, bounds: &'a [u32], cells: &Range<u32>) -> Self {
        Self { line, text, bounds: &bounds[cells.start as usize..cells.end as usize] }
    }

    pub fn width(self) -> usize {
        self.bounds.len() - 1
    }

    /// Empty beyond the row's end.
    #[inline]
    pub fn cell(self, column: usize) -> &'a str {
        match self.bounds.get(column..column + 2) {
            Some(&[start, end]) => &self.text[start as usize..end as usize],
            _ => "",
        }
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        (0..self.width()).map(move |column| self.cell(column))
    }

    pub fn filled(self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    /// The cells that are not empty, as one text.
    pub fn joined(self, separator: &str) -> String {
        self.cells().filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(separator)
    }
}

/// As `trim`, but quick for the millions of cells that need none.
#[inline]
pub fn trimmed(cell: &str) -> &str {
    let is_tight = |end: Option<&u8>| end.is_some_and(u8::is_ascii_graphic);
    if is_tight(cell.as_bytes().first()) && is_tight(cell.as_bytes().last()) { cell } else { cell.trim() }
}

/// An error about some text on a line.
pub fn refuse(line: u32, text: &str, cause: &str, hint: impl Into<String>) -> Error {
    let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
    let hint =
        if is_garbled { "some characters are unreadable: save the file as CSV UTF-8".into() } else { hint.into() };
    Error::input(format!("line {line}: {} {cause}", quoted(text)), hint)
}
