//! The numbers behind the figures.

use serde::Serialize;

use super::Job;
use crate::error::Result;
use crate::stats::{Model, Standing, Study, Summary, jeffreys_words};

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
    /// The expected next observation, averaged over the models.
    pub prediction: f64,
    /// The mass of the credible intervals.
    pub level: f64,
    /// A row for each model, in the order given.
    pub models: Vec<ModelRow>,
}

/// One model. If the data rule it out, it has probability 0, and no posterior or logarithms.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ModelRow {
    /// Its name in figures.
    pub label: String,
    /// As `--prior` takes it.
    pub prior: String,
    /// In the same form, so that it can be the next analysis's prior.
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

fn whole_if_possible<S: serde::Serializer>(value: &f64, out: S) -> std::result::Result<S::Ok, S::Error> {
    if *value == *value as i64 as f64 { out.serialize_i64(*value as i64) } else { out.serialize_f64(*value) }
}

impl Job {
    /// The numbers after all the data, or after `at` observations.
    pub fn table(&self) -> Result<Table> {
        Ok(Table::new(&self.stage.study, &self.stage.study.trace.at(self.table_step()?)))
    }

    /// A table for every step from 0, each made only when it is asked for.
    pub fn tables(&self) -> Result<impl Iterator<Item = Table> + '_> {
        let study = &self.stage.study;
        let mut stream = self.reading.observations.stream(study.family.as_ref());
        let mut summary = Summary::default();
        Ok((0..=self.table_step()?).map(move |step| {
            if step > 0 {
                let mut next = [0.0];
                stream(&mut next);
                summary.absorb(study.family.as_ref(), &next);
            }
            let is_total_only = self.reading.observations.is_total_only(study.family.info().domain);
            Table::new(study, &if is_total_only { summary.as_total(study.family.as_ref()) } else { summary })
        }))
    }

    /// The words for the data: "200 tosses: 77 heads, 123 tails", and the name of the prediction.
    pub(crate) fn table_words(&self, table: &Table) -> (String, &str) {
        let words = &self.stage.study.words;
        let grouped = |count: f64| crate::number::grouped(count as u64);
        let tally = match &words.outcomes {
            Some([success, failure]) => {
                format!("{} {success}, {} {failure}", grouped(table.sum), grouped(table.n as f64 - table.sum))
            }
            None => format!("sum {}", crate::number::plain(table.sum)),
        };
        let sigma = table.sigma.map(|sigma| format!(", σ = {}", crate::number::plain(sigma))).unwrap_or_default();
        let order = if table.is_simulated_order { " (order simulated)" } else { "" };
        (format!("{}: {tally}{sigma}{order}", words.counted(table.n)), &words.prediction)
    }

    fn table_step(&self) -> Result<u64> {
        self.check_at(true)?;
        self.check_some_model_survives(self.stage.still())?;
        Ok(self.stage.still())
    }
}

impl Table {
    fn new(study: &Study, data: &Summary) -> Self {
        let family = study.family.as_ref();
        let standings = Standing::of_all(family, &study.models, data);
        let best = Standing::best(&standings);
        let row = |(index, (model, standing)): (usize, (&Model, &Standing))| {
            let row = ModelRow { label: model.label.clone(), prior: model.prior.spec(family), ..ModelRow::default() };
            if standing.is_ruled_out() {
                return ModelRow { verdict: "ruled out by the data".into(), ..row };
            }
            let belief = standing.posterior.belief(family);
            let factor = standing.log10_bayes_factor(&standings[best]);
            let verdict = match factor {
                _ if index == best => "highest evidence".into(),
                0.0 => format!("a tie, level with {}", study.models[best].label),
                _ => format!("{}, for {} over this one", jeffreys_words(factor), study.models[best].label),
            };
            ModelRow {
                posterior: Some(standing.posterior.spec(family)),
                mean: Some(belief.mean()),
                median: Some(belief.quantile(0.5)),
                mode: belief.mode(),
                sd: Some(belief.sd()),
                interval: Some(belief.central_interval(study.level)),
                hdi: belief.hdi(study.level),
                log10_evidence: Some(standing.log10_evidence()),
                log10_bayes_factor: Some(factor),
                verdict,
                probability: standing.probability,
                prediction: Some(belief.mean()),
                accuracy: Some(data.best_ln_likelihood - standing.misfit),
                complexity: Some(standing.complexity),
                ..row
            }
        };
        Self {
            version: 1,
            family: family.info().name,
            sigma: family.info().sigma.as_ref().map(|_| family.observation_variance(0.0).sqrt()),
            n: data.n,
            sum: data.sum(),
            is_simulated_order: study.is_shuffled && (1..study.n()).contains(&data.n),
            ml: data.mean(),
            prediction: Standing::averaged_prediction(family, &standings),
            level: study.level,
            models: study.models.iter().zip(&standings).enumerate().map(row).collect(),
        }
    }
}
