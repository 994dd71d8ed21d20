//! The distribution of the next few observations' sum or, for measurements, their mean.

use super::{Domain, Family, Prior, Summary};

/// Beta-binomial, negative binomial or normal; with a point for `belief`, the plug-in distribution.
pub struct Predictive<'a> {
    pub family: &'a dyn Family,
    pub belief: Prior,
    pub ahead: u64,
}

impl Predictive<'_> {
    pub fn is_discrete(&self) -> bool {
        self.family.info().domain != Domain::Measurements
    }

    /// How many times the mean observation an outcome is.
    fn scale(&self) -> f64 {
        if self.is_discrete() { self.ahead as f64 } else { 1.0 }
    }

    /// The probability or density of an outcome, which is the evidence that it would provide.
    pub fn probability(&self, outcome: f64) -> f64 {
        let data = Summary::of_total(self.ahead, outcome * (self.ahead as f64 / self.scale()));
        (self.family.best_ln_total(&data) + self.belief.fit(self.family, &data).evidence).exp()
    }

    pub fn support(&self) -> (f64, f64) {
        let (low, high) = self.family.info().domain.support();
        (low * self.scale(), high * self.scale())
    }

    pub fn mean(&self) -> f64 {
        self.belief.belief(self.family).mean() * self.scale()
    }

    /// Within one of the likeliest outcome, where there is one peak.
    pub fn mode(&self) -> f64 {
        self.belief.belief(self.family).mode().map_or(self.mean(), |mode| mode * self.scale())
    }

    pub fn sd(&self) -> f64 {
        let belief = self.belief.belief(self.family);
        let (mean, sd) = (belief.mean(), belief.sd());
        // The variance is at most quadratic in μ, so two points give its expectation exactly.
        let noise = self.family.observation_variance(mean - sd).midpoint(self.family.observation_variance(mean + sd));
        (noise.max(0.0) / self.ahead as f64 + sd * sd).sqrt() * self.scale()
    }
}
