//! A fixed P, and a Q whose mean and spread move evenly from one end to the other.

use crate::maths::Normal;

#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub p: Normal,
    pub from: Normal,
    pub to: Normal,
    pub steps: u64,
}

impl Sweep {
    pub fn q(&self, step: f64) -> Normal {
        let share = step / self.steps as f64;
        let between = |from: f64, to: f64| if share >= 1.0 { to } else { from + (to - from) * share };
        Normal { mean: between(self.from.mean, self.to.mean), sd: between(self.from.sd, self.to.sd) }
    }
}
