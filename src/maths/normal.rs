//! The normal distribution.

use std::f64::consts::TAU;

use super::special::standard_normal_cdf;
use super::{Distribution, Parameter};
use crate::error::Result;

/// The bell curve: the conjugate prior of the mean of measurements.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Normal {
    pub(crate) mean: f64,
    pub(crate) sd: f64,
}

impl Normal {
    pub(crate) const PARAMETERS: [Parameter; 2] = [Parameter::location("mean"), Parameter::spread("sd")];

    /// The mean must lie within ±10¹⁵, and the standard deviation from 10⁻¹² to 10¹⁵.
    pub fn new(mean: f64, sd: f64) -> Result<Self> {
        Ok(Self { mean: Self::PARAMETERS[0].check(mean)?, sd: Self::PARAMETERS[1].check(sd)? })
    }

    /// KL(self ‖ other), in nats.
    pub fn divergence_from(self, other: Self) -> f64 {
        let (ratio, distance) = (self.sd / other.sd, (self.mean - other.mean) / other.sd);
        (0.5 * ((ratio - 1.0) * (ratio + 1.0) + distance * distance) - ratio.ln()).max(0.0)
    }
}

impl Distribution for Normal {
    fn support(&self) -> (f64, f64) {
        (f64::NEG_INFINITY, f64::INFINITY)
    }

    fn density(&self, x: f64) -> f64 {
        (-0.5 * ((x - self.mean) / self.sd).powi(2)).exp() / (self.sd * TAU.sqrt())
    }

    fn ln_density(&self, x: f64) -> f64 {
        -0.5 * ((x - self.mean) / self.sd).powi(2) - (self.sd * TAU.sqrt()).ln()
    }

    fn cdf(&self, x: f64) -> f64 {
        standard_normal_cdf((x - self.mean) / self.sd)
    }

    fn mean(&self) -> f64 {
        self.mean
    }

    fn sd(&self) -> f64 {
        self.sd
    }

    fn mode(&self) -> Option<f64> {
        Some(self.mean)
    }
}
