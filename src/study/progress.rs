//! One pass over the observations, which sums them up as it goes.

use super::Observations;
use super::observations::Stream;
use crate::model::{Likelihood, Statistic, Summary};

pub struct Progress<'a> {
    likelihood: &'a dyn Likelihood,
    observations: &'a Observations,
    stream: Stream<'a>,
    /// Each group's stream.
    members: Vec<Stream<'a>>,
    running: Summary,
    /// What `stream` gave last.
    pub latest: Vec<f64>,
}

impl<'a> Progress<'a> {
    pub fn new(likelihood: &'a dyn Likelihood, observations: &'a Observations) -> Self {
        let members = observations.sorting().into_iter().flat_map(|sorting| &sorting.members);
        let members: Vec<Stream<'a>> = members.map(|member| member.stream(likelihood)).collect();
        let running = Summary { parts: vec![Statistic::default(); members.len()], ..Summary::default() };
        Self { likelihood, observations, stream: observations.stream(likelihood), members, running, latest: Vec::new() }
    }

    pub fn n(&self) -> u64 {
        self.running.whole.n()
    }

    /// Reads `count` more. It hands on the summary after them and, before that, at the widest swings among them.
    pub fn advance(&mut self, count: usize, mut keep: impl FnMut(Summary)) {
        self.latest.resize(count, 0.0);
        (self.stream)(&mut self.latest);
        if self.observations.sorting().is_some() {
            self.absorb_groups();
            return keep(self.summary());
        }
        let mut start = 0;
        for end in turning_points(&self.latest, self.running.whole.mean_less(0.0)) {
            if end > start {
                self.running.whole.absorb(self.likelihood, &self.latest[start..end]);
                keep(self.summary());
                start = end;
            }
        }
    }

    fn absorb_groups(&mut self) {
        let mut turns = vec![0; self.members.len()];
        self.latest.iter().for_each(|&group| turns[group as usize] += 1);
        for ((stream, part), count) in self.members.iter_mut().zip(&mut self.running.parts).zip(turns) {
            let mut values = vec![0.0; count];
            stream(&mut values);
            part.absorb(self.likelihood, &values);
            self.running.whole.absorb(self.likelihood, &values);
        }
    }

    pub fn summary(&self) -> Summary {
        let mut summary = self.running.clone();
        let is_total_only = self.observations.members().iter().any(|own| own.is_total_only(self.likelihood.domain()));
        for statistic in summary.parts.iter_mut().chain([&mut summary.whole]) {
            if is_total_only {
                *statistic = statistic.as_total(self.likelihood);
            }
        }
        if !summary.parts.is_empty() {
            summary.whole.best_ln_likelihood = summary.parts.iter().map(|part| part.best_ln_likelihood).sum();
        }
        summary
    }
}

/// The lengths at which the running sum strays furthest above and below `mean`, then the whole.
fn turning_points(values: &[f64], mean: f64) -> [usize; 3] {
    let (mut drift, mut lowest, mut highest) = (0.0, (0.0, 0), (0.0, 0));
    for (index, value) in values.iter().enumerate() {
        drift += value - mean;
        if drift < lowest.0 {
            lowest = (drift, index + 1);
        } else if drift > highest.0 {
            highest = (drift, index + 1);
        }
    }
    [lowest.1.min(highest.1), lowest.1.max(highest.1), values.len()]
}
