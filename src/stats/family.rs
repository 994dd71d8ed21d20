//! What every family of conjugate models provides. The parameter μ is always the mean observation.

use std::sync::Arc;

use rand_chacha::ChaCha8Rng;

use super::{Belief, Summary};
use crate::error::{Error, Result};
use crate::number::{grouped, plain};
pub use crate::observed::Domain;

/// The two parameters of a conjugate prior or posterior.
pub type Params = [f64; 2];

/// Fills a buffer with simulated observations.
pub type Sampler = Box<dyn Fn(&mut ChaCha8Rng, &mut [f64])>;

/// A parameter that users can type, and its limits.
pub struct Parameter {
    pub names: &'static [&'static str],
    pub limits: (f64, f64),
}

impl Parameter {
    pub const fn shape(names: &'static [&'static str]) -> Self {
        Self { names, limits: (1e-3, 1e9) }
    }

    pub fn check(&self, value: f64) -> Result<f64> {
        let (low, high) = self.limits;
        if (low..=high).contains(&value) {
            return Ok(value);
        }
        let name = self.names[0];
        Err(Error::input(
            format!("{name} = {} is out of range", plain(value)),
            format!("give {name} from {} to {}", plain(low), plain(high)),
        ))
    }
}

/// The fixed facts of a family.
pub struct FamilyInfo {
    pub name: &'static str,
    pub domain: Domain,
    /// The conjugate prior, as typed.
    pub prior: &'static str,
    pub parameters: [Parameter; 2],
    pub named_priors: &'static [(&'static str, Params)],
    /// The prior with a given mean that is worth a given number of observations.
    pub from_strength: Option<fn(f64, f64) -> Params>,
    pub default_priors: [&'static str; 3],
    pub default_mu: f64,
    /// The known spread of an observation, where the family takes one.
    pub sigma: Option<Parameter>,
    pub build: fn(sigma: f64) -> Arc<dyn Family>,
}

/// How well a prior's posterior fits the data, in nats, less the maximum log-likelihood.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub evidence: f64,
    pub accuracy: f64,
}

pub trait Family: Send + Sync {
    fn info(&self) -> &'static FamilyInfo;

    /// `outcomes` are the data's own names for success and failure, if it has any.
    fn words(&self, outcomes: Option<&[String; 2]>) -> Words;

    fn sampler(&self, mu: f64) -> Sampler;

    fn observation_variance(&self, mu: f64) -> f64;

    fn distribution(&self, params: Params) -> Belief;

    fn update(&self, prior: Params, data: &Summary) -> Params;

    /// The likelihood scaled to unit area, once there are data.
    fn scaled_likelihood(&self, data: &Summary) -> Option<Params>;

    /// The log-likelihood of `values`, which `data` sums up, at their mean.
    fn best_ln_likelihood(&self, values: &[f64], data: &Summary) -> f64;

    /// The log-probability of the sum in `data` (the log-density of its mean, for measurements)
    /// when μ is that mean.
    fn best_ln_total(&self, data: &Summary) -> f64;

    /// The log-likelihood at `mu`, less its maximum.
    fn ln_likelihood_ratio(&self, mu: f64, data: &Summary) -> f64;

    fn fit(&self, prior: Params, data: &Summary) -> Fit;

    /// A distribution as a figure prints it.
    fn caption(&self, params: Params) -> String;
}

/// How figures and tables speak of a family's data.
#[derive(Clone, Debug)]
pub struct Words {
    pub one: &'static str,
    pub many: &'static str,
    /// What μ is.
    pub parameter: String,
    /// The expected next observation, for a column and for an axis.
    pub prediction: String,
    pub prediction_in_full: String,
    /// What the predictive distribution is of, before "the next 10 …".
    pub total_of: String,
    /// The distribution of that total when μ is known.
    pub plug_in: &'static str,
    /// The names of success and failure, for binary data.
    pub outcomes: Option<[String; 2]>,
}

impl Words {
    /// The words for numeric observations.
    pub(super) fn numeric(
        [one, many]: [&'static str; 2],
        parameter: &str,
        total_of: &str,
        plug_in: &'static str,
    ) -> Self {
        Self {
            one,
            many,
            parameter: parameter.into(),
            prediction: "E[next]".into(),
            prediction_in_full: format!("expected next {one}"),
            total_of: total_of.into(),
            plug_in,
            outcomes: None,
        }
    }

    /// "1 toss", "200 tosses".
    pub fn counted(&self, n: u64) -> String {
        format!("{} {}", grouped(n), if n == 1 { self.one } else { self.many })
    }
}
