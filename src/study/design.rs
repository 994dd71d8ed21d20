//! All that a study is made from, but for its observations.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Kind, Pace};
use crate::error::{Error, Result, quoted};
use crate::key::Key;
use crate::limits::{self, Limit, MAX_MODELS, MAX_QUESTIONS};
use crate::maths::Range;
use crate::model::{Likelihood, Model, fitted};
use crate::number::plain;
use crate::observed::Outcomes;

#[derive(Clone)]
pub struct Design {
    pub likelihood: Arc<dyn Likelihood>,
    pub models: Vec<Model>,
    pub kind: Kind,
    /// Whether the models stand for the groups or categories, each with its own data.
    pub is_by_part: bool,
    pub outcomes: Outcomes,
    /// The name of the column that the data were read from.
    pub column: Option<String>,
    /// And that of a regression's predictor.
    pub x_column: Option<String>,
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
        let (models, kept, outcomes, column, x_column, truth, pace) = Default::default();
        let (kind, is_by_part, is_hdi, questions, marks) = Default::default();
        Self {
            likelihood,
            models,
            kind,
            is_by_part,
            outcomes,
            column,
            x_column,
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
        // A question about groups may be about their difference.
        let asked = if self.kind == Kind::Groups { (-limits.1, limits.1) } else { limits };
        for Range { low, high, .. } in &self.questions {
            if low.partial_cmp(high).is_none_or(Ordering::is_gt) {
                let cause = format!("{} {}..{} is not a range", Key::Ask, plain(*low), plain(*high));
                return Err(Error::input(cause, "give the lower end first").blaming(Key::Ask));
            }
            [low, high]
                .into_iter()
                .filter(|end| end.is_finite())
                .try_for_each(|&end| Limit(Key::Ask, asked).check(end).map(drop))?;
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
            let kind = Kind::of(model.joint.as_ref());
            if kind != self.kind && (kind, self.kind) != (Kind::Single, Kind::Groups) {
                let cause = format!("the prior of {label} does not go with the others, or with the data");
                return Err(Error::input(cause, format!("this study needs {}", self.kind.priors())));
            }
            fitted(&model.prior, self.likelihood.domain())
                .map_err(|error| error.at(format!("the prior of {label}")))?;
            limits::WEIGHT.check(model.weight)?;
        }
        Ok(())
    }

    /// The standard deviation of a measurement, where it is known.
    pub fn sigma(&self) -> Option<f64> {
        self.likelihood.sigma().filter(|_| self.kind != Kind::UnknownSpread)
    }

    /// What `--family` calls it.
    pub fn family(&self) -> &'static str {
        match self.kind {
            Kind::Categories => "categorical",
            Kind::Regression => "regression",
            _ => self.likelihood.domain().family(),
        }
    }

    /// What messages and tables for programs call a model.
    pub fn label(&self, model: usize) -> String {
        match (&self.models[model].label, self.comparison_name(model)) {
            (Some(label), _) => label.clone(),
            (None, Some(name)) => name.into(),
            (None, None) => format!("Model {}", model + 1),
        }
    }

    /// That of one of the two models which compare groups.
    pub fn comparison_name(&self, model: usize) -> Option<&'static str> {
        let is_compared = self.kind == Kind::Groups && self.models[0].joint.is_some();
        is_compared.then_some(if model == 0 { "separate" } else { "shared" })
    }
}
