//! Runs an experiment, keeps a bounded trace of it, and gives a snapshot for each step.

pub mod bandit;
mod bins;
pub mod chain;
mod design;
mod experiment;
mod kind;
mod observations;
mod parts;
mod points;
mod progress;
pub mod question;
mod several;
mod snapshot;
mod sorting;
mod steps;
mod strength;
mod sweep;
mod trace;

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use bins::Bins;
pub use design::Design;
pub use experiment::{Experiment, check_batch};
pub use kind::Kind;
pub use observations::Observations;
pub use points::{Points, TrueCurve};
use progress::Progress;
pub use snapshot::Snapshot;
pub use sorting::{Sorting, Turns};
pub use steps::{Pace, frame_steps};
pub use strength::with_strength;
pub use sweep::Sweep;
use trace::Trace;

use crate::error::{Error, Result};
use crate::key::Key;
use crate::maths::Distribution;
use crate::model::{Joint, KnownSpread, Likelihood, Model, Standing, fitted};
use crate::observed::{Domain, Values};

/// Models and the data that they have seen. Start with [`Study::coin`], [`Study::counts`],
/// [`Study::measurements`], [`Study::categories`] or [`Study::regression`]. Clones share everything.
#[derive(Clone)]
pub struct Study {
    results: Arc<Results>,
    /// Set where only the prior and the end may be shown, as the order between them is invented.
    ends_only: Option<[u64; 2]>,
    is_truth_hidden: bool,
}

struct Results {
    design: Design,
    observations: Observations,
    steps: Vec<u64>,
    trace: Arc<Trace>,
    /// One for each point of the trace, computed when it is first asked for.
    snapshots: Vec<OnceLock<Snapshot>>,
}

impl Results {
    fn new(design: Design, observations: Observations, steps: Vec<u64>, trace: Arc<Trace>) -> Arc<Self> {
        let snapshots = trace.points.iter().map(|_| OnceLock::new()).collect();
        Arc::new(Self { design, observations, steps, trace, snapshots })
    }
}

impl fmt::Debug for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Study").field("n", &self.n()).field("models", &self.models()).finish_non_exhaustive()
    }
}

impl Study {
    pub(crate) fn run(mut design: Design, observations: Observations) -> Result<Self> {
        design.check()?;
        match (design.kind, &observations) {
            (Kind::Categories, Observations::Sorted(sorting)) => design.check_categories(&sorting.labels)?,
            (Kind::Categories | Kind::Regression, Observations::Simulated { .. }) => {
                return Err(Error::input("this study has no one μ to simulate", "give true shares, or a true curve"));
            }
            _ => {}
        }
        for model in &mut design.models {
            model.prior = fitted(&model.prior, design.likelihood.domain())?;
            if let (Some(Joint::Weights(prior)), Some(points)) = (&mut model.joint, observations.points()) {
                *prior = prior.prior_over(points.range);
            }
        }
        let study = Self::traced(design, observations);
        study.check_groups()?;
        Ok(study.scaled_to_its_spread())
    }

    /// Axes and decimals follow the likelihood's σ. Where there is no true one, an estimate stands in.
    fn scaled_to_its_spread(self) -> Self {
        let estimate = match (self.last().joint(0), self.observations()) {
            (Some(Joint::NormalGamma(posterior)), Observations::Given { .. }) => posterior.sigma().mode(),
            _ => None,
        };
        let Some(sigma) = estimate else { return self };
        self.redesigned(Design { likelihood: Arc::new(KnownSpread { sigma }), ..self.design().clone() })
    }

    fn traced(design: Design, observations: Observations) -> Self {
        let steps = steps::frame_steps(observations.count(), design.frames, design.pace);
        let progress = Progress::new(&design, &observations);
        let trace = Arc::new(Trace::new(progress, observations.count(), &[&steps[..], &design.kept].concat()));
        Self { results: Results::new(design, observations, steps, trace), ends_only: None, is_truth_hidden: false }
    }

    /// The same observations under another design, which needs the same summaries of them.
    pub(crate) fn redesigned(&self, design: Design) -> Self {
        let Results { observations, steps, trace, .. } = &*self.results;
        Self { results: Results::new(design, observations.clone(), steps.clone(), trace.clone()), ..self.clone() }
    }

    /// The number of observations.
    pub fn n(&self) -> u64 {
        self.steps().last().copied().unwrap_or(0)
    }

    /// How many observations each frame of an animation has seen, from 0 to all.
    pub fn steps(&self) -> &[u64] {
        self.ends_only.as_ref().map_or(&self.results.steps, |ends| ends)
    }

    /// The models after all the data.
    pub fn last(&self) -> &Snapshot {
        self.at(self.n())
    }

    /// The models after the first `n` observations, or `None` if there are not so many.
    pub fn after(&self, n: u64) -> Option<Snapshot> {
        (n <= self.n()).then(|| self.keeping(&[n]).at(n).clone())
    }

