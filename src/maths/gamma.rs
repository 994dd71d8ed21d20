//! The Gamma distribution.

use std::f64::consts::TAU;

use statrs::function::gamma::checked_gamma_lr;

use super::special::{SADDLEPOINT_FROM, deviance, saddlepoint_cdf, stirling_remainder};
use super::{Distribution, Parameter};
use crate::error::Result;

/// A distribution from 0 upwards: the conjugate prior of a mean count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gamma {
    shape: f64,
    rate: f64,
    ln_scale: f64,
}

impl Gamma {
    pub(crate) const PARAMETERS: [Parameter; 2] =
        [Parameter::shape("shape"), Parameter { name: "rate", limits: (1e-9, 1e9) }];

    /// The shape must be from 0.001 to 10⁹, and the rate from 10⁻⁹ to 10⁹.
    pub fn new(shape: f64, rate: f64) -> Result<Self> {
        Ok(Self::unchecked(Self::PARAMETERS[0].check(shape)?, Self::PARAMETERS[1].check(rate)?))
    }

    /// A posterior may pass the limits of a prior.
    pub(crate) fn unchecked(shape: f64, rate: f64) -> Self {
        Self { shape, rate, ln_scale: ln_best_probability(shape) + shape.ln() }
    }

    /// The shape and the rate.
    pub fn parameters(&self) -> [f64; 2] {
        [self.shape, self.rate]
    }
}

impl Distribution for Gamma {
    fn support(&self) -> (f64, f64) {
        (0.0, f64::INFINITY)
    }

    fn density(&self, x: f64) -> f64 {
        match x {
            _ if 0.0 < x && x < 1e280 => (self.ln_scale - deviance_from(self.shape, self.rate * x)).exp() / x,
            0.0 => self.rate * 0f64.powf(self.shape - 1.0),
            _ => 0.0,
        }
    }

    fn ln_density(&self, x: f64) -> f64 {
        if 0.0 < x && x < 1e280 {
            self.ln_scale - deviance_from(self.shape, self.rate * x) - x.ln()
        } else {
            self.density(x).ln()
        }
    }

    fn cdf(&self, x: f64) -> f64 {
        if x <= 0.0 {
            return 0.0;
        }
        let scaled = (self.rate * x).min(1e280);
        if self.shape > SADDLEPOINT_FROM {
            let root = self.shape.sqrt();
            return saddlepoint_cdf(deviance_from(self.shape, scaled), (scaled - self.shape) / root, 2.0 / root);
        }
        // statrs refuses only a product that underflowed to 0.
        checked_gamma_lr(self.shape, scaled).unwrap_or(0.0)
    }

    fn mean(&self) -> f64 {
        self.shape / self.rate
    }

    fn sd(&self) -> f64 {
        self.shape.sqrt() / self.rate
    }

    fn mode(&self) -> Option<f64> {
        Some((self.shape - 1.0).max(0.0) / self.rate)
    }
}

pub fn deviance_from(count: f64, expected: f64) -> f64 {
    deviance(count, expected, count - expected)
}

/// `ln [xˣ e⁻ˣ / x!]`: the log-probability of a count at the rate that suits it best.
pub fn ln_best_probability(x: f64) -> f64 {
    if x > 0.0 { -0.5 * (TAU * x).ln() - stirling_remainder(x) } else { 0.0 }
}
