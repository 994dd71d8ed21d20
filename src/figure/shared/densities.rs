//! Beliefs as curves and spikes, on plots whose axes are fixed or follow them.

use super::Views;
use crate::chart::{Align, Chart, Layout, Painter, Pen, Style, Xy};
use crate::chart::{draw_spike, fill_under, first_that_fits, outline, trace_curve};
use crate::maths::{Belief, Distribution};
use crate::number::brief;
use crate::scene::Point;
use crate::study::{Snapshot, Study};

/// Plots that share their views. A fixed grid is drawn once, and a following one in every frame.
pub struct DensityPlots {
    pub charts: Vec<Chart>,
    pub views: Views,
}

impl DensityPlots {
    pub fn new(layout: &mut Layout, charts: Vec<Chart>, views: Views) -> Self {
        if !views.is_following {
            charts.iter().for_each(|chart| chart.draw_grid(&mut layout.backdrop, &layout.style));
        }
        Self { charts, views }
    }

    pub fn at(&self, plot: usize, step: u64) -> Chart {
        self.charts[plot].viewing(self.views.at(step))
    }

    /// The plot at a step, with its grid drawn.
    pub fn begin(&self, painter: &mut Painter, style: &Style, plot: usize, step: u64) -> Chart {
        let chart = self.at(plot, step);
        if self.views.is_following {
            chart.draw_grid(painter, style);
        }
        chart
    }
}

/// Empty if it has no density.
pub fn trace_belief(chart: &Chart, belief: &impl Distribution) -> Vec<Xy> {
    let peaks: Vec<(f64, f64)> = belief.peaks().iter().map(|peak| (peak.at, peak.width)).collect();
    if peaks.is_empty() { Vec::new() } else { trace_curve(chart, belief.support(), &peaks, |x| belief.density(x)) }
}

/// All fills first, so that every line keeps its exact colour.
pub fn draw_beliefs(painter: &mut Painter, style: &Style, chart: &Chart, beliefs: &[(&Belief, Pen)]) {
    let curves: Vec<Vec<Xy>> = beliefs.iter().map(|(belief, _)| trace_belief(chart, *belief)).collect();
    for (curve, (_, pen)) in curves.iter().zip(beliefs) {
        fill_under(painter, chart, curve, style.fill(pen.color, beliefs.len()));
    }
    for (curve, (belief, pen)) in curves.iter().zip(beliefs) {
        outline(painter, chart, curve, pen);
        belief.atoms().iter().for_each(|atom| draw_spike(painter, chart, atom.at, pen));
    }
}

/// The models that the data still allow, each in its pen.
pub fn draw_posteriors(painter: &mut Painter, style: &Style, chart: &Chart, snapshot: &Snapshot) {
    let beliefs: Vec<_> = snapshot.posteriors().map(|(model, belief)| (belief, style.series_pen(model))).collect();
    draw_beliefs(painter, style, chart, &beliefs);
}

/// The true value as a dashed line; named above the plot, in the line centred on `label_y`.
pub fn draw_truth(painter: &mut Painter, style: &Style, chart: &Chart, study: &Study, label_y: Option<f32>) {
    let Some(truth) = study.design().truth.filter(|&truth| chart.x.holds(truth)) else { return };
    let (x, plot, words) = (chart.x_at(truth), chart.plot, &style.words);
    let top = label_y.map_or(plot.top, |y| y + 0.85 * style.em());
    painter.line([Point::new(x, top), Point::new(x, plot.bottom)], &style.truth_pen());
    let Some(y) = label_y else { return };
    let value = words.number(&brief(truth));
    let wordings =
        ["truth-value", "truth", "truth-short"].into_iter().map(|key| words.say_with(key, &[("value", &value)]));
    if let Some((label, font)) = first_that_fits(style, style.muted(0.95), plot.width(), wordings) {
        let half = font.width(style, &label) / 2.0;
        painter.text(&label, Point::new(x.min(plot.right - half).max(plot.left + half), y), Align::Center, font);
    }
}
