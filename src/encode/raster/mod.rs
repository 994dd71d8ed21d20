//! Scenes to pixels. A canvas repaints only what differs from the scene it showed before, and ends
//! up with the same pixels whatever that was.

pub mod coverage;
mod damage;
pub mod fill;
pub mod reference;
mod stamp;
pub mod stroke;

use std::ops::Range;

use damage::{BAND, Damage};
use stamp::{Stamp, Stamper};

use crate::scene::{Color, Item, Reel};

/// Premultiplied RGBA, red in the lowest byte.
pub type Pixel = u32;

/// No premultiplied colour has this value. It is not 0 because fresh zeroed memory that is read
/// before it is written costs two page faults, the second of which stalls every core.
pub const UNPAINTED: Pixel = 1;

pub fn opaque(color: Color) -> Pixel {
    let [r, g, b] = color.rgb;
    u32::from_le_bytes([r, g, b, 255])
}

/// Part of a row that was repainted. These come in reading order.
pub struct Repaint<'a> {
    pub x: usize,
    pub y: usize,
    pub old: &'a [Pixel],
    pub new: &'a [Pixel],
}

pub struct Canvas<'a> {
    width: usize,
    background: Pixel,
    pixels: Vec<Pixel>,
    band: Vec<Pixel>,
    stamper: Stamper<'a>,
    damage: Damage,
    backdrop: Vec<Stamp>,
    shown: Vec<(Item, Vec<Stamp>)>,
}

impl<'a> Canvas<'a> {
    pub fn new(reel: &'a Reel, is_transparent: bool) -> Self {
        let (width, height) = (reel.width as usize, reel.height as usize);
        let mut stamper = Stamper::new(width, height, &reel.fonts);
        Self {
            width,
            background: if is_transparent { 0 } else { opaque(reel.background) },
            pixels: vec![UNPAINTED; width * height],
            band: vec![0; width * BAND],
            backdrop: reel.backdrop.iter().flat_map(|item| stamper.stamps(item)).collect(),
            stamper,
            damage: Damage::new(width, height),
            shown: Vec::new(),
        }
    }

    /// Makes it as new, but for the glyphs that it has drawn.
    pub fn wipe(&mut self) {
        self.pixels.fill(UNPAINTED);
        self.shown.clear();
        self.damage = Damage::new(self.width, self.pixels.len() / self.width);
    }

    pub fn pixels(&self) -> &[Pixel] {
        &self.pixels
    }

