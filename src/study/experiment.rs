//! A study before its data: the likelihood, the models, and which steps to keep.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::marker::PhantomData;
use std::sync::Arc;

use super::{Observations, Pace, Study};
use crate::error::{Error, Result, quoted};
use crate::key::Key;
use crate::limits::{self, Limit, MAX_MODELS, MAX_QUESTIONS};
use crate::maths::{Belief, Range};
use crate::model::{Bernoulli, KnownSpread, Likelihood, Model, Poisson, fitted};
use crate::number::plain;
use crate::observed::{Batch, Domain, MAX_OBSERVATIONS, Outcomes, Values};

/// All that a study is made from, but for its observations.
#[derive(Clone)]
pub struct Design {
    pub likelihood: Arc<dyn Likelihood>,
    pub models: Vec<Model>,
    pub outcomes: Outcomes,
    /// The name of the column that the data were read from.
    pub column: Option<String>,
    /// The true μ, where it is known.
    pub truth: Option<f64>,
    /// The mass of credible intervals.
    pub level: f64,
    /// Whether figures draw highest-density regions in place of central intervals.
    pub is_hdi: bool,
    /// Ranges whose probability is asked for.
    pub questions: Vec<Range>,
    /// Values to draw a line at, each perhaps with a label.
    pub marks: Vec<(Option<String>, f64)>,
    /// The most steps after the opening one.
    pub frames: u64,
    pub pace: Pace,
    /// Steps to keep besides those of the frames.
    pub kept: Vec<u64>,
}

impl Design {
    pub const LEVEL: f64 = 0.95;
    pub const FRAMES: u64 = 500;

    pub fn new(likelihood: Arc<dyn Likelihood>) -> Self {
        let (models, kept, outcomes, column, truth, pace) = Default::default();
        let (is_hdi, questions, marks) = Default::default();
        Self {
            likelihood,
            models,
            outcomes,
            column,
            truth,
            level: Self::LEVEL,
            is_hdi,
            questions,
            marks,
            frames: Self::FRAMES,
            pace,
            kept,
        }
    }

    pub fn check(&self) -> Result<()> {
        if let Some(sigma) = self.likelihood.sigma() {
            limits::SIGMA.check(sigma)?;
        }
        if let Some(truth) = self.truth {
            limits::mu(self.likelihood.domain()).check(truth)?;
        }
        limits::LEVEL.check(self.level)?;
        limits::FRAMES.check(self.frames)?;
        self.check_questions()?;
        self.check_models().map_err(|error| error.blaming(Key::Prior))
    }

    fn check_questions(&self) -> Result<()> {
        for (key, count) in [(Key::Ask, self.questions.len()), (Key::Mark, self.marks.len())] {
            if count > MAX_QUESTIONS {
                let cause = format!("{key} is given more than the limit of {MAX_QUESTIONS} times");
                return Err(Error::input(cause, "leave some out").blaming(key));
            }
        }
        let limits = self.likelihood.domain().limits();
        for Range { low, high, .. } in &self.questions {
            if low.partial_cmp(high).is_none_or(Ordering::is_gt) {
                let cause = format!("{} {}..{} is not a range", Key::Ask, plain(*low), plain(*high));
                return Err(Error::input(cause, "give the lower end first").blaming(Key::Ask));
            }
            [low, high]
                .into_iter()
                .filter(|end| end.is_finite())
                .try_for_each(|&end| Limit(Key::Ask, limits).check(end).map(drop))?;
        }
        for (label, value) in &self.marks {
            label.iter().try_for_each(|label| limits::check_text(Key::Mark, label).map(drop))?;
            Limit(Key::Mark, limits).check(*value)?;
        }
        Ok(())
    }

    fn check_models(&self) -> Result<()> {
        match self.models.len() {
            0 => return Err(Error::input("there is no model", "add a prior")),
            1..=MAX_MODELS => {}
            count => {
                let cause = format!("{count} priors are more than the limit of {MAX_MODELS} models");
                return Err(Error::input(cause, "leave some out"));
            }
        }
        for (index, model) in self.models.iter().enumerate() {
            let label = self.label(index);
            limits::check_text(Key::Prior, &label)?;
            if (0..index).any(|earlier| self.label(earlier) == label) {
                return Err(Error::input(
                    format!("two models are labelled {}", quoted(&label)),
                    "give each its own label",
                ));
            }
            fitted(&model.prior, self.likelihood.domain())
                .map_err(|error| error.at(format!("the prior of {label}")))?;
            limits::WEIGHT.check(model.weight)?;
        }
        Ok(())
    }

    /// What messages and tables for programs call a model.
    pub fn label(&self, model: usize) -> String {
        self.models[model].label.clone().unwrap_or_else(|| format!("Model {}", model + 1))
    }
}

/// A [`Study`] in the making, of observations of type `T`. It is checked when it gets its data.
#[must_use]
pub struct Experiment<T> {
    design: Design,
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
    fn new(likelihood: impl Likelihood + 'static) -> Self {
        Self { design: Design::new(Arc::new(likelihood)), observations: PhantomData }
    }

    /// Adds a model, with prior odds of 1.
    pub fn prior(self, label: impl Into<String>, prior: impl Into<Belief>) -> Self {
        self.weighted_prior(label, prior, 1.0)
    }

    /// Adds a model, with its prior odds against the others.
    pub fn weighted_prior(mut self, label: impl Into<String>, prior: impl Into<Belief>, weight: f64) -> Self {
        self.design.models.push(Model { label: Some(label.into()), prior: prior.into(), weight });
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

    fn observe_numbers(self, numbers: impl Iterator<Item = f64>) -> Result<Study> {
        let (low, high) = self.design.likelihood.domain().limits();
        let numbers = within_limit(numbers)?;
        if let Some(place) = numbers.iter().position(|number| !(low..=high).contains(number)) {
            let cause = format!("observation {} is {}, which is out of range", place + 1, numbers[place]);
            return Err(Error::input(cause, format!("values must be from {low:e} to {high:e}")));
        }
        Study::run(self.design, Observations::given(Values::Numbers(numbers), 0))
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
}

impl Experiment<f64> {
    /// Updates on each measurement in turn.
    pub fn observe(self, measurements: impl IntoIterator<Item: Borrow<f64>>) -> Result<Study> {
        self.observe_numbers(measurements.into_iter().map(|value| *value.borrow()))
    }
}

fn within_limit<T>(values: impl Iterator<Item = T>) -> Result<Vec<T>> {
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
