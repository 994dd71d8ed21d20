//! What a lone model believed earlier: its prior dotted, and its previous posterior dashed.

use super::DensityPlots;
use crate::chart::{Chart, Painter, Part, Pen, Style};
use crate::maths::Belief;
use crate::study::Study;

#[derive(Clone)]
pub struct Ghosts {
    /// Each is `None` if it is hidden.
    pub prior_pen: Option<Pen>,
    pub previous_pen: Option<Pen>,
}

impl Ghosts {
    /// `None` for several models, for a point, which never moves, and without a posterior to stand behind.
    pub fn of(study: &Study, style: &Style) -> Option<Self> {
        let [model] = study.models() else { return None };
        let faded = style.theme.background.towards(style.series_pen(0).color, 0.6);
        let ghosts = Self {
            prior_pen: style.shows(Part::Prior).then(|| style.prior_pen()),
            previous_pen: style.shows(Part::Previous).then(|| style.pen(faded, 0.7, &[3.2, 2.8])),
        };
        (!matches!(model.prior, Belief::Point(_)) && style.shows(Part::Posterior)).then_some(ghosts)
    }

    /// For a posterior after `step` observations. At a `previous` step of 0, the prior says it all.
    pub fn draw(
        &self,
        painter: &mut Painter,
        style: &Style,
        (plots, chart): (&DensityPlots, &Chart),
        study: &Study,
        [previous, step]: [u64; 2],
    ) {
        if let Some(pen) = self.prior_pen.as_ref().filter(|_| step > 0) {
            plots.draw_earlier(painter, style, chart, &study.models()[0].prior, pen);
        }
        if let (Some(pen), Some(belief), 1..) = (&self.previous_pen, study.at(previous).posterior(0), previous) {
            plots.draw_earlier(painter, style, chart, belief, pen);
        }
    }
}

/// The last of `steps` before `step`, or 0.
pub fn step_before(steps: &[u64], step: u64) -> u64 {
    steps[..steps.partition_point(|&earlier| earlier < step)].last().copied().unwrap_or(0)
}
