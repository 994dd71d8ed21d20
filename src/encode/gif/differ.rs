//! Turns each frame into its difference from the one before.

use std::ops::Range;

use gif::{DisposalMethod, Frame};

use super::indexer::Indexer;
use super::lzw::{IndexRun, Lzw};
use super::palette::{Palette, TRANSPARENT};
use crate::encode::Request;
use crate::encode::raster::{Repaint, Repainter, zeroed};

/// Part of a row that begins and ends with a changed pixel.
struct Patch {
    y: usize,
    columns: Range<usize>,
    /// The place among the runs of the transparent one that leads up to it.
    gap: usize,
}

pub struct Differ<'a> {
    request: &'a Request<'a>,
    repainter: Repainter<'a>,
    indexer: Indexer,
    lzw: Lzw,
    /// The index of each pixel, as a viewer has it before the frame `next_index`.
    shown: Vec<u8>,
    next_index: usize,
    runs: Vec<IndexRun>,
}

impl<'a> Differ<'a> {
    pub fn new(request: &'a Request<'a>, palette: &Palette, repainter: Repainter<'a>) -> Self {
        let (indexer, lzw) = (Indexer::new(palette), Lzw::new(palette.size()));
        let shown = zeroed(request.reel.width as usize * request.reel.height as usize);
        Self { request, repainter, indexer, lzw, shown, next_index: 0, runs: Vec::new() }
    }

    pub fn frame(&mut self, index: usize) -> Frame<'static> {
        if index != self.next_index {
            self.catch_up(index - 1);
        }
        self.next_index = index + 1;
        let patches = self.find_changes(index);
        let (columns, rows) = self.close_gaps(&patches);
        Frame {
            left: columns.start as u16,
            top: rows.start as u16,
            width: columns.len() as u16,
            height: rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: (index > 0).then_some(TRANSPARENT),
            buffer: self.lzw.encode(&self.runs).into(),
            ..Frame::default()
        }
    }

    fn catch_up(&mut self, index: usize) {
        let width = self.request.reel.width as usize;
        self.repainter.show(self.request.picture(index), |Repaint { x, y, pixels }| {
            self.indexer.index_row(pixels, &mut self.shown[y * width + x..][..pixels.len()]);
        });
    }

    /// Leaves each patch's runs, after a gap whose length is not yet known.
    fn find_changes(&mut self, index: usize) -> Vec<Patch> {
        let width = self.request.reel.width as usize;
        let (mut patches, mut row, mut is_end) = (Vec::with_capacity(1024), vec![0; width], vec![0; width + 64]);
        self.runs.clear();
        self.repainter.show(self.request.picture(index), |Repaint { x, y, pixels }| {
            let (old, new) = (&mut self.shown[y * width + x..][..pixels.len()], &mut row[..pixels.len()]);
            self.indexer.index_row(pixels, new);
            let Some(changed) = changed_part(old, new) else { return };
            patches.push(Patch { y, columns: x + changed.start..x + changed.end, gap: self.runs.len() });
            self.runs.push(IndexRun { indices: [TRANSPARENT; 2], length: 0 });
            push_runs(&old[changed.clone()], &new[changed], &mut is_end, &mut self.runs);
            old.copy_from_slice(new);
        });
        patches
    }

    /// Lays the patches out in the smallest rectangle that holds them, and gives its columns and rows.
    fn close_gaps(&mut self, patches: &[Patch]) -> (Range<usize>, Range<usize>) {
        let left = patches.iter().map(|patch| patch.columns.start).min().unwrap_or(0);
        let right = patches.iter().map(|patch| patch.columns.end).max().unwrap_or(1);
        let rows = patches.first().map_or(0, |patch| patch.y)..patches.last().map_or(1, |patch| patch.y + 1);
        let mut filled = 0;
        for patch in patches {
            let start = (patch.y - rows.start) * (right - left) + patch.columns.start - left;
            self.runs[patch.gap].length = (start - filled) as u32;
            filled = start + patch.columns.len();
        }
        self.runs.push(IndexRun { indices: [TRANSPARENT; 2], length: (rows.len() * (right - left) - filled) as u32 });
        self.runs.retain(|run| run.length > 0);
        (left..right, rows)
    }
}

/// From the first pixel that differs to the last.
fn changed_part(old: &[u8], new: &[u8]) -> Option<Range<usize>> {
    let same_start = 8 * old.as_chunks::<8>().0.iter().zip(new.as_chunks().0).take_while(|(a, b)| a == b).count();
    let same_end = 8 * old.as_rchunks::<8>().1.iter().zip(new.as_rchunks().1).rev().take_while(|(a, b)| a == b).count();
    let differs = |at: &usize| old[*at] != new[*at];
    Some((same_start..old.len()).find(differs)?..(0..old.len() - same_end).rfind(differs)? + 1)
}

/// A pixel that stays as it was may be written as its own index or as transparent.
///
/// The runs' ends are first found for many pixels at once, since a branch at each would be hard to predict.
fn push_runs(old: &[u8], new: &[u8], is_end: &mut [u8], runs: &mut Vec<IndexRun>) {
    let length = new.len();
    let (old, is_end) = (&old[..length], &mut is_end[..length + 64]);
    for at in 0..length - 1 {
        is_end[at] = u8::from((new[at] != new[at + 1]) | ((old[at] == new[at]) != (old[at + 1] == new[at + 1])));
    }
    is_end[length - 1] = 1;
    is_end[length..].fill(0);
    let mut start = 0;
    for (first, flags) in (0..length).step_by(64).zip(is_end.as_chunks().0) {
        let mut ends = as_bits(flags);
        while ends != 0 {
            let end = first + ends.trailing_zeros() as usize + 1;
            let second = if old[start] == new[start] { TRANSPARENT } else { new[start] };
            runs.push(IndexRun { indices: [new[start], second], length: (end - start) as u32 });
            (start, ends) = (end, ends & (ends - 1));
        }
    }
}

/// Bytes of 0 and 1 as the bits of one number. The product gathers eight of them in its top byte.
fn as_bits(flags: &[u8; 64]) -> u64 {
    let gathered = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gathered(eight))
}
