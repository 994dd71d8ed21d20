//! What each model expects of the next few observations, beside the plug-in distribution that
//! takes the maximum-likelihood estimate for the truth.

use super::drawing::{self, Drawing};
use super::shared::{data_header, model_labels};
use crate::chart::{Axis, Chart, Fits, Layout, Legend, LegendEntry, Painter, Panels, Pen, Side, Style, Swatch};
use crate::chart::{draw_curve, hull, trace_curve};
use crate::error::Result;
use crate::limits;
use crate::maths::{self, Belief};
use crate::model::Forecast;
use crate::number::decimals_for;
use crate::scene::{Color, Point, Rect};
use crate::study::{Snapshot, Study};

/// With more possible outcomes than this, they are drawn as a curve.
const MOST_BARS: f64 = 64.0;

/// Each model's distribution for the next observations, beside the plug-in one.
#[derive(Clone, Copy, Debug)]
pub struct Predictive {
    /// How many observations it looks ahead.
    pub ahead: u64,
}

impl Default for Predictive {
    fn default() -> Self {
        Self { ahead: 10 }
    }
}

impl Predictive {
    pub(crate) const NAME: &str = "predictive";

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        let ahead = limits::AHEAD.check(self.ahead)?;
        drawing::of_study(Self::NAME, study, &[], style, |layout, study| {
            lay_out(layout, Forecasts { study: study.clone(), ahead })
        })
    }
}

#[derive(Clone)]
struct Forecasts {
    study: Study,
    ahead: u64,
}

impl Forecasts {
    fn of(&self, belief: Belief) -> Forecast<'_> {
        Forecast { likelihood: self.study.likelihood(), belief, ahead: self.ahead }
    }

    fn of_models(&self, snapshot: &Snapshot) -> Vec<Option<Forecast<'_>>> {
        snapshot.standings.iter().map(|standing| standing.posterior.clone().map(|belief| self.of(belief))).collect()
    }

    fn plug_in(&self, snapshot: &Snapshot) -> Option<Forecast<'_>> {
        snapshot.mean().map(|at| self.of(maths::Point { at }.into()))
    }
}

fn lay_out(layout: &mut Layout, forecasts: Forecasts) -> Fits<()> {
    let (style, study) = (layout.style.clone(), forecasts.study.clone());
    let words = &style.words;
    data_header(layout, &study, "predictive-heading")?;
    let is_discrete = forecasts.of(study.models()[0].prior.clone()).is_discrete();
    let (x, y) = axes(layout, &forecasts, is_discrete);
    let has_bars = is_discrete && x.span() <= MOST_BARS;
    let plug_in_pen = style.pen(style.theme.text, 0.65, if has_bars { &[] } else { &[0.0, 2.2] });
    let (own, plug_in, plug_in_key) = if has_bars {
        (Swatch::Patch(bar_color(&style, 0)), Swatch::Dot(plug_in_pen.clone()), "predictive-plug-in-dots")
    } else {
        (Swatch::Line(style.series_pen(0)), Swatch::Line(plug_in_pen.clone()), "predictive-plug-in")
    };
    let entries =
        [LegendEntry::new(words.say("predictive-posterior"), own), LegendEntry::new(words.say(plug_in_key), plug_in)];
    Legend::plain(entries.into()).place(layout, Side::Top)?;

    let x_title = words.say_of("predictive-axis", forecasts.ahead, &[]);
    let y_title = words.say(if is_discrete { "probability" } else { "density" });
    let decimals = decimals_for(x.span(), 3).max(usize::from(x.span() < 1e3));
    let panels =
        Panels { headings: model_labels(&study, words), views: &[(x, y)], x_title: &x_title, y_title: &y_title };
    let captioned = forecasts.clone();
    let charts = panels.lay_out(layout, move |words, step| {
        let moments = |found: Forecast<'_>| {
            let [mean, sd] = [found.mean(), found.sd()].map(|value| words.fixed(value, decimals));
            words.say_with("predictive-moments", &[("mean", &mean), ("sd", &sd)])
        };
        let caption = |found: Option<Forecast<'_>>| found.map_or_else(|| words.say("ruled-out"), moments);
        captioned.of_models(captioned.study.at(step)).into_iter().map(caption).collect()
    })?;
    charts.iter().for_each(|chart| chart.draw_grid(&mut layout.backdrop, &style));
    layout.animate(move |painter, style, step| {
        let snapshot = study.at(step);
        let plug_in = forecasts.plug_in(snapshot).map(|found| sample(&charts[0], &found, has_bars)).unwrap_or_default();
        for (model, (chart, found)) in charts.iter().zip(forecasts.of_models(snapshot)).enumerate() {
            let points = found.map(|found| sample(chart, &found, has_bars)).unwrap_or_default();
            if has_bars {
                draw_bars(painter, style, chart, model, &points);
                draw_dots(painter, chart, &plug_in, &plug_in_pen);
            } else {
                let pen = style.series_pen(model);
                draw_curve(painter, chart, &points, &pen, Some(style.fill(pen.color, 1)));
                draw_curve(painter, chart, &plug_in, &plug_in_pen, None);
            }
        }
    });
    Ok(())
}

