//! The axes of a density plot: fixed for the whole run, growing with curves that would otherwise
//! start flat, or following posteriors that would otherwise shrink to a needle.

use super::bars::has_bars;
use super::plotted::{Plotted, peak};
use super::spikes::CERTAINTY;
use crate::chart::{Axis, Layout, hull};
use crate::maths::{Belief, Distribution};
use crate::number::decimals_for;
use crate::scene::Moment;
use crate::study::{Snapshot, Study};

/// The axes follow if the final beliefs span less than this share of the full range.
const FOLLOW_BELOW: f64 = 0.03;
/// The same for a plot that shares the picture's width with another.
const FOLLOW_BELOW_IN_HALF: f64 = 0.08;
/// Standard deviations on each side that hold 99% of a bell curve.
const BULK: f64 = 2.6;
/// And that a following view shows.
const IN_VIEW: f64 = 4.2;
const HEADROOM: f64 = 1.07;
/// The least share of the height that the tallest curve fills, and the share that a growing axis aims for.
const LEAST_FILLED: f64 = 0.26;
const WELL_FILLED: f64 = 0.55;

type Span = (f64, f64);

/// Whether the axes of a density plot follow the posteriors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Axes {
    /// They move only as far as every frame needs to be readable.
    #[default]
    Auto,
    /// They never change.
    Fixed,
    /// They always follow.
    Follow,
}

/// Where some curves can lie.
pub struct Extent {
    /// An axis with room for them all.
    pub own: Axis,
    pub support: Span,
    /// The user's ranges apply only to a figure's main plot.
    pub is_main: bool,
}

impl Axes {
    /// Settles `Auto` for plots that must move together.
    pub(crate) fn following_if(self, is_narrow: bool) -> Self {
        if self == Self::Auto && is_narrow { Self::Follow } else { self }
    }

    /// Settles `Auto` for posteriors that have only half the picture, and so turn to needles sooner.
    pub(crate) fn in_half_width(self, layout: &mut Layout, study: &Study) -> Self {
        let full = Views::of_posteriors(layout, study, Self::Fixed, &[]).full;
        let last = Views::steps(layout, self, &[]).last().map(|&step| posteriors(study.at(step)));
        let is_narrow = Views::final_share(last.as_slice(), full) < FOLLOW_BELOW_IN_HALF;
        self.following_if(is_narrow && layout.style.x_range.is_none() && !is_series(layout, self))
    }
}

#[derive(Clone)]
pub struct Views {
    /// The horizontal axis that holds the whole run.
    pub full: Axis,
    pub is_following: bool,
    /// Where no belief has a density, the vertical axis is one of probability.
    pub is_of_probability: bool,
    /// The scale of atoms, which at every step holds them all.
    pub masses: Axis,
    /// Whether there are bars beside densities, and so two vertical axes.
    pub has_second_axis: bool,
    /// Each shown step, in order, and its axes; just one entry if they are fixed.
    views: Vec<(u64, (Axis, Axis))>,
}

impl Views {
    /// `in_view` gives the curves to keep in view; `extra_steps` are shown besides the frames.
    pub fn new(
        layout: &mut Layout,
        study: &Study,
        axes: Axes,
        extra_steps: &[u64],
        in_view: impl Fn(&Snapshot) -> Vec<Belief>,
    ) -> Self {
        let steps = Self::steps(layout, axes, extra_steps);
        let beliefs: Vec<Vec<Belief>> = steps.iter().map(|&step| in_view(study.at(step))).collect();
        let range = Extent { own: full_range(study, &beliefs), support: study.domain().support(), is_main: true };
        Self::of_curves(layout, axes, steps, &beliefs, range)
    }

