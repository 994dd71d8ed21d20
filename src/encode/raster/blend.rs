//! Ink over pixels, a block at a time.

use super::coverage::BLOCK;
use super::{Pixel, opaque};
use crate::scene::Color;

/// A block of pixels as pairs of channels, which the compiler turns into vector instructions.
type Pairs = [u16; 2 * BLOCK];

pub struct Ink {
    /// The lower and the upper channel of each pair.
    lower: Pairs,
    upper: Pairs,
    /// One more than the share of 256 that a full cover gives it.
    strength: u16,
}

impl Ink {
    pub fn new(color: Color) -> Self {
        let pairs: Pairs = bytemuck::cast([opaque(color); BLOCK]);
        let alpha = u16::from(color.alpha);
        Self {
            lower: pairs.map(|pair| pair & 0xff),
            upper: pairs.map(|pair| pair >> 8),
            strength: alpha + alpha / 128 + 1,
        }
    }

    /// Covers the first `length` pixels. There must be room after them to fill the last block.
    #[inline(always)]
    pub fn cover(&self, pixels: &mut [Pixel], length: usize, covers: [u8; BLOCK]) {
        let blocks = pixels.as_chunks_mut().0;
        let (whole, rest) = blocks.split_at_mut((length - 1) / BLOCK);
        whole.iter_mut().for_each(|block| self.mix(block, covers));
        let kept = u64::MAX >> (8 * (length.wrapping_neg() % BLOCK));
        self.mix(&mut rest[0], (u64::from_le_bytes(covers) & kept).to_le_bytes());
    }

    #[inline(always)]
    fn mix(&self, block: &mut [Pixel; BLOCK], covers: [u8; BLOCK]) {
        let mut spread = [0; BLOCK];
        for at in 0..BLOCK {
            spread[at] = u32::from(covers[at]) * 0x0101_0101;
        }
        let (covers, pairs): (Pairs, &mut Pairs) = (bytemuck::cast(spread), bytemuck::cast_mut(block));
        for at in 0..2 * BLOCK {
            let share = ((u32::from(covers[at]) * u32::from(self.strength)) >> 16) as u16;
            let lower = (pairs[at] & 0xff) * (256 - share) + self.lower[at] * share + 128;
            let upper = (pairs[at] >> 8) * (256 - share) + self.upper[at] * share + 128;
            pairs[at] = lower >> 8 | upper & 0xff00;
        }
    }
}
