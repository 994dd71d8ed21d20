//! What each model expects of the next few observations, beside the plug-in distribution that
//! takes the maximum-likelihood estimate for the truth.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{data_header, during, is_lone, key_pen, model_labels, prior_caption};
use crate::chart::{Axis, Chart, Fits, Layout, Legend, LegendEntry, Painter, Panels, Part, Pen, Side, Style, Swatch};
use crate::chart::{draw_curve, hull, trace_curve};
use crate::error::Result;
use crate::limits;
use crate::maths::{self, Belief, Normal, Peak};
use crate::model::{Forecast, Joint, Model};
use crate::number::{decimals_for, significant};
use crate::scene::{Color, Moment, Point, Rect};
use crate::study::{Kind, Snapshot, Study};

/// With more possible outcomes than this, they are drawn as a curve.
const MOST_BARS: f64 = 110.0;
/// Up to this many, the axis has every possible outcome, however unlikely.
const MOST_WHOLE_RANGE: f64 = 30.0;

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
    pub(crate) const TAKES: &[Kind] = input::BELIEFS;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        let ahead = limits::AHEAD.check(self.ahead)?;
        drawing::of_study(Self::NAME, &study.by_part(), &[], style, &|layout, study| {
            lay_out(layout, Forecasts { study: study.clone(), ahead, has_plug_in: style.shows(Part::Likelihood) })
        })
    }
}

#[derive(Clone)]
struct Forecasts {
    study: Study,
    ahead: u64,
    has_plug_in: bool,
}

impl Forecasts {
    fn of(&self, belief: Belief) -> Forecast<'_> {
        Forecast { likelihood: self.study.likelihood(), belief, ahead: self.ahead, is_direct: false }
    }

    fn direct(&self, outcome: Belief) -> Forecast<'_> {
        Forecast { is_direct: true, ..self.of(outcome) }
    }

    fn of_models(&self, snapshot: &Snapshot) -> Vec<Option<Forecast<'_>>> {
        let of_model = |model: usize| match snapshot.joint(model) {
            Some(Joint::NormalGamma(belief)) => Some(self.direct(belief.mean_of(self.ahead as f64))),
            _ => Some(self.of(snapshot.posterior(model)?.clone())),
        };
        (0..snapshot.standings.len()).map(of_model).collect()
    }

    /// What the data themselves came to, where they are as many as are forecast.
    fn observed(&self) -> Option<f64> {
        let last = self.study.last();
        (last.n() == self.ahead && !self.study.is_by_part())
            .then(|| if self.is_discrete() { last.data.sum() } else { last.data.mean_less(0.0) })
    }

    fn is_discrete(&self) -> bool {
        self.of(self.study.models()[0].prior.clone()).is_discrete()
    }

    /// One for all the models, or one for each group that has data.
    fn plug_ins(&self, snapshot: &Snapshot) -> Vec<Forecast<'_>> {
        (0..snapshot.parts.len().max(1)).filter_map(|part| self.plug_in(snapshot, part)).collect()
    }

    fn plug_in(&self, snapshot: &Snapshot, model: usize) -> Option<Forecast<'_>> {
        let mean = snapshot.data_of(model).mean().filter(|_| self.has_plug_in)?;
        if self.study.kind() != Kind::UnknownSpread {
            return Some(self.of(maths::Point { at: mean }.into()));
        }
        let sd = (snapshot.squares / snapshot.data.count() / self.ahead as f64).sqrt();
        (sd > 0.0 && snapshot.n() > 1).then(|| self.direct(Normal { mean, sd }.into()))
    }
}

