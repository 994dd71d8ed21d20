//! Groups of observations: each has its own μ, or all share one.

use super::update::{Update, update};
use super::{Joint, Likelihood, Summary};
use crate::maths::{Belief, Mixture};

/// The prior of a shared μ, which is as likely to be any one group's as another's.
pub fn shared_prior(priors: &[Belief]) -> Belief {
    match priors {
        [first, others @ ..] if others.iter().all(|other| other == first) => first.clone(),
        _ => Mixture { parts: priors.iter().map(|prior| ((priors.len() as f64).recip(), prior.clone())).collect() }
            .into(),
    }
}

/// The groups are independent, so their scores add.
pub fn update_separate(priors: &[Belief], likelihood: &dyn Likelihood, data: &Summary) -> (Update, Joint) {
    let updates: Vec<Update> =
        priors.iter().zip(&data.parts).map(|(prior, own)| update(prior, likelihood, own)).collect();
    let whole = Update {
        posterior: updates[0].posterior.clone(),
        evidence: updates.iter().map(|own| own.evidence).sum(),
        accuracy: updates.iter().map(|own| own.accuracy).sum(),
    };
    (whole, Joint::Separate(updates.into_iter().map(|own| own.posterior).collect()))
}

/// How far the best shared μ falls below each group's own best, in log-likelihood. Without groups, it is 0.
pub fn loss_of_sharing(likelihood: &dyn Likelihood, data: &Summary) -> f64 {
    let mean = data.whole.mean_less(0.0);
    data.parts.iter().map(|part| likelihood.ln_likelihood_ratio(mean, part)).sum()
}
