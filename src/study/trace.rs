//! The sufficient statistics at a bounded set of steps, from one pass over the observations.

use super::Observations;
use crate::model::{Likelihood, Statistic};

/// How many of the first observations are kept one by one.
const KEPT: usize = 500;

pub struct Trace {
    /// In order of `n`, from 0 to the end. Where steps are skipped, the highest and lowest running
    /// means between them are kept, so that a line through the points shows every swing.
    pub points: Vec<Statistic>,
    pub first_values: Vec<f64>,
}

impl Trace {
    /// `marks` are the steps that must be among the points.
    pub fn new(likelihood: &dyn Likelihood, observations: &Observations, marks: &[u64]) -> Self {
        let (n, domain) = (observations.count(), likelihood.domain());
        let mut marks: Vec<u64> = marks.iter().copied().filter(|mark| (1..n).contains(mark)).chain([n]).collect();
        marks.sort_unstable();
        let mut trace = Self { points: vec![Statistic::default()], first_values: Vec::new() };

        let mut stream = observations.stream(likelihood);
        let (mut statistic, mut values) = (Statistic::default(), Vec::new());
        for mark in marks {
            while statistic.n() < mark {
                // Finer than a pixel on both a linear and a logarithmic axis.
                let stride = (statistic.n() / 100).min(n / 1000).max(1);
                values.resize(stride.min(mark - statistic.n()) as usize, 0.0);
                stream(&mut values);
                trace.first_values.extend(values.iter().take(KEPT - trace.first_values.len()));
                let mut start = 0;
                for end in turning_points(&values, statistic.mean_less(0.0)) {
                    if end > start {
                        statistic.absorb(likelihood, &values[start..end]);
                        trace.points.push(statistic);
                        start = end;
                    }
                }
            }
        }
        if observations.is_total_only(domain) {
            trace.points.iter_mut().for_each(|point| *point = point.as_total(likelihood));
        }
        trace
    }

    /// The place among the points of `step`, or of the last kept step before it.
    pub fn place_of(&self, step: u64) -> usize {
        self.points.partition_point(|point| point.n() <= step) - 1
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
