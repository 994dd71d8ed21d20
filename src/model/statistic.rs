//! Sufficient statistics.

use super::Likelihood;
use crate::observed::Domain;

/// All that any model needs to know about the first `n` observations.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Statistic {
    /// Whole, except between two steps.
    count: f64,
    /// Measurements are summed as offsets from the first, so that a large mean costs no digits.
    origin: f64,
    offsets: f64,
    /// The log-likelihood at its maximum. Models are compared by how far they fall below it.
    pub best_ln_likelihood: f64,
}

impl Statistic {
    /// `n` observations known only by their sum, which is enough to update a prior.
    pub fn of_total(n: u64, sum: f64) -> Self {
        Self::of_sum(n as f64, sum)
    }

    /// Likewise, where the count need not be whole.
    pub fn of_sum(count: f64, sum: f64) -> Self {
        Self { count, offsets: sum, ..Self::default() }
    }

    /// The sum of squares of some values around this mean.
    pub fn squares_of(&self, values: &[f64]) -> f64 {
        let near = self.mean_less(0.0);
        let rounding = self.mean_less(near);
        sum_in_lanes(values, |value| (value - near - rounding).powi(2))
    }

    /// What moving to another's mean adds to the sum of squares of these observations.
    pub fn squares_to(&self, other: &Self) -> f64 {
        let near = other.mean_less(0.0);
        self.count * (self.mean_less(near) - other.mean_less(near)).powi(2)
    }

    /// The same data if only their sum was observed: the evidence is then that of the sum.
    pub fn as_total(self, likelihood: &dyn Likelihood) -> Self {
        Self { best_ln_likelihood: likelihood.best_ln_total(&self), ..self }
    }

    /// These data, and a `fraction` of those that `later` adds. The log-likelihood is linear in the
    /// count and the sum, so this raises the likelihood of the added data to that power.
    pub fn towards(&self, later: &Self, fraction: f64) -> Self {
        let between = |from: f64, to: f64| from + fraction * (to - from);
        Self {
            count: between(self.count, later.count),
            origin: later.origin,
            offsets: between(self.offsets, later.offsets),
            best_ln_likelihood: between(self.best_ln_likelihood, later.best_ln_likelihood),
        }
    }

    pub fn n(&self) -> u64 {
        self.count as u64
    }

    pub fn count(&self) -> f64 {
        self.count
    }

    pub fn sum(&self) -> f64 {
        self.origin * self.count() + self.offsets
    }

    pub fn heads_and_tails(&self) -> (f64, f64) {
        (self.sum(), self.count() - self.sum())
    }

    /// The maximum-likelihood estimate.
    pub fn mean(&self) -> Option<f64> {
        (self.count > 0.0).then(|| self.mean_less(0.0))
    }

    /// `mean − value`, exact even when both are large.
    pub fn mean_less(&self, value: f64) -> f64 {
        (self.origin - value) + self.offsets / self.count.max(f64::MIN_POSITIVE)
    }

    pub fn absorb(&mut self, likelihood: &dyn Likelihood, values: &[f64]) {
        let Some(&first) = values.first() else { return };
        if self.count == 0.0 && likelihood.domain() == Domain::Measurements {
            self.origin = first;
        }
        let offsets = sum_in_lanes(values, |value| value - self.origin);
        let block = Self { count: values.len() as f64, offsets, ..*self };
        let before = *self;
        self.count += block.count;
        self.offsets += offsets;
        // Every term is a log-probability or a loss of fit, so nothing cancels.
        let mean = self.mean_less(0.0);
        self.best_ln_likelihood += likelihood.best_ln_likelihood(values, &block)
            + likelihood.ln_likelihood_ratio(mean, &before)
            + likelihood.ln_likelihood_ratio(mean, &block);
    }
}

/// Adds in eight independent lanes, which is several times as fast as one chain of additions.
pub(super) fn sum_in_lanes(values: &[f64], term: impl Fn(f64) -> f64) -> f64 {
    let (chunks, rest) = values.as_chunks::<8>();
    let mut lanes = [0.0; 8];
    for chunk in chunks {
        for (lane, &value) in lanes.iter_mut().zip(chunk) {
            *lane += term(value);
        }
    }
    lanes.into_iter().chain(rest.iter().map(|&value| term(value))).sum()
}
