//! The axes of a density plot: fixed for the whole run, or following posteriors that would
//! otherwise shrink to a needle.

use crate::chart::{Axis, Layout, hull};
use crate::maths::{Belief, Distribution};
use crate::study::{Snapshot, Study};

/// The axes follow if the final beliefs span less than this share of the full range.
const FOLLOW_BELOW: f64 = 0.03;
/// Standard deviations on each side that hold 99% of a bell curve.
const BULK: f64 = 2.6;
/// And that a following view shows.
const IN_VIEW: f64 = 4.2;
const HEADROOM: f64 = 1.07;

type Span = (f64, f64);

/// Whether the axes of a density plot follow the posteriors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    /// They follow only if the posteriors would shrink to a needle.
    #[default]
    Auto,
    /// They never change.
    Fixed,
    /// They always follow.
    Follow,
}

pub struct Views {
    pub full: Axis,
    pub is_following: bool,
    /// Each shown step, in order, and its axes; just one entry if they are fixed.
    views: Vec<(u64, (Axis, Axis))>,
}

impl Views {
    /// `in_view` gives the curves to keep in view; `extra_steps` are shown besides the frames.
    pub fn new(
        layout: &Layout,
        study: &Study,
        axes: Axes,
        extra_steps: &[u64],
        in_view: impl Fn(&Snapshot) -> Vec<Belief>,
    ) -> Self {
        let (style, support) = (&layout.style, study.domain().support());
        let frames: Vec<Vec<Belief>> = layout.steps.iter().map(|&step| in_view(study.at(step))).collect();
        let extras: Vec<(u64, Vec<Belief>)> =
            extra_steps.iter().copied().chain([layout.still]).map(|step| (step, in_view(study.at(step)))).collect();
        let everything = || frames.iter().flatten().chain(extras.iter().flat_map(|(_, beliefs)| beliefs));
        let full =
            if support.1.is_finite() { Axis::linear(support) } else { unbounded_range(study, everything(), support) };
        let full = full.overridden_by(style.x_range);

        let last = frames.last().and_then(|beliefs| extent(beliefs, BULK, support));
        let is_needle = last.is_some_and(|(low, high)| high - low < FOLLOW_BELOW * full.span());
        let is_following =
            last.is_some() && (axes == Axes::Follow || (axes == Axes::Auto && is_needle && style.x_range.is_none()));
        let y_axis = |top: f64| {
            if top > 0.0 { Axis::linear((0.0, top * HEADROOM)) } else { Axis::blank(1.0) }.overridden_by(style.y_range)
        };
        if !is_following {
            return Self { full, is_following, views: vec![(0, (full, y_axis(peak(everything(), full))))] };
        }

        let bounds = (full.low, full.high);
        let target =
            |beliefs: &[Belief]| extent(beliefs, IN_VIEW, bounds).filter(|(low, high)| low < high).unwrap_or(bounds);
        let targets: Vec<Span> = frames.iter().map(|beliefs| target(beliefs)).collect();
        let reach = (frames.len() / 12).min(100);
        let lows = eased(&targets.iter().map(|span| span.0).collect::<Vec<_>>(), reach, f64::min);
        let highs = eased(&targets.iter().map(|span| span.1).collect::<Vec<_>>(), reach, f64::max);
        let xs: Vec<Axis> =
            (0..frames.len()).map(|frame| framing((lows[frame], highs[frame]), targets[frame])).collect();
        // Height times width changes slowly, even while each alone changes a thousandfold.
        let areas: Vec<f64> = frames.iter().zip(&xs).map(|(beliefs, &x)| peak(beliefs, x) * x.span()).collect();
        let tops = eased(&areas, reach, f64::max);
        let mut views: Vec<_> = (0..frames.len())
            .map(|frame| (layout.steps[frame], (xs[frame], y_axis(tops[frame] / xs[frame].span()))))
            .collect();
        for (step, beliefs) in &extras {
            if let Err(place) = views.binary_search_by_key(step, |(step, _)| *step) {
                let x = Axis::linear(target(beliefs));
                views.insert(place, (*step, (x, y_axis(peak(beliefs, x)))));
            }
        }
        Self { full, is_following, views }
    }

