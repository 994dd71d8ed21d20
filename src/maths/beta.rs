//! The Beta distribution.

use std::f64::consts::TAU;

use statrs::function::beta::checked_beta_reg;

use super::special::{SADDLEPOINT_FROM, deviance, saddlepoint_cdf, stirling_remainder};
use super::{Distribution, Parameter};
use crate::error::Result;

/// statrs cuts its continued fraction off after 140 rounds, which is ample up to this α + β.
const STATRS_UP_TO: f64 = 1e3;

/// A distribution from 0 to 1: the conjugate prior of a coin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beta {
    a: f64,
    b: f64,
    ln_scale: f64,
}

impl Beta {
    pub(crate) const PARAMETERS: [Parameter; 2] = [Parameter::shape("alpha"), Parameter::shape("beta")];

    /// Each shape must be from 0.001 to 10⁹.
    pub fn new(alpha: f64, beta: f64) -> Result<Self> {
        Ok(Self::unchecked(Self::PARAMETERS[0].check(alpha)?, Self::PARAMETERS[1].check(beta)?))
    }

    /// A posterior may pass the limits of a prior.
    pub(crate) fn unchecked(a: f64, b: f64) -> Self {
        Self { a, b, ln_scale: ln_beta_remainder(a, b) }
    }

    /// α and β.
    pub fn parameters(&self) -> [f64; 2] {
        [self.a, self.b]
    }

    /// `ln [xᵃ (1 − x)ᵇ / B(a, b)]`.
    fn ln_kernel(&self, x: f64) -> f64 {
        -deviance_from(self.a, self.b, x) - self.ln_scale
    }
}

impl Distribution for Beta {
    fn support(&self) -> (f64, f64) {
        (0.0, 1.0)
    }

    fn density(&self, x: f64) -> f64 {
        match x {
            _ if 0.0 < x && x < 1.0 => self.ln_kernel(x).exp() / (x * (1.0 - x)),
            0.0 => self.b * 0f64.powf(self.a - 1.0),
            1.0 => self.a * 0f64.powf(self.b - 1.0),
            _ => 0.0,
        }
    }

    fn ln_density(&self, x: f64) -> f64 {
        if 0.0 < x && x < 1.0 { self.ln_kernel(x) - (x * (1.0 - x)).ln() } else { self.density(x).ln() }
    }

    fn cdf(&self, x: f64) -> f64 {
        if x <= 0.0 || x >= 1.0 {
            return f64::from(x >= 1.0);
        }
        let Self { a, b, .. } = *self;
        let (strength, excess) = (a + b, excess_over(a, b, x));
        if a.min(b) > SADDLEPOINT_FROM {
            let spread = (a * b / strength).sqrt();
            return saddlepoint_cdf(deviance_from(a, b, x), -excess / spread, 2.0 * (b - a) / (strength * spread));
        }
        // statrs rounds a point within a few ulp of 1 up to 1.
        if strength <= STATRS_UP_TO
            && x < 1.0 - 1e-9
            && let Ok(mass) = checked_beta_reg(a, b, x)
        {
            return mass;
        }
        let kernel = self.ln_kernel(x).exp();
        if excess > 2.0 * x - 1.0 {
            kernel / continued_fraction(a, b, x, 1.0 - x, excess)
        } else {
            1.0 - kernel / continued_fraction(b, a, 1.0 - x, x, -excess)
        }
    }

    fn mean(&self) -> f64 {
        self.a / (self.a + self.b)
    }

    fn sd(&self) -> f64 {
        (self.a * self.b / (self.a + self.b + 1.0)).sqrt() / (self.a + self.b)
    }

    fn mode(&self) -> Option<f64> {
        let (a, b) = (self.a - 1.0, self.b - 1.0);
        match (a, b) {
            _ if a > 0.0 && b > 0.0 => Some(a / (a + b)),
            _ if a.max(b) < 0.0 || a == b => None,
            _ => Some(f64::from(a > b)),
        }
    }
}

/// `a − (a + b) x`, without cancellation near either end.
fn excess_over(a: f64, b: f64, x: f64) -> f64 {
    a * (1.0 - x) - b * x
}

/// How far `a ln x + b ln(1 − x)` lies below its maximum.
pub fn deviance_from(a: f64, b: f64, x: f64) -> f64 {
    let excess = excess_over(a, b, x);
    deviance(a, (a + b) * x, excess) + deviance(b, (a + b) * (1.0 - x), -excess)
}

/// `ln B(a, b)`, less that maximum.
pub fn ln_beta_remainder(a: f64, b: f64) -> f64 {
    0.5 * (TAU * (a + b) / (a * b)).ln() + stirling_remainder(a) + stirling_remainder(b) - stirling_remainder(a + b)
}

/// DiDonato and Morris's fraction for the lower tail, by Lentz's method. Written in terms of the
/// excess, it keeps its digits when one shape is huge.
fn continued_fraction(a: f64, b: f64, x: f64, rest: f64, excess: f64) -> f64 {
    let mut value = a * (excess + 1.0) / (a + 1.0);
    let (mut forward, mut backward) = (value, 0.0);
    for round in 1..10_000 {
        let m = f64::from(round);
        let span = a + (2.0 * m - 1.0);
        let pull = m * (b - m) * x / span;
        let numerator = (a + (m - 1.0)) * (a + b + (m - 1.0)) * pull * x / span;
        let denominator = m + pull + (a + m) * (excess + 1.0 + m * (1.0 + rest)) / (span + 2.0);
        backward = (denominator + numerator * backward).recip();
        forward = denominator + numerator / forward;
        value *= forward * backward;
        if (forward * backward - 1.0).abs() < 1e-15 {
            break;
        }
    }
    value
}
