//! Counts with a Gamma prior on their rate: n counts that sum to S turn Gamma(a, b) into
//! Gamma(a + S, b + n), and the evidence is Γ(a + S) bᵃ / (Γ(a) (b + n)^(a + S) ∏ x!).

use std::f64::consts::TAU;
use std::sync::Arc;

use rand::distr::Distribution;
use rand_distr::weighted::WeightedAliasIndex;
use statrs::function::gamma::checked_gamma_lr;

use super::belief::{Belief, Continuous};
use super::family::{Domain, Family, FamilyInfo, Fit, Parameter, Params, Sampler, Words};
use super::special::{SADDLEPOINT_FROM, deviance, digamma_remainder, saddlepoint_cdf, stirling_remainder};
use super::summary::{Summary, sum_in_lanes};
use crate::number::brief;

pub const INFO: FamilyInfo = FamilyInfo {
    name: "poisson",
    domain: Domain::Counts,
    prior: "gamma",
    parameters: [Parameter::shape(&["shape"]), Parameter { names: &["rate"], limits: (1e-9, 1e9) }],
    named_priors: &[],
    from_strength: Some(|mean, strength| [mean * strength, strength]),
    default_priors: ["gamma(2,1)", "gamma(75,15)", "gamma(13,5)"],
    default_mu: 3.0,
    sigma: None,
    build: |_| Arc::new(Poisson),
};

/// Drawing from a table of probabilities is several times as fast, and leaves out under 1e-20 of them.
const TABULATED_UP_TO: f64 = 1e4;

struct Poisson;

impl Family for Poisson {
    fn info(&self) -> &'static FamilyInfo {
        &INFO
    }

    fn words(&self, _: Option<&[String; 2]>) -> Words {
        Words::numeric(["count", "counts"], "mean count", "total of", "Poisson")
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

    fn distribution(&self, [shape, rate]: Params) -> Belief {
        Belief::Spread(Box::new(Gamma { shape, rate, ln_scale: ln_best_probability(shape) + shape.ln() }))
    }

    fn update(&self, [shape, rate]: Params, data: &Summary) -> Params {
        [shape + data.sum(), rate + data.count()]
    }

    fn scaled_likelihood(&self, data: &Summary) -> Option<Params> {
        (data.n > 0).then(|| self.update([1.0, 0.0], data))
    }

    fn best_ln_likelihood(&self, values: &[f64], data: &Summary) -> f64 {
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

    fn best_ln_total(&self, data: &Summary) -> f64 {
        ln_best_probability(data.sum())
    }

    fn ln_likelihood_ratio(&self, mu: f64, data: &Summary) -> f64 {
        -deviance_from(data.sum(), data.count() * mu)
    }

    fn fit(&self, [shape, rate]: Params, data: &Summary) -> Fit {
        let (sum, n) = (data.sum(), data.count());
        let mean = (shape + sum) / (rate + n);
        let excess = (shape * n - rate * sum) / (rate + n);
        let data_misfit = deviance(sum, n * mean, -excess);
        let remainders = stirling_remainder(shape + sum) - stirling_remainder(shape);
        Fit {
            evidence: remainders - 0.5 * (sum / shape).ln_1p() - deviance(shape, rate * mean, excess) - data_misfit,
            accuracy: sum * digamma_remainder(shape + sum) - data_misfit,
        }
    }

    fn caption(&self, [shape, rate]: Params) -> String {
        format!("Gamma({}, {})", brief(shape), brief(rate))
    }
}

fn ln_probability(count: f64, rate: f64) -> f64 {
    ln_best_probability(count) - deviance_from(count, rate)
}

fn deviance_from(count: f64, expected: f64) -> f64 {
    deviance(count, expected, count - expected)
}

/// `ln [xˣ e⁻ˣ / x!]`: the log-probability of a count at the rate that suits it best.
fn ln_best_probability(x: f64) -> f64 {
    if x > 0.0 { -0.5 * (TAU * x).ln() - stirling_remainder(x) } else { 0.0 }
}

struct Gamma {
    shape: f64,
    rate: f64,
    ln_scale: f64,
}

impl Continuous for Gamma {
    fn support(&self) -> (f64, f64) {
        Domain::Counts.support()
    }

    fn density(&self, x: f64) -> f64 {
        match x {
            _ if 0.0 < x && x < 1e280 => (self.ln_scale - deviance_from(self.shape, self.rate * x)).exp() / x,
            0.0 => self.rate * 0f64.powf(self.shape - 1.0),
            _ => 0.0,
        }
    }

    fn cdf(&self, x: f64) -> f64 {
        let scaled = (self.rate * x).min(1e280);
        if self.shape > SADDLEPOINT_FROM {
            let root = self.shape.sqrt();
            return saddlepoint_cdf(deviance_from(self.shape, scaled), (scaled - self.shape) / root, 2.0 / root);
        }
        // statrs refuses only a product that underflowed to 0.
        checked_gamma_lr(self.shape, scaled).unwrap_or(0.0)
    }

    fn mean(&self) -> f64 {
        self.shape / self.rate
    }

    fn sd(&self) -> f64 {
        self.shape.sqrt() / self.rate
    }

    fn mode(&self) -> Option<f64> {
        Some((self.shape - 1.0).max(0.0) / self.rate)
    }
}
