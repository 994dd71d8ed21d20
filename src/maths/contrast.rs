//! The distribution of one variable less another that is independent of it.

use std::fmt;
use std::sync::OnceLock;

use super::contest::Contest;
use super::discrete::differences;
use super::quadrature::rule;
use super::special::standard_normal_quantile;
use super::survey::{Precision, Survey, cuts};
use super::{Atom, Belief, Distribution, Peak, Range, regions};

/// One group's μ less another's. It answers through [`Distribution`], by integration.
pub struct Contrast {
    beliefs: [Belief; 2],
    surveys: [Survey; 2],
    atoms: OnceLock<Vec<Atom>>,
}

impl fmt::Debug for Contrast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contrast").field("beliefs", &self.beliefs).finish_non_exhaustive()
    }
}

impl Contrast {
    pub(crate) fn new(first: &Belief, second: &Belief, precision: Precision) -> Self {
        let surveys = [first, second].map(|belief| Survey::new(belief, precision));
        Self { beliefs: [first.clone(), second.clone()], surveys, atoms: OnceLock::new() }
    }

    /// The probabilities that it is below `x`, exactly `x`, and above `x`.
    pub fn sides(&self, x: f64) -> [f64; 3] {
        if !x.is_finite() {
            return [f64::from(x > 0.0), 0.0, f64::from(x < 0.0)];
        }
        let contest = Contest::between(&[self.surveys[0].moved(0.0), self.surveys[1].moved(x)], x);
        [contest.highest[1], contest.tie, contest.highest[0]]
    }

    /// The probability that it lies in a range.
    pub fn probability(&self, range: &Range) -> f64 {
        let ([below_low, at_low, above_low], [below_high, at_high, above_high]) =
            (self.sides(range.low), self.sides(range.high));
        // From the nearer tail, so that a small answer keeps its digits.
        let between =
            if above_low < below_high { above_low - at_high - above_high } else { below_high - at_low - below_low };
        (between + if range.is_closed { at_low + at_high } else { 0.0 }).clamp(0.0, 1.0)
    }

    fn joined_atoms(&self) -> Vec<Atom> {
        differences(&self.surveys[0].atoms, &self.surveys[1].atoms)
    }
}

fn less(first: Peak, second: Peak) -> Peak {
    Peak { at: first.at - second.at, width: first.width.hypot(second.width) }
}

impl Distribution for Contrast {
    fn support(&self) -> (f64, f64) {
        let [first, second] = self.beliefs.each_ref().map(Belief::support);
        (first.0 - second.1, first.1 - second.0)
    }

    fn density(&self, x: f64) -> f64 {
        let [own, other] = &self.surveys;
        let (first, second) = (own.moved(0.0), other.moved(x));
        let of_own = own.atoms.iter().chain(&own.lumps).map(|atom| atom.mass * second.density(atom.at));
        let of_other = other.atoms.iter().chain(&other.lumps).map(|atom| atom.mass * first.density(atom.at + x));
        let overlap = first.reach().zip(second.reach()).map(|(a, b)| (a.0.max(b.0), a.1.min(b.1)));
        let cuts = overlap.map(|range| cuts(&[first, second], range, Vec::new())).unwrap_or_default();
        let of_piece = |ends: &[f64]| rule(&|at| first.density(at) * second.density(at), ends[0], ends[1]).0;
        of_own.chain(of_other).chain(cuts.windows(2).map(of_piece)).sum()
    }

    fn cdf(&self, x: f64) -> f64 {
        let [below, at, _] = self.sides(x);
        below + at
    }

    fn quantile(&self, p: f64) -> f64 {
        let ((low, high), atoms) = (self.support(), self.atoms.get_or_init(|| self.joined_atoms()));
        if p <= 0.0 || p >= 1.0 {
            return if p <= 0.0 { low } else { high };
        }
        if self.beliefs.iter().all(|belief| belief.densities().is_empty()) {
            let mut so_far = 0.0;
            let reaches = |atom: &&Atom| {
                so_far += atom.mass;
                so_far >= p * (1.0 - 1e-12)
            };
            return atoms.iter().find(reaches).map_or(high, |atom| atom.at);
        }
        let next = atoms.partition_point(|atom| self.cdf(atom.at) < p * (1.0 - 1e-12));
        let bracket = (atoms[..next].last().map_or(low, |atom| atom.at), atoms.get(next).map_or(high, |atom| atom.at));
        if next < atoms.len() && self.sides(bracket.1)[0] <= p {
            return bracket.1;
        }
        let Peak { at, width } = self.typical();
        regions::invert(self, p, bracket, at + width * standard_normal_quantile(p))
    }

    fn mean(&self) -> f64 {
        self.beliefs[0].mean() - self.beliefs[1].mean()
    }

    fn sd(&self) -> f64 {
        self.beliefs[0].sd().hypot(self.beliefs[1].sd())
    }

    fn typical(&self) -> Peak {
        less(self.beliefs[0].typical(), self.beliefs[1].typical())
    }

    fn bulk(&self, sds: f64) -> (f64, f64) {
        let ranges = self.beliefs.each_ref().map(|belief| belief.bulk(sds));
        let [first, second] = ranges.map(|(low, high)| Peak { at: low.midpoint(high), width: (high - low) / 2.0 });
        let Peak { at, width } = less(first, second);
        (at - width, at + width)
    }

    fn mode(&self) -> Option<f64> {
        regions::mode(self)
    }

    fn atoms(&self) -> Vec<Atom> {
        self.atoms.get_or_init(|| self.joined_atoms()).clone()
    }

    fn peaks(&self) -> Vec<Peak> {
        let [first, second] = self.beliefs.each_ref().map(Belief::landmarks);
        let pairs = first.iter().flat_map(|&own| second.iter().map(move |&other| less(own, other)));
        pairs.filter(|peak| peak.width > 0.0).collect()
    }

    /// An edge of one, seen from an edge or a lone atom of the other.
    fn edges(&self) -> Vec<f64> {
        let [first, second] = self.beliefs.each_ref().map(|belief| {
            let atoms = belief.landmarks().into_iter().filter(|peak| peak.width == 0.0).map(|peak| peak.at);
            belief.edges().into_iter().chain(<[f64; 2]>::from(belief.support())).chain(atoms).collect::<Vec<_>>()
        });
        let mut edges: Vec<f64> = first.iter().flat_map(|own| second.iter().map(move |other| own - other)).collect();
        edges.retain(|edge| edge.is_finite());
        edges.sort_by(f64::total_cmp);
        edges.dedup();
        edges
    }

    fn hdi(&self, level: f64) -> Option<[f64; 2]> {
        regions::only(self.hdi_parts(level))
    }
}
