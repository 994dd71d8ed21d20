//! A normal belief about the weights of a curve.

use std::f64::consts::TAU;
use std::sync::Arc;

use super::bands::Outline;
use super::triangle::{Triangle, dot};
use super::{Normal, Parameter};
use crate::error::Result;

/// The functions of x that the weights multiply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// 1, x, x², and so on.
    Powers,
    /// A constant, and Gaussians spread evenly over the range of x, each as wide as their spacing.
    Bumps,
}

/// A regression's prior or posterior: a normal distribution of the weights of a line, a polynomial or some bumps.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub(crate) basis: Basis,
    /// Independent, one for each weight.
    pub(crate) priors: Arc<[Normal]>,
    /// Inside, x is measured from the middle of its range in halves of that, so that its powers stay well apart.
    middle: f64,
    half: f64,
    /// Of the weights for that measure of x.
    factor: Triangle,
}

impl Weights {
    /// A straight line.
    pub fn line(intercept: Normal, slope: Normal) -> Self {
        Self::of_priors(Basis::Powers, [intercept, slope].into(), (-1.0, 1.0))
    }

    /// Of degree 0 to 9, with N(0, sd²) on each weight.
    pub fn polynomial(degree: usize, sd: f64) -> Result<Self> {
        Parameter { name: "the degree", limits: (0.0, 9.0) }.check(degree as f64)?;
        Ok(Self::of_priors(Basis::Powers, vec![Normal::new(0.0, sd)?; degree + 1].into(), (-1.0, 1.0)))
    }

    /// A constant and 1 to 24 Gaussians, spread evenly over the range of x, with N(0, sd²) on each weight.
    pub fn bumps(count: usize, sd: f64) -> Result<Self> {
        Parameter { name: "the number of bumps", limits: (1.0, 24.0) }.check(count as f64)?;
        Ok(Self::of_priors(Basis::Bumps, vec![Normal::new(0.0, sd)?; count + 1].into(), (-1.0, 1.0)))
    }

    /// Each weight's marginal: by rising power, or the constant's and then the bumps' from left to right.
    pub fn marginals(&self) -> Vec<Normal> {
        let mean = self.factor.solve(&[]);
        (0..self.count()).map(|weight| self.combination(&mean, self.recipe(weight))).collect()
    }

    /// The belief about the curve's height at `x`.
    pub fn height_at(&self, x: f64) -> Normal {
        self.combination(&self.factor.solve(&[]), self.features(x).collect())
    }

    pub(crate) fn of_priors(basis: Basis, priors: Arc<[Normal]>, (low, high): (f64, f64)) -> Self {
        let middle = low.midpoint(high);
        let half =
            if low < high { ((high - low) / 2.0).max(1e-9 * middle.abs()).max(1e-12) } else { middle.abs().max(1.0) };
        let mut weights = Self { basis, factor: Triangle::new(priors.len()), priors, middle, half };
        for (weight, prior) in weights.priors.clone().iter().enumerate() {
            let row = weights.recipe(weight).into_iter().chain([prior.mean]).map(|entry| entry / prior.sd);
            weights.factor.add(&mut row.collect::<Vec<_>>());
        }
        weights
    }

    /// The prior, for data with this range of x.
    pub(crate) fn prior_over(&self, range: (f64, f64)) -> Self {
        Self::of_priors(self.basis, self.priors.clone(), range)
    }

    pub(crate) fn count(&self) -> usize {
        self.priors.len()
    }

    pub(crate) fn is_line(&self) -> bool {
        self.basis == Basis::Powers && self.count() == 2
    }

    /// How one of the user's weights follows from the inner ones.
    fn recipe(&self, weight: usize) -> Vec<f64> {
        let mut recipe = vec![0.0; self.count()];
        recipe[weight] = 1.0;
        if self.basis == Basis::Powers {
            // The binomial theorem, for ((x − middle) / half) to each power.
            recipe[weight] = self.half.powi(-(weight as i32));
            for power in weight + 1..self.count() {
                recipe[power] = recipe[power - 1] * (-self.middle / self.half) * power as f64 / (power - weight) as f64;
            }
        }
        recipe
    }

