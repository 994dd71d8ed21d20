//! How observations arise from the parameter μ, which is always their mean.

use rand_chacha::ChaCha8Rng;

use super::Statistic;
use crate::maths::Belief;
use crate::observed::Domain;

/// Fills a buffer with simulated observations.
pub type Sampler = Box<dyn Fn(&mut ChaCha8Rng, &mut [f64])>;

pub trait Likelihood: Send + Sync {
    fn domain(&self) -> Domain;

    /// The spread of an observation, where that is known and does not follow from μ.
    fn sigma(&self) -> Option<f64> {
        None
    }

    fn sampler(&self, mu: f64) -> Sampler;

    fn observation_variance(&self, mu: f64) -> f64;

    /// The likelihood of at least one observation, scaled to unit area.
    fn scaled(&self, data: &Statistic) -> Belief;

    /// The log-likelihood of `values`, which `data` sums up, at their mean.
    fn best_ln_likelihood(&self, values: &[f64], data: &Statistic) -> f64;

    /// The log-probability of the sum in `data` (the log-density of its mean, for measurements)
    /// when μ is that mean.
    fn best_ln_total(&self, data: &Statistic) -> f64;

    /// The log-likelihood at `mu`, less its maximum.
    fn ln_likelihood_ratio(&self, mu: f64, data: &Statistic) -> f64;
}