    /// The steps that the axes must suit, in order.
    pub fn steps(layout: &Layout, axes: Axes, extra_steps: &[u64]) -> Vec<u64> {
        let mut steps = if is_series(layout, axes) { layout.stills.clone() } else { layout.shown_steps().collect() };
        steps.extend(extra_steps);
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    /// For any curves, given for each of those steps.
    pub fn of_curves<T: Plotted>(
        layout: &mut Layout,
        axes: Axes,
        steps: Vec<u64>,
        beliefs: &[Vec<T>],
        Extent { own, support, is_main }: Extent,
    ) -> Self {
        let axes = if is_series(layout, axes) { Axes::Fixed } else { axes };
        let full = if is_main { layout.x_axis(own) } else { own };
        let last = beliefs.last().and_then(|beliefs| extent(beliefs, BULK, support));
        let is_following = last.is_some_and(|(low, high)| match axes {
            Axes::Auto => full == own && high - low < FOLLOW_BELOW * full.span(),
            _ => axes == Axes::Follow,
        });
        let xs = if is_following { following(beliefs, full) } else { vec![full; steps.len()] };
        let peaks = without_gaps(beliefs.iter().zip(&xs).map(|(beliefs, &x)| peak(beliefs, x)).collect());
        let is_of_probability = beliefs.iter().flatten().all(|belief| belief.peaks().is_empty());
        let with_bars = || beliefs.iter().flatten().filter(|belief| belief.has_bars());
        let are_all_bars = beliefs.iter().flatten().all(|belief| belief.has_bars() || belief.atoms().is_empty());
        let heaviest = with_bars().flat_map(T::atoms).map(|atom| atom.mass).reduce(f64::max).filter(|_| are_all_bars);
        let masses = Axis::linear((0.0, heaviest.map_or(CERTAINTY.recip(), |mass| HEADROOM * mass)));
        let has_second_axis = !is_of_probability && with_bars().next().is_some();
        let highest =
            if is_of_probability { masses.high } else { HEADROOM * peaks.iter().copied().fold(0.0, f64::max) };
        let tops = match axes {
            _ if is_following => following_tops(&peaks, &xs),
            Axes::Auto if !is_of_probability && full == own => growing_tops(&peaks, highest),
            _ => vec![highest; steps.len()],
        };

        let own_y = |top: f64| if top > 0.0 { Axis::linear((0.0, top)) } else { Axis::blank(1.0) };
        let user_y = is_main.then(|| layout.y_axis(own_y(highest))).filter(|&y| y != own_y(highest));
        let axes = xs.into_iter().zip(tops).map(|(x, top)| (x, user_y.unwrap_or_else(|| own_y(top))));
        let mut views: Vec<_> = steps.into_iter().zip(axes).collect();
        views.dedup_by_key(|(_, axes)| *axes);
        Self { full, is_following, is_of_probability, masses, has_second_axis, views }
    }

    /// Each model's posterior.
    pub fn of_posteriors(layout: &mut Layout, study: &Study, axes: Axes, extra_steps: &[u64]) -> Self {
        Self::new(layout, study, axes, extra_steps, posteriors)
    }

    /// The share of the full range that the last of these curves span.
    pub fn final_share(beliefs: &[Vec<impl Plotted>], full: Axis) -> f64 {
        let last = beliefs.last().and_then(|last| extent(last, BULK, (full.low, full.high)));
        last.map_or(1.0, |(low, high)| (high - low) / full.span())
    }

    pub fn are_fixed(&self) -> bool {
        self.views.len() == 1
    }

    /// The catalogue's entry for the vertical axis.
    pub fn y_title(&self) -> &'static str {
        match (self.is_of_probability, self.has_second_axis) {
            (true, _) => "probability",
            (_, true) => "density-and-probability",
            _ => "density",
        }
    }

    /// The room that the second axis takes, in ems.
    pub fn right_margin(&self) -> f32 {
        if self.has_second_axis { 2.0 + 0.64 * decimals_for(self.masses.high / 10.0, 1) as f32 } else { 0.0 }
    }

    pub fn all(&self) -> Vec<(Axis, Axis)> {
        self.views.iter().map(|(_, axes)| *axes).collect()
    }

    pub fn at_step(&self, step: u64) -> (Axis, Axis) {
        self.views[self.views.partition_point(|(shown, _)| *shown <= step).saturating_sub(1)].1
    }

    pub fn at(&self, moment: Moment) -> (Axis, Axis) {
        let ((x, mut y), (next_x, next_y)) = (self.at_step(moment.from), self.at_step(moment.to));
        // Precisions add, so it is the square of a peak that grows evenly.
        if y != next_y {
            y.high = (y.high.powi(2) + moment.fraction * (next_y.high.powi(2) - y.high.powi(2))).sqrt();
        }
        (x.towards(next_x, moment.fraction), y)
    }
}

fn posteriors(snapshot: &Snapshot) -> Vec<Belief> {
    snapshot.posteriors().map(|(_, belief)| belief.clone()).collect()
}

/// A series of stills is there to be compared, so it gets one pair of axes that suits just those steps.
fn is_series(layout: &Layout, axes: Axes) -> bool {
    layout.stills.len() > 1 && axes != Axes::Follow
}

fn following<T: Plotted>(beliefs: &[Vec<T>], full: Axis) -> Vec<Axis> {
    let bounds = (full.low, full.high);
    let target = |beliefs: &Vec<T>| extent(beliefs, IN_VIEW, bounds).filter(|(low, high)| low < high).unwrap_or(bounds);
    let (lows, highs): (Vec<f64>, Vec<f64>) = beliefs.iter().map(target).unzip();
    let (eased_lows, eased_highs) = (eased(&lows, f64::min), eased(&highs, f64::max));
    (0..beliefs.len()).map(|step| framing((eased_lows[step], eased_highs[step]), (lows[step], highs[step]))).collect()
}