fn lay_out(layout: &mut Layout, forecasts: Forecasts) -> Fits<()> {
    let (style, study) = (layout.style.clone(), forecasts.study.clone());
    data_header(layout, &study, "predictive-heading")?;
    let (x, y) = axes(layout, &forecasts);
    let has_bars = forecasts.is_discrete() && x.span() <= MOST_BARS;
    let plug_in_pen = style.pen(style.theme.text, 0.65, if has_bars { &[] } else { &[0.0, 2.2] });
    let observed_pen = style.pen(style.theme.accent, 1.0, &[]);
    let mut entries = key(&forecasts, &style, has_bars.then_some((x, y)), &plug_in_pen);
    let observed = forecasts.observed().filter(|&observed| x.holds(observed) && style.shows(Part::Data));
    entries.extend(observed.map(|observed| {
        let value = style.words.number(&significant(observed, 4));
        LegendEntry::new(
            style.words.say_with("predictive-observed", &[("value", &value)]),
            Swatch::Line(observed_pen.clone()),
        )
    }));
    Legend::plain(entries).place(layout, Side::Top)?;

    let charts = panels(layout, &forecasts, (x, y))?;
    charts.iter().for_each(|chart| chart.draw_grid(&mut layout.backdrop, &style));
    layout.animate(move |painter, style, moment| {
        let snapshot = during(&study, moment);
        for (model, (chart, found)) in charts.iter().zip(forecasts.of_models(&snapshot)).enumerate() {
            let points = found.map(|found| sample(chart, &found, has_bars)).unwrap_or_default();
            let plug_in =
                forecasts.plug_in(&snapshot, model).map(|found| sample(chart, &found, has_bars)).unwrap_or_default();
            let pen = style.series_pen(model);
            if has_bars {
                draw_bars(painter, chart, &points, bar_color(style, &pen));
            } else {
                draw_curve(painter, chart, &points, &pen, Some(style.fill(pen.color, 1)));
            }
            if let Some(observed) = observed {
                chart.line(painter, [(observed, chart.y.low), (observed, chart.y.high)], &observed_pen);
            }
            if has_bars {
                draw_dots(painter, chart, &plug_in, &plug_in_pen);
            } else {
                draw_curve(painter, chart, &plug_in, &plug_in_pen, None);
            }
        }
    });
    Ok(())
}

/// `bars` are the axes, if the outcomes are drawn as bars and dots.
fn key(forecasts: &Forecasts, style: &Style, bars: Option<(Axis, Axis)>, plug_in_pen: &Pen) -> Vec<LegendEntry> {
    let (words, pen) = (&style.words, key_pen(&forecasts.study, style));
    let (own, plug_in) = match bars {
        Some(_) => (Swatch::Patch(bar_color(style, &pen)), Swatch::Dot(plug_in_pen.clone())),
        None => (Swatch::Line(pen), Swatch::Line(plug_in_pen.clone())),
    };
    let mut entries =
        vec![LegendEntry::new(words.say("predictive-posterior"), own).at_first(words.say("predictive-prior"))];
    let plug_in = LegendEntry::new(words.say("predictive-plug-in"), plug_in);
    let own = forecasts.clone();
    let has_plug_in = move |moment: Moment| match own.study.kind() {
        Kind::UnknownSpread => own.plug_in(&during(&own.study, moment), 0).is_some(),
        _ => moment.position() > 0.0,
    };
    entries.extend(forecasts.has_plug_in.then(|| plug_in.only_when(has_plug_in)));
    let (Some((x, y)), own) = (bars, forecasts.clone()) else { return entries };
    let is_off_the_top = move |moment: Moment| {
        let plug_ins = own.plug_ins(&during(&own.study, moment));
        plug_ins.iter().any(|found| whole_outcomes(x, found).iter().any(|&(_, probability)| probability > y.high))
    };
    if forecasts.study.steps().iter().any(|&step| is_off_the_top(Moment::at(step))) {
        let entry = LegendEntry::new(words.say("predictive-off-the-top"), Swatch::Triangle(plug_in_pen.clone()));
        entries.push(entry.only_when(is_off_the_top));
    }
    entries
}

/// Each is headed by its model and, if there is room, its prior.
fn panels(layout: &mut Layout, forecasts: &Forecasts, (x, y): (Axis, Axis)) -> Fits<Vec<Chart>> {
    let (style, study) = (layout.style.clone(), &forecasts.study);
    let words = &style.words;
    let x_title = words.say_of("predictive-axis", forecasts.ahead, &[]);
    let y_title = words.say(if forecasts.is_discrete() { "probability" } else { "density" });
    let narrowest = hull(forecasts.of_models(study.last()).iter().flatten().map(Forecast::sd).filter(|&sd| sd > 0.0));
    let decimals = narrowest.map_or(1, |(sd, _)| decimals_for(sd, 2));
    let with_prior = |(label, model): (String, &Model)| {
        words.say_with(
            if is_lone(study) { "predictive-panel-lone" } else { "predictive-panel" },
            &[("model", &label), ("prior", &prior_caption(model, words))],
        )
    };
    let with_priors = model_labels(study, words).into_iter().zip(study.models()).map(with_prior).collect();
    let (with_priors, shows_numbers) = (style.shows(Part::Prior).then_some(with_priors), style.shows(Part::Numbers));
    layout.first_that_works(with_priors.into_iter().chain([model_labels(study, words)]), |layout, headings| {
        let forecasts = forecasts.clone();
        Panels { headings, views: &[(x, y)], x_title: &x_title, y_title: &y_title, rug: 0.0, right: 0.0 }.lay_out(
            layout,
            move |words, step| {
                let moments = |found: Forecast<'_>| {
                    let [mean, sd] = [found.mean(), found.sd()]
                        .map(|value| if value.is_finite() { words.fixed(value, decimals) } else { "–".into() });
                    words.say_with("predictive-moments", &[("mean", &mean), ("sd", &sd)])
                };
                let caption = |found: Option<Forecast<'_>>| match found {
                    None => words.say("ruled-out"),
                    Some(found) if shows_numbers => moments(found),
                    Some(_) => String::new(),
                };
                forecasts.of_models(forecasts.study.at(step)).into_iter().map(caption).collect()
            },
        )
    })
}

