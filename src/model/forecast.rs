//! The distribution of the next few observations' sum or, for measurements, their mean.

use super::{Likelihood, Statistic, update};
use crate::maths::{Belief, Distribution, Peak};
use crate::observed::Domain;

/// Beta-binomial, negative binomial or normal; with a point for `belief`, the plug-in distribution.
pub struct Forecast<'a> {
    pub likelihood: &'a dyn Likelihood,
    pub belief: Belief,
    pub ahead: u64,
    /// Set where `belief` is that of the outcome itself, as it is if σ is unknown.
    pub is_direct: bool,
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
        if self.is_direct {
            return self.belief.density(outcome);
        }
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

    pub fn sd(&self) -> f64 {
        self.spread_of(Peak { at: self.belief.mean(), width: self.belief.sd() }).width
    }

    /// The range that a drawing should show: about `sds` standard deviations on each side.
    pub fn bulk(&self, sds: f64) -> [f64; 2] {
        let Peak { at, width } = self.spread_of(self.belief.typical());
        [at - sds * width, at + sds * width]
    }

    /// Each is within one of an outcome that is likelier than its neighbours, or is near other peaks.
    pub fn peaks(&self) -> Vec<Peak> {
        self.belief.landmarks().into_iter().map(|peak| self.spread_of(peak)).collect()
    }

    /// The centre and width of outcomes, for those of μ.
    fn spread_of(&self, Peak { at, width }: Peak) -> Peak {
        if self.is_direct {
            return Peak { at, width };
        }
        // The variance is at most quadratic in μ, so two points give its expectation exactly.
        let noise =
            self.likelihood.observation_variance(at - width).midpoint(self.likelihood.observation_variance(at + width));
        Peak {
            at: at * self.scale(),
            width: (noise.max(0.0) / self.ahead as f64 + width * width).sqrt() * self.scale(),
        }
    }
}
