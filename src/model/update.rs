//! Bayes' rule: a prior and a likelihood's statistic give the posterior and the evidence.

use super::{Likelihood, Statistic};
use crate::error::{Error, Result};
use crate::maths::special::{deviance, digamma_remainder, stirling_remainder};
use crate::maths::{Belief, Beta, Gamma, Normal, Parameter};
use crate::observed::Domain;

/// A posterior, and how well it fits: in nats, less the maximum log-likelihood.
pub struct Update {
    pub posterior: Belief,
    pub evidence: f64,
    pub accuracy: f64,
}

/// Refuses a prior that [`update`] cannot join with this likelihood.
pub fn check_prior(prior: &Belief, likelihood: &dyn Likelihood) -> Result<()> {
    let (domain, own) = (likelihood.domain(), prior_domain(prior));
    if let Belief::Point(point) = prior {
        Parameter { name: "the point", limits: domain.limits() }.check(point.at)?;
    }
    match own {
        Some(own) if own != domain => Err(Error::input(
            format!("it is a prior for the {} family, not for {}", own.family(), domain.family()),
            "all models must be of one family: beta(1,1) suits a coin, gamma(2,1) counts, normal(0,1) measurements, and point(x) any",
        )),
        _ => Ok(()),
    }
}

/// The observations to which a prior is conjugate; a point suits any.
pub fn prior_domain(prior: &Belief) -> Option<Domain> {
    match prior {
        Belief::Point(_) => None,
        Belief::Beta(_) => Some(Domain::Binary),
        Belief::Gamma(_) => Some(Domain::Counts),
        Belief::Normal(_) => Some(Domain::Measurements),
    }
}

pub fn update(prior: &Belief, likelihood: &dyn Likelihood, data: &Statistic) -> Update {
    match prior {
        _ if data.count() == 0.0 => Update { posterior: prior.clone(), evidence: 0.0, accuracy: 0.0 },
        Belief::Point(point) => {
            let ratio = likelihood.ln_likelihood_ratio(point.at, data);
            Update { posterior: prior.clone(), evidence: ratio, accuracy: ratio }
        }
        Belief::Beta(beta) => update_beta(beta, data),
        Belief::Gamma(gamma) => update_gamma(gamma, data),
        Belief::Normal(normal) => update_normal(normal, likelihood, data),
    }
}

/// h heads and t tails turn Beta(α, β) into Beta(α + h, β + t), and the evidence of the sequence is
/// B(α + h, β + t) / B(α, β).
fn update_beta(prior: &Beta, data: &Statistic) -> Update {
    let ([a, b], (heads, tails)) = (prior.parameters(), data.heads_and_tails());
    let (n, strength) = (data.count(), a + b);
    let (new_a, new_b, total) = (a + heads, b + tails, strength + n);
    let (mean, rest) = (new_a / total, new_b / total);
    let excess = (a * tails - b * heads) / total;
    let prior_misfit = deviance(a, strength * mean, excess) + deviance(b, strength * rest, -excess);
    let data_misfit = deviance(heads, n * mean, -excess) + deviance(tails, n * rest, excess);

    let scale = strength * new_a * new_b;
    let narrowing = (a * a * tails + b * b * heads + strength * heads * tails) / scale;
    let ln_widths = if narrowing < 0.5 { (-narrowing).ln_1p() } else { (total * a * b / scale).ln() };
    let grown = |from: f64, to: f64| stirling_remainder(to) - stirling_remainder(from);
    let remainders = grown(a, new_a) + grown(b, new_b) - grown(strength, total);
    Update {
        posterior: Beta::unchecked(new_a, new_b).into(),
        evidence: 0.5 * ln_widths + remainders - prior_misfit - data_misfit,
        accuracy: heads * digamma_remainder(new_a) + tails * digamma_remainder(new_b)
            - n * digamma_remainder(total)
            - data_misfit,
    }
}

/// n counts that sum to S turn Gamma(a, b) into Gamma(a + S, b + n), and the evidence is
/// Γ(a + S) bᵃ / (Γ(a) (b + n)^(a + S) ∏ x!).
fn update_gamma(prior: &Gamma, data: &Statistic) -> Update {
    let [shape, rate] = prior.parameters();
    let (sum, n) = (data.sum(), data.count());
    let mean = (shape + sum) / (rate + n);
    let excess = (shape * n - rate * sum) / (rate + n);
    let data_misfit = deviance(sum, n * mean, -excess);
    let remainders = stirling_remainder(shape + sum) - stirling_remainder(shape);
    Update {
        posterior: Gamma::unchecked(shape + sum, rate + n).into(),
        evidence: remainders - 0.5 * (sum / shape).ln_1p() - deviance(shape, rate * mean, excess) - data_misfit,
        accuracy: sum * digamma_remainder(shape + sum) - data_misfit,
    }
}

/// Precisions add, and the posterior mean is the precision-weighted average of the prior mean and
/// the sample mean.
fn update_normal(prior: &Normal, likelihood: &dyn Likelihood, data: &Statistic) -> Update {
    let sigma = likelihood.sigma().unwrap_or(f64::INFINITY);
    // The data's precision as a multiple of the prior's.
    let gain = data.count() * (prior.sd / sigma).powi(2);
    let step = data.mean_less(prior.mean) / (1.0 + gain);
    // Start from whichever mean dominates, so that a remote other one costs no digits.
    let mean = if gain > 1.0 { data.mean_less(step) } else { prior.mean + step * gain };
    let misfit = likelihood.ln_likelihood_ratio(prior.mean, data) / (1.0 + gain);
    Update {
        posterior: Normal { mean, sd: prior.sd / (1.0 + gain).sqrt() }.into(),
        evidence: misfit - 0.5 * gain.ln_1p(),
        accuracy: (misfit - 0.5 * gain) / (1.0 + gain),
    }
}
