//! Coin tosses with a Beta prior: h heads and t tails turn Beta(α, β) into Beta(α + h, β + t),
//! and the evidence of the sequence is B(α + h, β + t) / B(α, β).

use std::f64::consts::TAU;
use std::sync::Arc;

use rand::distr::{self, Distribution};
use statrs::function::beta::checked_beta_reg;

use super::belief::{Belief, Continuous};
use super::family::{Domain, Family, FamilyInfo, Fit, Parameter, Params, Sampler, Words};
use super::special::{SADDLEPOINT_FROM, deviance, digamma_remainder, saddlepoint_cdf, stirling_remainder};
use super::summary::Summary;
use crate::number::brief;

pub const INFO: FamilyInfo = FamilyInfo {
    name: "bernoulli",
    domain: Domain::Binary,
    prior: "beta",
    parameters: [Parameter::shape(&["alpha", "a", "α"]), Parameter::shape(&["beta", "b", "β"])],
    named_priors: &[("uniform", [1.0, 1.0]), ("jeffreys", [0.5, 0.5])],
    from_strength: Some(|mean, strength| [mean * strength, strength - mean * strength]),
    default_priors: ["beta(1,5)", "beta(5,1)", "beta(8,13)"],
    default_mu: 0.4,
    sigma: None,
    build: |_| Arc::new(Bernoulli),
};

/// statrs cuts its continued fraction off after 140 rounds, which is ample up to this α + β.
const STATRS_UP_TO: f64 = 1e3;

struct Bernoulli;

impl Family for Bernoulli {
    fn info(&self) -> &'static FamilyInfo {
        &INFO
    }

    fn words(&self, outcomes: Option<&[String; 2]>) -> Words {
        let (one, many) = if outcomes.is_some() { ("observation", "observations") } else { ("toss", "tosses") };
        let outcomes = outcomes.cloned().unwrap_or_else(|| ["heads".into(), "tails".into()]);
        let success = &outcomes[0];
        Words {
            one,
            many,
            parameter: format!("probability of {success}"),
            prediction: format!("P({success})"),
            prediction_in_full: format!("P(next is {success})"),
            total_of: format!("{success} in"),
            plug_in: "binomial",
            outcomes: Some(outcomes),
        }
    }

    fn sampler(&self, mu: f64) -> Sampler {
        let coin = distr::Bernoulli::new(mu).ok();
        Box::new(move |rng, tosses| tosses.fill_with(|| f64::from(coin.is_some_and(|coin| coin.sample(rng)))))
    }

    fn observation_variance(&self, mu: f64) -> f64 {
        mu * (1.0 - mu)
    }

    fn distribution(&self, [a, b]: Params) -> Belief {
        Belief::Spread(Box::new(Beta { a, b, ln_scale: ln_beta_remainder(a, b) }))
    }

    fn update(&self, [a, b]: Params, data: &Summary) -> Params {
        let (heads, tails) = tally(data);
        [a + heads, b + tails]
    }

    fn scaled_likelihood(&self, data: &Summary) -> Option<Params> {
        (data.n > 0).then(|| self.update([1.0, 1.0], data))
    }

    fn best_ln_likelihood(&self, _: &[f64], data: &Summary) -> f64 {
        let (heads, tails) = tally(data);
        let term = |count: f64, other: f64| if count > 0.0 { -count * (other / count).ln_1p() } else { 0.0 };
        term(heads, tails) + term(tails, heads)
    }

    fn best_ln_total(&self, data: &Summary) -> f64 {
        let (heads, tails) = tally(data);
        if heads * tails == 0.0 {
            return 0.0;
        }
        (data.count() / (heads * tails)).ln() - ln_beta_remainder(heads, tails)
    }

    fn ln_likelihood_ratio(&self, mu: f64, data: &Summary) -> f64 {
        let (heads, tails) = tally(data);
        -deviance_from(heads, tails, mu)
    }

    fn fit(&self, [a, b]: Params, data: &Summary) -> Fit {
        let (heads, tails) = tally(data);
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
        Fit {
            evidence: 0.5 * ln_widths + remainders - prior_misfit - data_misfit,
            accuracy: heads * digamma_remainder(new_a) + tails * digamma_remainder(new_b)
                - n * digamma_remainder(total)
                - data_misfit,
        }
    }

    fn caption(&self, [a, b]: Params) -> String {
        format!("Beta({}, {})", brief(a), brief(b))
    }
}