    /// Each model's posterior.
    pub fn of_posteriors(layout: &Layout, study: &Study, axes: Axes, extra_steps: &[u64]) -> Self {
        Self::new(layout, study, axes, extra_steps, |snapshot| {
            snapshot.posteriors().map(|(_, belief)| belief.clone()).collect()
        })
    }

    pub fn all(&self) -> Vec<(Axis, Axis)> {
        self.views.iter().map(|(_, axes)| *axes).collect()
    }

    pub fn at(&self, step: u64) -> (Axis, Axis) {
        self.views[self.views.partition_point(|(shown, _)| *shown <= step).saturating_sub(1)].1
    }
}

/// The range of the curves, which leaves out points.
fn extent(beliefs: &[Belief], sds: f64, (low, high): Span) -> Option<Span> {
    let curves = beliefs.iter().filter(|belief| !belief.peaks().is_empty());
    hull(curves.flat_map(|belief| [-sds, sds].map(|z| (belief.mean() + z * belief.sd()).clamp(low, high))))
}

fn unbounded_range<'a>(study: &Study, beliefs: impl Iterator<Item = &'a Belief>, support: Span) -> Axis {
    let ends = beliefs.flat_map(|belief| [-BULK, BULK].map(|z| belief.mean() + z * belief.sd()));
    let wide = Axis::linear(hull(ends.chain(study.design().truth)).unwrap_or((0.0, 1.0))).with_headroom(0.06);
    Axis::linear((wide.low.max(support.0), wide.high))
}

/// The greatest height in view. A density that is infinite at an end is measured a little inside,
/// and may not dwarf the finite ones.
fn peak<'a>(beliefs: impl IntoIterator<Item = &'a Belief>, x: Axis) -> f64 {
    let (mut finite, mut infinite): (f64, f64) = (0.0, 0.0);
    for belief in beliefs {
        for place in belief.mode().map_or([0.0, 1.0], |mode| [mode; 2]).map(|place| place.clamp(x.low, x.high)) {
            let inset = (0.01 * x.span()).min(0.25 * belief.sd()).copysign(belief.mean() - place);
            match belief.density(place) {
                f64::INFINITY => infinite = infinite.max(belief.density(place + inset).min(1e100)),
                density => finite = finite.max(density),
            }
        }
    }
    // A curve whose peak is out of view may show only a tail, which is no measure.
    if finite * x.span() > 0.5 { infinite.clamp(finite, 2.0 * finite) } else { infinite.max(finite) }
}

/// Smooths values without ever passing inside one: each result is the mean of extremes over
/// windows that all hold that value.
fn eased(values: &[f64], reach: usize, extreme: fn(f64, f64) -> f64) -> Vec<f64> {
    let last = values.len() - 1;
    let over_window = |end: usize| {
        values[end.saturating_sub(reach)..=end.min(last)].iter().copied().fold(values[end.min(last)], extreme)
    };
    let extremes: Vec<f64> = (0..=last + reach).map(over_window).collect();
    let mean =
        |window: &[f64]| window[0] + window.iter().map(|value| value - window[0]).sum::<f64>() / window.len() as f64;
    extremes.windows(reach + 1).map(mean).collect()
}

/// Pulls a view in when the curves have shrunk faster than it, so that they stay readable.
fn framing(view: Span, target: Span) -> Axis {
    let slack = (view.1 - view.0) - (target.1 - target.0);
    let kept = if slack > 0.0 { (2.0 * (target.1 - target.0) / slack).min(1.0) } else { 1.0 };
    Axis::linear((target.0 + (view.0 - target.0) * kept, target.1 + (view.1 - target.1) * kept))
}
