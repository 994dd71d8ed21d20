//! How much of each pixel a shape covers, stored as spans.

use std::ops::Range;

/// The pixels that are blended at once.
pub const BLOCK: usize = 8;

/// Columns whose covers repeat from block to block, and stop at `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: u16,
    pub end: u16,
    pub covers: [u8; BLOCK],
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
            self.spans.push(Span { start: start as u16, end: end as u16, covers: [cover; BLOCK] });
        }
    }

    /// Adds blocks of covers that begin at column `left`.
    pub fn push_blocks(&mut self, left: usize, blocks: &[[u8; BLOCK]]) {
        for (start, &covers) in (left..).step_by(BLOCK).zip(blocks) {
            if covers != [0; BLOCK] {
                self.spans.push(Span { start: start as u16, end: (start + BLOCK) as u16, covers });
            }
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
