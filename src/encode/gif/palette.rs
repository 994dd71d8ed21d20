//! One palette for a whole animation: the theme's colours exactly, and as few others as look right.

use foldhash::{HashMap, HashMapExt};

use crate::encode::Request;
use crate::encode::raster::{Pixel, Repaint, Repainter, opaque};
use crate::scene::{Moment, Reel};
use crate::threads::in_parallel;

/// Index 0 stands for "as in the frame before".
pub const TRANSPARENT: u8 = 0;
const MOST_COLORS: usize = 255;
/// The mean squared error to reach, summed over the three channels.
const TARGET_ERROR: f64 = 2.2;
/// Where the sampled frames lie. Beliefs change fastest at the start.
const SAMPLES: [f64; 6] = [0.0, 0.03, 0.12, 0.35, 0.65, 1.0];
/// A colour that fills this share of the picture is part of a flat area, where an error would show as a band.
const FLAT_SHARE: f64 = 1e-3;

pub type Rgb = [i32; 3];

pub fn rgb(pixel: Pixel) -> Rgb {
    let [r, g, b, _] = pixel.to_le_bytes();
    [r, g, b].map(i32::from)
}

fn distance(a: Rgb, b: Rgb) -> i32 {
    (a[0] - b[0]).pow(2) + (a[1] - b[1]).pow(2) + (a[2] - b[2]).pow(2)
}

/// A colour that the animation uses, its share of all pixels, and its place in the palette so far.
struct Use {
    color: Rgb,
    share: f64,
    place: usize,
    error: i32,
}

pub struct Palette {
    pub colors: Vec<Rgb>,
}

impl Palette {
    /// The palette, and the repainters that it was sampled with.
    pub fn new<'a>(request: &Request<'a>) -> (Self, Vec<Repainter<'a>>) {
        let reel = request.reel;
        let (mut uses, repainters) = sample(reel, &sampled_moments(request), request.playback.threads);
        let mut palette = Self { colors: Vec::new() };
        let mut flat: Vec<&Use> = uses.iter().filter(|used| used.share >= FLAT_SHARE).collect();
        flat.sort_by(|a, b| b.share.total_cmp(&a.share));
        let exact: Vec<Rgb> = reel
            .theme_colors
            .iter()
            .map(|&color| rgb(opaque(color)))
            .chain(flat.iter().map(|used| used.color))
            .collect();
        for color in exact {
            if !palette.colors.contains(&color) && palette.colors.len() < MOST_COLORS / 2 {
                palette.add(color, &mut uses);
            }
        }
        let exact = palette.colors.len();
        while palette.colors.len() < MOST_COLORS {
            let (mut error, mut worst) = (0.0, (0.0, [0; 3]));
            for used in &uses {
                let cost = used.share * f64::from(used.error);
                error += cost;
                if cost > worst.0 {
                    worst = (cost, used.color);
                }
            }
            if error <= TARGET_ERROR {
                break;
            }
            palette.add(worst.1, &mut uses);
        }
        palette.settle(exact, &uses);
        (palette, repainters)
    }

    fn add(&mut self, color: Rgb, uses: &mut [Use]) {
        for used in uses {
            let error = distance(used.color, color);
            if error < used.error {
                (used.place, used.error) = (self.colors.len(), error);
            }
        }
        self.colors.push(color);
    }

    /// Moves each colour after the first `exact` to the centre of those that it stands for.
    fn settle(&mut self, exact: usize, uses: &[Use]) {
        let mut totals = vec![([0.0; 3], 0.0); self.colors.len()];
        for used in uses {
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

/// A few steps, and the middle of an early glide, whose colours no step may have.
fn sampled_moments(request: &Request<'_>) -> Vec<Moment> {
    let steps = &request.reel.steps;
    let mut moments =
        SAMPLES.map(|place| Moment::at(steps[(place * (steps.len() - 1) as f64).round() as usize])).to_vec();
    moments.dedup();
    moments
        .extend(request.timeline.pictures.iter().map(|picture| picture.moment).find(|moment| moment.fraction >= 0.5));
    moments
}

/// The colours of a few frames. A second thread takes half, as nothing else can start meanwhile.
fn sample<'a>(reel: &'a Reel, frames: &[Moment], threads: usize) -> (Vec<Use>, Vec<Repainter<'a>>) {
    let halves: Vec<&[Moment]> = frames.chunks(frames.len().div_ceil(threads.min(2))).collect();
    let (counts, repainters): (Vec<_>, Vec<_>) =
        in_parallel(&halves, threads, |frames| count_colors(reel, frames)).into_iter().unzip();
    let mut counts: Vec<(Pixel, u64)> = counts.into_iter().flatten().collect();
    counts.sort_unstable();
    let total = f64::from(reel.width * reel.height) * frames.len() as f64;
    let as_use = |same: &[(Pixel, u64)]| Use {
        color: rgb(same[0].0),
        share: same.iter().map(|entry| entry.1).sum::<u64>() as f64 / total,
        place: 0,
        error: i32::MAX,
    };
    (counts.chunk_by(|a, b| a.0 == b.0).map(as_use).collect(), repainters)
}

fn count_colors<'a>(reel: &'a Reel, frames: &[Moment]) -> (HashMap<Pixel, u64>, Repainter<'a>) {
    let mut repainter = Repainter::new(reel, false);
    let mut counts: HashMap<Pixel, u64> = HashMap::with_capacity(1 << 13);
    for &frame in frames {
        repainter.show((reel.draw)(frame), |Repaint { mut pixels, .. }| {
            while let Some(&color) = pixels.first() {
                let length = leading_run(pixels);
                *counts.entry(color).or_default() += length as u64;
                pixels = &pixels[length..];
            }
        });
        repainter.forget();
    }
    (counts, repainter)
}

/// How many pixels are the same as the first.
fn leading_run(pixels: &[Pixel]) -> usize {
    let is_all_same =
        |block: &&[Pixel; 16]| block.iter().fold(0, |differences, pixel| differences | (pixel ^ pixels[0])) == 0;
    let in_blocks = 16 * pixels.as_chunks().0.iter().take_while(is_all_same).count();
    in_blocks + pixels[in_blocks..].iter().take_while(|&&pixel| pixel == pixels[0]).count()
}