/// A step without a curve, such as a discrete prior's before any likelihood, takes the next one's peak.
fn without_gaps(mut peaks: Vec<f64>) -> Vec<f64> {
    for step in (1..peaks.len()).rev() {
        if peaks[step - 1] == 0.0 {
            peaks[step - 1] = peaks[step];
        }
    }
    peaks
}

fn following_tops(peaks: &[f64], xs: &[Axis]) -> Vec<f64> {
    // Height times width changes slowly, even while each alone changes a thousandfold.
    let areas: Vec<f64> = peaks.iter().zip(xs).map(|(peak, x)| peak * x.span()).collect();
    let wanted = eased(&areas, f64::max).into_iter().zip(xs).map(|(area, x)| HEADROOM * area / x.span());
    never_shrinking(wanted, peaks)
}

/// `highest` throughout, unless some curve would lie flat under it.
fn growing_tops(peaks: &[f64], highest: f64) -> Vec<f64> {
    if peaks.iter().all(|&peak| peak >= LEAST_FILLED * highest) {
        return vec![highest; peaks.len()];
    }
    let smooth = eased(&peaks.iter().map(|peak| peak.max(1e-300).ln()).collect::<Vec<_>>(), f64::min);
    let wanted = smooth
        .into_iter()
        .zip(peaks)
        .map(|(ln_peak, peak)| (ln_peak.exp() / WELL_FILLED).clamp(HEADROOM * peak, highest));
    never_shrinking(wanted, peaks)
}

/// The highest top so far, but none under which this or a later curve would lie flat. So a needle
/// that the data soon spread out is cut off.
fn never_shrinking(wanted: impl Iterator<Item = f64>, peaks: &[f64]) -> Vec<f64> {
    let mut tops: Vec<f64> = wanted.collect();
    for step in 1..tops.len() {
        tops[step] = tops[step].max(tops[step - 1]);
    }
    let mut most = f64::INFINITY;
    for (top, &peak) in tops.iter_mut().zip(peaks).rev() {
        if peak > 0.0 {
            most = most.min(peak / LEAST_FILLED);
        }
        *top = top.min(most);
    }
    tops
}

/// The range of the curves, which leaves out points.
fn extent(beliefs: &[impl Plotted], sds: f64, (low, high): Span) -> Option<Span> {
    let curves = beliefs.iter().filter(|belief| !belief.peaks().is_empty());
    hull(curves.flat_map(|belief| <[f64; 2]>::from(belief.bulk(sds)).map(|end| end.clamp(low, high))))
}

/// Room for every belief from the prior on, except that a vague prior may not squeeze the rest.
fn full_range(study: &Study, beliefs: &[Vec<Belief>]) -> Axis {
    let support = study.domain().support();
    // Bars at the ends of the range need room for their width.
    let has_any_bars = beliefs.iter().flatten().any(has_bars);
    if support.1.is_finite() {
        return Axis::linear(support).with_headroom(if has_any_bars { 0.04 } else { 0.0 });
    }
    let design = study.design();
    let asked =
        design.questions.iter().flat_map(|range| [range.low, range.high]).chain(design.marks.iter().map(|mark| mark.1));
    let around = |center: f64, sd: f64| [center - BULK * sd, center + BULK * sd];
    let ends = |beliefs: &[Vec<Belief>]| {
        hull(
            beliefs
                .iter()
                .flatten()
                .flat_map(|belief| <[f64; 2]>::from(belief.bulk(BULK)))
                .chain(study.truth())
                .chain(study.part_truths()),
        )
    };
    let (mut low, mut high) = ends(beliefs).unwrap_or((0.0, 1.0));
    if let (Some(mean), Some(informed)) = (study.last().mean(), ends(&beliefs[1..])) {
        // One observation alone would spread a belief about this far.
        let [left, right] = around(mean, study.likelihood().observation_variance(mean).sqrt());
        let (left, right) = (informed.0.min(left), informed.1.max(right));
        let slack = 0.3 * (right - left);
        (low, high) = (low.max(left - slack), high.min(right + slack));
    }
    let wide = Axis::linear(hull(asked.chain([low, high])).unwrap_or((low, high))).with_headroom(0.06);
    Axis::linear((wide.low.max(support.0 - if has_any_bars { 0.04 * wide.span() } else { 0.0 }), wide.high))
}

/// Smooths values without ever passing inside one: each result is the mean of extremes over
/// windows that all hold that value.
fn eased(values: &[f64], extreme: fn(f64, f64) -> f64) -> Vec<f64> {
    let (last, reach) = (values.len() - 1, (values.len() / 12).min(100));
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
