//! The distribution of the next few observations' sum or, for measurements, their mean.

use super::{Likelihood, Statistic, update};
use crate::maths::{Belief, Distribution};
use crate::observed::Domain;

/// Beta-binomial, negative binomial or normal; with a point for `belief`, the plug-in distribution.
pub struct Forecast<'a> {
    pub likelihood: &'a dyn Likelihood,
    pub belief: Belief,
    pub ahead: u64,
}

impl Forecast<'_> {
    pub fn is_discrete(&self) -> bool {
        self.likelihood.domain() != Domain::Measurements
    }

    /// How many times the mean observation an outcome is.
    fn scale(&self) -> f64 {
        if self.is_discrete() { self.ahead as f64 } else { 1.0 }
    }

    /// The probability or density of an outcome, which is the evidence that it would provide.
    pub fn probability(&self, outcome: f64) -> f64 {
        let data = Statistic::of_total(self.ahead, outcome * (self.ahead as f64 / self.scale()));
        (self.likelihood.best_ln_total(&data) + update(&self.belief, self.likelihood, &data).evidence).exp()
    }

    pub fn support(&self) -> (f64, f64) {
        let (low, high) = self.likelihood.domain().support();
        (low * self.scale(), high * self.scale())
    }

    pub fn mean(&self) -> f64 {
        self.belief.mean() * self.scale()
    }

    /// Within one of the likeliest outcome, where there is one peak.
    pub fn mode(&self) -> f64 {
        self.belief.mode().map_or(self.mean(), |mode| mode * self.scale())
    }

    pub fn sd(&self) -> f64 {
        let (mean, sd) = (self.belief.mean(), self.belief.sd());
        // The variance is at most quadratic in μ, so two points give its expectation exactly.
        let noise =
            self.likelihood.observation_variance(mean - sd).midpoint(self.likelihood.observation_variance(mean + sd));
        (noise.max(0.0) / self.ahead as f64 + sd * sd).sqrt() * self.scale()
    }
}
