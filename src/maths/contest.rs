//! Which of several independent variables is the highest.

use super::Belief;
use super::quadrature::{nodes, pieces};
use super::survey::{Moved, Precision, Survey, cuts, rounding};

/// The probabilities add up to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contest {
    /// For each, the probability that it is above all the others.
    pub highest: Vec<f64>,
    /// That several share the highest value, which takes atoms.
    pub tie: f64,
}

impl Contest {
    pub(crate) fn new<'a>(beliefs: impl IntoIterator<Item = &'a Belief>, precision: Precision) -> Self {
        let surveys: Vec<Survey> = beliefs.into_iter().map(|belief| Survey::new(belief, precision)).collect();
        Self::between(&surveys.iter().map(|survey| survey.moved(0.0)).collect::<Vec<_>>(), 0.0)
    }

    /// Walks from cut to cut. The chance that the highest value lies at a cut, or before the next, follows exactly
    /// from the distribution functions; only whose it is takes an integral. None is moved by more than `shift`.
    pub(super) fn between(rivals: &[Moved<'_>], shift: f64) -> Self {
        let ends = |rival: &Moved<'_>| {
            let places = rival.atom_places().chain(rival.reach().into_iter().flat_map(<[f64; 2]>::from));
            places.fold((f64::INFINITY, f64::MIN), |(low, high), x| (low.min(x), high.max(x)))
        };
        // The highest value is no lower than where any of them begins.
        let range = rivals.iter().map(ends).fold((f64::MIN, f64::MIN), |a, b| (a.0.max(b.0), a.1.max(b.1)));
        let mut contest = Self { highest: vec![0.0; rivals.len()], tie: 0.0 };
        let mut before: Option<(f64, f64)> = None;
        for cut in cuts(rivals, range, rivals.iter().flat_map(|rival| rival.atom_places()).collect()) {
            let (below, up_to): (Vec<f64>, Vec<f64>) =
                rivals.iter().map(|rival| <(f64, f64)>::from(rival.mass_up_to(cut))).unzip();
            match before {
                Some((start, _)) if below != up_to && cut - start <= rounding(cut, shift) => continue,
                Some((start, counted)) => contest.add_stretch(rivals, (start, cut), product(&below) - counted),
                None => {}
            }
            contest.add_point(&below, &up_to);
            before = Some((cut, product(&up_to)));
        }
        let total = (contest.highest.iter().sum::<f64>() + contest.tie).max(f64::MIN_POSITIVE);
        Self { highest: contest.highest.iter().map(|own| own / total).collect(), tie: contest.tie / total }
    }

    fn add_stretch(&mut self, rivals: &[Moved<'_>], (from, to): (f64, f64), mass: f64) {
        if mass <= 0.0 {
            return;
        }
        let ends_in_a_peak = rivals.iter().any(|rival| rival.is_infinite_at(to));
        let shares = if ends_in_a_peak { shares_of_powers(rivals, from, to) } else { shares(rivals, from, to) };
        let total = shares.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        self.highest.iter_mut().zip(shares).for_each(|(own, share)| *own += mass * (share / total));
    }

    fn add_point(&mut self, below: &[f64], up_to: &[f64]) {
        let mut alone = 0.0;
        for (place, own) in self.highest.iter_mut().enumerate() {
            let chance = (up_to[place] - below[place]) * product_without(below, place);
            *own += chance;
            alone += chance;
        }
        if below.iter().zip(up_to).filter(|(below, up_to)| below < up_to).count() > 1 {
            self.tie += (product(up_to) - product(below) - alone).max(0.0);
        }
    }
}

/// Each one's probability of being highest, and between these two values.
fn shares(rivals: &[Moved<'_>], from: f64, to: f64) -> Vec<f64> {
    let (mut shares, mut below) = (vec![0.0; rivals.len()], vec![0.0; rivals.len()]);
    let has_ended = |rival: &Moved<'_>| rival.reach().is_none_or(|(_, end)| end <= from);
    for (index, (x, weight)) in nodes(from, to).enumerate() {
        for (own, rival) in below.iter_mut().zip(rivals).filter(|(_, rival)| index == 0 || !has_ended(rival)) {
            *own = rival.mass_up_to(x)[0];
        }
        for (place, rival) in rivals.iter().enumerate().filter(|(_, rival)| !has_ended(rival)) {
            shares[place] += weight * rival.density(x) * product_without(&below, place);
        }
    }
    shares
}

/// Likewise, next to an infinite peak at `to`. Doubles cannot come near enough to that, but there the mass
/// within a distance of it is a pure power of the distance.
fn shares_of_powers(rivals: &[Moved<'_>], from: f64, to: f64) -> Vec<f64> {
    let tops: Vec<f64> = rivals.iter().map(|rival| rival.mass_up_to(to)[0]).collect();
    let masses: Vec<f64> = rivals.iter().zip(&tops).map(|(rival, top)| top - rival.mass_up_to(from)[1]).collect();
    let power =
        |(rival, mass): (&Moved<'_>, &f64)| if *mass > 0.0 { rival.density(from) * (to - from) / mass } else { 1.0 };
    let powers: Vec<f64> = rivals.iter().zip(&masses).map(power).map(|power| power.max(1e-9)).collect();
    let share = |own: usize| {
        let others = || (0..rivals.len()).filter(move |&other| other != own);
        let beats_all =
            |u: f64| others().map(|other| tops[other] - masses[other] * u.powf(powers[other] / powers[own])).product();
        masses[own] * pieces(&beats_all, 0.0, 1.0, 1e-10).iter().map(|piece| piece.2).sum::<f64>()
    };
    (0..rivals.len()).map(share).collect()
}

fn product(factors: &[f64]) -> f64 {
    factors.iter().product()
}

fn product_without(factors: &[f64], left_out: usize) -> f64 {
    product(&factors[..left_out]) * product(&factors[left_out + 1..])
}
