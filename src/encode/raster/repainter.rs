//! Paints what differs between one scene and the next, a band of rows at a time.

use std::ops::Range;

use super::blend::Ink;
use super::coverage::BLOCK;
use super::damage::{BAND, Damage};
use super::stamp::{Stamp, Stamper};
use super::{Pixel, opaque};
use crate::scene::{Item, Reel};

/// Part of a row that was repainted. These come in reading order.
pub struct Repaint<'a> {
    pub x: usize,
    pub y: usize,
    pub pixels: &'a [Pixel],
}

pub struct Repainter<'a> {
    width: usize,
    height: usize,
    background: Pixel,
    /// Each row has a spare block at either end, so that no block needs cutting.
    band: Vec<Pixel>,
    stamper: Stamper<'a>,
    damage: Damage,
    backdrop: Vec<Stamp>,
    shown: Vec<(Item, Vec<Stamp>)>,
}

impl<'a> Repainter<'a> {
    pub fn new(reel: &'a Reel, is_transparent: bool) -> Self {
        let (width, height) = (reel.width as usize, reel.height as usize);
        let mut stamper = Stamper::new(width, height, &reel.fonts);
        Self {
            width,
            height,
            background: if is_transparent { 0 } else { opaque(reel.background) },
            band: vec![0; (width + 2 * BLOCK) * BAND],
            backdrop: reel.backdrop.iter().flat_map(|item| stamper.stamps(item)).collect(),
            stamper,
            damage: Damage::new(width, height),
            shown: Vec::new(),
        }
    }

    /// The next scene is painted whole, as the first one is.
    pub fn forget(&mut self) {
        self.damage = Damage::new(self.width, self.height);
    }

    /// Paints `items` on the backdrop.
    pub fn show(&mut self, items: Vec<Item>, mut repainted: impl FnMut(Repaint<'_>)) {
        self.replace_items(items);
        let mut by_band: Vec<Vec<&Stamp>> = (0..self.height.div_ceil(BAND)).map(|_| Vec::with_capacity(64)).collect();
        for stamp in self.backdrop.iter().chain(self.shown.iter().flat_map(|(_, stamps)| stamps)) {
            let bands = stamp.rows.start.max(0) as usize / BAND..(stamp.rows.end.max(0) as usize).div_ceil(BAND);
            by_band.iter_mut().take(bands.end).skip(bands.start).for_each(|stamps| stamps.push(stamp));
        }
        let stride = self.band.len() / BAND;
        for (band, stamps) in by_band.into_iter().enumerate() {
            let rows = band * BAND..self.height.min((band + 1) * BAND);
            let stretches = self.damage.take(band);
            for columns in &stretches {
                self.band.chunks_mut(stride).for_each(|row| row[BLOCK..][columns.clone()].fill(self.background));
                stamps.iter().for_each(|stamp| paint(stamp, &mut self.band, columns, &rows));
            }
            for (y, row) in rows.zip(self.band.chunks(stride)) {
                for columns in &stretches {
                    repainted(Repaint { x: columns.start, y, pixels: &row[BLOCK..][columns.clone()] });
                }
            }
        }
    }

    /// Items are matched by their place in the list, so figures keep that order steady.
    fn replace_items(&mut self, items: Vec<Item>) {
        let mut before = std::mem::take(&mut self.shown).into_iter();
        self.shown.reserve(items.len());
        for item in items {
            let stamps = match before.next() {
                Some((old, stamps)) if old == item => stamps,
                old => {
                    let stamps = self.stamper.stamps(&item);
                    self.damage.replace(&old.map(|(_, stamps)| stamps).unwrap_or_default(), &stamps);
                    stamps
                }
            };
            self.shown.push((item, stamps));
        }
        before.for_each(|(_, stamps)| self.damage.replace(&stamps, &[]));
    }
}

/// Paints the part of a stamp that lies in `columns` of the band that holds `rows`. It may stray to
/// the left by less than a block, which is less than the gap between two stretches.
fn paint(stamp: &Stamp, band: &mut [Pixel], columns: &Range<usize>, rows: &Range<usize>) {
    let (left, right) = (stamp.columns.start.max(columns.start as i32), stamp.columns.end.min(columns.end as i32));
    if left >= right {
        return;
    }
    let (ink, (dx, dy), stride) = (Ink::new(stamp.color), stamp.offset, band.len() / BAND);
    for y in stamp.rows.start.max(rows.start as i32)..stamp.rows.end.min(rows.end as i32) {
        let row = &mut band[(y as usize - rows.start) * stride..][..stride];
        let Some(coverage) = &stamp.coverage else {
            ink.cover(&mut row[BLOCK + left as usize..], (right - left) as usize, [255; BLOCK]);
            continue;
        };
        for span in coverage.row(y - dy) {
            let (start, end) = (i32::from(span.start) + dx, (i32::from(span.end) + dx).min(right));
            let start = start + ((left - start).max(0) & -(BLOCK as i32));
            if start < end {
                ink.cover(&mut row[(BLOCK as i32 + start) as usize..], (end - start) as usize, span.covers);
            }
        }
    }
}
