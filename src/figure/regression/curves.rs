//! A regression's posterior as curves over x: its predictive band, some draws, and its mean.

use rand::SeedableRng;
use rand::distr::Distribution;
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

use crate::chart::{Chart, Painter, Part, Pen, Style};
use crate::maths::Weights;
use crate::maths::special::standard_normal_quantile;
use crate::scene::Color;
use crate::study::{Points, Study, TrueCurve};

const DRAWS: usize = 8;
/// As many as any model has weights.
const NUMBERS_PER_DRAW: usize = 25;

pub struct Curves {
    /// Standard normal numbers for each draw. They are the same in every frame, so that the draws glide.
    pub noise: Vec<Vec<f64>>,
    pub truth: Option<TrueCurve>,
    sigma: f64,
    /// The band's half-width, in standard deviations.
    reach: f64,
}

pub fn mean_pen(style: &Style, model: &Pen) -> Pen {
    style.pen(model.color, 1.25, &[])
}

pub fn draw_pen(style: &Style, model: &Pen) -> Pen {
    style.pen(style.theme.background.towards(model.color, 0.6), 0.45, &[])
}

pub fn band_color(model: &Pen) -> Color {
    model.color.with_opacity(0.14)
}

impl Curves {
    pub fn new(study: &Study, points: &Points, style: &Style) -> Self {
        let mut numbers = StandardNormal.sample_iter(ChaCha8Rng::seed_from_u64(1));
        Self {
            noise: (0..DRAWS).map(|_| numbers.by_ref().take(NUMBERS_PER_DRAW).collect()).collect(),
            truth: points.truth.clone().filter(|_| study.n() > 0 && style.shows(Part::Truth)),
            sigma: study.design().sigma().unwrap_or(0.0),
            reach: standard_normal_quantile(0.5 + study.design().level / 2.0),
        }
    }

    pub fn draw(&self, painter: &mut Painter, style: &Style, chart: &Chart, weights: &Weights, pen: &Pen) {
        let is_straight = weights.is_line() || weights.count() == 1;
        let edges = |x: f64| {
            let height = weights.height_at(x);
            let half = self.reach * height.sd.hypot(self.sigma);
            ((x, height.mean + half), (x, height.mean - half))
        };
        let (upper, lower): (Vec<_>, Vec<_>) = places(chart, if is_straight { 14.0 } else { 4.0 }).map(edges).unzip();
        chart.area(painter, upper.into_iter().chain(lower.into_iter().rev()), band_color(pen));
        let draws = self.noise.iter().map(|noise| (&noise[..], draw_pen(style, pen)));
        for (noise, pen) in draws.chain([(&[][..], mean_pen(style, pen))]) {
            let curve = weights.draw(noise);
            chart.line(
                painter,
                places(chart, if is_straight { f32::MAX } else { 4.0 }).map(|x| (x, curve.at(x))),
                &pen,
            );
        }
    }

    pub fn draw_truth(&self, painter: &mut Painter, style: &Style, chart: &Chart) {
        if let Some(truth) = &self.truth {
            let is_straight = matches!(truth, TrueCurve::Polynomial(coefficients) if coefficients.len() <= 2);
            chart.line(
                painter,
                places(chart, if is_straight { f32::MAX } else { 4.0 }).map(|x| (x, truth.at(x))),
                &style.truth_pen(),
            );
        }
    }
}

/// From end to end of the plot, at most so many pixels apart.
fn places(chart: &Chart, pixels: f32) -> impl Iterator<Item = f64> {
    let (x, segments) = (chart.x, (chart.plot.width() / pixels).ceil().clamp(1.0, 300.0) as u32);
    (0..=segments).map(move |step| x.low + x.span() * f64::from(step) / f64::from(segments))
}
