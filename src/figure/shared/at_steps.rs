//! Something costly that is needed at each shown step, worked out when it is first asked for.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::chart::Layout;

pub struct AtSteps<T> {
    known: BTreeMap<u64, OnceLock<T>>,
    opening: OnceLock<T>,
    work_out: Box<dyn Fn(u64) -> T + Send + Sync>,
}

impl<T> AtSteps<T> {
    pub fn new(layout: &Layout, work_out: impl Fn(u64) -> T + Send + Sync + 'static) -> Self {
        let known = layout.shown_steps().filter(|&step| step > 0).map(|step| (step, OnceLock::new())).collect();
        Self { known, opening: OnceLock::new(), work_out: Box::new(work_out) }
    }

    /// That of the last shown step up to this one.
    pub fn at(&self, step: u64) -> &T {
        let (&step, cell) = self.known.range(..=step).next_back().unwrap_or((&0, &self.opening));
        cell.get_or_init(|| (self.work_out)(step))
    }
}
