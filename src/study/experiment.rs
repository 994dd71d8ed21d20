//! A study before its data, built step by step from typed values.

use std::borrow::Borrow;
use std::marker::PhantomData;
use std::sync::Arc;

use super::{Design, Observations, Pace, Sorting, Study};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits;
use crate::maths::{Belief, Range};
use crate::model::{Bernoulli, KnownSpread, Likelihood, Model, Poisson};
use crate::observed::{Batch, Domain, MAX_OBSERVATIONS, Split, Values};

/// A [`Study`] in the making, of observations of type `T`. It is checked when it gets its data.
#[must_use]
pub struct Experiment<T> {
    pub(super) design: Design,
    observations: PhantomData<T>,
}

impl Study {
    /// Tosses, to which a Beta prior is conjugate.
    pub fn coin() -> Experiment<bool> {
        Experiment::new(Bernoulli)
    }

    /// Poisson counts, to which a Gamma prior is conjugate.
    pub fn counts() -> Experiment<u64> {
        Experiment::new(Poisson)
    }

    /// Measurements with the known standard deviation `sigma`, to which a normal prior is conjugate.
    pub fn measurements(sigma: f64) -> Experiment<f64> {
        Experiment::new(KnownSpread { sigma })
    }
}

impl<T> Experiment<T> {
    pub(super) fn new(likelihood: impl Likelihood + 'static) -> Self {
        Self { design: Design::new(Arc::new(likelihood)), observations: PhantomData }
    }

    /// Adds a model, with prior odds of 1.
    pub fn prior(self, label: impl Into<String>, prior: impl Into<Belief>) -> Self {
        self.weighted_prior(label, prior, 1.0)
    }

    /// Adds a model, with its prior odds against the others.
    pub fn weighted_prior(mut self, label: impl Into<String>, prior: impl Into<Belief>, weight: f64) -> Self {
        self.design.models.push(Model { weight, ..Model::new(Some(label.into()), prior.into()) });
        self
    }

    /// The true μ, for figures to mark.
    pub fn truth(mut self, mu: f64) -> Self {
        self.design.truth = Some(mu);
        self
    }

    /// The mass of credible intervals.
    pub fn level(mut self, level: f64) -> Self {
        self.design.level = level;
        self
    }

    /// Makes figures draw highest-density regions in place of central intervals.
    pub fn hdi(mut self) -> Self {
        self.design.is_hdi = true;
        self
    }

    /// Asks how probable it is that μ lies in a range. Figures shade it, and print the answer.
    pub fn ask(mut self, range: Range) -> Self {
        self.design.questions.push(range);
        self
    }

    /// A labelled line for figures to draw.
    pub fn mark(mut self, label: impl Into<String>, value: f64) -> Self {
        self.design.marks.push((Some(label.into()), value));
        self
    }

    /// The most steps that an animation shows after the opening one, and how they are spread.
    pub fn frames(mut self, frames: u64, pace: Pace) -> Self {
        (self.design.frames, self.design.pace) = (frames, pace);
        self
    }

    /// Draws `n` observations whose true mean is `mu`. A longer run begins with the shorter one.
    pub fn simulate(self, mu: f64, n: u64, seed: u64) -> Result<Study> {
        Study::run(self.truth(mu).design, Observations::Simulated { mu, seed, n: limits::SAMPLES.check(n)? })
    }

    /// Draws `n` observations in all, in turn from groups with these labels and true means. The groups share
    /// one prior, or each takes the one that has its label.
    pub fn simulate_groups<L: Into<String>>(
        self,
        truths: impl IntoIterator<Item = (L, f64)>,
        n: u64,
        seed: u64,
    ) -> Result<Study> {
        let limit = limits::mu(self.design.likelihood.domain());
        let truths = truths.into_iter().map(|(label, mu)| Ok((label.into(), limit.check(mu)?)));
        self.compare(Sorting::simulated(truths.collect::<Result<_>>()?, limits::SAMPLES.check(n)?, seed))
    }

    fn compare(mut self, sorting: Sorting) -> Result<Study> {
        sorting.check(Key::By)?;
        self.design.compare_groups(&sorting.labels)?;
        Study::run(self.design, Observations::Sorted(Arc::new(sorting)))
    }

    fn observe_labelled<L: AsRef<str>>(self, rows: impl Iterator<Item = (L, f64)>) -> Result<Study> {
        let (labels, numbers): (Vec<L>, Vec<f64>) = within_limit(rows)?.into_iter().unzip();
        let (labels, groups) = Split::sort(labels.iter().map(AsRef::as_ref));
        let values = Values::Numbers(self.checked(numbers)?);
        self.compare(Sorting::given(Split::new(labels, &groups, &values), 0))
    }

    fn observe_batches<L: Into<String>>(
        self,
        totals: impl IntoIterator<Item = (L, u64, u64)>,
        seed: u64,
    ) -> Result<Study> {
        let domain = self.design.likelihood.domain();
        let totals =
            totals.into_iter().map(|(label, sum, n)| Ok((label.into(), check_batch(Batch { sum, n }, domain)?)));
        self.compare(Sorting::given(Split::of_totals(totals.collect::<Result<_>>()?), seed))
    }

