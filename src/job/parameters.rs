//! The numbers of models that have several parameters.

use serde::Serialize;

use super::table::{Answer, finite};
use crate::maths::Distribution;
use crate::model::{Joint, Statistic};
use crate::study::{Kind, Snapshot, Study};

/// The marginal posterior of one parameter.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ParameterRow {
    /// `mu` or `sigma`; `intercept` or `slope`, or else `w0`, `w1` and so on; or a category's label.
    pub name: String,
    /// `None` where it does not exist.
    pub mean: Option<f64>,
    /// Likewise.
    pub sd: Option<f64>,
    /// The central credible interval.
    pub interval: [f64; 2],
    /// For a weight or a share, one for each question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
}

/// One category.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CategoryRow {
    /// Its label.
    pub name: String,
    /// How often it has been seen.
    pub count: u64,
}

impl ParameterRow {
    /// Groups have rows of their own.
    pub(super) fn all(study: &Study, prior: &Joint, posterior: &Joint) -> Vec<Self> {
        let design = study.design();
        let row = |name: &str, belief: &dyn Distribution| Self {
            name: name.into(),
            mean: finite(belief.mean()),
            sd: finite(belief.sd()),
            interval: belief.central_interval(design.level),
            answers: Vec::new(),
        };
        let names = match posterior {
            Joint::Separate(_) => return Vec::new(),
            Joint::NormalGamma(belief) => return vec![row("mu", &belief.mu()), row("sigma", &belief.sigma())],
            Joint::Weights(weights) if weights.is_line() => vec!["intercept".into(), "slope".into()],
            Joint::Weights(weights) => (0..weights.count()).map(|weight| format!("w{weight}")).collect(),
            Joint::Dirichlet(_) | Joint::Shares(_) => study.labels().to_vec(),
        };
        let beliefs = prior.marginals().into_iter().zip(posterior.marginals());
        let rows = names.iter().zip(beliefs).map(|(name, (before, after))| Self {
            answers: design.questions.iter().map(|range| Answer::new(&before, Some(&after), range)).collect(),
            ..row(name, &after)
        });
        rows.collect()
    }
}

impl CategoryRow {
    pub(super) fn all(study: &Study, snapshot: &Snapshot) -> Vec<Self> {
        let row = |(name, seen): (&String, &Statistic)| Self { name: name.clone(), count: seen.sum() as u64 };
        let rows = study.labels().iter().zip(&snapshot.parts).map(row);
        rows.filter(|_| study.kind() == Kind::Categories).collect()
    }
}
