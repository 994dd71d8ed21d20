//! Bayes' rule: a prior and a likelihood's statistic give the posterior and the evidence.

use super::{Likelihood, Statistic};
use crate::error::{Error, Result};
use crate::maths::special::{deviance, digamma_remainder, ln_sum_exp, shares, stirling_remainder};
use crate::maths::{Belief, Beta, Discrete, Distribution, Gamma, Mixture, Normal, Numerical, Parameter, Shape};
use crate::observed::Domain;

/// A posterior, and how well it fits: in nats, less the maximum log-likelihood.
pub struct Update {
    pub posterior: Belief,
    pub evidence: f64,
    pub accuracy: f64,
}

/// A prior cut to where μ can lie. A point outside is refused, as a likely mistake.
pub fn fitted(prior: &Belief, domain: Domain) -> Result<Belief> {
    let point = Parameter { name: "the point", limits: domain.limits() };
    prior.atoms().iter().try_for_each(|atom| point.check(atom.at).map(drop))?;
    let (low, high) = domain.support();
    prior.truncated(low, high).map_err(|_| {
        let cause = format!("it has no mass where the μ of the {} family can lie", domain.family());
        Error::input(cause, "check its numbers, or choose another --family")
    })
}

pub fn update(prior: &Belief, likelihood: &dyn Likelihood, data: &Statistic) -> Update {
    match (prior, likelihood.domain()) {
        _ if data.count() == 0.0 => Update { posterior: prior.clone(), evidence: 0.0, accuracy: 0.0 },
        (Belief::Point(point), _) => {
            let ratio = likelihood.ln_likelihood_ratio(point.at, data);
            Update { posterior: prior.clone(), evidence: ratio, accuracy: ratio }
        }
        (Belief::Beta(beta), Domain::Binary) => update_beta(beta, data),
        (Belief::Gamma(gamma), Domain::Counts) => update_gamma(gamma, data),
        (Belief::Normal(normal), Domain::Measurements) => update_normal(normal, likelihood, data),
        (Belief::Discrete(discrete), _) => {
            let ratios = discrete.values.iter().map(|&value| likelihood.ln_likelihood_ratio(value, data));
            let (masses, evidence, accuracy) =
                reweighted(discrete.masses.iter().zip(ratios).map(|(&mass, ratio)| (mass, ratio, ratio)));
            Update {
                posterior: Discrete { values: discrete.values.clone(), masses: masses.into() }.into(),
                evidence,
                accuracy,
            }
        }
        (Belief::Mixture(mixture), _) => {
            let parts: Vec<_> =
                mixture.parts.iter().map(|(weight, part)| (*weight, update(part, likelihood, data))).collect();
            let (weights, evidence, accuracy) =
                reweighted(parts.iter().map(|(weight, own)| (*weight, own.evidence, own.accuracy)));
            let parts = weights.into_iter().zip(parts).map(|(weight, (_, own))| (weight, own.posterior)).collect();
            Update { posterior: Mixture { parts }.into(), evidence, accuracy }
        }
        _ => update_numerically(prior, likelihood, data).unwrap_or_else(|| Update {
            posterior: prior.clone(),
            evidence: f64::NEG_INFINITY,
            accuracy: f64::NEG_INFINITY,
        }),
    }
}

/// Bayes' rule over parts, each with its weight, evidence and accuracy: the new weights, and the whole's
/// evidence and accuracy.
fn reweighted(parts: impl Iterator<Item = (f64, f64, f64)>) -> (Vec<f64>, f64, f64) {
    let (ln_odds, accuracies): (Vec<f64>, Vec<f64>) =
        parts.map(|(weight, evidence, accuracy)| (weight.ln() + evidence, accuracy)).unzip();
    let (weights, evidence) = (shares(&ln_odds), ln_sum_exp(&ln_odds));
    let accuracy =
        weights.iter().zip(accuracies).filter(|(weight, _)| **weight > 0.0).map(|(weight, own)| weight * own).sum();
    (weights, evidence, if evidence.is_finite() { accuracy } else { evidence })
}

/// The likelihood joins a factor of the prior that is conjugate to it, or else becomes a factor itself.
/// The evidence is what that step gives, times the change in the kernel's area.
fn update_numerically(prior: &Belief, likelihood: &dyn Likelihood, data: &Statistic) -> Option<Update> {
    let mut kernel = prior.kernel()?;
    let scaled = likelihood.scaled(data);
    let is_conjugate = |shape: &Shape| scaled.kernel().is_some_and(|own| own.shapes[0].terms().0 == shape.terms().0);
    let (factor, ln_gain) = match kernel.shapes.iter().position(is_conjugate) {
        Some(place) => {
            let shape = kernel.shapes.remove(place);
            let joined = update(&Belief::of_shapes(vec![shape], shape.support())?, likelihood, data);
            (joined.posterior, joined.evidence)
        }
        None => {
            let ln_height = scaled.ln_density(data.mean_less(0.0).max(scaled.support().0).min(scaled.support().1));
            (scaled, -ln_height)
        }
    };
    kernel.shapes.extend(factor.kernel()?.shapes);
    let posterior = Numerical::new(kernel.shapes, kernel.range)?;
    Some(Update {
        evidence: ln_gain + (posterior.ln_area() - prior.ln_area()),
        accuracy: posterior.expectation(|mu| likelihood.ln_likelihood_ratio(mu, data)),
        posterior: posterior.into(),
    })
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
