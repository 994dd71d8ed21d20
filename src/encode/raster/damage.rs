//! Which tiles of the canvas may differ from the frame before.

use std::ops::Range;
use std::sync::Arc;

use super::coverage::{BLOCK, Span};
use super::stamp::Stamp;

/// The height of a band of tiles, each of which is a block wide.
pub const BAND: usize = 16;

pub struct Damage {
    width: usize,
    height: usize,
    bands: Vec<Vec<bool>>,
}

impl Damage {
    /// Starts with everything damaged.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, bands: vec![vec![true; width.div_ceil(BLOCK)]; height.div_ceil(BAND)] }
    }

    fn mark(&mut self, columns: Range<i32>, rows: Range<i32>) {
        let tiles = |range: Range<i32>, limit: usize, size: usize| {
            let [start, end] = [range.start, range.end].map(|value| value.clamp(0, limit as i32) as usize);
            if start < end { start / size..end.div_ceil(size) } else { 0..0 }
        };
        let columns = tiles(columns, self.width, BLOCK);
        for band in &mut self.bands[tiles(rows, self.height, BAND)] {
            band[columns.clone()].fill(true);
        }
    }

    /// Marks where painting `new` in place of `old` can make a difference.
    pub fn replace(&mut self, old: &[Stamp], new: &[Stamp]) {
        for index in 0..old.len().max(new.len()) {
            match (old.get(index), new.get(index)) {
                (Some(a @ Stamp { coverage: Some(before), .. }), Some(b @ Stamp { coverage: Some(after), .. }))
                    if a.offset == b.offset && a.color == b.color =>
                {
                    if !Arc::ptr_eq(before, after) {
                        let (dx, dy) = a.offset;
                        for y in a.rows.start.min(b.rows.start)..a.rows.end.max(b.rows.end) {
                            let columns = differing_columns(before.row(y - dy), after.row(y - dy));
                            self.mark(columns.start + dx..columns.end + dx, y..y + 1);
                        }
                    }
                }
                (a, b) => a.into_iter().chain(b).for_each(|stamp| self.mark(stamp.columns.clone(), stamp.rows.clone())),
            }
        }
    }

    /// The damaged stretches of one band, which then counts as whole again.
    pub fn take(&mut self, band: usize) -> Vec<Range<usize>> {
        let mut stretches = Vec::new();
        let mut start = 0;
        for tiles in self.bands[band].chunk_by(|a, b| a == b) {
            let end = (start + tiles.len() * BLOCK).min(self.width);
            if tiles[0] {
                stretches.push(start..end);
            }
            start = end;
        }
        self.bands[band].fill(false);
        stretches
    }
}

fn differing_columns(old: &[Span], new: &[Span]) -> Range<i32> {
    let same_start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (old, new) = (&old[same_start..], &new[same_start..]);
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let rest = [&old[..old.len() - same_end], &new[..new.len() - same_end]];
    let start = rest.iter().filter_map(|spans| spans.first()).map(|span| span.start).min();
    let end = rest.iter().filter_map(|spans| spans.last()).map(|span| span.end).max();
    start.unwrap_or(0).into()..end.unwrap_or(0).into()
}
