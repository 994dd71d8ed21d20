//! A range of values, and the part of a belief that lies in it.

use super::special::{ln_sum_exp, shares};
use super::{Belief, Discrete, Distribution, Mixture, Numerical};

/// The values between two ends, of which either may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub(crate) low: f64,
    pub(crate) high: f64,
    /// Whether the ends themselves belong to it, which matters to an atom.
    pub(crate) is_closed: bool,
}

impl Range {
    /// From `low` to `high`, with both.
    pub fn closed(low: f64, high: f64) -> Self {
        Self { low, high, is_closed: true }
    }

    /// Between `low` and `high`, without either.
    pub fn open(low: f64, high: f64) -> Self {
        Self { low, high, is_closed: false }
    }

    pub(crate) fn holds(&self, x: f64) -> bool {
        if self.is_closed { self.low <= x && x <= self.high } else { self.low < x && x < self.high }
    }

    /// What lies below it, and above it.
    pub(crate) fn outside(&self) -> [Self; 2] {
        [(f64::NEG_INFINITY, self.low), (self.high, f64::INFINITY)].map(|(low, high)| Self {
            low,
            high,
            is_closed: !self.is_closed,
        })
    }
}

impl Belief {
    /// The logarithm of the probability of a range, which keeps its digits however far out that lies.
    pub(crate) fn ln_probability(&self, range: &Range) -> f64 {
        self.within(range).map_or(f64::NEG_INFINITY, |(ln_mass, _)| ln_mass.min(0.0))
    }

    /// The logarithm of its mass in a range, and the belief given that μ lies there.
    pub(crate) fn within(&self, range: &Range) -> Option<(f64, Self)> {
        let (low, high) = self.support();
        let keeps_all = range.low <= low && high <= range.high && self.atoms().iter().all(|atom| range.holds(atom.at));
        let (ln_masses, rebuilt): (Vec<f64>, Self) = match self {
            _ if keeps_all => return Some((0.0, self.clone())),
            Self::Discrete(discrete) => {
                let kept = discrete.pairs().filter(|&(value, _)| range.holds(value));
                let (values, ln_masses): (Vec<f64>, Vec<f64>) = kept.map(|(value, mass)| (value, mass.ln())).unzip();
                let masses = shares(&ln_masses).into();
                (ln_masses, Discrete { values: values.into(), masses }.into())
            }
            Self::Mixture(mixture) => {
                let cut = |(weight, part): &(f64, Self)| {
                    part.within(range).map(|(ln_mass, part)| (weight.ln() + ln_mass, part))
                };
                let (ln_masses, parts): (Vec<f64>, Vec<Self>) = mixture.parts.iter().filter_map(cut).unzip();
                let parts = shares(&ln_masses).into_iter().zip(parts).collect();
                (ln_masses, Mixture { parts }.into())
            }
            _ if range.low.is_nan() || range.high.is_nan() => return None,
            _ => {
                let cut = Numerical::new(self.kernel()?.shapes, (low.max(range.low), high.min(range.high)))?;
                (vec![cut.ln_area() - self.ln_area()], cut.into())
            }
        };
        Some((ln_sum_exp(&ln_masses), rebuilt)).filter(|(ln_mass, _)| ln_mass.is_finite())
    }
}

/// The smallest range that holds some others.
pub(super) fn spanning(ranges: impl Iterator<Item = (f64, f64)>) -> (f64, f64) {
    ranges.fold((f64::INFINITY, f64::NEG_INFINITY), |a, b| (a.0.min(b.0), a.1.max(b.1)))
}
