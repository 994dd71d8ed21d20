//! Beliefs about several parameters at once, and Bayes' rule for each kind.

use std::f64::consts::TAU;

use super::groups::update_separate;
use super::update::Update;
use super::{Likelihood, Summary, categories, unknown_spread};
use crate::maths::{Belief, Dirichlet, NormalGamma, Shares, Weights};

/// A prior or a posterior over several parameters.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Joint {
    /// Each group has its own μ, independent of the others'.
    Separate(Vec<Belief>),
    /// The μ and the σ of measurements.
    NormalGamma(NormalGamma),
    /// The shares of some categories.
    Dirichlet(Dirichlet),
    /// Likewise, with certainty.
    Shares(Shares),
    /// The weights of a regression.
    Weights(Weights),
}

macro_rules! conversions {
    ($($name:ident),*) => {
        $(impl From<$name> for Joint {
            fn from(belief: $name) -> Self {
                Self::$name(belief)
            }
        })*
    };
}

conversions!(NormalGamma, Dirichlet, Shares, Weights);

impl Joint {
    /// The belief about each group's μ, each share or each weight; or about just the μ of measurements.
    pub fn marginals(&self) -> Vec<Belief> {
        match self {
            Self::Separate(beliefs) => beliefs.clone(),
            Self::NormalGamma(belief) => vec![belief.mu()],
            Self::Dirichlet(belief) => belief.marginals(),
            Self::Shares(belief) => belief.marginals(),
            Self::Weights(belief) => belief.marginals().into_iter().map(Belief::from).collect(),
        }
    }

    pub(crate) fn weights(&self) -> Option<&Weights> {
        if let Self::Weights(weights) = self { Some(weights) } else { None }
    }

    /// `place` is the model's among those of the study.
    pub(super) fn update(&self, likelihood: &dyn Likelihood, data: &Summary, place: usize) -> (Update, Self) {
        let below_best = |scores: [f64; 2]| scores.map(|score| score - data.whole.best_ln_likelihood);
        let (joint, [evidence, accuracy]): (Self, _) = match self {
            Self::Separate(priors) => return update_separate(priors, likelihood, data),
            _ if data.whole.count() == 0.0 => (self.clone(), [0.0; 2]),
            Self::NormalGamma(prior) => {
                let posterior = unknown_spread::posterior(prior, data);
                (posterior.into(), below_best(unknown_spread::scores(prior, &posterior, data)))
            }
            Self::Dirichlet(prior) => (categories::posterior(prior, data).into(), categories::scores(prior, data)),
            Self::Shares(prior) => (self.clone(), [categories::ln_likelihood_ratio(prior, data); 2]),
            Self::Weights(prior) => {
                let scores = data.fits[place].scores(prior).map(|score| score + ln_exact_fit(likelihood, data));
                (data.fits[place].clone().into(), below_best(scores))
            }
        };
        (Update { posterior: joint.marginals().swap_remove(0), evidence, accuracy }, joint)
    }

    /// The log-likelihood at the posterior's mean, for models whose likelihood need have no maximum.
    pub(crate) fn ln_fit(&self, likelihood: &dyn Likelihood, data: &Summary, place: usize) -> Option<f64> {
        match self {
            Self::NormalGamma(prior) => Some(unknown_spread::ln_fit(&unknown_spread::posterior(prior, data), data)),
            Self::Weights(_) => Some(ln_exact_fit(likelihood, data) - 0.5 * data.fits[place].residual_squares()),
            _ => None,
        }
    }
}

/// The log-likelihood of a curve that passes through every point.
fn ln_exact_fit(likelihood: &dyn Likelihood, data: &Summary) -> f64 {
    -0.5 * data.whole.count() * (TAU * likelihood.observation_variance(0.0)).ln()
}
