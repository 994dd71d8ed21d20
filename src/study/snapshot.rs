//! What the models make of the data at one step.

use crate::maths::{Belief, Distribution};
use crate::model::{Likelihood, Model, Standing, Statistic};

/// All models after some of the observations.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) data: Statistic,
    pub(crate) standings: Vec<Standing>,
}

impl Snapshot {
    pub(super) fn new(likelihood: &dyn Likelihood, models: &[Model], data: Statistic) -> Self {
        Self { standings: Standing::of_all(likelihood, models, &data), data }
    }

    /// How many observations have been seen.
    pub fn n(&self) -> u64 {
        self.data.n()
    }

    /// Their mean, which is the maximum-likelihood estimate of μ.
    pub fn mean(&self) -> Option<f64> {
        self.data.mean()
    }

    /// One for each model, in the order given.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// `None` if the data rule that model out, or there is no such model. Models count from 0.
    pub fn posterior(&self, model: usize) -> Option<&Belief> {
        self.standings.get(model)?.posterior.as_ref()
    }

    /// The expected next observation, averaged over the models: P(heads) for a coin.
    pub fn prediction(&self) -> f64 {
        let share = |standing: &Standing| Some(standing.probability * standing.posterior.as_ref()?.mean());
        self.standings.iter().filter(|standing| standing.probability > 0.0).filter_map(share).sum()
    }

    /// The first model with the highest evidence.
    pub fn best_model(&self) -> usize {
        let is_better =
            |model: usize, best: usize| self.standings[model].log10_bayes_factor(&self.standings[best]) > 0.0;
        (0..self.standings.len()).fold(0, |best, model| if is_better(model, best) { model } else { best })
    }

    /// Each model that the data still allow, with its posterior.
    pub(crate) fn posteriors(&self) -> impl Iterator<Item = (usize, &Belief)> {
        (0..self.standings.len()).filter_map(|model| Some((model, self.posterior(model)?)))
    }
}
