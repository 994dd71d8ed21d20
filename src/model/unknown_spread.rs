//! Measurements whose σ is unknown too, under a normal-gamma prior.

use std::f64::consts::TAU;

use super::{Statistic, Summary};
use crate::maths::special::{digamma_remainder, stirling_remainder};
use crate::maths::{Belief, NormalGamma, student};

pub fn posterior(prior: &NormalGamma, data: &Summary) -> NormalGamma {
    let (n, gap) = (data.whole.count(), data.whole.mean_less(prior.mean));
    let strength = prior.strength + n;
    // Start from whichever mean dominates, so that a remote other one costs no digits.
    let mean = if n > prior.strength {
        data.whole.mean_less(gap * prior.strength / strength)
    } else {
        prior.mean + gap * n / strength
    };
    NormalGamma { mean, strength, shape: prior.shape + n / 2.0, rate: prior.rate + added_rate(prior, data) }
}

fn added_rate(prior: &NormalGamma, data: &Summary) -> f64 {
    let n = data.whole.count();
    0.5 * (data.squares + data.whole.mean_less(prior.mean).powi(2) * n * prior.strength / (prior.strength + n))
}

/// The log-evidence and the accuracy.
pub fn scores(prior: &NormalGamma, posterior: &NormalGamma, data: &Summary) -> [f64; 2] {
    let (half, shape) = (data.whole.count() / 2.0, prior.shape);
    // Stirling's formula for Γ(a′) / Γ(a), since a firm prior's own terms would cancel.
    let ln_gammas =
        (shape - 0.5) * (half / shape).ln_1p() - half + stirling_remainder(posterior.shape) - stirling_remainder(shape);
    let evidence = ln_gammas + half * (posterior.shape / (TAU * posterior.rate)).ln()
        - shape * (added_rate(prior, data) / prior.rate).ln_1p()
        - 0.5 * (2.0 * half / prior.strength).ln_1p();
    [evidence, ln_fit(posterior, data) + half * (digamma_remainder(posterior.shape) - posterior.strength.recip())]
}

/// The log-likelihood at the posterior means of μ and of 1/σ².
pub fn ln_fit(posterior: &NormalGamma, data: &Summary) -> f64 {
    let (n, precision) = (data.whole.count(), posterior.shape / posterior.rate);
    0.5 * (n * (precision / TAU).ln() - precision * (data.squares + n * data.whole.mean_less(posterior.mean).powi(2)))
}

/// The likelihood of μ with σ integrated out, scaled to unit area. That takes two different measurements.
pub fn scaled_likelihood(data: &Statistic, squares: f64) -> Option<Belief> {
    let n = data.count();
    (n >= 2.0 && squares > 0.0).then(|| student(n - 1.0, data.mean_less(0.0), (squares / (n * (n - 1.0))).sqrt()))?
}
