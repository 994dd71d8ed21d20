//! Belief on a few separate values.

use std::sync::Arc;

use super::range::spanning;
use super::{Atom, Distribution, Peak, regions};

/// A set of values, each with its own probability: a grid, or a few hypotheses.
#[derive(Clone, Debug, PartialEq)]
pub struct Discrete {
    /// In the order given. Posteriors share them with their prior.
    pub(crate) values: Arc<[f64]>,
    pub(crate) masses: Arc<[f64]>,
}

impl Discrete {
    pub(crate) fn pairs(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        self.values.iter().copied().zip(self.masses.iter().copied())
    }
}

/// From left to right, with those at one value joined.
pub(super) fn joined(atoms: impl Iterator<Item = Atom>) -> Vec<Atom> {
    let mut atoms: Vec<Atom> = atoms.collect();
    atoms.sort_by(|a, b| a.at.total_cmp(&b.at));
    let join = |same: &[Atom]| Atom { at: same[0].at, mass: same.iter().map(|atom| atom.mass).sum() };
    atoms.chunk_by(|a, b| a.at == b.at).map(join).collect()
}

/// The atoms of one variable less another, from left to right as those given are. Places are rounded far more
/// finely than their gaps, so that 0.3 − 0.2 is 0.1.
pub(super) fn differences(first: &[Atom], second: &[Atom]) -> Vec<Atom> {
    let (Some(lowest), Some(highest)) = (first.first(), second.last()) else { return Vec::new() };
    let size = first.iter().chain(second).map(|atom| atom.at.abs()).fold(1e-200, f64::max);
    let steps_per_unit = 10f64.powf(13.0 - size.log10().ceil());
    let rounded = |at: f64, mass: f64| Atom { at: (at * steps_per_unit).round() / steps_per_unit + 0.0, mass };
    let gap = (first[first.len() - 1].at - lowest.at) / (first.len() - 1) as f64;
    let is_even = |atoms: &[Atom]| atoms.windows(2).all(|pair| (pair[1].at - pair[0].at - gap).abs() < 1e-14 * size);
    if first.len() > 1 && is_even(first) && is_even(second) {
        // Two grids have a million pairs, but few differences.
        let mut masses = vec![0.0; first.len() + second.len() - 1];
        for (place, own) in first.iter().enumerate() {
            masses[place..].iter_mut().zip(second.iter().rev()).for_each(|(sum, other)| *sum += own.mass * other.mass);
        }
        let at = |place: usize| lowest.at - highest.at + gap * place as f64;
        return masses.into_iter().enumerate().map(|(place, mass)| rounded(at(place), mass)).collect();
    }
    joined(
        first.iter().flat_map(|own| second.iter().map(move |other| rounded(own.at - other.at, own.mass * other.mass))),
    )
}

/// The heaviest atom, unless another ties with it.
pub(super) fn heaviest(atoms: &[Atom]) -> Option<f64> {
    let most = atoms.iter().map(|atom| atom.mass).fold(0.0, f64::max);
    let mut tied = atoms.iter().filter(|atom| atom.mass >= most * (1.0 - 1e-12));
    tied.next().filter(|_| tied.next().is_none()).map(|atom| atom.at)
}

impl Distribution for Discrete {
    fn support(&self) -> (f64, f64) {
        spanning(self.values.iter().map(|&x| (x, x)))
    }

    fn density(&self, _: f64) -> f64 {
        0.0
    }

    fn cdf(&self, x: f64) -> f64 {
        self.pairs().filter(|&(value, _)| value <= x).map(|(_, mass)| mass).sum::<f64>().clamp(0.0, 1.0)
    }

    fn quantile(&self, p: f64) -> f64 {
        regions::least_reaching(self, p)
    }

    fn mean(&self) -> f64 {
        let origin = self.pairs().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |(value, _)| value);
        origin + self.pairs().map(|(value, mass)| (value - origin) * mass).sum::<f64>()
    }

    fn sd(&self) -> f64 {
        let mean = self.mean();
        self.pairs().map(|(value, mass)| (value - mean).powi(2) * mass).sum::<f64>().sqrt()
    }

    fn mode(&self) -> Option<f64> {
        heaviest(&self.atoms())
    }

    fn atoms(&self) -> Vec<Atom> {
        joined(self.pairs().map(|(at, mass)| Atom { at, mass }))
    }

    fn peaks(&self) -> Vec<Peak> {
        Vec::new()
    }

    fn bulk(&self, _: f64) -> (f64, f64) {
        self.support()
    }

    fn hdi(&self, level: f64) -> Option<[f64; 2]> {
        regions::only(regions::densest(self, level))
    }
}
