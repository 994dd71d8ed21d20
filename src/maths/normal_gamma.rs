//! The normal-gamma distribution of a mean and a spread.

use super::bands::{Bands, Outline, rounded_steps};
use super::quadrature::rule;
use super::solve::root;
use super::special::standard_normal_cdf;
use super::{Belief, Distribution, Numerical, Parameter, Point, Shape, Spread};
use crate::error::Result;

/// The conjugate prior of measurements whose σ is unknown too: 1/σ² is Gamma(shape, rate), and μ is normal
/// around `mean` with variance σ² / `strength`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NormalGamma {
    pub(crate) mean: f64,
    pub(crate) strength: f64,
    pub(crate) shape: f64,
    pub(crate) rate: f64,
}

impl NormalGamma {
    /// The strength must be from 10⁻⁹ to 10⁹, the shape from 0.1 to 10⁹, and the rate from 10⁻²⁴ to 10³⁰.
    pub fn new(mean: f64, strength: f64, shape: f64, rate: f64) -> Result<Self> {
        Ok(Self {
            mean: Parameter::location("mean").check(mean)?,
            strength: Parameter { name: "strength", limits: (1e-9, 1e9) }.check(strength)?,
            shape: Parameter { name: "shape", limits: (0.1, 1e9) }.check(shape)?,
            rate: Parameter { name: "rate", limits: (1e-24, 1e30) }.check(rate)?,
        })
    }

    /// In the order of [`Self::new`].
    pub fn parameters(&self) -> [f64; 4] {
        [self.mean, self.strength, self.shape, self.rate]
    }

    /// The marginal of μ, which is Student's t.
    pub fn mu(&self) -> Belief {
        self.mean_of(f64::INFINITY)
    }

    /// The marginal of σ.
    pub fn sigma(&self) -> Spread {
        Spread::new(self.shape, self.rate)
    }

    /// The distribution of the mean of so many further measurements.
    pub(crate) fn mean_of(&self, count: f64) -> Belief {
        let scale = (self.rate / self.shape * (self.strength.recip() + count.recip())).sqrt();
        student(2.0 * self.shape, self.mean, scale).unwrap_or(Point { at: self.mean }.into())
    }

    /// Over μ and σ. Below the peak, the log-density falls by `fall(σ)`, and by z²/2 for μ's standard score at that σ.
    pub(crate) fn bands(&self) -> Bands {
        Bands::of_blobs(|mass| {
            let excess = |depth: f64| self.mass_within(depth) - mass;
            let deepest = 10.0 + 12.0 / self.shape;
            self.contour(root((0.0, -mass), (deepest, excess(deepest)), excess))
        })
    }

    /// At the σ whose logarithm is `x` above that of the peak's.
    fn fall(&self, x: f64) -> f64 {
        (self.shape + 1.0) * (2.0 * x + (-2.0 * x).exp_m1())
    }

    /// The lowest and highest such `x` within a `depth` of the peak.
    fn reach(&self, depth: f64) -> (f64, f64) {
        let (excess, share) = (|x: f64| self.fall(x) / depth - 1.0, depth / (self.shape + 1.0));
        let [low, high] = [-share.sqrt().min(1.0 + 0.5 * share.ln_1p()), share.sqrt() + share];
        (root((low, excess(low)), (0.0, -1.0), excess), root((0.0, -1.0), (high, excess(high)), excess))
    }

    fn score(&self, x: f64, depth: f64) -> f64 {
        (2.0 * (depth - self.fall(x))).max(0.0).sqrt()
    }

    fn sigma_at(&self, x: f64) -> f64 {
        (self.rate / (self.shape + 1.0)).sqrt() * x.exp()
    }

    fn mass_within(&self, depth: f64) -> f64 {
        let ((low, high), sigma) = (self.reach(depth), self.sigma());
        let slice = |x: f64| {
            self.sigma_at(x) * sigma.density(self.sigma_at(x)) * (2.0 * standard_normal_cdf(self.score(x, depth)) - 1.0)
        };
        // Each half is integrated over the root of the distance from its end, where the slices shrink like one.
        let half = |end: f64| rule(&|t: f64| slice(end * (1.0 - t * t)) * 2.0 * t * end.abs(), 0.0, 1.0).0;
        half(low) + half(high)
    }

    fn contour(&self, depth: f64) -> Outline {
        let (low, high) = self.reach(depth);
        let point = |x: f64, side: f64| {
            (self.mean + side * self.score(x, depth) * self.sigma_at(x) / self.strength.sqrt(), self.sigma_at(x))
        };
        let rows = rounded_steps(low, high, 60);
        rows.clone().map(|x| point(x, 1.0)).chain(rows.rev().map(|x| point(x, -1.0))).collect()
    }
}

/// Student's t, beyond the limits of a prior.
pub(crate) fn student(df: f64, center: f64, scale: f64) -> Option<Belief> {
    Numerical::new(vec![Shape::Student { df, center, scale }], (f64::NEG_INFINITY, f64::INFINITY)).map(Belief::from)
}