fn bar_color(style: &Style, pen: &Pen) -> Color {
    style.theme.background.towards(pen.color, 0.55)
}

fn draw_bars(painter: &mut Painter, chart: &Chart, points: &[(f64, f64)], color: Color) {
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
            painter.triangle(at, radius, pen.color);
        } else if probability >= chart.y.low {
            painter.disc(at, radius, pen.color);
        }
    }
}

fn whole_outcomes(x: Axis, found: &Forecast<'_>) -> Vec<(f64, f64)> {
    let (low, high) = found.support();
    let outcomes = x.low.max(low).ceil() as i64..=x.high.min(high).floor() as i64;
    outcomes.map(|outcome| (outcome as f64, found.probability(outcome as f64))).collect()
}

/// A curve of counts joins whole numbers only, since between them the formula means nothing.
fn sample(chart: &Chart, found: &Forecast<'_>, has_bars: bool) -> Vec<(f64, f64)> {
    if has_bars {
        return whole_outcomes(chart.x, found);
    }
    let peaks: Vec<(f64, f64)> = found.peaks().iter().map(|peak| (peak.at, peak.width)).collect();
    let smooth = trace_curve(chart, found.support(), &peaks, &|outcome| found.probability(outcome));
    if !found.is_discrete() {
        return smooth;
    }
    let mut outcomes: Vec<f64> = smooth.into_iter().map(|(outcome, _)| outcome.round()).collect();
    outcomes.dedup();
    outcomes.into_iter().map(|outcome| (outcome, found.probability(outcome))).collect()
}

/// The range of every frame, except that a vague prior may not squeeze the last one, or the still.
fn axes(layout: &mut Layout, forecasts: &Forecasts) -> (Axis, Axis) {
    let (study, is_discrete) = (&forecasts.study, forecasts.is_discrete());
    let shown: Vec<Forecast<'_>> =
        layout.shown_steps().flat_map(|step| forecasts.of_models(study.at(step))).flatten().collect();
    let of_step = |step: u64| forecasts.of_models(study.at(step)).into_iter().flatten();
    let at_end: Vec<Forecast<'_>> = of_step(study.n()).chain(forecasts.plug_ins(study.last())).collect();
    let reach = |found: &Forecast<'_>, sds: f64| found.bulk(sds);
    let (mut low, mut high) = forecasts.of(study.models()[0].prior.clone()).support();
    if high - low > MOST_WHOLE_RANGE {
        let needed =
            shown.iter().flat_map(|found| reach(found, 3.0)).chain(at_end.iter().flat_map(|found| reach(found, 4.0)));
        let needed = hull(needed.chain(forecasts.observed())).unwrap_or((0.0, 1.0));
        let of_still = layout.stills.iter().flat_map(|&still| of_step(still)).flat_map(|found| reach(&found, 3.0));
        let allowed = at_end.iter().flat_map(|found| reach(found, 10.0)).chain(of_still).chain(forecasts.observed());
        let allowed = hull(allowed).unwrap_or(needed);
        (low, high) = (needed.0.max(allowed.0).max(low), needed.1.min(allowed.1).min(high));
    }
    let x = if is_discrete {
        Axis::whole((low.floor() - 0.6, high.ceil().max(low + 1.0) + 0.6))
    } else {
        Axis::linear((low, high))
    };
    let peak = |found: &Forecast<'_>| {
        let near = |peak: Peak| if is_discrete { [peak.at.floor(), peak.at.ceil()] } else { [peak.at; 2] };
        found
            .peaks()
            .into_iter()
            .flat_map(near)
            .chain(<[f64; 2]>::from(found.support()))
            .filter(|outcome| outcome.is_finite())
            .map(|outcome| found.probability(outcome))
            .fold(0.0, f64::max)
    };
    let top = shown.iter().chain(&at_end).map(peak).fold(0.0, f64::max);
    (layout.x_axis(x), layout.y_axis(Axis::linear((0.0, 1.08 * top)).for_bars()))
}
