//! The numbers behind the figures.

use serde::Serialize;

use super::report::reading;
use super::{CategoryRow, DifferenceRow, GroupRow, Job, ParameterRow, prior, questions};
use crate::error::Result;
use crate::maths::{Belief, Distribution, Range};
use crate::model::{Joint, Model};
use crate::study::{Snapshot, Study, question};
use crate::words::Words;

/// What the models make of the data at one step. A value that does not exist is `None`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Table {
    /// The version of this layout, as JSON.
    pub version: u32,
    /// The models' family.
    pub family: &'static str,
    /// The known standard deviation of a measurement.
    pub sigma: Option<f64>,
    /// The number of observations.
    pub n: u64,
    /// Their sum: for a coin, the number of heads.
    #[serde(serialize_with = "whole_if_possible")]
    pub sum: f64,
    /// Whether this step comes from shuffling published counts, and so never really happened.
    pub is_simulated_order: bool,
    /// The maximum-likelihood estimate of μ.
    pub ml: Option<f64>,
    /// The expected next observation, averaged over the models. It is not finite without one μ, or if a prior has no mean.
    pub prediction: f64,
    /// The mass of the credible intervals.
    pub level: f64,
    /// A row for each model, in the order given.
    pub models: Vec<ModelRow>,
    /// In order of first appearance. The models are then `separate`, with a μ for each, and `shared`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<GroupRow>,
    /// Of the first two groups.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difference: Option<DifferenceRow>,
    /// In the order of each model's parameters.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<CategoryRow>,
}

/// One model. If the data rule it out, it has probability 0, and no posterior or logarithms.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ModelRow {
    /// Its name in figures.
    pub label: String,
    /// As `--prior` takes it.
    pub prior: String,
    /// In the same form, so that it can be the next analysis's prior. A regression's has no such form.
    pub posterior: Option<String>,
    /// Of the posterior.
    pub mean: Option<f64>,
    /// Of the posterior.
    pub median: Option<f64>,
    /// `None` unless the density has one highest point.
    pub mode: Option<f64>,
    /// The posterior's standard deviation.
    pub sd: Option<f64>,
    /// The central credible interval.
    pub interval: Option<[f64; 2]>,
    /// The highest-density region, if it is one interval.
    pub hdi: Option<[f64; 2]>,
    /// Its pieces, from left to right. There are none where a flat density leaves the choice open.
    pub hdi_parts: Vec<[f64; 2]>,
    /// Of a mixture or a discrete prior, in the order given.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parts: Vec<PartRow>,
    /// Of a model that has several: μ then σ, the weights by rising power, or the categories' shares.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub parameters: Vec<ParameterRow>,
    /// One for each question.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
    /// Of the sequence of observations or, for counts known only by their total, of that.
    pub log10_evidence: Option<f64>,
    /// Against the model with the highest evidence, so never positive.
    pub log10_bayes_factor: Option<f64>,
    /// Jeffreys' words for the Bayes factor, with their direction.
    pub verdict: String,
    /// The model's posterior probability.
    pub probability: f64,
    /// The expected next observation: P(heads) for a coin.
    pub prediction: Option<f64>,
    /// The posterior mean of the log-likelihood, in nats.
    pub accuracy: Option<f64>,
    /// KL(posterior ‖ prior), in nats.
    pub complexity: Option<f64>,
}

/// One part of a mixture, or one value of a discrete prior.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PartRow {
    /// As `--prior` takes it.
    pub prior: String,
    /// Its posterior probability within the model.
    pub probability: f64,
}

/// How probable one model makes a range of μ.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// As `--ask` takes it.
    pub question: String,
    /// Before the data.
    pub prior: f64,
    /// After them.
    pub posterior: Option<f64>,
    /// Posterior odds over prior odds. `None` if the answer is certain.
    pub log10_bayes_factor: Option<f64>,
}

impl Answer {
    pub(super) fn new(prior: &Belief, posterior: Option<&Belief>, range: &Range) -> Self {
        Self {
            question: questions::spec(range),
            prior: question::probability(prior, range),
            posterior: posterior.map(|belief| question::probability(belief, range)),
            log10_bayes_factor: posterior.and_then(|belief| question::log10_bayes_factor(prior, belief, range)),
        }
    }
}

pub(super) fn finite(value: f64) -> Option<f64> {
    value.is_finite().then_some(value)
}

pub(super) fn whole_if_possible<S: serde::Serializer>(value: &f64, out: S) -> std::result::Result<S::Ok, S::Error> {
    if *value == *value as i64 as f64 { out.serialize_i64(*value as i64) } else { out.serialize_f64(*value) }
}

