//! Models and the data that they have seen: everything that a figure or a table reports.

use std::sync::Arc;

use super::{Belief, Family, Model, Standing, Trace, Words};

pub struct Study {
    pub family: Arc<dyn Family>,
    pub models: Vec<Model>,
    pub trace: Trace,
    pub words: Words,
    /// The true μ, where it is known.
    pub truth: Option<f64>,
    /// The mass of credible intervals.
    pub level: f64,
    /// Whether only the totals are real, and their order was drawn at random.
    pub is_shuffled: bool,
}

impl Study {
    pub fn n(&self) -> u64 {
        self.trace.at(u64::MAX).n
    }

    pub fn standings(&self, step: u64) -> Vec<Standing> {
        Standing::of_all(self.family.as_ref(), &self.models, &self.trace.at(step))
    }

    /// Each model's posterior; a model that the data rule out has none.
    pub fn beliefs(&self, step: u64) -> Vec<Option<Belief>> {
        let belief =
            |standing: Standing| (!standing.is_ruled_out()).then(|| standing.posterior.belief(self.family.as_ref()));
        self.standings(step).into_iter().map(belief).collect()
    }

    /// The likelihood of the first `step` observations, scaled to unit area.
    pub fn likelihood(&self, step: u64) -> Option<Belief> {
        self.family.scaled_likelihood(&self.trace.at(step)).map(|params| self.family.distribution(params))
    }
}
