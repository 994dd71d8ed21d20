//! Finds each pixel's nearest colour in the palette, remembering recent answers.

use super::palette::{Palette, Rgb, rgb};
use crate::encode::raster::Pixel;

const SLOT_BITS: u32 = 14;
const COLOR: u32 = 0x00ff_ffff;

/// Four colours, by channel, so that the search uses vector instructions.
///
/// A colour's key is 64 times its squared distance plus the group's number, less a term that all
/// colours share. That is linear in the pixel, and a whole number that f32 holds exactly.
struct Group {
    weights: [[f32; 4]; 3],
    constant: [f32; 4],
}

impl Group {
    fn new(number: usize, colors: &[Rgb]) -> Self {
        let colors = [0, 1, 2, 3].map(|lane| colors[lane.min(colors.len() - 1)]);
        Self {
            weights: [0, 1, 2].map(|channel| colors.map(|color| (-128 * color[channel]) as f32)),
            constant: colors.map(|[r, g, b]| (64 * (r * r + g * g + b * b) + number as i32) as f32),
        }
    }
}

pub struct Indexer {
    groups: Vec<Group>,
    /// Pixels, each with its index in place of its alpha.
    recent: Box<[u32; 1 << SLOT_BITS]>,
}

impl Indexer {
    pub fn new(palette: &Palette) -> Self {
        let groups = palette.colors.chunks(4).enumerate().map(|(number, colors)| Group::new(number, colors)).collect();
        let mut indexer = Self { groups, recent: Box::new([1; 1 << SLOT_BITS]) };
        let black = indexer.search(0);
        indexer.recent.fill(black);
        indexer
    }

    pub fn index_row(&mut self, pixels: &[Pixel], indices: &mut [u8]) {
        let ((blocks, rest), (block_indices, rest_indices)) = (pixels.as_chunks::<8>(), indices.as_chunks_mut::<8>());
        for (block, indices) in blocks.iter().zip(block_indices) {
            if block.iter().fold(0, |differences, pixel| differences | (pixel ^ block[0])) == 0 {
                *indices = [self.index(block[0]); 8];
            } else {
                block.iter().zip(indices).for_each(|(&pixel, index)| *index = self.index(pixel));
            }
        }
        rest.iter().zip(rest_indices).for_each(|(&pixel, index)| *index = self.index(pixel));
    }

    #[inline(always)]
    fn index(&mut self, pixel: Pixel) -> u8 {
        let slot = (pixel.wrapping_mul(0x9e37_79b1) >> (32 - SLOT_BITS)) as usize;
        if (self.recent[slot] ^ pixel) & COLOR != 0 {
            self.recent[slot] = self.search(pixel);
        }
        (self.recent[slot] >> 24) as u8
    }

    #[cold]
    fn search(&self, pixel: Pixel) -> u32 {
        let [r, g, b] = rgb(pixel).map(|channel| channel as f32);
        let mut best = [f32::MAX; 4];
        for Group { weights: [reds, greens, blues], constant } in &self.groups {
            for lane in 0..4 {
                let key = reds[lane] * r + greens[lane] * g + blues[lane] * b + constant[lane];
                best[lane] = if key < best[lane] { key } else { best[lane] };
            }
        }
        let place = (0..4).map(|lane| best[lane] as i32 * 4 + lane as i32).min().unwrap_or(0) & 0xff;
        pixel & COLOR | (place as u32 + 1) << 24
    }
}
