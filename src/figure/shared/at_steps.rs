//! Something costly that is needed at each shown step, worked out when it is first asked for.

use std::sync::OnceLock;

use crate::chart::Layout;

pub struct AtSteps<T> {
    /// In order, from 0.
    steps: Vec<u64>,
    known: Vec<OnceLock<T>>,
    work_out: Box<dyn Fn(u64) -> T + Send + Sync>,
}

impl<T> AtSteps<T> {
    pub fn new(layout: &Layout, work_out: impl Fn(u64) -> T + Send + Sync + 'static) -> Self {
        let mut steps: Vec<u64> = layout.shown_steps().chain([0]).collect();
        steps.sort_unstable();
        steps.dedup();
        Self { known: steps.iter().map(|_| OnceLock::new()).collect(), steps, work_out: Box::new(work_out) }
    }

    /// That of the last shown step up to this one.
    pub fn at(&self, step: u64) -> &T {
        let place = self.steps.partition_point(|&shown| shown <= step) - 1;
        self.known[place].get_or_init(|| (self.work_out)(self.steps[place]))
    }
}
