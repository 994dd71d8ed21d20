//! What a lone model believed earlier: its prior dotted, and its previous posterior dashed.

use super::trace_belief;
use crate::chart::{Chart, Painter, Pen, Style, outline};
use crate::maths::Distribution;
use crate::study::Study;

#[derive(Clone)]
pub struct Ghosts {
    pub prior_pen: Pen,
    pub previous_pen: Pen,
}

impl Ghosts {
    /// `None` for several models, and for a point, which never moves.
    pub fn of(study: &Study, style: &Style) -> Option<Self> {
        let [model] = study.models() else { return None };
        let faded = style.theme.background.towards(style.series_pen(0).color, 0.6);
        let ghosts = Self { prior_pen: style.prior_pen(), previous_pen: style.pen(faded, 0.7, &[3.2, 2.8]) };
        (!model.prior.peaks().is_empty()).then_some(ghosts)
    }

    /// For a posterior after `step` observations. At a `previous` step of 0, the prior says it all.
    pub fn draw(&self, painter: &mut Painter, chart: &Chart, study: &Study, previous: u64, step: u64) {
        if step > 0 {
            outline(painter, chart, &trace_belief(chart, &study.models()[0].prior), &self.prior_pen);
        }
        if let Some(belief) = study.at(previous).posterior(0).filter(|_| previous > 0) {
            outline(painter, chart, &trace_belief(chart, belief), &self.previous_pen);
        }
    }
}

/// The last of `steps` before `step`, or 0.
pub fn step_before(steps: &[u64], step: u64) -> u64 {
    steps[..steps.partition_point(|&earlier| earlier < step)].last().copied().unwrap_or(0)
}
