//! Counts of events that come at a steady rate μ.

use rand::distr::Distribution;
use rand_distr::weighted::WeightedAliasIndex;

use super::statistic::sum_in_lanes;
use super::{Likelihood, Sampler, Statistic};
use crate::maths::gamma::{deviance_from, ln_best_probability};
use crate::maths::{Belief, Gamma};
use crate::observed::Domain;

/// Drawing from a table of probabilities is several times as fast, and leaves out under 1e-20 of them.
const TABULATED_UP_TO: f64 = 1e4;

pub struct Poisson;

impl Likelihood for Poisson {
    fn domain(&self) -> Domain {
        Domain::Counts
    }

    fn sampler(&self, mu: f64) -> Sampler {
        if mu > TABULATED_UP_TO
            && let Ok(source) = rand_distr::Poisson::new(mu)
        {
            return Box::new(move |rng, counts| counts.fill_with(|| source.sample(rng)));
        }
        let counts = 0..(mu + 10.0 * mu.sqrt() + 20.0) as u32;
        let table = WeightedAliasIndex::new(counts.map(|count| ln_probability(count.into(), mu).exp()).collect()).ok();
        Box::new(move |rng, counts| counts.fill_with(|| table.as_ref().map_or(0, |table| table.sample(rng)) as f64))
    }

    fn observation_variance(&self, mu: f64) -> f64 {
        mu
    }

    fn scaled(&self, data: &Statistic) -> Belief {
        Gamma::unchecked(1.0 + data.sum(), data.count()).into()
    }

    fn best_ln_likelihood(&self, values: &[f64], data: &Statistic) -> f64 {
        let mean = data.mean_less(0.0);

        // Long runs repeat the same few counts.
        let lowest = (mean - 128.0).max(0.0).floor();
        let common: Vec<f64> =
            (0..(values.len() / 8).min(256)).map(|k| ln_probability(lowest + k as f64, mean)).collect();
        sum_in_lanes(values, |count| match common.get((count - lowest) as i64 as usize) {
            Some(&known) => known,
            None => ln_probability(count, mean),
        })
    }

    fn best_ln_total(&self, data: &Statistic) -> f64 {
        ln_best_probability(data.sum())
    }

    fn ln_likelihood_ratio(&self, mu: f64, data: &Statistic) -> f64 {
        -deviance_from(data.sum(), data.count() * mu)
    }
}

fn ln_probability(count: f64, rate: f64) -> f64 {
    ln_best_probability(count) - deviance_from(count, rate)
}