fn bar_color(style: &Style, model: usize) -> Color {
    style.theme.background.towards(style.series_pen(model).color, 0.55)
}

fn draw_bars(painter: &mut Painter, style: &Style, chart: &Chart, model: usize, points: &[(f64, f64)]) {
    let color = bar_color(style, model);
    for &(outcome, probability) in points {
        let bar = chart.rect((outcome - 0.42, outcome + 0.42), (0.0, probability));
        painter.rect(if bar.width() > 4.0 { Rect { top: bar.top, ..bar.rounded() } } else { bar }, color);
    }
}

/// Early on, the plug-in is nearly certain of one outcome; a dot above the plot becomes an arrow.
fn draw_dots(painter: &mut Painter, chart: &Chart, points: &[(f64, f64)], pen: &Pen) {
    let radius = (1.9 * pen.width).min(0.45 * chart.plot.width() / chart.x.span() as f32).max(1.0);
    for &(outcome, probability) in points {
        let at = Point::new(chart.x_at(outcome), chart.y_at(probability));
        if probability > chart.y.high {
            painter.area([at, at.moved(1.3 * radius, 2.4 * radius), at.moved(-1.3 * radius, 2.4 * radius)], pen.color);
        } else if probability >= chart.y.low {
            painter.disc(at, radius, pen.color);
        }
    }
}

fn sample(chart: &Chart, found: &Forecast<'_>, has_bars: bool) -> Vec<(f64, f64)> {
    let (low, high) = found.support();
    if has_bars {
        let outcomes = chart.x.low.max(low).ceil() as i64..=chart.x.high.min(high).floor() as i64;
        return outcomes.map(|outcome| (outcome as f64, found.probability(outcome as f64))).collect();
    }
    trace_curve(chart, (low, high), &[(found.mode(), found.sd())], |outcome| found.probability(outcome))
}

/// The range of every frame, except that a vague prior may not squeeze the last one.
fn axes(layout: &Layout, forecasts: &Forecasts, is_discrete: bool) -> (Axis, Axis) {
    let (style, study) = (&layout.style, &forecasts.study);
    let at_end = || forecasts.of_models(study.last()).into_iter().chain([forecasts.plug_in(study.last())]).flatten();
    let all = || layout.shown_steps().flat_map(|step| forecasts.of_models(study.at(step))).flatten().chain(at_end());
    let reach = |found: Forecast<'_>, sds: f64| [-sds, sds].map(|z| found.mean() + z * found.sd());
    let (mut low, mut high) = forecasts.of(study.models()[0].prior.clone()).support();
    if high.is_infinite() {
        let needed =
            hull(all().flat_map(|found| reach(found, 3.0)).chain(at_end().flat_map(|found| reach(found, 4.0))))
                .unwrap_or((0.0, 1.0));
        let allowed = hull(at_end().flat_map(|found| reach(found, 12.0))).unwrap_or(needed);
        (low, high) = (needed.0.max(allowed.0).max(low), needed.1.min(allowed.1));
    }
    let x = if is_discrete {
        Axis::whole((low.floor() - 0.6, high.ceil().max(low + 1.0) + 0.6))
    } else {
        Axis::linear((low, high))
    };
    let peak = |found: Forecast<'_>| {
        let (mode, (low, high)) = (found.mode(), found.support());
        let near = if is_discrete { [mode.floor(), mode.ceil(), low, high] } else { [mode; 4] };
        near.into_iter()
            .filter(|outcome| outcome.is_finite())
            .map(|outcome| found.probability(outcome))
            .fold(0.0, f64::max)
    };
    let top = all().map(peak).fold(0.0, f64::max);
    (x.overridden_by(style.x_range), Axis::linear((0.0, 1.08 * top)).overridden_by(style.y_range))
}
