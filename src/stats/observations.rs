//! A run of observations, handed out in order without ever being held whole unless it was read.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Family;

pub const MAX_OBSERVATIONS: u64 = 100_000_000;

#[derive(Debug, PartialEq)]
pub enum Observations {
    Simulated {
        mu: f64,
        seed: u64,
        n: u64,
    },
    /// A published count, in an order drawn from the seed.
    Shuffled {
        successes: u64,
        seed: u64,
        n: u64,
    },
    Tosses(Vec<bool>),
    Numbers(Vec<f64>),
}

/// Fills a buffer with the next observations.
pub type Stream<'a> = Box<dyn FnMut(&mut [f64]) + 'a>;

impl Observations {
    pub fn count(&self) -> u64 {
        match self {
            Self::Simulated { n, .. } | Self::Shuffled { n, .. } => *n,
            Self::Tosses(tosses) => tosses.len() as u64,
            Self::Numbers(numbers) => numbers.len() as u64,
        }
    }

    /// Where the values lie; for a simulation, all but a few in a hundred thousand.
    pub fn range(&self, family: &dyn Family) -> (f64, f64) {
        match self {
            Self::Simulated { mu, .. } => {
                let reach = 4.5 * family.observation_variance(*mu).sqrt();
                let floor = family.info().domain.support().0;
                // Counts trail off more slowly to the right.
                ((mu - reach).max(floor), mu + reach + if floor.is_finite() { 3.0 } else { 0.0 })
            }
            Self::Numbers(numbers) if !numbers.is_empty() => {
                numbers.iter().fold((f64::MAX, f64::MIN), |(low, high), &x| (low.min(x), high.max(x)))
            }
            _ => (0.0, 1.0),
        }
    }

    pub fn stream(&self, family: &dyn Family) -> Stream<'_> {
        match *self {
            Self::Simulated { mu, seed, .. } => {
                let (mut rng, sample) = (ChaCha8Rng::seed_from_u64(seed), family.sampler(mu));
                Box::new(move |buffer| sample(&mut rng, buffer))
            }
            Self::Shuffled { mut successes, seed, mut n } => {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                from_fn(move || {
                    let success = rng.random_range(0..n.max(1)) < successes;
                    successes -= u64::from(success);
                    n = n.saturating_sub(1);
                    f64::from(success)
                })
            }
            Self::Tosses(ref tosses) => {
                let mut rest = tosses.iter();
                from_fn(move || f64::from(rest.next() == Some(&true)))
            }
            Self::Numbers(ref numbers) => {
                let mut rest = numbers.iter().copied();
                from_fn(move || rest.next().unwrap_or_default())
            }
        }
    }
}

fn from_fn<'a>(mut next: impl FnMut() -> f64 + 'a) -> Stream<'a> {
    Box::new(move |buffer| buffer.fill_with(&mut next))
}