    fn observe_numbers(self, numbers: impl Iterator<Item = f64>) -> Result<Study> {
        let numbers = self.checked(within_limit(numbers)?)?;
        Study::run(self.design, Observations::given(Values::Numbers(numbers), 0))
    }

    pub(super) fn checked(&self, numbers: Vec<f64>) -> Result<Vec<f64>> {
        let (low, high) = self.design.likelihood.domain().limits();
        let Some(place) = numbers.iter().position(|number| !(low..=high).contains(number)) else { return Ok(numbers) };
        let cause = format!("observation {} is {}, which is out of range", place + 1, numbers[place]);
        Err(Error::input(cause, format!("values must be from {low:e} to {high:e}")))
    }

    fn observe_batch(self, sum: u64, n: u64, seed: u64) -> Result<Study> {
        let batch = check_batch(Batch { sum, n }, self.design.likelihood.domain())?;
        Study::run(self.design, Observations::given(Values::Batches(vec![batch]), seed))
    }
}

impl Experiment<bool> {
    /// Updates on each toss in turn; `true` is heads.
    pub fn observe(self, tosses: impl IntoIterator<Item: Borrow<bool>>) -> Result<Study> {
        let tosses = within_limit(tosses.into_iter().map(|toss| *toss.borrow()))?;
        Study::run(self.design, Observations::given(Values::Tosses(tosses), 0))
    }

    /// Updates on `heads` in `tosses`, in an order drawn from `seed`.
    pub fn observe_total(self, heads: u64, tosses: u64, seed: u64) -> Result<Study> {
        self.observe_batch(heads, tosses, seed)
    }

    /// Updates on each toss in turn, in the group of its label.
    pub fn observe_groups<L: AsRef<str>>(self, tosses: impl IntoIterator<Item = (L, bool)>) -> Result<Study> {
        self.observe_labelled(tosses.into_iter().map(|(label, toss)| (label, toss.into())))
    }

    /// Updates on each group's label, heads and tosses, in an order drawn from `seed`.
    pub fn observe_group_totals<L: Into<String>>(
        self,
        totals: impl IntoIterator<Item = (L, u64, u64)>,
        seed: u64,
    ) -> Result<Study> {
        self.observe_batches(totals, seed)
    }
}

impl Experiment<u64> {
    /// Updates on each count in turn.
    pub fn observe(self, counts: impl IntoIterator<Item: Borrow<u64>>) -> Result<Study> {
        self.observe_numbers(counts.into_iter().map(|count| *count.borrow() as f64))
    }

    /// Updates on `events` in `n` observations, shared out by `seed`. The evidence is that of the total.
    pub fn observe_total(self, events: u64, n: u64, seed: u64) -> Result<Study> {
        self.observe_batch(events, n, seed)
    }

    /// Updates on each count in turn, in the group of its label.
    pub fn observe_groups<L: AsRef<str>>(self, counts: impl IntoIterator<Item = (L, u64)>) -> Result<Study> {
        self.observe_labelled(counts.into_iter().map(|(label, count)| (label, count as f64)))
    }

    /// Updates on each group's label, events and number of observations, in an order drawn from `seed`.
    pub fn observe_group_totals<L: Into<String>>(
        self,
        totals: impl IntoIterator<Item = (L, u64, u64)>,
        seed: u64,
    ) -> Result<Study> {
        self.observe_batches(totals, seed)
    }
}

impl Experiment<f64> {
    /// Updates on each measurement in turn.
    pub fn observe(self, measurements: impl IntoIterator<Item: Borrow<f64>>) -> Result<Study> {
        self.observe_numbers(measurements.into_iter().map(|value| *value.borrow()))
    }

    /// Updates on each measurement in turn, in the group of its label.
    pub fn observe_groups<L: AsRef<str>>(self, measurements: impl IntoIterator<Item = (L, f64)>) -> Result<Study> {
        self.observe_labelled(measurements.into_iter())
    }
}

pub(super) fn within_limit<T>(values: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let values: Vec<T> = values.take(MAX_OBSERVATIONS as usize + 1).collect();
    limits::check_observations(values.len() as u64)?;
    Ok(values)
}

pub fn check_batch(Batch { sum, n }: Batch, domain: Domain) -> Result<Batch> {
    limits::COUNTS.check(n)?;
    if sum as f64 <= domain.limits().1 * n as f64 && sum <= 1 << 53 {
        return Ok(Batch { sum, n });
    }
    let (cause, hint) = match domain {
        Domain::Binary => ("has more heads than tosses", "write heads/tosses, as in 140/250"),
        _ => ("has more events than its observations can hold", "write events/observations, as in 9/5"),
    };
    Err(Error::input(format!("{} {sum}/{n} {cause}", Key::Counts), hint).blaming(Key::Counts))
}
