//! How much of each pixel a shape covers, stored as runs.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: u16,
    pub end: u16,
    pub cover: u8,
}

#[derive(Debug, Default)]
pub struct Coverage {
    top: i32,
    /// Where each row's spans end.
    row_ends: Vec<u32>,
    spans: Vec<Span>,
    pub columns: Range<i32>,
}

impl Coverage {
    pub fn with_room(top: i32, rows: usize, spans: usize) -> Self {
        Self { top, row_ends: Vec::with_capacity(rows), spans: Vec::with_capacity(spans), columns: 0..0 }
    }

    /// Adds a span to the right of the others in the current row.
    pub fn push(&mut self, start: usize, end: usize, cover: u8) {
        if cover > 0 && start < end {
            self.spans.push(Span { start: start as u16, end: end as u16, cover });
        }
    }

    /// Adds a row of covers that begins at column `left`.
    pub fn push_dense(&mut self, left: usize, covers: &[u8]) {
        let mut x = 0;
        while let Some(&cover) = covers.get(x) {
            let start = x;
            while covers[x..].starts_with(&[cover; 8]) {
                x += 8;
            }
            while covers.get(x) == Some(&cover) {
                x += 1;
            }
            self.push(left + start, left + x, cover);
        }
    }

    pub fn end_row(&mut self) {
        let begin = self.row_ends.last().map_or(0, |&end| end as usize);
        if let (Some(first), Some(last)) = (self.spans.get(begin), self.spans.last()) {
            let left = if begin == 0 { i32::MAX } else { self.columns.start };
            self.columns = left.min(first.start.into())..self.columns.end.max(last.end.into());
        }
        self.row_ends.push(self.spans.len() as u32);
    }

    pub fn rows(&self) -> Range<i32> {
        self.top..self.top + self.row_ends.len() as i32
    }

    /// Empty outside [`Self::rows`].
    pub fn row(&self, y: i32) -> &[Span] {
        let index = (y - self.top) as usize;
        let Some(&end) = self.row_ends.get(index) else { return &[] };
        let begin = if index == 0 { 0 } else { self.row_ends[index - 1] };
        &self.spans[begin as usize..end as usize]
    }
}
