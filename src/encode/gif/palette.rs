//! One palette for a whole animation: the theme's colours exactly, and as few others as look right.

use std::collections::HashMap;

use crate::encode::raster::{Canvas, Pixel, opaque, pixel_runs};
use crate::scene::Reel;

/// Index 0 stands for "as in the frame before".
pub const TRANSPARENT: u8 = 0;
const MOST_COLORS: usize = 255;
/// The mean squared error to reach, summed over the three channels.
const TARGET_ERROR: f64 = 1.9;
/// Where the sampled frames lie. Beliefs change fastest at the start.
const SAMPLES: [f64; 8] = [0.0, 0.01, 0.04, 0.12, 0.3, 0.5, 0.75, 1.0];
/// A colour that fills this share of the picture is part of a flat area, where an error would show as a band.
const FLAT_SHARE: f64 = 3e-4;

type Rgb = [i32; 3];

fn rgb(pixel: Pixel) -> Rgb {
    let [r, g, b, _] = pixel.to_le_bytes();
    [r, g, b].map(i32::from)
}

fn distance(a: Rgb, b: Rgb) -> i32 {
    (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2) + (a[2] - b[2]).pow(2)
}

/// The place of the nearest colour, and its squared distance.
fn nearest(colors: &[Rgb], color: Rgb) -> (usize, i32) {
    let packed = colors.iter().zip(0..).map(|(&other, place)| distance(color, other) << 8 | place).min().unwrap_or(0);
    ((packed & 0xff) as usize, packed >> 8)
}

/// A colour that the animation uses, its share of all pixels, and its place in the palette so far.
struct Use {
    color: Rgb,
    share: f64,
    place: usize,
    error: i32,
}

pub struct Palette {
    colors: Vec<Rgb>,
}

impl Palette {
    pub fn new(reel: &Reel) -> Self {
        let mut uses = sample(reel);
        let mut palette = Self { colors: Vec::new() };
        for &color in &reel.theme_colors {
            palette.add(rgb(opaque(color)), &mut uses);
        }
        let mut exact = palette.colors.len();
        let worst = |uses: &[Use], least_share: f64| {
            let cost = |used: &Use| used.share * f64::from(used.error);
            let candidates = uses.iter().filter(|used| used.share >= least_share && used.error > 0);
            candidates.max_by(|a, b| cost(a).total_cmp(&cost(b))).map(|used| used.color)
        };
        while let Some(color) = worst(&uses, FLAT_SHARE).filter(|_| exact < MOST_COLORS / 3) {
            palette.add(color, &mut uses);
            exact += 1;
        }
        while uses.iter().map(|used| used.share * f64::from(used.error)).sum::<f64>() > TARGET_ERROR
            && palette.colors.len() < MOST_COLORS
            && let Some(color) = worst(&uses, 0.0)
        {
            palette.add(color, &mut uses);
        }
        palette.settle(exact, &mut uses);
        palette
    }

    fn add(&mut self, color: Rgb, uses: &mut [Use]) {
        if self.colors.contains(&color) {
            return;
        }
        for used in uses {
            let error = distance(used.color, color);
            if error < used.error {
                (used.place, used.error) = (self.colors.len(), error);
            }
        }
        self.colors.push(color);
    }

    /// Moves each colour after the first `exact` to the centre of those that it stands for.
    fn settle(&mut self, exact: usize, uses: &mut [Use]) {
        let mut totals = vec![([0.0; 3], 0.0); self.colors.len()];
        for used in uses.iter() {
            let (sum, share) = &mut totals[used.place];
            (0..3).for_each(|channel| sum[channel] += used.share * f64::from(used.color[channel]));
            *share += used.share;
        }
        for (color, (sum, share)) in
            self.colors.iter_mut().zip(totals).skip(exact).filter(|(_, (_, share))| *share > 0.0)
        {
            *color = sum.map(|channel| (channel / share).round() as i32);
        }
    }

    /// The number of indices, counting the transparent one.
    pub fn size(&self) -> usize {
        self.colors.len() + 1
    }

    pub fn table(&self) -> Vec<u8> {
        self.colors[..1].iter().chain(&self.colors).flatten().map(|&channel| channel as u8).collect()
    }
}

fn sample(reel: &Reel) -> Vec<Use> {
    let mut frames = SAMPLES.map(|place| (place * (reel.steps.len() - 1) as f64).round() as usize).to_vec();
    frames.dedup();
    let mut canvas = Canvas::new(reel, false);
    let mut counts: HashMap<Pixel, i64> = HashMap::new();
    for (done, &frame) in frames.iter().enumerate() {
        // A pixel counts for this frame and all later ones, until it is painted over.
        let later = (frames.len() - done) as i64;
        canvas.show(reel.frame(frame), |repaint| {
            for (old, new, length) in pixel_runs(&repaint).filter(|(old, new, _)| old != new) {
                *counts.entry(old).or_default() -= later * length as i64;
                *counts.entry(new).or_default() += later * length as i64;
            }
        });
    }
    let total = (canvas.pixels().len() * frames.len()) as f64;
    let mut counts: Vec<_> = counts.into_iter().filter(|&(_, count)| count > 0).collect();
    counts.sort_unstable();
    counts
        .into_iter()
        .map(|(pixel, count)| Use { color: rgb(pixel), share: count as f64 / total, place: 0, error: i32::MAX })
        .collect()
}

/// Finds palette indices, remembering recent answers.
pub struct Indexer<'a> {
    palette: &'a Palette,
    recent: Vec<(Pixel, u8)>,
}

impl<'a> Indexer<'a> {
    const BITS: u32 = 15;

    pub fn new(palette: &'a Palette) -> Self {
        Self { palette, recent: vec![(0, TRANSPARENT); 1 << Self::BITS] }
    }

    pub fn index(&mut self, pixel: Pixel) -> u8 {
        // Pixel 0, which is unpainted, hashes to a slot that no other pixel gets.
        let slot = (pixel.wrapping_mul(0x9e37_79b1) >> (32 - Self::BITS)).max(pixel.min(1));
        let entry = &mut self.recent[slot as usize];
        if entry.0 != pixel {
            *entry = (pixel, nearest(&self.palette.colors, rgb(pixel)).0 as u8 + 1);
        }
        entry.1
    }
}
