//! How much the prior matters: the data stay, while one prior goes from vague to firm.

use std::sync::Arc;

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{caption, data_summary, draw_curves, model_label, short_name, trace_belief};
use crate::chart::{Axis, Chart, Fits, Layout, Legend, LegendEntry, Margins, Part, Side, Style, Swatch};
use crate::chart::{header, hull, outline, split};
use crate::error::{Error, Result};
use crate::key::Key;
use crate::limits;
use crate::maths::{Belief, Distribution};
use crate::number::significant;
use crate::observed::Domain;
use crate::study::{Kind, Study, with_strength};
use crate::words::Words;

/// The traced curve has this many segments, however few the frames.
const SEGMENTS: u32 = 240;
/// The last prior is worth this many times the data, which makes its posterior four times as high as the first.
const FIRMEST: f64 = 15.0;
/// A Bayes factor that gets beyond this is drawn as its logarithm.
const LINEAR_UP_TO: f64 = 20.0;

/// One prior's strength sweeps from vague to firm, beside the Bayes factor or evidence that it gives.
#[derive(Clone, Copy, Debug)]
pub struct Sensitivity {
    /// The model to compare with, counted from 0. Without one, the evidence is traced.
    pub against: Option<usize>,
    /// Frames after the opening one.
    pub frames: u64,
}

impl Default for Sensitivity {
    fn default() -> Self {
        Self { against: None, frames: 120 }
    }
}

impl Sensitivity {
    pub(crate) const NAME: &str = "sensitivity";
    pub(crate) const TAKES: &[Kind] = input::ONE_RUN;

    /// Lays the figure out, for the first prior that has one spread and is not the reference.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        let model = self.swept_model(study)?;
        let lowest = if study.domain() == Domain::Binary { 0.0 } else { -2.0 };
        let powers = (lowest, (FIRMEST * study.n() as f64).max(100.0).log10());
        let sweep = Sweep {
            study: study.clone(),
            model,
            against: self.against,
            powers,
            frames: limits::FRAMES.check(self.frames)?,
        };
        let steps: Vec<u64> = (0..=sweep.frames).collect();
        let style = drawing::style_for_steps(Self::NAME, study, &steps, style)?;
        drawing::of_steps(Self::NAME, &steps, study.models().len(), &style, &|layout| {
            lay_out(layout, Arc::new(sweep.clone()))
        })
    }

    pub(crate) fn swept_model(&self, study: &Study) -> Result<usize> {
        if self.against.is_some_and(|against| study.last().posterior(against).is_none()) {
            let cause = "sensitivity needs a reference model that the data allow";
            return Err(Error::input(cause, format!("choose another {}", Key::Against)).blaming(Key::Against));
        }
        let can_sweep = |&model: &usize| {
            Some(model) != self.against && with_strength(&study.models()[model], 1.0, study.likelihood()).is_some()
        };
        (0..study.models().len()).find(can_sweep).filter(|_| study.n() > 0).ok_or_else(|| {
            let hint = "give some data, and a beta, gamma, normal, cauchy or student prior that is not the reference";
            Error::input("sensitivity needs data, and a prior whose strength can change", hint).blaming(Key::Prior)
        })
    }
}

#[derive(Clone)]
struct Sweep {
    study: Study,
    model: usize,
    against: Option<usize>,
    /// Of ten, for the first strength and the last.
    powers: (f64, f64),
    frames: u64,
}

struct Outcome {
    strength: f64,
    prior: Belief,
    posterior: Belief,
    /// To base 10: of the Bayes factor, or else of the evidence.
    logarithm: f64,
}

impl Sweep {
    /// A `share` of the way through.
    fn at(&self, share: f64) -> Outcome {
        let (likelihood, models) = (self.study.likelihood(), self.study.models());
        let strength = 10f64.powf(self.powers.0 + share * (self.powers.1 - self.powers.0));
        let swept =
            with_strength(&models[self.model], strength, likelihood).unwrap_or_else(|| models[self.model].clone());
        let prior = swept.prior.clone();
        let end =
            self.study.last_under([swept].into_iter().chain(self.against.map(|rival| models[rival].clone())).collect());
        let own = &end.standings[0];
        let logarithm = end.standings.get(1).map_or(own.log10_evidence(), |rival| own.log10_bayes_factor(rival));
        Outcome { strength, posterior: own.posterior.clone().unwrap_or_else(|| prior.clone()), prior, logarithm }
    }

    fn at_step(&self, step: f64) -> Outcome {
        self.at(step / self.frames as f64)
    }
}