    fn features(&self, x: f64) -> impl Iterator<Item = f64> {
        let (t, basis, bumps) = ((x - self.middle) / self.half, self.basis, self.count() as f64 - 1.0);
        let (first, spacing) = if bumps > 1.0 { (-1.0, 2.0 / (bumps - 1.0)) } else { (0.0, 2.0) };
        (0..self.count()).scan(1.0, move |feature, index| {
            match basis {
                _ if index == 0 => {}
                Basis::Powers => *feature *= t,
                Basis::Bumps => *feature = (-0.5 * ((t - first) / spacing - (index - 1) as f64).powi(2)).exp(),
            }
            Some(*feature)
        })
    }

    fn combination(&self, mean: &[f64], direction: Vec<f64>) -> Normal {
        let (mean, whitened) = (dot(&direction, mean), self.factor.whitened(direction));
        Normal { mean, sd: dot(&whitened, &whitened).sqrt() }
    }

    /// Updates on some points, each with a normal error of this `sigma`.
    pub(crate) fn observe(&mut self, points: &[(f64, f64)], sigma: f64) {
        let mut row = Vec::new();
        for &(x, y) in points {
            row.clear();
            row.extend(self.features(x).chain([y]).map(|entry| entry / sigma));
            self.factor.add(&mut row);
        }
    }

    /// With the likelihood of the points that `later` adds raised to the power `fraction`.
    pub(crate) fn towards(&self, later: &Self, fraction: f64) -> Self {
        let mut factor = Triangle::new(self.count());
        factor.add_all(&self.factor, 1.0 - fraction);
        factor.add_all(&later.factor, fraction);
        Self { factor, ..self.clone() }
    }

    /// The sum of the squared residuals at the mean, in units of σ².
    pub(crate) fn residual_squares(&self) -> f64 {
        let shift = |(now, prior): (Normal, &Normal)| ((now.mean - prior.mean) / prior.sd).powi(2);
        (self.factor.squares - self.marginals().into_iter().zip(self.priors.iter()).map(shift).sum::<f64>()).max(0.0)
    }

    /// The log-evidence and the accuracy of the points that led here from the `prior`, both without the
    /// −½ ln 2πσ² of each point.
    pub(crate) fn scores(&self, prior: &Self) -> [f64; 2] {
        let unlearnt: f64 =
            self.marginals().iter().zip(self.priors.iter()).map(|(now, before)| (now.sd / before.sd).powi(2)).sum();
        [
            prior.factor.ln_determinant() - self.factor.ln_determinant() - 0.5 * self.factor.squares,
            -0.5 * (self.residual_squares() + self.count() as f64 - unlearnt),
        ]
    }

    /// The curve that some standard normal numbers stand for. With none, it is the mean.
    pub(crate) fn draw(&self, noise: &[f64]) -> Draw<'_> {
        Draw { weights: self, inner: self.factor.solve(noise) }
    }

    /// Of a line's intercept and slope: the smallest region with this mass.
    pub(crate) fn ellipse(&self, mass: f64) -> Outline {
        let radius = (-2.0 * (-mass).ln_1p()).sqrt();
        let point = |step: u32| {
            let (sine, cosine) = (TAU * f64::from(step) / 72.0).sin_cos();
            self.draw(&[radius * cosine, radius * sine]).intercept_and_slope()
        };
        (0..=72).map(point).collect()
    }
}

pub struct Draw<'a> {
    weights: &'a Weights,
    inner: Vec<f64>,
}

impl Draw<'_> {
    pub fn at(&self, x: f64) -> f64 {
        self.weights.features(x).zip(&self.inner).map(|(feature, weight)| feature * weight).sum()
    }

    /// Of a line.
    pub fn intercept_and_slope(&self) -> (f64, f64) {
        (self.at(0.0), self.inner[1] / self.weights.half)
    }
}
