//! Competing models, and how each stands after some data.

use std::f64::consts::LN_10;

use super::groups::loss_of_sharing;
use super::update::Update;
use super::{Joint, Likelihood, Summary, update};
use crate::maths::special::shares;
use crate::maths::{Belief, Point};

#[derive(Clone, Debug)]
pub struct Model {
    /// Without one, it goes by its number.
    pub label: Option<String>,
    /// Of its parameter or, where it has several, of the first.
    pub prior: Belief,
    /// Of all its parameters, where it has several.
    pub joint: Option<Joint>,
    /// Prior odds, on any positive scale.
    pub weight: f64,
}

impl Model {
    pub fn new(label: Option<String>, prior: Belief) -> Self {
        Self { label, prior, joint: None, weight: 1.0 }
    }

    pub fn of_joint(label: Option<String>, joint: Joint) -> Self {
        let first = joint.marginals().into_iter().next().unwrap_or(Point { at: 0.0 }.into());
        Self { joint: Some(joint), ..Self::new(label, first) }
    }

    fn update(&self, likelihood: &dyn Likelihood, data: &Summary, place: usize) -> (Update, Option<Joint>) {
        if let Some(joint) = &self.joint {
            let (update, posterior) = joint.update(likelihood, data, place);
            return (update, Some(posterior));
        }
        let (own, loss) = (update(&self.prior, likelihood, &data.whole), loss_of_sharing(likelihood, data));
        (Update { evidence: own.evidence + loss, accuracy: own.accuracy + loss, ..own }, None)
    }
}

/// A model's posterior and score after some data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Standing {
    /// Of the model's first or only parameter. `None` if the data rule the model out: its log-evidence is then −∞.
    pub posterior: Option<Belief>,
    /// Of all its parameters, where it has several.
    pub joint: Option<Joint>,
    /// The natural logarithm of the data's probability under the model.
    pub ln_evidence: f64,
    /// The best fit's log-likelihood less the posterior mean of the log-likelihood, in nats.
    pub misfit: f64,
    /// KL(posterior ‖ prior), in nats.
    pub complexity: f64,
    /// The model's own posterior probability.
    pub probability: f64,
    /// The log-evidence less the maximum log-likelihood, which keeps Bayes factors exact.
    relative_evidence: f64,
}

impl Standing {
    /// The evidence always comes from the original prior: the running posterior would count the
    /// data twice.
    pub(crate) fn of_all(likelihood: &dyn Likelihood, models: &[Model], data: &Summary) -> Vec<Self> {
        let updates: Vec<_> =
            models.iter().enumerate().map(|(place, model)| model.update(likelihood, data, place)).collect();
        let ln_odds: Vec<f64> =
            updates.iter().zip(models).map(|((update, _), model)| update.evidence + model.weight.ln()).collect();
        let standings = updates.into_iter().zip(shares(&ln_odds)).map(|((update, joint), probability)| Self {
            joint,
            posterior: (update.evidence > f64::NEG_INFINITY).then_some(update.posterior),
            ln_evidence: data.whole.best_ln_likelihood + update.evidence,
            misfit: 0.0 - update.accuracy,
            complexity: (update.accuracy - update.evidence).max(0.0),
            probability,
            relative_evidence: update.evidence,
        });
        standings.collect()
    }

    /// Whether the model gives the data probability 0.
    pub fn is_ruled_out(&self) -> bool {
        self.posterior.is_none()
    }

    /// The log-evidence, to base 10.
    pub fn log10_evidence(&self) -> f64 {
        self.ln_evidence / LN_10
    }

    /// Positive where the data favour this model. Exactly 0 for a tie, which different formulas
    /// reach with different rounding.
    pub fn log10_bayes_factor(&self, against: &Self) -> f64 {
        let gap = self.relative_evidence - against.relative_evidence;
        let rounding = 2e-13 + 4.0 * f64::EPSILON * self.relative_evidence.abs();
        if gap.abs() < rounding { 0.0 } else { gap / LN_10 }
    }
}

/// Jeffreys' reading of a Bayes factor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strength {
    Slight,
    Substantial,
    Strong,
    Decisive,
}

/// Where each band of |log₁₀ B| starts.
pub const JEFFREYS_BANDS: [(f64, Strength); 4] =
    [(0.0, Strength::Slight), (0.5, Strength::Substantial), (1.0, Strength::Strong), (2.0, Strength::Decisive)];

impl Strength {
    pub fn of(log10_bayes_factor: f64) -> Self {
        let passed = JEFFREYS_BANDS[1..].iter().filter(|(start, _)| log10_bayes_factor.abs() > *start).count();
        JEFFREYS_BANDS[passed].1
    }

    /// Its entry in a catalogue of words.
    pub fn key(self) -> &'static str {
        match self {
            Self::Slight => "band-slight",
            Self::Substantial => "band-substantial",
            Self::Strong => "band-strong",
            Self::Decisive => "band-decisive",
        }
    }
}
