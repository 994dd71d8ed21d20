//! Beliefs as curves and spikes, on plots whose axes are fixed or follow them.

use super::answers::{draw_questions, shade};
use super::bars::{draw_bars, draw_dots, has_bars};
use super::spikes::draw_spikes;
use super::{Views, during};
use crate::chart::{Axis, Chart, Layout, Painter, Part, Pen, Style, Xy};
use crate::chart::{fill_under, outline, trace_curve};
use crate::maths::{Belief, Distribution};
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
        for chart in charts.iter().filter(|_| views.has_second_axis) {
            chart.viewing((chart.x, views.masses)).draw_right_axis(
                &mut layout.backdrop,
                &layout.style,
                layout.style.theme.muted,
            );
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
        let colored: Vec<_> = beliefs.iter().map(|(belief, pen)| (*belief, pen.color)).collect();
        draw_questions(painter, style, chart, study, &colored);
        let with_bars: Vec<_> = beliefs.iter().filter(|(belief, _)| has_bars(belief)).collect();
        for (place, (belief, pen)) in with_bars.iter().enumerate() {
            draw_bars(painter, style, chart, (&belief.atoms(), pen), self.masses(chart), (place, with_bars.len()));
        }
        draw_curves(painter, style, chart, &beliefs);
        if beliefs.iter().any(|(belief, _)| !belief.atoms().is_empty()) {
            draw_spikes(
                painter,
                style,
                chart,
                (study, moment),
                &models,
                (self.masses(chart), self.views.is_of_probability),
            );
        }
    }

    /// A prior or an earlier posterior: its density as a line, and its atoms as dots.
    pub fn draw_earlier(&self, painter: &mut Painter, style: &Style, chart: &Chart, belief: &Belief, pen: &Pen) {
        outline(painter, chart, &trace_belief(chart, belief), pen);
        if !matches!(belief, Belief::Point(_)) {
            draw_dots(painter, style, chart, (belief, pen), self.masses(chart));
        }
    }

    pub fn masses(&self, chart: &Chart) -> Axis {
        if self.views.is_of_probability { chart.y } else { self.views.masses }
    }
}

/// The moment whose beliefs are drawn: with the posteriors hidden, that of the priors.
pub fn believed(style: &Style, moment: Moment) -> Option<Moment> {
    if style.shows(Part::Posterior) { Some(moment) } else { style.shows(Part::Prior).then(|| Moment::at(0)) }
}

/// Empty if it has no density.
pub fn trace_belief(chart: &Chart, belief: &dyn Distribution) -> Vec<Xy> {
    let mut peaks: Vec<(f64, f64)> = belief.peaks().iter().map(|peak| (peak.at, peak.width)).collect();
    if peaks.is_empty() {
        return Vec::new();
    }
    // A point on each side of a jump makes it a vertical line; at the plot's border, that would be clutter.
    let (mut low, mut high) = belief.support();
    for edge in belief.edges().into_iter().filter(|&edge| chart.x.low < edge && edge < chart.x.high) {
        peaks.extend([edge.next_down(), edge, edge.next_up()].map(|side| (side, 0.0)));
        (low, high) = (low.min(edge.next_down()), high.max(edge.next_up()));
    }
    trace_curve(chart, (low, high), &peaks, &|x| belief.density(x))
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

/// A credible region as lines at the height `y`, with a dot at the mean. Without a height, the belief has
/// the plot to itself: the lines go along the foot of its curve, and the area over them is shaded.
pub fn draw_region(
    painter: &mut Painter,
    chart: &Chart,
    study: &Study,
    belief: &impl Distribution,
    pen: &Pen,
    y: Option<f32>,
) {
    let is_shaded = y.is_none() && study.design().questions.is_empty();
    let y = y.unwrap_or(chart.plot.bottom - 4.0 * pen.width);
    for [low, high] in
        study.region(belief).into_iter().filter(|&[low, high]| high >= chart.x.low && low <= chart.x.high)
    {
        if is_shaded {
            shade(painter, chart, &trace_belief(chart, belief), [low, high], pen.color.with_opacity(0.25));
        }
        painter.line([low, high].map(|end| Point::new(chart.x_at(end), y)), pen);
    }
    if chart.x.holds(belief.mean()) {
        painter.disc(Point::new(chart.x_at(belief.mean()), y), 1.5 * pen.width, pen.color);
    }
}