    /// The models before any data, and then after each observation.
    pub fn snapshots(&self) -> impl Iterator<Item = Snapshot> + '_ {
        let mut progress = Progress::new(self.design(), self.observations());
        (0..=self.n()).map(move |step| {
            progress.advance(usize::from(step > 0), drop);
            Snapshot::new(self.design(), &progress.summary())
        })
    }

    /// The same study, sure to have these steps in its trace. That may take another pass over the data.
    pub(crate) fn keeping(&self, steps: &[u64]) -> Self {
        let is_kept = |step: &u64| {
            *step >= self.n() || self.steps().binary_search(step).is_ok() || self.design().kept.contains(step)
        };
        if steps.iter().all(is_kept) {
            return self.clone();
        }
        let design = Design { kept: [&self.design().kept, steps].concat(), ..self.design().clone() };
        Self::traced(design, self.observations().clone())
    }

    /// The snapshot of a step that is kept.
    pub(crate) fn at(&self, step: u64) -> &Snapshot {
        self.snapshot(self.trace().place_of(step))
    }

    /// A `fraction` of the way from one kept step to a later one: prior × likelihood^fraction.
    pub(crate) fn between(&self, from: u64, to: u64, fraction: f64) -> Cow<'_, Snapshot> {
        if from == to || fraction == 0.0 {
            return Cow::Borrowed(self.at(from));
        }
        let [earlier, later] = [from, to].map(|step| &self.trace().points[self.trace().place_of(step)]);
        Cow::Owned(Snapshot::new(self.design(), &earlier.towards(later, fraction)))
    }

    /// The same study without its invented order, if it has one.
    pub(crate) fn result_only(&self) -> Option<Self> {
        let has_invented_order = self.observations().is_order_simulated() && self.n() > 0;
        has_invented_order.then(|| Self { ends_only: Some([0, self.n()]), ..self.clone() })
    }

    /// The same models, with no observations.
    pub(crate) fn before_data(&self) -> Self {
        let design = Design { kept: Vec::new(), is_by_part: false, ..self.design().clone() };
        Self::traced(design, Observations::given(Values::Numbers(Vec::new()), 0))
    }

    /// The credible region of a belief: its highest-density one if that is wanted and exists, else the central interval.
    pub(crate) fn region(&self, belief: &impl Distribution) -> Vec<[f64; 2]> {
        let level = self.design().level;
        let densest = self.design().is_hdi.then(|| belief.hdi_parts(level)).filter(|parts| !parts.is_empty());
        densest.unwrap_or_else(|| vec![belief.central_interval(level)])
    }

    pub(crate) fn is_result_only(&self) -> bool {
        self.ends_only.is_some()
    }

    /// The true μ, where it is known and there are data that came from it.
    pub(crate) fn truth(&self) -> Option<f64> {
        self.design().truth.filter(|_| self.n() > 0 && !self.is_truth_hidden)
    }

    /// Likewise, each group's. It is empty where they are not known.
    pub(crate) fn part_truths(&self) -> Vec<f64> {
        let truths = self.observations().sorting().and_then(Sorting::truths);
        truths.filter(|_| self.n() > 0 && !self.is_truth_hidden).unwrap_or_default()
    }

    pub(crate) fn hiding_truth(self, is_truth_hidden: bool) -> Self {
        Self { is_truth_hidden, ..self }
    }

    /// The snapshots that a line through the steps up to `last` needs.
    pub(crate) fn history(&self, last: u64) -> impl Iterator<Item = &Snapshot> {
        (0..=self.trace().place_of(last)).map(|place| self.snapshot(place))
    }

    fn snapshot(&self, place: usize) -> &Snapshot {
        self.results.snapshots[place].get_or_init(|| Snapshot::new(self.design(), &self.trace().points[place]))
    }

    /// Refuses a step that is past the end, or at which no model is left.
    pub(crate) fn check_step(&self, step: u64) -> Result<()> {
        let n = self.n();
        if step > n {
            let cause = format!("{} {step} is past the end: the data end at {n}", Key::At);
            return Err(Error::input(cause, format!("give {} from 0 to {n}", Key::At)).blaming(Key::At));
        }
        if self.at(step).standings.iter().all(Standing::is_ruled_out) {
            let hint = "each gives these data probability 0: add a prior that allows them";
            return Err(Error::input("the data rule out every model", hint).blaming(Key::Prior));
        }
        Ok(())
    }

    /// What other models, none of them a regression, make of all the data.
    pub(crate) fn last_under(&self, models: Vec<Model>) -> Snapshot {
        Snapshot::new(
            &Design { models, ..self.design().clone() },
            &self.trace().points[self.trace().place_of(self.n())],
        )
    }

    pub(crate) fn kind(&self) -> Kind {
        self.design().kind
    }

    pub(crate) fn design(&self) -> &Design {
        &self.results.design
    }

    pub(crate) fn likelihood(&self) -> &dyn Likelihood {
        self.design().likelihood.as_ref()
    }

    pub(crate) fn domain(&self) -> Domain {
        self.likelihood().domain()
    }

    pub(crate) fn models(&self) -> &[Model] {
        &self.design().models
    }

    pub(crate) fn observations(&self) -> &Observations {
        &self.results.observations
    }

    pub(crate) fn trace(&self) -> &Trace {
        &self.results.trace
    }
}

#[cfg(test)]
mod joint_laws;
#[cfg(test)]
mod laws;
#[cfg(test)]
mod reference;
