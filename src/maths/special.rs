//! Building blocks that stay accurate where differences of `ln Γ` would cancel.
//!
//! Stirling's formula splits each log-density into deviances, which are never negative and so add
//! without cancellation, and small remainders. `docs/mathematics.md` has the identities.

use std::f64::consts::{SQRT_2, TAU};

use statrs::function::{erf, gamma};

/// From here on, the asymptotic series below are exact to double precision.
const SERIES_FROM: f64 = 15.0;

/// Shapes above this have a distribution function within 1e-8 of [`saddlepoint_cdf`].
pub const SADDLEPOINT_FROM: f64 = 5e3;

/// `ln Γ(x) − [(x − ½) ln x − x + ½ ln 2π]`.
pub fn stirling_remainder(x: f64) -> f64 {
    if x < SERIES_FROM {
        return gamma::ln_gamma(x) - ((x - 0.5) * x.ln() - x + 0.5 * TAU.ln());
    }
    let y = (x * x).recip();
    (1.0 / 12.0 - y * (1.0 / 360.0 - y * (1.0 / 1260.0 - y * (1.0 / 1680.0 - y / 1188.0)))) / x
}

/// `ψ(x) − ln x`.
pub fn digamma_remainder(x: f64) -> f64 {
    if x < SERIES_FROM {
        return gamma::digamma(x) - x.ln();
    }
    let y = (x * x).recip();
    -0.5 / x - y * (1.0 / 12.0 - y * (1.0 / 120.0 - y * (1.0 / 252.0 - y * (1.0 / 240.0 - y / 132.0))))
}

/// `x ln(x / expected) − excess`, where the caller knows `excess = x − expected` accurately.
pub fn deviance(x: f64, expected: f64, excess: f64) -> f64 {
    if x == 0.0 {
        return expected;
    }
    let v = excess / (x + expected);
    if v.abs() >= 0.1 {
        return x * (x.ln() - expected.ln()) - excess;
    }
    // ln(x / expected) = 2 atanh v, whose first term would cancel against the excess.
    let square = v * v;
    let tail = [17.0, 15.0, 13.0, 11.0, 9.0, 7.0, 5.0, 3.0].iter().fold(0.0, |sum, odd| (sum + 1.0 / odd) * square);
    v * (excess + 2.0 * x * tail)
}

/// The logarithm of the sum of the numbers that have these logarithms.
pub fn ln_sum_exp(logarithms: &[f64]) -> f64 {
    let highest = logarithms.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    if highest.is_finite() {
        highest + logarithms.iter().map(|own| (own - highest).exp()).sum::<f64>().ln()
    } else {
        highest
    }
}

/// Each one's share of that sum; all 0 if the sum is.
pub fn shares(logarithms: &[f64]) -> Vec<f64> {
    let highest = logarithms.iter().copied().fold(f64::MIN, f64::max);
    let sizes: Vec<f64> = logarithms.iter().map(|own| (own - highest).exp()).collect();
    let total = sizes.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    sizes.into_iter().map(|size| size / total).collect()
}

pub fn standard_normal_cdf(z: f64) -> f64 {
    0.5 * erf::erfc(-z / SQRT_2)
}

pub fn standard_normal_quantile(p: f64) -> f64 {
    -SQRT_2 * erf::erfc_inv(2.0 * p)
}

/// Barndorff-Nielsen's r* approximation, from the deviance at a point and its standard score.
pub fn saddlepoint_cdf(deviance: f64, score: f64, skewness: f64) -> f64 {
    let root = (2.0 * deviance).sqrt().copysign(score);
    if root.abs() > 40.0 {
        return f64::from(root > 0.0);
    }
    let shift = if root.abs() < 1e-4 { skewness / 6.0 } else { (score / root).ln() / root };
    standard_normal_cdf(root + shift)
}
