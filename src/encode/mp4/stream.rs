//! What ffmpeg is fed: frames in yuv420p, each with its time, in the IVF container.
//!
//! So a picture that stays is not encoded fifty times a second, and only pixels that changed are converted.

use crate::encode::raster::{Canvas, Pixel};
use crate::scene::{Item, Reel};

/// BT.709's weights of red, green and blue in limited range, in 65,536ths.
const LUMA: [i32; 3] = [11_966, 40_254, 4_064];
const BLUENESS: [i32; 3] = [-6_596, -22_188, 28_784];
const REDNESS: [i32; 3] = [28_784, -26_145, -2_639];

pub struct Stream {
    /// The figure's width and height.
    picture: (usize, usize),
    /// The video's, which are even. The figure's last row and column fill the rest.
    width: usize,
    height: usize,
    /// The luma of each pixel, then the blueness and the redness of each block of two by two.
    planes: Vec<u8>,
}

impl Stream {
    pub fn new(reel: &Reel) -> Self {
        let picture = (reel.width as usize, reel.height as usize);
        let (width, height) = (picture.0.next_multiple_of(2), picture.1.next_multiple_of(2));
        Self { picture, width, height, planes: vec![0; width * height * 3 / 2] }
    }

    /// For a clock with `rate` ticks a second.
    pub fn header(&self, rate: f64) -> Vec<u8> {
        const RATE_UNIT: u32 = 1000;
        let size = [self.width, self.height].map(|length| (length as u16).to_le_bytes());
        let clock = [(rate * f64::from(RATE_UNIT)).round() as u32, RATE_UNIT].map(u32::to_le_bytes);
        let (version, header_length, unknown_length) = (0u16.to_le_bytes(), 32u16.to_le_bytes(), [0; 8]);
        [&b"DKIF"[..], &version, &header_length, b"I420", size.as_flattened(), clock.as_flattened(), &unknown_length]
            .concat()
    }

    pub fn frame(&self, tick: u64) -> Vec<u8> {
        [&(self.planes.len() as u32).to_le_bytes()[..], &tick.to_le_bytes(), &self.planes].concat()
    }

    pub fn show(&mut self, canvas: &mut Canvas<'_>, items: Vec<Item>) {
        let mut changed = Vec::new();
        canvas.show(items, |y, columns| changed.push((y / 2, columns.start / 2, columns.end.div_ceil(2))));
        changed.sort_unstable();
        changed.dedup();
        for (row, start, end) in changed {
            (start..end).for_each(|column| self.convert_block(canvas.pixels(), column, row));
        }
    }

    fn convert_block(&mut self, pixels: &[Pixel], column: usize, row: usize) {
        let mut sum = [0; 3];
        for (x, y) in [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (2 * column + x, 2 * row + y)) {
            let pixel = pixels[y.min(self.picture.1 - 1) * self.picture.0 + x.min(self.picture.0 - 1)];
            let [red, green, blue, _] = pixel.to_le_bytes().map(i32::from);
            self.planes[y * self.width + x] = (16 + weighed(LUMA, [red, green, blue], 1)) as u8;
            sum = [sum[0] + red, sum[1] + green, sum[2] + blue];
        }
        let area = self.width * self.height;
        let place = area + row * self.width / 2 + column;
        self.planes[place] = (128 + weighed(BLUENESS, sum, 4)) as u8;
        self.planes[place + area / 4] = (128 + weighed(REDNESS, sum, 4)) as u8;
    }
}

/// The rounded mean over `count` pixels whose channels add up to `sums`.
fn weighed(weights: [i32; 3], sums: [i32; 3], count: i32) -> i32 {
    let total = weights[0] * sums[0] + weights[1] * sums[1] + weights[2] * sums[2];
    (total + count * 32_768).div_euclid(count * 65_536)
}
