//! Beliefs as curves and spikes, on plots whose axes are fixed or follow them.

use super::spikes::draw_spikes;
use super::{Views, during};
use crate::chart::{Align, Chart, Layout, Painter, Part, Pen, Style, Xy};
use crate::chart::{fill_under, first_that_fits, outline, trace_curve};
use crate::maths::{Belief, Distribution};
use crate::number::brief;
use crate::scene::{Moment, Point};
use crate::study::Study;

/// Plots that share their views. A fixed grid is drawn once, and a moving one in every frame.
pub struct DensityPlots {
    pub charts: Vec<Chart>,
    pub views: Views,
}

impl DensityPlots {
    pub fn new(layout: &mut Layout, charts: Vec<Chart>, views: Views) -> Self {
        if views.are_fixed() {
            charts.iter().for_each(|chart| chart.draw_grid(&mut layout.backdrop, &layout.style));
        }
        Self { charts, views }
    }

    pub fn at(&self, plot: usize, moment: Moment) -> Chart {
        self.charts[plot].viewing(self.views.at(moment))
    }

    /// The plot at a moment, with its grid drawn.
    pub fn begin(&self, painter: &mut Painter, style: &Style, plot: usize, moment: Moment) -> Chart {
        let chart = self.at(plot, moment);
        if !self.views.are_fixed() {
            chart.draw_grid(painter, style);
        }
        chart
    }

    /// Those of some models that the data still allow, each with its pen.
    pub fn draw_posteriors(
        &self,
        painter: &mut Painter,
        style: &Style,
        chart: &Chart,
        study: &Study,
        moment: Moment,
        only: Option<usize>,
    ) {
        let Some(moment) = believed(style, moment) else { return };
        let snapshot = during(study, moment);
        let models: Vec<usize> = only.map_or_else(|| (0..study.models().len()).collect(), |model| vec![model]);
        // A model in a panel of its own needs no dashes to tell it apart.
        let pen = |model: usize| if only.is_some() { style.series_pen(model).solid() } else { style.series_pen(model) };
        let beliefs: Vec<_> =
            models.iter().filter_map(|&model| Some((snapshot.posterior(model)?, pen(model)))).collect();
        draw_curves(painter, style, chart, &beliefs);
        if beliefs.iter().all(|(belief, _)| belief.atoms().is_empty()) {
            return;
        }
        draw_spikes(painter, style, chart, (study, moment), &models, self.views.is_of_probability);
    }
}

/// The moment whose beliefs are drawn: with the posteriors hidden, that of the priors.
pub fn believed(style: &Style, moment: Moment) -> Option<Moment> {
    if style.shows(Part::Posterior) { Some(moment) } else { style.shows(Part::Prior).then(|| Moment::at(0)) }
}

/// Empty if it has no density.
pub fn trace_belief(chart: &Chart, belief: &impl Distribution) -> Vec<Xy> {
    let peaks: Vec<(f64, f64)> = belief.peaks().iter().map(|peak| (peak.at, peak.width)).collect();
    if peaks.is_empty() { Vec::new() } else { trace_curve(chart, belief.support(), &peaks, |x| belief.density(x)) }
}

/// All fills first, so that every line keeps its exact colour.
pub fn draw_curves(painter: &mut Painter, style: &Style, chart: &Chart, beliefs: &[(&Belief, Pen)]) {
    let curves: Vec<Vec<Xy>> = beliefs.iter().map(|(belief, _)| trace_belief(chart, *belief)).collect();
    for (curve, (_, pen)) in curves.iter().zip(beliefs) {
        fill_under(painter, chart, curve, style.fill(pen.color, beliefs.len()));
    }
    for (curve, (_, pen)) in curves.iter().zip(beliefs) {
        outline(painter, chart, curve, pen);
    }
}

/// A central interval as a line at the height `y`, with a dot at the mean.
pub fn draw_interval(painter: &mut Painter, chart: &Chart, belief: &Belief, level: f64, pen: &Pen, y: f32) {
    let [low, high] = belief.central_interval(level);
    if high >= chart.x.low && low <= chart.x.high {
        painter.line([low, high].map(|end| Point::new(chart.x_at(end), y)), pen);
    }
    if chart.x.holds(belief.mean()) {
        painter.disc(Point::new(chart.x_at(belief.mean()), y), 1.5 * pen.width, pen.color);
    }
}

/// The true value as a dashed line; named above the plot, in the line centred on `label_y`.
pub fn draw_truth(painter: &mut Painter, style: &Style, chart: &Chart, study: &Study, label_y: Option<f32>) {
    let Some(truth) = study.truth().filter(|&truth| chart.x.holds(truth)) else { return };
    let (x, plot, words) = (chart.x_at(truth), chart.plot, &style.words);
    let top = label_y.map_or(plot.top, |y| y + 0.85 * style.em());
    painter.line([Point::new(x, top), Point::new(x, plot.bottom)], &style.truth_pen());
    let Some(y) = label_y else { return };
    let value = words.number(&brief(truth));
    let keys = ["truth-value", "truth", "truth-short"].into_iter().skip(usize::from(!style.shows(Part::Numbers)));
    let wordings = keys.map(|key| words.say_with(key, &[("value", &value)]));
    if let Some((label, font)) = first_that_fits(style, style.muted(0.95), plot.width(), wordings) {
        let half = font.width(style, &label) / 2.0;
        painter.text(&label, Point::new(x.min(plot.right - half).max(plot.left + half), y), Align::Center, font);
    }
}
