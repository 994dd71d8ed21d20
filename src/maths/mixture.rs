//! A weighted sum of distributions.

use std::sync::Arc;

use super::discrete::joined;
use super::range::spanning;
use super::special::ln_sum_exp;
use super::{Atom, Belief, Distribution, Peak, regions};

/// A part lighter than this need not be kept in view.
const VISIBLE: f64 = 0.004;

/// Several distributions, each with the probability that μ comes from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mixture {
    /// In the order given. The weights add up to 1.
    pub(crate) parts: Arc<[(f64, Belief)]>,
}

impl Mixture {
    /// The parts that still have any weight.
    fn living(&self) -> impl Iterator<Item = (f64, &Belief)> {
        self.parts.iter().filter(|(weight, _)| *weight > 0.0).map(|(weight, part)| (*weight, part))
    }

    fn average(&self, of: impl Fn(&Belief) -> f64) -> f64 {
        self.living().map(|(weight, part)| weight * of(part)).sum()
    }

    /// Like the moments, but from each part's typical value and width.
    fn combined(&self, of: impl Fn(&Belief) -> Peak) -> Peak {
        let at = self.average(|part| of(part).at);
        let width = self.average(|part| of(part).width.powi(2) + (of(part).at - at).powi(2)).sqrt();
        Peak { at, width: if width.is_nan() { f64::INFINITY } else { width } }
    }
}

impl Distribution for Mixture {
    fn support(&self) -> (f64, f64) {
        spanning(self.living().map(|(_, part)| part.support()))
    }

    fn density(&self, x: f64) -> f64 {
        self.average(|part| part.density(x))
    }

    fn ln_density(&self, x: f64) -> f64 {
        ln_sum_exp(&self.living().map(|(weight, part)| weight.ln() + part.ln_density(x)).collect::<Vec<_>>())
    }

    fn cdf(&self, x: f64) -> f64 {
        self.average(|part| part.cdf(x)).min(1.0)
    }

    fn quantile(&self, p: f64) -> f64 {
        regions::least_reaching(self, p)
    }

    fn mean(&self) -> f64 {
        self.average(Belief::mean)
    }

    fn sd(&self) -> f64 {
        self.combined(|part| Peak { at: part.mean(), width: part.sd() }).width
    }

    fn typical(&self) -> Peak {
        self.combined(Belief::typical)
    }

    fn bulk(&self, sds: f64) -> (f64, f64) {
        spanning(self.living().filter(|&(weight, _)| weight > VISIBLE).map(|(_, part)| part.bulk(sds)))
    }

    fn mode(&self) -> Option<f64> {
        regions::mode(self)
    }

    fn atoms(&self) -> Vec<Atom> {
        let of_part = |(weight, part): &(f64, Belief)| {
            let weight = *weight;
            part.atoms().into_iter().map(move |atom| Atom { mass: weight * atom.mass, ..atom })
        };
        joined(self.parts.iter().flat_map(of_part))
    }

    fn peaks(&self) -> Vec<Peak> {
        self.parts.iter().flat_map(|(_, part)| part.peaks()).collect()
    }

    /// A part may also end in the middle of another.
    fn edges(&self) -> Vec<f64> {
        let of_part = |(_, part): (f64, &Belief)| {
            let ends = <[f64; 2]>::from(part.support());
            part.edges().into_iter().chain(ends).filter(|edge| edge.is_finite())
        };
        self.living().filter(|(_, part)| !part.peaks().is_empty()).flat_map(of_part).collect()
    }

    fn hdi(&self, level: f64) -> Option<[f64; 2]> {
        regions::only(regions::densest(self, level))
    }
}
