//! Lines by distance: a pixel's cover follows from how far its centre lies from the nearest segment.
//!
//! Round caps and joins come for free, a line may cross itself, and a line that grows changes only
//! the pixels at its tip.

use super::coverage::{BLOCK, Coverage};
use super::zeroed;
use crate::scene::{Point, Polyline};

/// Pixels are worked out this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 4;

/// Scratch space for one canvas size. It is all zero between lines.
pub struct Stroker {
    width: usize,
    height: usize,
    covers: Vec<u8>,
    /// The columns that each row has touched.
    touched: Vec<(usize, usize)>,
}

impl Stroker {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, covers: zeroed((width + BLOCK) * height), touched: vec![(usize::MAX, 0); height] }
    }

    pub fn stroke(&mut self, line: &Polyline) -> Coverage {
        let reach = line.width / 2.0 + 0.5;
        for_each_inked_segment(line, |from, to| self.segment(from, to, reach));

        let is_touched = |&(left, right): &(usize, usize)| left < right;
        let top = self.touched.iter().position(is_touched).unwrap_or(0);
        let bottom = self.touched.iter().rposition(is_touched).map_or(0, |row| row + 1);
        let mut coverage = Coverage::with_room(top as i32, bottom - top, 4 * (bottom - top));
        for y in top..bottom {
            let (left, right) = std::mem::replace(&mut self.touched[y], (usize::MAX, 0));
            if left < right {
                let row = &mut self.covers[y * (self.width + BLOCK)..][..self.width + BLOCK];
                coverage.push_blocks(left / BLOCK * BLOCK, &row.as_chunks().0[left / BLOCK..right.div_ceil(BLOCK)]);
                row[left..right + LANES].fill(0);
            }
            coverage.end_row();
        }
        coverage
    }

    fn segment(&mut self, a: Point, b: Point, reach: f32) {
        let (dx, dy) = (b.x - a.x, b.y - a.y);
        let squared_length = dx * dx + dy * dy;
        let per_length = if squared_length > 0.0 { squared_length.recip() } else { 0.0 };
        let (box_left, box_right) = (a.x.min(b.x) - reach, a.x.max(b.x) + reach);
        // A row crosses the infinitely long stroke within `half_cut` of the centre line.
        let (slope, half_cut) =
            if dy == 0.0 { (0.0, f32::MAX) } else { (dx / dy, reach * squared_length.sqrt() / dy.abs()) };
        let index = |position: f32, limit: usize| ((position + 0.5) as i32).clamp(0, limit as i32) as usize;
        for y in index(a.y.min(b.y) - reach, self.height)..index(a.y.max(b.y) + reach, self.height) {
            let py = y as f32 + 0.5 - a.y;
            let middle = a.x + py * slope;
            let left = index((middle - half_cut).max(box_left), self.width);
            let right = index((middle + half_cut).min(box_right), self.width);
            if left >= right {
                continue;
            }
            self.touched[y] = (self.touched[y].0.min(left), self.touched[y].1.max(right));
            let row = &mut self.covers[y * (self.width + BLOCK) + left..][..(right - left).next_multiple_of(LANES)];
            let mut offsets: [f32; LANES] = std::array::from_fn(|lane| (left + lane) as i32 as f32 + 0.5 - a.x);
            for covers in row.as_chunks_mut::<LANES>().0 {
                for (cover, px) in covers.iter_mut().zip(&mut offsets) {
                    let along = unit((*px * dx + py * dy) * per_length);
                    let (ex, ey) = (*px - along * dx, py - along * dy);
                    // Adding 2²³ rounds to a whole number and leaves it in the lowest bits.
                    let fresh = (unit(reach - (ex * ex + ey * ey).sqrt()) * 255.0 + 8_388_608.0).to_bits() as u8;
                    *cover = fresh.max(*cover);
                    *px += LANES as f32;
                }
            }
        }
    }
}

fn unit(value: f32) -> f32 {
    let floored = if value > 0.0 { value } else { 0.0 };
    if floored < 1.0 { floored } else { 1.0 }
}

fn for_each_inked_segment(line: &Polyline, mut ink: impl FnMut(Point, Point)) {
    let mut pattern = line.dashes.iter().copied().zip([true, false].into_iter().cycle()).cycle();
    let (mut left, mut is_inked) = pattern.next().unwrap_or((f32::INFINITY, true));
    for pair in line.points.windows(2) {
        let (mut from, to) = (pair[0], pair[1]);
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let length = (dx * dx + dy * dy).sqrt();
        let mut walked = 0.0;
        while left < length - walked {
            walked += left;
            let turn = pair[0].moved(dx * walked / length, dy * walked / length);
            if is_inked {
                ink(from, turn);
            }
            from = turn;
            (left, is_inked) = pattern.next().unwrap_or((f32::INFINITY, true));
        }
        left -= length - walked;
        if is_inked {
            ink(from, to);
        }
    }
}
