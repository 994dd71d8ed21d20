//! A fixed P, and a Q whose parameters move evenly from one end to the other.

use crate::maths::Belief;

#[derive(Clone, Debug)]
pub struct Sweep {
    pub p: Belief,
    /// Both are of one kind.
    pub from: Belief,
    pub to: Belief,
    pub steps: u64,
}

impl Sweep {
    pub fn q(&self, step: f64) -> Belief {
        self.from.towards(&self.to, step / self.steps as f64).unwrap_or_else(|| self.to.clone())
    }
}