    /// Paints `items` on the backdrop. Before the first call, every pixel is [`UNPAINTED`].
    pub fn show(&mut self, items: Vec<Item>, mut repainted: impl FnMut(Repaint<'_>)) {
        self.replace_items(items);
        let mut by_band: Vec<Vec<&Stamp>> = vec![Vec::new(); self.pixels.len().div_ceil(self.band.len())];
        for stamp in self.backdrop.iter().chain(self.shown.iter().flat_map(|(_, stamps)| stamps)) {
            let bands = stamp.rows.start.max(0) as usize / BAND..(stamp.rows.end.max(0) as usize).div_ceil(BAND);
            by_band.iter_mut().take(bands.end).skip(bands.start).for_each(|stamps| stamps.push(stamp));
        }
        for (band, (pixels, stamps)) in self.pixels.chunks_mut(self.band.len()).zip(by_band).enumerate() {
            let rows = band * BAND..band * BAND + pixels.len() / self.width;
            let stretches = self.damage.take(band);
            for columns in &stretches {
                self.band.chunks_mut(self.width).for_each(|row| row[columns.clone()].fill(self.background));
                stamps.iter().for_each(|stamp| paint(stamp, &mut self.band, self.width, columns, &rows));
            }
            for (y, (old, new)) in rows.zip(pixels.chunks_mut(self.width).zip(self.band.chunks(self.width))) {
                for columns in &stretches {
                    let (old, new) = (&mut old[columns.clone()], &new[columns.clone()]);
                    repainted(Repaint { x: columns.start, y, old, new });
                    old.copy_from_slice(new);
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

/// Paints the part of a stamp that lies in `columns` of the band that holds `rows`.
fn paint(stamp: &Stamp, band: &mut [Pixel], width: usize, columns: &Range<usize>, rows: &Range<usize>) {
    let (left, right) = (stamp.columns.start.max(columns.start as i32), stamp.columns.end.min(columns.end as i32));
    if left >= right {
        return;
    }
    let (ink, alpha, (dx, dy)) = (opaque(stamp.color), u32::from(stamp.color.alpha), stamp.offset);
    for y in stamp.rows.start.max(rows.start as i32)..stamp.rows.end.min(rows.end as i32) {
        let row = &mut band[(y as usize - rows.start) * width..][..width];
        let Some(coverage) = &stamp.coverage else {
            blend(&mut row[left as usize..right as usize], ink, alpha * 255);
            continue;
        };
        for span in coverage.row(y - dy) {
            let (start, end) = ((i32::from(span.start) + dx).max(left), (i32::from(span.end) + dx).min(right));
            if start < end {
                blend(&mut row[start as usize..end as usize], ink, alpha * u32::from(span.cover));
            }
        }
    }
}

/// `opacity` runs up to 255 × 255. Two channels share each multiplication.
#[inline(always)]
fn blend(pixels: &mut [Pixel], ink: Pixel, opacity: u32) {
    const EVEN: u32 = 0x00ff_00ff;
    let share = (opacity * 258 + 0x8000) >> 16;
    let (even, odd) = ((ink & EVEN) * share + 0x0080_0080, (ink >> 8 & EVEN) * share + 0x0080_0080);
    let rest = 256 - share;
    let mix =
        |pixel: Pixel| (((pixel & EVEN) * rest + even) >> 8 & EVEN) | (((pixel >> 8 & EVEN) * rest + odd) & !EVEN);
    match pixels {
        [pixel] => *pixel = mix(*pixel),
        _ if rest == 0 => pixels.fill(ink),
        _ => pixels.iter_mut().for_each(|pixel| *pixel = mix(*pixel)),
    }
}

impl Repaint<'_> {
    /// Visits the runs over which neither pixel changes, as the old pixel, the new one and the length.
    ///
    /// Their ends are first found for many pixels at once, since a branch at each would be hard to predict.
    #[inline(always)]
    pub fn for_each_run(&self, mut visit: impl FnMut(Pixel, Pixel, usize)) {
        let (old, new) = (self.old, &self.new[..self.old.len()]);
        let mut start = 0;
        for first in (0..old.len()).step_by(64) {
            let mut ends = run_ends(&old[first..], &new[first..]);
            while ends != 0 {
                let end = first + ends.trailing_zeros() as usize + 1;
                visit(old[start], new[start], end - start);
                (start, ends) = (end, ends & (ends - 1));
            }
        }
    }
}

/// A bit for each of the first 64 pixels, set if the next pixel differs or there is none.
#[inline(always)]
fn run_ends(old: &[Pixel], new: &[Pixel]) -> u64 {
    let mut ends = 0;
    let mut done = 0;
    while done < 64
        && let (Some(old), Some(new)) = (old[done..].first_chunk::<9>(), new[done..].first_chunk::<9>())
    {
        let mut bits = 0;
        for at in 0..8 {
            bits |= u32::from((old[at] ^ old[at + 1]) | (new[at] ^ new[at + 1]) != 0) << at;
        }
        ends |= u64::from(bits) << done;
        done += 8;
    }
    for at in done..old.len().min(64) {
        let is_end = at + 1 == old.len() || (old[at] ^ old[at + 1]) | (new[at] ^ new[at + 1]) != 0;
        ends |= u64::from(is_end) << at;
    }
    ends
}

#[cfg(test)]
mod tests;
