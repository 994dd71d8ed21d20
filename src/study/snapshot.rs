//! What the models make of the data at one step.

use super::Design;
use crate::maths::{Belief, Contest, Contrast, Distribution, Precision};
use crate::model::{Joint, Model, Standing, Statistic, Summary};

/// All models after some of the observations.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub(crate) data: Statistic,
    /// Each group's own data.
    pub(crate) parts: Vec<Statistic>,
    /// Where σ is unknown, the sum of squares around the mean.
    pub(crate) squares: f64,
    pub(crate) standings: Vec<Standing>,
    /// Whether the standings are those of the parts, which do not compete.
    pub(crate) is_by_part: bool,
}

impl Snapshot {
    pub(super) fn new(design: &Design, summary: &Summary) -> Self {
        let (likelihood, mut summary) = (design.likelihood.as_ref(), summary.clone());
        let fit = |(place, model): (usize, &Model)| model.joint.as_ref()?.ln_fit(likelihood, &summary, place);
        if let Some(best) = design.models.iter().enumerate().filter_map(fit).reduce(f64::max) {
            summary.whole.best_ln_likelihood = best;
        }
        let alone = |(model, &part): (&Model, &Statistic)| {
            Standing::of_all(likelihood, std::slice::from_ref(model), &part.into())
        };
        let standings = if design.is_by_part {
            design.models.iter().zip(&summary.parts).flat_map(alone).collect()
        } else {
            Standing::of_all(likelihood, &design.models, &summary)
        };
        Self {
            data: summary.whole,
            parts: summary.parts,
            squares: summary.squares,
            standings,
            is_by_part: design.is_by_part,
        }
    }

    /// Each group's posterior, in order of first appearance. It is empty without groups.
    pub fn groups(&self) -> &[Belief] {
        match &self.standings[0].joint {
            Some(Joint::Separate(beliefs)) => beliefs,
            _ => &[],
        }
    }

    /// The first group's μ less the second's.
    pub fn difference(&self) -> Option<Contrast> {
        let [first, second, ..] = self.groups() else { return None };
        Some(Contrast::new(first, second, Precision::Exact))
    }

    /// Each group's probability of having the highest μ.
    pub fn contest(&self) -> Option<Contest> {
        (!self.groups().is_empty()).then(|| Contest::new(self.groups(), Precision::Exact))
    }

    /// In a study by part, what one part has seen; else all the data.
    pub(crate) fn data_of(&self, part: usize) -> &Statistic {
        self.parts.get(part).unwrap_or(&self.data)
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

    /// That over all of a model's parameters, where it has several.
    pub fn joint(&self, model: usize) -> Option<&Joint> {
        self.standings.get(model)?.joint.as_ref()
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
