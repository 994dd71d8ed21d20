//! All that any model of a study needs to know about the observations so far.

use super::Statistic;

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// Of them all. For groups, its best log-likelihood is that with a μ for each.
    pub whole: Statistic,
    /// One for each group.
    pub parts: Vec<Statistic>,
}

impl From<Statistic> for Summary {
    fn from(whole: Statistic) -> Self {
        Self { whole, ..Self::default() }
    }
}

impl Summary {
    /// These data, and those that `later` adds with their likelihood raised to the power `fraction`.
    pub fn towards(&self, later: &Self, fraction: f64) -> Self {
        Self {
            whole: self.whole.towards(&later.whole, fraction),
            parts: self.parts.iter().zip(&later.parts).map(|(own, later)| own.towards(later, fraction)).collect(),
        }
    }
}
