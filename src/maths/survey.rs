//! A belief made ready for integrals against others: its atoms, and where to cut its density.

use super::{Atom, Belief, Distribution, Numerical};

/// How finely to integrate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Precision {
    /// To about 1e-10.
    Exact,
    /// To about 1e-5, and several times as fast.
    Drawn,
}

impl Precision {
    /// A slice of a density with less mass is passed over.
    fn negligible(self) -> f64 {
        if self == Self::Exact { 1e-13 } else { 3e-7 }
    }

    /// How many borders between one density's slices a piece may cross.
    fn crossings(self) -> usize {
        if self == Self::Exact { 1 } else { 3 }
    }
}

pub struct Survey {
    /// From left to right.
    pub(super) atoms: Vec<Atom>,
    /// The mass of the first k atoms.
    running_mass: Vec<f64>,
    densities: Vec<(f64, Belief)>,
    /// Mass that lies too near an infinite peak for any rule to see.
    pub(super) lumps: Vec<Atom>,
    /// Between two of these, one use of the rule is exact.
    borders: Vec<f64>,
    /// No piece may cross one of these.
    edges: Vec<f64>,
    precision: Precision,
}

impl Survey {
    pub fn new(belief: &Belief, precision: Precision) -> Self {
        let atoms: Vec<Atom> = belief.atoms().into_iter().filter(|atom| atom.mass > 1e-15).collect();
        let mut running_mass = vec![0.0];
        atoms.iter().for_each(|atom| running_mass.push(running_mass[running_mass.len() - 1] + atom.mass));
        let (mut densities, mut lumps, mut borders, mut edges) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (weight, part) in belief.densities() {
            let Some(sliced) = sliced(part) else { continue };
            let slices: Vec<_> = sliced.slices().filter(|slice| weight * slice.mass > precision.negligible()).collect();
            for run in slices.chunk_by(|left, right| left.place + 1 == right.place) {
                edges.extend([run[0].ends[0], run[run.len() - 1].ends[1]]);
            }
            for slice in slices {
                borders.extend(slice.ends);
                if slice.is_at_infinite_peak {
                    lumps.push(Atom { at: slice.ends[0], mass: weight * slice.mass });
                    edges.extend(slice.ends);
                }
            }
            edges.extend(sliced.kernel().corners());
            densities.push((weight, part.clone()));
        }
        borders.sort_by(f64::total_cmp);
        borders.dedup();
        Self { atoms, running_mass, densities, lumps, borders, edges, precision }
    }

    pub(super) fn moved(&self, shift: f64) -> Moved<'_> {
        Moved { survey: self, shift }
    }
}

fn sliced(density: &Belief) -> Option<Numerical> {
    match density {
        Belief::Numerical(numerical) => Some(numerical.clone()),
        _ => density.kernel().and_then(|kernel| Numerical::new(kernel.shapes, kernel.range)),
    }
}

/// A surveyed belief, with a number added to its variable.
#[derive(Clone, Copy)]
pub(super) struct Moved<'a> {
    survey: &'a Survey,
    shift: f64,
}

impl Moved<'_> {
    /// The belief's own value at `x`. Rounding may not take it off the upper end, next to which much mass can lie.
    fn unmoved(self, x: f64) -> f64 {
        self.survey.borders.last().copied().filter(|end| end + self.shift == x).unwrap_or(x - self.shift)
    }

    pub fn density(self, x: f64) -> f64 {
        let own = self.unmoved(x);
        let sum: f64 = self.survey.densities.iter().map(|(weight, part)| weight * part.density(own)).sum();
        if sum.is_finite() { sum } else { 0.0 }
    }

    pub fn is_infinite_at(self, x: f64) -> bool {
        self.survey.densities.iter().any(|(_, part)| part.density(self.unmoved(x)).is_infinite())
    }

    /// The probability of less than `x`, and that of `x` or less.
    pub fn mass_up_to(self, x: f64) -> [f64; 2] {
        let Survey { atoms, running_mass, densities, .. } = self.survey;
        let smooth: f64 = densities.iter().map(|(weight, part)| weight * part.cdf(self.unmoved(x))).sum();
        let slack = rounding(x, self.shift);
        let below = atoms.partition_point(|atom| atom.at + self.shift < x - slack);
        let up_to = atoms.partition_point(|atom| atom.at + self.shift <= x + slack);
        [below, up_to].map(|count| smooth + running_mass[count])
    }

    pub fn atom_places(self) -> impl Iterator<Item = f64> {
        self.survey.atoms.iter().map(move |atom| atom.at + self.shift)
    }

    /// Where its density begins and ends, or `None` if it has none.
    pub fn reach(self) -> Option<(f64, f64)> {
        let borders = &self.survey.borders;
        Some((borders.first()? + self.shift, borders.last()? + self.shift))
    }

    fn farthest_cut_from(self, here: f64) -> f64 {
        let Survey { borders, precision, .. } = self.survey;
        let next = borders.partition_point(|border| border + self.shift <= here);
        borders.get(next + precision.crossings()).map_or(f64::INFINITY, |border| border + self.shift)
    }
}

/// How far apart two sums may be and still stand for one value, as 0.1 + 0.2 and 0.3 do.
pub(super) fn rounding(first: f64, second: f64) -> f64 {
    4.0 * f64::EPSILON * (first.abs() + second.abs())
}

/// Points from `low` to `high`, among them `wanted`, between which the rule suits all the beliefs at once.
pub(super) fn cuts(beliefs: &[Moved<'_>], (low, high): (f64, f64), mut wanted: Vec<f64>) -> Vec<f64> {
    for belief in beliefs {
        wanted.extend(belief.survey.edges.iter().map(|edge| edge + belief.shift));
    }
    wanted.retain(|&x| low < x && x < high);
    wanted.sort_by(f64::total_cmp);
    let (mut cuts, mut here) = (vec![low], low);
    for goal in wanted.into_iter().chain([high]) {
        while here < goal {
            here = beliefs.iter().map(|belief| belief.farthest_cut_from(here)).fold(goal, f64::min);
            cuts.push(here);
        }
    }
    cuts
}
