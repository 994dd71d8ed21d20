//! The points of a regression, thinned where they are too many to draw.

use rand::SeedableRng;
use rand::seq::index::sample;
use rand_chacha::ChaCha8Rng;

use crate::chart::{Chart, Painter, Style};
use crate::study::Points;

const MOST_POINTS: usize = 1000;
/// The first are all drawn, since each of them moves the posterior.
const FIRST_POINTS: usize = 50;

/// The points that are drawn, in order, each with the step at which it arrives.
pub struct Scatter(Vec<(u64, (f64, f64))>);

impl Scatter {
    pub fn new(points: &Points) -> Self {
        let count = points.pairs.len();
        let mut kept: Vec<usize> = (0..if count > MOST_POINTS { FIRST_POINTS } else { count }).collect();
        if count > MOST_POINTS {
            // At random, since every so-manyth could fall in with a pattern in the data.
            let later = sample(&mut ChaCha8Rng::seed_from_u64(1), count - FIRST_POINTS, MOST_POINTS - FIRST_POINTS);
            kept.extend(later.into_iter().map(|index| index + FIRST_POINTS));
            kept.sort_unstable();
        }
        Self(kept.into_iter().map(|index| (index as u64 + 1, points.pairs[index])).collect())
    }

    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    /// Those up to a step, in every chart. The newest has a ring.
    pub fn draw(&self, painter: &mut Painter, style: &Style, charts: &[Chart], step: u64) {
        let roomy = (0.3 * style.em()).min(charts[0].plot.height() / 40.0);
        let radius = (roomy * (25.0 / self.0.len() as f32).powf(0.3).min(1.0)).max(1.25);
        for &(arrival, point) in self.0.iter().take_while(|(arrival, _)| *arrival <= step) {
            for center in charts.iter().filter_map(|chart| chart.locate(point)) {
                if arrival == step {
                    painter.disc(center, radius + 0.6 * roomy, style.theme.accent);
                }
                painter.disc(center, radius, style.theme.text);
            }
        }
    }
}
