//! Coin tosses, each heads with probability μ.

use rand::distr::{self, Distribution};

use super::{Likelihood, Sampler, Statistic};
use crate::maths::beta::{deviance_from, ln_beta_remainder};
use crate::maths::{Belief, Beta};
use crate::observed::Domain;

pub struct Bernoulli;

impl Likelihood for Bernoulli {
    fn domain(&self) -> Domain {
        Domain::Binary
    }

    fn sampler(&self, mu: f64) -> Sampler {
        let coin = distr::Bernoulli::new(mu).ok();
        Box::new(move |rng, tosses| tosses.fill_with(|| f64::from(coin.is_some_and(|coin| coin.sample(rng)))))
    }

    fn observation_variance(&self, mu: f64) -> f64 {
        mu * (1.0 - mu)
    }

    fn scaled(&self, data: &Statistic) -> Belief {
        let (heads, tails) = data.heads_and_tails();
        Beta::unchecked(1.0 + heads, 1.0 + tails).into()
    }

    fn best_ln_likelihood(&self, _: &[f64], data: &Statistic) -> f64 {
        let (heads, tails) = data.heads_and_tails();
        let term = |count: f64, other: f64| if count > 0.0 { -count * (other / count).ln_1p() } else { 0.0 };
        term(heads, tails) + term(tails, heads)
    }

    fn best_ln_total(&self, data: &Statistic) -> f64 {
        let (heads, tails) = data.heads_and_tails();
        if heads * tails == 0.0 {
            return 0.0;
        }
        (data.count() / (heads * tails)).ln() - ln_beta_remainder(heads, tails)
    }

    fn ln_likelihood_ratio(&self, mu: f64, data: &Statistic) -> f64 {
        let (heads, tails) = data.heads_and_tails();
        -deviance_from(heads, tails, mu)
    }
}
