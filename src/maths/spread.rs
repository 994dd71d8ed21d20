//! The distribution of an unknown standard deviation.

use statrs::function::gamma::ln_gamma;

use super::special::stirling_remainder;
use super::{Distribution, Gamma, Peak};

/// The distribution of a σ for which 1/σ² is a Gamma. It answers through [`Distribution`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread {
    /// Of (unit / σ)².
    precision: Gamma,
    unit: f64,
}

impl Spread {
    pub(super) fn new(shape: f64, rate: f64) -> Self {
        Self { precision: Gamma::unchecked(shape, 1.0), unit: rate.sqrt() }
    }

    fn shape(&self) -> f64 {
        self.precision.parameters()[0]
    }

    /// ln [E(σ)² / E(σ²)], which is tiny for a large shape.
    fn ln_moment_ratio(&self) -> f64 {
        let a = self.shape() - 1.0;
        let remainders = stirling_remainder(a + 0.5) - stirling_remainder(a + 1.0);
        if a > 1e4 {
            -(0.25 / a) * (1.0 - 1.0 / (24.0 * a * a))
        } else {
            2.0 * (a * (-0.5 / (a + 1.0)).ln_1p() + 0.5 + remainders) + (a / (a + 1.0)).ln()
        }
    }
}

impl Distribution for Spread {
    fn support(&self) -> (f64, f64) {
        (0.0, f64::INFINITY)
    }

    fn density(&self, x: f64) -> f64 {
        let precision = (self.unit / x).powi(2);
        if x > 0.0 && precision.is_normal() { self.precision.density(precision) * 2.0 * precision / x } else { 0.0 }
    }

    fn cdf(&self, x: f64) -> f64 {
        if x > 0.0 { 1.0 - self.precision.cdf((self.unit / x).powi(2)) } else { 0.0 }
    }

    fn quantile(&self, p: f64) -> f64 {
        self.unit / self.precision.quantile(1.0 - p).sqrt()
    }

    fn mean(&self) -> f64 {
        match self.shape() {
            ..=0.5 => f64::INFINITY,
            shape @ ..=2.0 => self.unit * (ln_gamma(shape - 0.5) - ln_gamma(shape)).exp(),
            shape => self.unit * (self.ln_moment_ratio().exp() / (shape - 1.0)).sqrt(),
        }
    }

    fn sd(&self) -> f64 {
        match self.shape() {
            ..=1.0 => f64::INFINITY,
            shape => self.unit * (-self.ln_moment_ratio().exp_m1() / (shape - 1.0)).sqrt(),
        }
    }

    fn typical(&self) -> Peak {
        let [lower, median, upper] = [0.25, 0.5, 0.75].map(|p| self.quantile(p));
        Peak { at: median, width: (upper - lower).min(median) }
    }

    fn mode(&self) -> Option<f64> {
        Some(self.unit / (self.shape() + 0.5).sqrt())
    }

    fn peaks(&self) -> Vec<Peak> {
        Vec::from_iter(self.mode().map(|at| Peak { at, width: at / (4.0 * self.shape() + 2.0).sqrt() }))
    }
}