impl Job {
    /// The numbers after all the data, or at the latest step of `at`.
    pub fn table(&self) -> Result<Table> {
        Ok(Table::new(&self.study, self.study.at(self.last_step()?), &Words::default()))
    }

    /// A table for every step from 0, each made only when it is asked for.
    pub fn tables(&self) -> Result<impl Iterator<Item = Table> + '_> {
        let (snapshots, english) = (self.study.snapshots().take(self.last_step()? as usize + 1), Words::default());
        Ok(snapshots.map(move |snapshot| Table::new(&self.study, &snapshot, &english)))
    }

    /// A table for each step of `at`, or else for all the data.
    pub(crate) fn tables_at(&self) -> Result<Vec<Table>> {
        let (last, english) = (self.last_step()?, Words::default());
        let steps = self.presentation.style.stills.iter().copied().filter(|&step| step < last).chain([last]);
        Ok(steps.map(|step| Table::new(&self.study, self.study.at(step), &english)).collect())
    }

    fn last_step(&self) -> Result<u64> {
        let step = self.presentation.style.stills.last().copied().unwrap_or(self.study.n());
        self.study.check_step(step).map(|()| step)
    }
}

impl Table {
    fn new(study: &Study, snapshot: &Snapshot, english: &Words) -> Self {
        let mut table = Self {
            version: 1,
            family: study.design().family(),
            sigma: study.design().sigma(),
            n: snapshot.n(),
            sum: snapshot.data.sum(),
            is_simulated_order: study.observations().is_order_simulated() && (1..study.n()).contains(&snapshot.n()),
            ml: snapshot.mean().filter(|_| study.kind().has_one_mu()),
            prediction: if study.kind().has_one_mu() { snapshot.prediction() } else { f64::NAN },
            level: study.design().level,
            models: (0..study.models().len()).map(|model| ModelRow::new(study, snapshot, model)).collect(),
            groups: GroupRow::all(study, snapshot),
            difference: DifferenceRow::new(study, snapshot),
            categories: CategoryRow::all(study, snapshot),
        };
        let labels: Vec<String> = table.models.iter().map(|row| row.label.clone()).collect();
        for model in 0..labels.len() {
            table.models[model].verdict = reading(&table, model, snapshot.best_model(), &labels, english);
        }
        table
    }
}

impl ModelRow {
    fn new(study: &Study, snapshot: &Snapshot, model: usize) -> Self {
        let (design, standing, best) = (study.design(), &snapshot.standings[model], snapshot.best_model());
        let Model { prior, joint, .. } = &design.models[model];
        let mut row = Self {
            label: design.label(model),
            prior: joint.as_ref().map_or_else(|| prior::spec(prior), prior::joint_spec),
            ..Self::default()
        };
        if design.kind.has_one_mu() {
            row.answers =
                design.questions.iter().map(|range| Answer::new(prior, standing.posterior.as_ref(), range)).collect();
        }
        let Some(belief) = &standing.posterior else { return row };
        let row = Self {
            posterior: match &standing.joint {
                None => Some(prior::spec(belief)),
                Some(Joint::Weights(_)) => None,
                Some(joint) => Some(prior::joint_spec(joint)),
            },
            parameters: joint
                .iter()
                .zip(&standing.joint)
                .flat_map(|(prior, now)| ParameterRow::all(study, prior, now))
                .collect(),
            log10_evidence: Some(standing.log10_evidence()),
            log10_bayes_factor: Some(standing.log10_bayes_factor(&snapshot.standings[best])),
            probability: standing.probability,
            accuracy: Some(snapshot.data.best_ln_likelihood - standing.misfit),
            complexity: Some(standing.complexity),
            ..row
        };
        if joint.is_none() || design.kind.has_one_mu() { row.with_mu(prior, belief, design.level) } else { row }
    }

    /// Adds what a model believes about its μ.
    fn with_mu(self, prior: &Belief, posterior: &Belief, level: f64) -> Self {
        let part = |((_, part), (probability, _)): ((f64, Belief), (f64, Belief))| PartRow {
            prior: prior::spec(&part),
            probability,
        };
        let hdi_parts = posterior.hdi_parts(level);
        Self {
            mean: finite(posterior.mean()),
            median: Some(posterior.quantile(0.5)),
            mode: posterior.mode(),
            sd: finite(posterior.sd()),
            interval: Some(posterior.central_interval(level)),
            hdi: if let [only] = hdi_parts[..] { Some(only) } else { None },
            hdi_parts,
            parts: prior.parts().into_iter().zip(posterior.parts()).map(part).collect(),
            prediction: finite(posterior.mean()),
            ..self
        }
    }
}
