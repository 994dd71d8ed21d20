//! The sufficient statistics at a bounded set of steps.

use super::progress::Progress;
use crate::model::Summary;

/// How many of the first observations are kept one by one.
const KEPT: usize = 500;

pub struct Trace {
    /// In order of `n`, from 0 to the end. Where steps are skipped, the highest and lowest running
    /// means between them are kept, so that a line through the points shows every swing.
    pub points: Vec<Summary>,
    pub first_values: Vec<f64>,
}

impl Trace {
    /// Of `n` observations. `marks` are the steps that must be among the points.
    pub fn new(mut progress: Progress<'_>, n: u64, marks: &[u64]) -> Self {
        let mut marks: Vec<u64> = marks.iter().copied().filter(|mark| (1..n).contains(mark)).chain([n]).collect();
        marks.sort_unstable();
        let mut trace = Self { points: vec![progress.summary()], first_values: Vec::new() };
        for mark in marks {
            while progress.n() < mark {
                // Finer than a pixel on both a linear and a logarithmic axis.
                let stride = (progress.n() / 100).min(n / 1000).max(1);
                progress.advance(stride.min(mark - progress.n()) as usize, |summary| trace.points.push(summary));
                trace.first_values.extend(progress.latest.iter().take(KEPT - trace.first_values.len()));
            }
        }
        trace
    }

    /// The place among the points of `step`, or of the last kept step before it.
    pub fn place_of(&self, step: u64) -> usize {
        self.points.partition_point(|point| point.whole.n() <= step) - 1
    }
}