fn lay_out(layout: &mut Layout, sweep: Arc<Sweep>) -> Fits<()> {
    layout.is_sweep = true;
    let (style, study) = (layout.style.clone(), &sweep.study);
    let (words, pen) = (&style.words, style.series_pen(sweep.model).solid());
    let summary = if style.shows(Part::Data) { data_summary(study, words) } else { String::new() };
    header(layout, |words, _| words.say("sensitivity-heading"), move |_, _| summary.clone(), style.theme.muted)?;

    let outcomes: Vec<Outcome> =
        (0..=SEGMENTS).map(|segment| sweep.at(f64::from(segment) / f64::from(SEGMENTS))).collect();
    let (lowest, highest) = hull(outcomes.iter().map(|outcome| outcome.logarithm)).unwrap_or_default();
    let is_linear = sweep.against.is_some() && (-1.0..=LINEAR_UP_TO.log10()).contains(&highest);
    let height = move |outcome: &Outcome| if is_linear { 10f64.powf(outcome.logarithm) } else { outcome.logarithm };
    let y_key = match sweep.against {
        None => "evidence-axis",
        Some(_) if is_linear => "sensitivity-factor",
        Some(_) => "bayes-factor-axis",
    };
    legend(&style, sweep.clone(), y_key, height).place(layout, Side::Top)?;

    let (density_x, density_y) = density_axes(study, &outcomes);
    let density_axes = (layout.x_axis(density_x), layout.y_axis(density_y));
    let even = sweep.against.map(|_| f64::from(is_linear));
    let heights = outcomes.iter().map(height).chain(even).chain(is_linear.then_some(0.0));
    let mut y = Axis::linear(hull(heights).unwrap_or((lowest, highest))).with_headroom(0.06);
    if is_linear {
        y.low = 0.0;
    }
    let (x, titles) = (
        Axis::decades((10f64.powf(sweep.powers.0), 10f64.powf(sweep.powers.1))),
        ["sensitivity-axis", y_key].map(|key| words.say(key)),
    );
    let (densities, trace) = charts(layout, density_axes, (x, y), &titles)?;
    densities.inspect(|chart| chart.draw_heading(layout, [model_label(study, sweep.model, words)]));
    if let (Some(against), Some(even)) = (sweep.against, even) {
        let [model, rival] = [sweep.model, against].map(|model| short_name(study, model, words));
        trace.draw_heading(layout, [words.say_with("sensitivity-against", &[("model", &model), ("rival", &rival)])]);
        trace.line(&mut layout.backdrop, [(x.low, even), (x.high, even)], &style.truth_pen());
    }

    let points: Vec<(f64, f64)> = outcomes.iter().map(|outcome| (outcome.strength, height(outcome))).collect();
    layout.animate(move |painter, style, moment| {
        let now = sweep.at_step(moment.position());
        if let Some(densities) = densities.filter(|_| style.shows(Part::Posterior)) {
            draw_curves(painter, style, &densities, &[(&now.posterior, pen.clone())]);
        }
        if let Some(densities) = densities.filter(|_| style.shows(Part::Prior)) {
            outline(painter, &densities, &trace_belief(&densities, &now.prior), &style.prior_pen());
        }
        let (tip, line) = ((now.strength, height(&now)), style.pen(style.theme.text, 1.0, &[]));
        trace.line(painter, points.iter().copied().take_while(|point| point.0 < tip.0).chain([tip]), &line);
        trace.dot(painter, style, tip, &line);
    });
    Ok(())
}

/// One for the densities, if there is room, and one for the trace.
fn charts(
    layout: &mut Layout,
    densities: (Axis, Axis),
    trace: (Axis, Axis),
    titles: &[String; 2],
) -> Fits<(Option<Chart>, Chart)> {
    let style = layout.style.clone();
    let chart = |layout: &mut Layout, area, (x, y), [x_title, y_title]: &[String; 2]| {
        Chart::fixed(layout, area, x, y, Margins::titled(x_title, y_title).headed(&style))
    };
    let [left, right] = split(layout.area, 0.5, 1.2 * style.em());
    let density_titles = ["parameter-title", "density"].map(|key| style.words.say(key));
    layout.first_that_works([(Some(left), right), (None, layout.area)], |layout, (left, right)| {
        let densities = left.map(|area| chart(layout, area, densities, &density_titles)).transpose()?;
        Ok((densities, chart(layout, right, trace, titles)?))
    })
}

/// The view holds every posterior, unless the first would then lie flat.
fn density_axes(study: &Study, outcomes: &[Outcome]) -> (Axis, Axis) {
    let (floor, ceiling) = study.domain().support();
    let ends = outcomes.iter().flat_map(|outcome| <[f64; 2]>::from(outcome.posterior.bulk(5.0)));
    let x = Axis::linear(hull(ends).unwrap_or((0.0, 1.0))).with_headroom(0.05);
    let top = |outcome: &Outcome| outcome.posterior.density(outcome.posterior.typical().at);
    let (vague, all) = (top(&outcomes[0]), hull(outcomes.iter().map(top)).unwrap_or_default().1);
    (Axis::linear((x.low.max(floor), x.high.min(ceiling))), Axis::linear((0.0, 1.1 * all.min(4.2 * vague))))
}

fn legend(
    style: &Style,
    sweep: Arc<Sweep>,
    y_key: &str,
    height: impl Fn(&Outcome) -> f64 + Send + Sync + 'static,
) -> Legend {
    let shown = [style.shows(Part::Prior), style.shows(Part::Posterior), true];
    let lines = [
        ("prior", style.prior_pen()),
        ("posterior", style.series_pen(sweep.model).solid()),
        (y_key, style.pen(style.theme.text, 1.0, &[])),
    ];
    let entry = |(key, pen)| LegendEntry::new(style.words.say(key), Swatch::Line(pen));
    let entries =
        lines.map(entry).into_iter().zip(shown).filter_map(|(entry, is_shown)| is_shown.then_some(entry)).collect();
    Legend::new(entries, vec![String::new()], move |words: &Words, step| {
        let now = sweep.at_step(step as f64);
        let strength = words.number(&significant(now.strength, 2));
        let values = [
            caption(Some(&now.prior), words),
            caption(Some(&now.posterior), words),
            words.say_with("sensitivity-value", &[("value", &words.fixed(height(&now), 2)), ("strength", &strength)]),
        ];
        values.into_iter().zip(shown).filter_map(|(value, is_shown)| is_shown.then(|| vec![value])).collect()
    })
}
