//! Studies of several parameters, built from typed values.

use std::sync::Arc;

use super::experiment::within_limit;
use super::{Experiment, Kind, Observations, Points, Sorting, Study, TrueCurve};
use crate::error::Result;
use crate::key::Key;
use crate::limits;
use crate::model::{Bernoulli, Joint, KnownSpread, Model};
use crate::observed::Split;

impl Study {
    /// Measurements whose σ is unknown too, under [`NormalGamma`](crate::NormalGamma) priors. To simulate them
    /// with a σ other than 1, give such priors to [`Study::measurements`].
    pub fn measurements_of_unknown_spread() -> Experiment<f64> {
        Self::measurements(1.0).of_kind(Kind::UnknownSpread)
    }

    /// Labels, under [`Dirichlet`](crate::Dirichlet) priors or fixed [`Shares`](crate::Shares).
    pub fn categories() -> Experiment<String> {
        Experiment::new(Bernoulli).of_kind(Kind::Categories)
    }

    /// Points whose y has the known standard deviation `sigma`, under priors on a curve's [`Weights`](crate::Weights).
    pub fn regression(sigma: f64) -> Experiment<(f64, f64)> {
        Experiment::new(KnownSpread { sigma }).of_kind(Kind::Regression)
    }
}

impl<T> Experiment<T> {
    fn of_kind(mut self, kind: Kind) -> Self {
        self.design.kind = kind;
        self
    }

    /// Adds a model of several parameters, with prior odds of 1.
    pub fn joint_prior(mut self, label: impl Into<String>, prior: impl Into<Joint>) -> Self {
        let prior = prior.into();
        if matches!(prior, Joint::NormalGamma(_)) && self.design.kind == Kind::Single && self.design.sigma().is_some() {
            self.design.kind = Kind::UnknownSpread;
        }
        self.design.models.push(Model::of_joint(Some(label.into()), prior));
        self
    }
}

impl Experiment<String> {
    /// Updates on each label in turn. The categories are in alphabetical order.
    pub fn observe(self, labels: impl IntoIterator<Item: AsRef<str>>) -> Result<Study> {
        let rows = within_limit(labels.into_iter())?;
        let (labels, rows) = Split::sort(rows.iter().map(AsRef::as_ref));
        self.sort(Sorting::given(Split::of_categories(labels, &rows, None), 0))
    }

    /// Updates on each category's label and count, in an order drawn from `seed`.
    pub fn observe_counts<L: Into<String>>(
        self,
        counts: impl IntoIterator<Item = (L, u64)>,
        seed: u64,
    ) -> Result<Study> {
        let counts = counts.into_iter().map(|(label, count)| (label.into(), count)).collect();
        self.sort(Sorting::given(Split::of_counts(counts), seed))
    }

    /// Draws `n` observations of categories with these labels and true shares.
    pub fn simulate_shares<L: Into<String>>(
        self,
        shares: impl IntoIterator<Item = (L, f64)>,
        n: u64,
        seed: u64,
    ) -> Result<Study> {
        self.sort(Sorting::drawn(shares.into_iter().map(|(label, share)| (label.into(), share)).collect(), n, seed)?)
    }

    fn sort(self, sorting: Sorting) -> Result<Study> {
        sorting.check(Key::Data)?;
        Study::run(self.design, Observations::Sorted(Arc::new(sorting)))
    }
}

impl Experiment<(f64, f64)> {
    /// Updates on each x and y in turn.
    pub fn observe(self, points: impl IntoIterator<Item = (f64, f64)>) -> Result<Study> {
        let (xs, ys) = within_limit(points.into_iter())?.into_iter().unzip();
        let points = Points::given(self.checked(xs)?.into_iter().zip(self.checked(ys)?).collect())?;
        Study::run(self.design, Observations::Points(points))
    }

    /// Draws `n` points around a curve.
    pub fn simulate_curve(self, truth: TrueCurve, n: u64, seed: u64) -> Result<Study> {
        let sigma = limits::SIGMA.check(self.design.likelihood.sigma().unwrap_or_default())?;
        Study::run(self.design, Observations::Points(Points::simulated(truth, sigma, n, seed)?))
    }
}
