//! Competing models, and how each stands after some data.

use std::f64::consts::LN_10;

use super::{Family, Prior, Summary};

#[derive(Clone, Debug)]
pub struct Model {
    pub label: String,
    pub prior: Prior,
    /// Prior odds, on any positive scale.
    pub weight: f64,
}

/// A model's score. The evidence and accuracy of a model that the data rule out are −∞.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub posterior: Prior,
    pub ln_evidence: f64,
    /// The maximum log-likelihood less the accuracy, in nats.
    pub misfit: f64,
    /// KL(posterior ‖ prior), in nats.
    pub complexity: f64,
    pub probability: f64,
    /// The log-evidence less the maximum log-likelihood, which keeps Bayes factors exact.
    relative_evidence: f64,
}

impl Standing {
    /// The evidence always comes from the original prior: the running posterior would count the
    /// data twice.
    pub fn of_all(family: &dyn Family, models: &[Model], data: &Summary) -> Vec<Self> {
        let mut standings: Vec<Self> = models
            .iter()
            .map(|model| {
                let fit = model.prior.fit(family, data);
                Self {
                    posterior: model.prior.updated(family, data),
                    ln_evidence: data.best_ln_likelihood + fit.evidence,
                    misfit: 0.0 - fit.accuracy,
                    complexity: (fit.accuracy - fit.evidence).max(0.0),
                    probability: fit.evidence + model.weight.ln(),
                    relative_evidence: fit.evidence,
                }
            })
            .collect();
        let top = standings.iter().map(|standing| standing.probability).fold(f64::MIN, f64::max);
        let total: f64 = standings.iter().map(|standing| (standing.probability - top).exp()).sum();
        for standing in &mut standings {
            standing.probability = if total > 0.0 { (standing.probability - top).exp() / total } else { 0.0 };
        }
        standings
    }

    /// The index of the first model with the highest evidence.
    pub fn best(standings: &[Self]) -> usize {
        let better = |best: usize, index: usize| {
            if standings[index].log10_bayes_factor(&standings[best]) > 0.0 { index } else { best }
        };
        (0..standings.len()).fold(0, better)
    }

    /// The expected next observation, averaged over the models.
    pub fn averaged_prediction(family: &dyn Family, standings: &[Self]) -> f64 {
        standings.iter().map(|standing| standing.probability * standing.prediction(family)).sum()
    }

    pub fn is_ruled_out(&self) -> bool {
        self.relative_evidence == f64::NEG_INFINITY
    }

    /// The expected next observation.
    pub fn prediction(&self, family: &dyn Family) -> f64 {
        self.posterior.belief(family).mean()
    }

    pub fn log10_evidence(&self) -> f64 {
        self.ln_evidence / LN_10
    }

    /// Exactly 0 for a tie, which different formulas reach with different rounding.
    pub fn log10_bayes_factor(&self, against: &Self) -> f64 {
        let gap = self.relative_evidence - against.relative_evidence;
        let rounding = 2e-13 + 4.0 * f64::EPSILON * self.relative_evidence.abs();
        if gap.abs() < rounding { 0.0 } else { gap / LN_10 }
    }
}
