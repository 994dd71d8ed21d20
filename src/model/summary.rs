//! All that any model of a study needs to know about the observations so far.

use super::Statistic;
use crate::maths::Weights;

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// Of them all. For groups, its best log-likelihood is that with a μ for each.
    pub whole: Statistic,
    /// One for each group. A category has one too: all observations, as tosses of it against the rest.
    pub parts: Vec<Statistic>,
    /// Where σ is unknown, the sum of squares around the mean.
    pub squares: f64,
    /// In a regression, each model's posterior.
    pub fits: Vec<Weights>,
}

impl From<Statistic> for Summary {
    fn from(whole: Statistic) -> Self {
        Self { whole, ..Self::default() }
    }
}

impl Summary {
    /// These data, and those that `later` adds with their likelihood raised to the power `fraction`.
    pub fn towards(&self, later: &Self, fraction: f64) -> Self {
        let whole = self.whole.towards(&later.whole, fraction);
        let [before, after] = [self, later].map(|own| own.squares + own.whole.squares_to(&whole));
        Self {
            whole,
            squares: before + fraction * (after - before),
            fits: self.fits.iter().zip(&later.fits).map(|(own, later)| own.towards(later, fraction)).collect(),
            parts: self.parts.iter().zip(&later.parts).map(|(own, later)| own.towards(later, fraction)).collect(),
        }
    }
}