fn tally(data: &Summary) -> (f64, f64) {
    (data.sum(), data.count() - data.sum())
}

/// `a − (a + b) x`, without cancellation near either end.
fn excess_over(a: f64, b: f64, x: f64) -> f64 {
    a * (1.0 - x) - b * x
}

/// How far `a ln x + b ln(1 − x)` lies below its maximum.
fn deviance_from(a: f64, b: f64, x: f64) -> f64 {
    let excess = excess_over(a, b, x);
    deviance(a, (a + b) * x, excess) + deviance(b, (a + b) * (1.0 - x), -excess)
}

/// `ln B(a, b)`, less that maximum.
fn ln_beta_remainder(a: f64, b: f64) -> f64 {
    0.5 * (TAU * (a + b) / (a * b)).ln() + stirling_remainder(a) + stirling_remainder(b) - stirling_remainder(a + b)
}

struct Beta {
    a: f64,
    b: f64,
    ln_scale: f64,
}

impl Beta {
    /// `ln [xᵃ (1 − x)ᵇ / B(a, b)]`.
    fn ln_kernel(&self, x: f64) -> f64 {
        -deviance_from(self.a, self.b, x) - self.ln_scale
    }
}

impl Continuous for Beta {
    fn support(&self) -> (f64, f64) {
        Domain::Binary.support()
    }

    fn density(&self, x: f64) -> f64 {
        match x {
            _ if 0.0 < x && x < 1.0 => self.ln_kernel(x).exp() / (x * (1.0 - x)),
            0.0 => self.b * 0f64.powf(self.a - 1.0),
            1.0 => self.a * 0f64.powf(self.b - 1.0),
            _ => 0.0,
        }
    }

    fn cdf(&self, x: f64) -> f64 {
        let Self { a, b, .. } = *self;
        let (strength, excess) = (a + b, excess_over(a, b, x));
        if a.min(b) > SADDLEPOINT_FROM {
            let spread = (a * b / strength).sqrt();
            return saddlepoint_cdf(deviance_from(a, b, x), -excess / spread, 2.0 * (b - a) / (strength * spread));
        }
        // statrs rounds a point within a few ulp of 1 up to 1.
        if strength <= STATRS_UP_TO
            && x < 1.0 - 1e-9
            && let Ok(mass) = checked_beta_reg(a, b, x)
        {
            return mass;
        }
        let kernel = self.ln_kernel(x).exp();
        if excess > 2.0 * x - 1.0 {
            kernel / continued_fraction(a, b, x, 1.0 - x, excess)
        } else {
            1.0 - kernel / continued_fraction(b, a, 1.0 - x, x, -excess)
        }
    }

    fn mean(&self) -> f64 {
        self.a / (self.a + self.b)
    }

    fn sd(&self) -> f64 {
        (self.a * self.b / (self.a + self.b + 1.0)).sqrt() / (self.a + self.b)
    }

    fn mode(&self) -> Option<f64> {
        let (a, b) = (self.a - 1.0, self.b - 1.0);
        match (a, b) {
            _ if a > 0.0 && b > 0.0 => Some(a / (a + b)),
            _ if a.max(b) < 0.0 || a == b => None,
            _ => Some(f64::from(a > b)),
        }
    }
}

/// DiDonato and Morris's fraction for the lower tail, by Lentz's method. Written in terms of the
/// excess, it keeps its digits when one shape is huge.
fn continued_fraction(a: f64, b: f64, x: f64, rest: f64, excess: f64) -> f64 {
    let mut value = a * (excess + 1.0) / (a + 1.0);
    let (mut forward, mut backward) = (value, 0.0);
    for round in 1..10_000 {
        let m = f64::from(round);
        let span = a + (2.0 * m - 1.0);
        let pull = m * (b - m) * x / span;
        let numerator = (a + (m - 1.0)) * (a + b + (m - 1.0)) * pull * x / span;
        let denominator = m + pull + (a + m) * (excess + 1.0 + m * (1.0 + rest)) / (span + 2.0);
        backward = (denominator + numerator * backward).recip();
        forward = denominator + numerator / forward;
        value *= forward * backward;
        if (forward * backward - 1.0).abs() < 1e-15 {
            break;
        }
    }
    value
}
