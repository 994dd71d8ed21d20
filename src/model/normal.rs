//! Measurements of μ, with a normal error of known spread σ.

use std::f64::consts::TAU;

use rand::distr::Distribution;
use rand_distr::StandardNormal;

use super::{Likelihood, Sampler, Statistic};
use crate::maths::{Belief, Normal};
use crate::observed::Domain;

pub struct KnownSpread {
    pub sigma: f64,
}

impl Likelihood for KnownSpread {
    fn domain(&self) -> Domain {
        Domain::Measurements
    }

    fn sigma(&self) -> Option<f64> {
        Some(self.sigma)
    }

    fn sampler(&self, mu: f64) -> Sampler {
        let sigma = self.sigma;
        Box::new(move |rng, values| {
            values.fill_with(|| mu + sigma * Distribution::<f64>::sample(&StandardNormal, rng));
        })
    }

    fn observation_variance(&self, _: f64) -> f64 {
        self.sigma * self.sigma
    }

    fn scaled(&self, data: &Statistic) -> Belief {
        Normal { mean: data.mean_less(0.0), sd: self.sigma / data.count().sqrt() }.into()
    }

    fn best_ln_likelihood(&self, values: &[f64], data: &Statistic) -> f64 {
        let squares = data.squares_of(values);
        let variance = self.sigma * self.sigma;
        -0.5 * (data.count() * (TAU * variance).ln() + squares / variance)
    }

    fn best_ln_total(&self, data: &Statistic) -> f64 {
        -0.5 * (TAU * self.sigma * self.sigma / data.count()).ln()
    }

    fn ln_likelihood_ratio(&self, mu: f64, data: &Statistic) -> f64 {
        -0.5 * data.count() * (data.mean_less(mu) / self.sigma).powi(2)
    }
}
