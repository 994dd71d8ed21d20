//! One pass over the observations, which sums them up as it goes.

use super::observations::Stream;
use super::{Design, Kind, Observations};
use crate::model::{Likelihood, Model, Statistic, Summary, categories};

pub struct Progress<'a> {
    kind: Kind,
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
    pub fn new(design: &'a Design, observations: &'a Observations) -> Self {
        let (likelihood, sorting) = (design.likelihood.as_ref(), observations.sorting());
        let members =
            sorting.into_iter().flat_map(|sorting| &sorting.members).map(|own| own.stream(likelihood)).collect();
        let weights = |model: &Model| model.joint.as_ref()?.weights().cloned();
        let running = Summary {
            parts: vec![Statistic::default(); sorting.map_or(0, |sorting| sorting.labels.len())],
            fits: design.models.iter().filter_map(weights).collect(),
            ..Summary::default()
        };
        let stream = observations.stream(likelihood);
        Self { kind: design.kind, likelihood, observations, stream, members, running, latest: Vec::new() }
    }

    pub fn n(&self) -> u64 {
        self.running.whole.n()
    }

    /// Reads `count` more. It hands on the summary after them and, before that, at the widest swings among them.
    pub fn advance(&mut self, count: usize, mut keep: impl FnMut(Summary)) {
        self.latest.resize(count, 0.0);
        (self.stream)(&mut self.latest);
        match self.observations {
            Observations::Sorted(_) if self.kind == Kind::Categories => self.absorb_categories(),
            Observations::Sorted(_) => self.absorb_groups(),
            Observations::Points(points) => self.absorb_points(&points.pairs[self.n() as usize..][..count]),
            _ => return self.absorb_run(keep),
        }
        keep(self.summary());
    }

    fn absorb_run(&mut self, mut keep: impl FnMut(Summary)) {
        let mut start = 0;
        for end in turning_points(&self.latest, self.running.whole.mean_less(0.0)) {
            if end > start {
                let (Summary { whole, squares, .. }, values) = (&mut self.running, &self.latest[start..end]);
                let before = *whole;
                whole.absorb(self.likelihood, values);
                if self.kind == Kind::UnknownSpread {
                    *squares += before.squares_to(whole) + whole.squares_of(values);
                }
                keep(self.summary());
                start = end;
            }
        }
    }

    /// How many of the latest observations each group or category has.
    fn turns(&self) -> Vec<usize> {
        let mut turns = vec![0; self.running.parts.len()];
        self.latest.iter().for_each(|&part| turns[part as usize] += 1);
        turns
    }

    fn absorb_groups(&mut self) {
        let turns = self.turns();
        for ((stream, part), count) in self.members.iter_mut().zip(&mut self.running.parts).zip(turns) {
            let mut values = vec![0.0; count];
            stream(&mut values);
            part.absorb(self.likelihood, &values);
            self.running.whole.absorb(self.likelihood, &values);
        }
    }

    fn absorb_categories(&mut self) {
        let (n, turns) = (self.n() + self.latest.len() as u64, self.turns());
        for (part, count) in self.running.parts.iter_mut().zip(turns) {
            *part = Statistic::of_total(n, part.sum() + count as f64);
        }
        self.running.whole = Statistic::of_total(n, n as f64);
        self.running.whole.best_ln_likelihood = categories::best_ln_likelihood(&self.running);
    }

    fn absorb_points(&mut self, pairs: &[(f64, f64)]) {
        let sigma = self.likelihood.observation_variance(0.0).sqrt();
        self.running.fits.iter_mut().for_each(|fit| fit.observe(pairs, sigma));
        self.running.whole.absorb(self.likelihood, &self.latest);
    }

    pub fn summary(&self) -> Summary {
        let mut summary = self.running.clone();
        if self.observations.members().iter().any(|own| own.is_total_only(self.likelihood.domain())) {
            for statistic in summary.parts.iter_mut().chain([&mut summary.whole]) {
                *statistic = statistic.as_total(self.likelihood);
            }
        }
        if !self.members.is_empty() {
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
