//! A random-walk Metropolis chain on a known density.

use rand::SeedableRng;
use rand::distr::{Distribution as _, Open01};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

use crate::maths::{Belief, Distribution};

/// In standard deviations of the target: the step that mixes best on a bell curve.
pub const GOOD_STEP: f64 = 2.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub from: f64,
    pub proposed: f64,
    /// That of its being accepted.
    pub chance: f64,
    pub is_accepted: bool,
}

impl Move {
    pub fn to(&self) -> f64 {
        if self.is_accepted { self.proposed } else { self.from }
    }
}

/// Proposals are normal with the standard deviation `step`. It starts in a tail, to show the way in.
pub fn walk(target: &Belief, step: f64, seed: u64) -> impl Iterator<Item = Move> + '_ {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    // Its own stream, so that the chain is independent of data that were simulated from this seed.
    rng.set_stream(1);
    let starts = [0.01, 0.25, 0.5, 0.75, 0.99].map(|p| target.quantile(p));
    let mut here = starts.into_iter().find(|&x| target.ln_density(x).is_finite()).unwrap_or(target.typical().at);
    std::iter::repeat_with(move || {
        let (jump, draw): (f64, f64) = (StandardNormal.sample(&mut rng), Open01.sample(&mut rng));
        let proposed = here + step * jump;
        let chance = (target.ln_density(proposed) - target.ln_density(here)).exp().min(1.0);
        let next = Move { from: here, proposed, chance, is_accepted: draw < chance };
        here = next.to();
        next
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maths::Beta;

    #[test]
    fn a_long_chain_has_the_exact_distribution() {
        // Beta(7, 4) at 0.3, 0.5, 0.7 and 0.9: binomial tails, P(at least 7 of 10).
        let exact = [(0.3, 0.010_592_078_4), (0.5, 0.171_875), (0.7, 0.649_610_718_4), (0.9, 0.987_204_801_6)];
        let target = Belief::from(Beta::new(7.0, 4.0).unwrap());
        let moves: Vec<Move> = walk(&target, GOOD_STEP * target.sd(), 5).take(400_000).collect();
        for (x, cdf) in exact {
            let share = moves.iter().filter(|next| next.to() <= x).count() as f64 / 4e5;
            assert!((share - cdf).abs() < 0.005, "{x}: {share}");
        }
    }
}
