//! The numbers of groups, and of their difference.

use serde::Serialize;

use super::table::{Answer, finite, whole_if_possible};
use super::{prior, questions};
use crate::maths::{Contrast, Distribution, Range};
use crate::study::{Snapshot, Study};

/// One group.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct GroupRow {
    /// Its name in figures.
    pub label: String,
    /// The number of its observations.
    pub n: u64,
    /// Their sum: for a coin, the number of heads.
    #[serde(serialize_with = "whole_if_possible")]
    pub sum: f64,
    /// As `--prior` takes it.
    pub prior: String,
    /// In the same form.
    pub posterior: String,
    /// Of the posterior.
    pub mean: Option<f64>,
    /// The central credible interval.
    pub interval: [f64; 2],
    /// That its μ is above every other group's. A tie counts for none.
    pub probability_highest: f64,
    /// One for each question, about this group's μ.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
}

/// The first group's μ less the second's.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DifferenceRow {
    /// Of its posterior.
    pub mean: Option<f64>,
    /// The central credible interval.
    pub interval: [f64; 2],
    /// That the first is higher.
    pub probability_positive: f64,
    /// That they are equal, which takes atoms in their priors.
    pub probability_zero: f64,
    /// For a μ in each group, against one that all share. `None` if the data rule that out.
    pub log10_bayes_factor: Option<f64>,
    /// One for each question, about the difference.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
}

impl GroupRow {
    /// It is empty without groups.
    pub(super) fn all(study: &Study, snapshot: &Snapshot) -> Vec<Self> {
        let Some(contest) = snapshot.contest() else { return Vec::new() };
        let (priors, design) = (study.at(0).groups(), study.design());
        let row = |(group, label): (usize, &String)| {
            let (prior, posterior, data) = (&priors[group], &snapshot.groups()[group], snapshot.data_of(group));
            Self {
                label: label.clone(),
                n: data.n(),
                sum: data.sum(),
                prior: prior::spec(prior),
                posterior: prior::spec(posterior),
                mean: finite(posterior.mean()),
                interval: posterior.central_interval(design.level),
                probability_highest: contest.highest[group],
                answers: design.questions.iter().map(|range| Answer::new(prior, Some(posterior), range)).collect(),
            }
        };
        study.labels().iter().enumerate().map(row).collect()
    }
}

impl DifferenceRow {
    pub(super) fn new(study: &Study, snapshot: &Snapshot) -> Option<Self> {
        let (posterior, design) = (snapshot.difference()?, study.design());
        let [_, probability_zero, probability_positive] = posterior.sides(0.0);
        let prior = (!design.questions.is_empty()).then(|| study.at(0).difference()).flatten();
        let answers = design.questions.iter().filter_map(|range| Some(answer(prior.as_ref()?, &posterior, range)));
        Some(Self {
            mean: finite(posterior.mean()),
            interval: posterior.central_interval(design.level),
            probability_positive,
            probability_zero,
            log10_bayes_factor: finite(snapshot.standings[0].log10_bayes_factor(&snapshot.standings[1])),
            answers: answers.collect(),
        })
    }
}

/// Odds beyond what the integrals resolve give no Bayes factor.
fn answer(prior: &Contrast, posterior: &Contrast, range: &Range) -> Answer {
    let [prior, posterior] = [prior, posterior].map(|contrast| contrast.probability(range));
    let log_odds = |p: f64| (p.min(1.0 - p) > 1e-9).then(|| (p / (1.0 - p)).log10());
    let log10_bayes_factor = log_odds(posterior).zip(log_odds(prior)).map(|(after, before)| after - before);
    Answer { question: questions::spec(range), prior, posterior: Some(posterior), log10_bayes_factor }
}
