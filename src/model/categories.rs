//! Observations that each fall in one of some categories. Scores are in nats, less the maximum log-likelihood.

use super::{Bernoulli, Statistic, Summary, update};
use crate::maths::special::deviance;
use crate::maths::{Beta, Dirichlet, Shares};

fn counts(data: &Summary) -> impl Iterator<Item = f64> + '_ {
    data.parts.iter().map(Statistic::sum)
}

pub fn best_ln_likelihood(data: &Summary) -> f64 {
    counts(data).filter(|&count| count > 0.0).map(|count| count * (count / data.whole.count()).ln()).sum()
}

pub fn posterior(prior: &Dirichlet, data: &Summary) -> Dirichlet {
    Dirichlet { shapes: prior.shapes.iter().zip(counts(data)).map(|(shape, count)| shape + count).collect() }
}

/// The evidence and the accuracy. A Dirichlet is a row of independent coins: is it this category, or a later one?
pub fn scores(prior: &Dirichlet, data: &Summary) -> [f64; 2] {
    let (counts, mut scores): (Vec<f64>, _) = (counts(data).collect(), [0.0; 2]);
    for category in 0..counts.len() - 1 {
        let coin = Beta::unchecked(prior.shapes[category], prior.shapes[category + 1..].iter().sum());
        let tosses = Statistic::of_sum(counts[category..].iter().sum(), counts[category]);
        let own = update(&coin.into(), &Bernoulli, &tosses);
        scores = [scores[0] + own.evidence, scores[1] + own.accuracy];
    }
    scores
}

pub fn ln_likelihood_ratio(hypothesis: &Shares, data: &Summary) -> f64 {
    let expected = hypothesis.shares.iter().map(|share| share * data.whole.count());
    -counts(data).zip(expected).map(|(count, expected)| deviance(count, expected, count - expected)).sum::<f64>()
}
