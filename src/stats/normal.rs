//! Measurements of known spread σ with a normal prior on their mean: precisions add, and the
//! posterior mean is the precision-weighted average of the prior mean and the sample mean.

use std::f64::consts::TAU;
use std::sync::Arc;

use rand::distr::Distribution;
use rand_distr::StandardNormal;

use super::belief::{Belief, Continuous};
use super::family::{Domain, Family, FamilyInfo, Fit, Parameter, Params, Sampler, Words};
use super::special::standard_normal_cdf;
use super::summary::{Summary, sum_in_lanes};
use crate::number::{brief, decimals_for, fixed, plain, significant, typeset};

const SPREADS: (f64, f64) = (1e-12, 1e15);

pub const INFO: FamilyInfo = FamilyInfo {
    name: "normal",
    domain: Domain::Measurements,
    prior: "normal",
    parameters: [Parameter { names: &["mean"], limits: (-1e15, 1e15) }, Parameter { names: &["sd"], limits: SPREADS }],
    named_priors: &[],
    from_strength: None,
    default_priors: ["normal(0,1)", "normal(2,0.2)", "normal(0.7,0.4)"],
    default_mu: 1.0,
    sigma: Some(Parameter { names: &["sigma"], limits: SPREADS }),
    build: |sigma| Arc::new(KnownSpread { sigma }),
};

struct KnownSpread {
    sigma: f64,
}

impl KnownSpread {
    /// The data's precision as a multiple of the prior's.
    fn gain(&self, prior_sd: f64, data: &Summary) -> f64 {
        data.count() * (prior_sd / self.sigma).powi(2)
    }
}

impl Family for KnownSpread {
    fn info(&self) -> &'static FamilyInfo {
        &INFO
    }

    fn words(&self, _: Option<&[String; 2]>) -> Words {
        let parameter = format!("mean of measurements with σ = {}", significant(self.sigma, 6));
        Words::numeric(["measurement", "measurements"], &parameter, "mean of", "normal")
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

    fn distribution(&self, [mean, sd]: Params) -> Belief {
        Belief::Spread(Box::new(Normal { mean, sd }))
    }

    fn update(&self, [mean, sd]: Params, data: &Summary) -> Params {
        let gain = self.gain(sd, data);
        let step = data.mean_less(mean) / (1.0 + gain);
        // Start from whichever mean dominates, so that a remote other one costs no digits.
        [if gain > 1.0 { data.mean_less(step) } else { mean + step * gain }, sd / (1.0 + gain).sqrt()]
    }

    fn scaled_likelihood(&self, data: &Summary) -> Option<Params> {
        data.mean().map(|mean| [mean, self.sigma / data.count().sqrt()])
    }

    fn best_ln_likelihood(&self, values: &[f64], data: &Summary) -> f64 {
        let near = data.mean_less(0.0);
        let rounding = data.mean_less(near);
        let squares = sum_in_lanes(values, |value| (value - near - rounding).powi(2));
        let variance = self.sigma * self.sigma;
        -0.5 * (data.count() * (TAU * variance).ln() + squares / variance)
    }

    fn best_ln_total(&self, data: &Summary) -> f64 {
        -0.5 * (TAU * self.sigma * self.sigma / data.count()).ln()
    }

    fn ln_likelihood_ratio(&self, mu: f64, data: &Summary) -> f64 {
        -0.5 * data.count() * (data.mean_less(mu) / self.sigma).powi(2)
    }

    fn fit(&self, [mean, sd]: Params, data: &Summary) -> Fit {
        let gain = self.gain(sd, data);
        let misfit = self.ln_likelihood_ratio(mean, data) / (1.0 + gain);
        Fit { evidence: misfit - 0.5 * gain.ln_1p(), accuracy: (misfit - 0.5 * gain) / (1.0 + gain) }
    }

    fn caption(&self, params: Params) -> String {
        let is_as_typed = params.iter().all(|&value| brief(value) == plain(value));
        let [mean, sd] =
            params.map(|value| if is_as_typed { plain(value) } else { fixed(value, decimals_for(params[1], 2)) });
        typeset(format!("N({mean}, {sd}²)"))
    }
}

pub(super) struct Normal {
    pub mean: f64,
    pub sd: f64,
}

impl Continuous for Normal {
    fn support(&self) -> (f64, f64) {
        Domain::Measurements.support()
    }

    fn density(&self, x: f64) -> f64 {
        (-0.5 * ((x - self.mean) / self.sd).powi(2)).exp() / (self.sd * TAU.sqrt())
    }

    fn cdf(&self, x: f64) -> f64 {
        standard_normal_cdf((x - self.mean) / self.sd)
    }

    fn mean(&self) -> f64 {
        self.mean
    }

    fn sd(&self) -> f64 {
        self.sd
    }

    fn mode(&self) -> Option<f64> {
        Some(self.mean)
    }
}
