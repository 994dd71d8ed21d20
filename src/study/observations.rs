//! A run of observations, handed out in order without ever being held whole unless it was read.

use std::sync::Arc;

use rand::distr::Distribution;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::Binomial;
use rand_distr::weighted::WeightedTreeIndex;

use super::{Points, Sorting};
use crate::model::Likelihood;
use crate::observed::{Batch, Domain, Values};

#[derive(Clone, Debug, PartialEq)]
pub enum Observations {
    Simulated {
        mu: f64,
        seed: u64,
        n: u64,
    },
    /// Frequencies and batches come in an order drawn from the seed.
    Given {
        values: Arc<Values>,
        seed: u64,
    },
    Sorted(Arc<Sorting>),
    Points(Points),
}

/// Fills a buffer with the next observations.
pub type Stream<'a> = Box<dyn FnMut(&mut [f64]) + 'a>;

impl Observations {
    pub fn given(values: Values, seed: u64) -> Self {
        Self::Given { values: Arc::new(values), seed }
    }

    pub fn values(&self) -> Option<&Values> {
        match self {
            Self::Given { values, .. } => Some(values),
            _ => None,
        }
    }

    pub fn sorting(&self) -> Option<&Sorting> {
        if let Self::Sorted(sorting) = self { Some(sorting) } else { None }
    }

    pub fn points(&self) -> Option<&Points> {
        if let Self::Points(points) = self { Some(points) } else { None }
    }

    /// Each group's observations or, without groups, just these.
    pub fn members(&self) -> &[Self] {
        self.sorting().map_or(std::slice::from_ref(self), |sorting| &sorting.members)
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Simulated { n, .. } => *n,
            Self::Given { values, .. } => values.count(),
            Self::Sorted(sorting) => sorting.count(),
            Self::Points(points) => points.pairs.len() as u64,
        }
    }

    pub fn is_order_simulated(&self) -> bool {
        matches!(self.values(), Some(Values::Frequencies(_) | Values::Batches(_)))
            || self.sorting().is_some_and(Sorting::is_order_simulated)
    }

    /// Whether not even the single values are known, but only their sum.
    pub fn is_total_only(&self, domain: Domain) -> bool {
        domain == Domain::Counts && matches!(self.values(), Some(Values::Batches(_)))
    }

    /// Of sorted observations, it gives the groups; the values come from the members.
    pub fn stream(&self, likelihood: &dyn Likelihood) -> Stream<'_> {
        let rng = |seed: &u64| ChaCha8Rng::seed_from_u64(*seed);
        match self {
            Self::Sorted(sorting) => sorting.stream(),
            Self::Points(points) => in_order(points.pairs.iter().map(|&(_, y)| y)),
            Self::Simulated { mu, seed, .. } => {
                let (sample, mut rng) = (likelihood.sampler(*mu), rng(seed));
                Box::new(move |buffer| sample(&mut rng, buffer))
            }
            Self::Given { values, seed } => match &**values {
                Values::Tosses(tosses) => in_order(tosses.iter().map(|&toss| f64::from(toss))),
                Values::Numbers(numbers) => in_order(numbers.iter().copied()),
                Values::Frequencies(frequencies) => shuffled(frequencies, rng(seed)),
                Values::Batches(batches) => shared_out(batches, likelihood.domain(), rng(seed)),
            },
        }
    }
}

pub(super) fn in_order<'a>(mut values: impl Iterator<Item = f64> + 'a) -> Stream<'a> {
    Box::new(move |buffer| buffer.fill_with(|| values.next().unwrap_or_default()))
}

/// Draws from the urn without putting back.
pub(super) fn shuffled(frequencies: &[(f64, u64)], mut rng: ChaCha8Rng) -> Stream<'_> {
    let mut urn = WeightedTreeIndex::new(frequencies.iter().map(|&(_, times)| times)).unwrap_or_default();
    in_order(std::iter::from_fn(move || {
        let index = urn.try_sample(&mut rng).ok()?;
        urn.update(index, urn.get(index) - 1).ok()?;
        Some(frequencies[index].0)
    }))
}

/// Each observation gets its share of what is left of its batch's sum, as chance would have it.
fn shared_out(batches: &[Batch], domain: Domain, mut rng: ChaCha8Rng) -> Stream<'_> {
    let (mut later, mut left) = (batches.iter(), Batch { sum: 0, n: 0 });
    in_order(std::iter::from_fn(move || {
        while left.n == 0 {
            left = *later.next()?;
        }
        let share = match domain {
            Domain::Binary => u64::from(rng.random_range(0..left.n) < left.sum),
            _ => Binomial::new(left.sum, 1.0 / left.n as f64).ok()?.sample(&mut rng),
        };
        left = Batch { sum: left.sum - share, n: left.n - 1 };
        Some(share as f64)
    }))
}
