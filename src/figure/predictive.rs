//! What each model expects of the next few observations, beside the plug-in distribution that
//! takes the maximum-likelihood estimate for the truth.

use super::parts::*;
use super::{Kind, Stage};
use crate::number::{decimals_for, fixed, typeset};
use crate::scene::{Point, Rect};
use crate::stats::{Predictive, Prior};

pub const KIND: Kind = Kind {
    name: "predictive",
    about: "each model's distribution for the next observations, beside the plug-in one",
    default_format: "gif",
    shows_data: true,
    lay_out,
};

/// With more possible outcomes than this, they are drawn as a curve.
const MOST_BARS: f64 = 64.0;

fn predictive(stage: &Stage, belief: Prior) -> Predictive<'_> {
    Predictive { family: stage.family(), belief, ahead: stage.choices.ahead }
}

fn of_models(stage: &Stage, step: u64) -> Vec<Option<Predictive<'_>>> {
    stage
        .study
        .standings(step)
        .iter()
        .map(|standing| (!standing.is_ruled_out()).then(|| predictive(stage, standing.posterior)))
        .collect()
}

fn plug_in(stage: &Stage, step: u64) -> Option<Predictive<'_>> {
    stage.study.trace.at(step).mean().map(|estimate| predictive(stage, Prior::Point(estimate)))
}

fn lay_out(page: &mut Page) -> Fits<()> {
    let stage = page.stage.clone();
    let words = &stage.study.words;
    data_header(page, |stage, step| format!("Predictive after {}", stage.study.words.counted(step)))?;
    let is_discrete = predictive(&stage, stage.study.models[0].prior).is_discrete();
    let (x, y) = axes(&stage, is_discrete);
    let has_bars = is_discrete && x.span() <= MOST_BARS;
    let plug_in_pen = stage.pen(stage.theme().text, 0.65, if has_bars { &[] } else { &[0.0, 2.2] });
    let swatches = if has_bars {
        [Swatch::Patch(bar_color(&stage, 0)), Swatch::Dot(plug_in_pen.clone())]
    } else {
        [stage.model_pen(0), plug_in_pen.clone()].map(Swatch::Line)
    };
    let labels = [
        "posterior predictive".into(),
        format!("plug-in {} at maximum likelihood{}", words.plug_in, if has_bars { " (▲: off the top)" } else { "" }),
    ];
    Legend::plain(labels.into_iter().zip(swatches).map(|(label, swatch)| Entry::new(label, swatch)).collect())
        .place(page, Side::Top)?;

    let x_title = match stage.choices.ahead {
        1 if words.outcomes.is_some() => format!("{} the next {}", words.total_of, words.one),
        1 => format!("the next {}", words.one),
        ahead => format!("{} the next {}", words.total_of, words.counted(ahead)),
    };
    let decimals = decimals_for(x.span(), 3).max(usize::from(x.span() < 1e3));
    let panels = Panels::of_models(&stage, &[(x, y)], &x_title, if is_discrete { "probability" } else { "density" })
        .lay_out(page, move |stage, step| {
            let caption = |found: Predictive<'_>| {
                typeset(format!("mean {}, sd {}", fixed(found.mean(), decimals), fixed(found.sd(), decimals)))
            };
            of_models(stage, step).into_iter().map(|found| found.map_or("ruled out".into(), caption)).collect()
        })?;
    panels.iter().for_each(|chart| chart.draw_grid(&mut page.backdrop, &stage));
    page.animate(move |sheet, stage, step| {
        let plug_in = plug_in(stage, step).map(|found| sample(&panels[0], &found, has_bars)).unwrap_or_default();
        for (index, (chart, found)) in panels.iter().zip(of_models(stage, step)).enumerate() {
            let points = found.map(|found| sample(chart, &found, has_bars)).unwrap_or_default();
            if has_bars {
                draw_bars(sheet, stage, chart, index, &points);
                draw_dots(sheet, chart, &plug_in, &plug_in_pen);
            } else {
                let pen = stage.model_pen(index);
                draw_curve(sheet, chart, &points, &pen, Some(stage.fill(pen.color, 1)));
                draw_curve(sheet, chart, &plug_in, &plug_in_pen, None);
            }
        }
    });
    Ok(())
}

fn bar_color(stage: &Stage, model: usize) -> crate::scene::Color {
    stage.theme().background.towards(stage.model_pen(model).color, 0.55)
}

fn draw_bars(sheet: &mut Sheet, stage: &Stage, chart: &Chart, model: usize, points: &[(f64, f64)]) {
    let color = bar_color(stage, model);
    for &(outcome, probability) in points {
        let bar = chart.rect((outcome - 0.42, outcome + 0.42), (0.0, probability));
        sheet.rect(if bar.width() > 4.0 { Rect { top: bar.top, ..bar.rounded() } } else { bar }, color);
    }
}

/// Early on, the plug-in is nearly certain of one outcome; a dot above the plot becomes an arrow.
fn draw_dots(sheet: &mut Sheet, chart: &Chart, points: &[(f64, f64)], pen: &Pen) {
    let radius = (1.9 * pen.width).min(0.45 * chart.plot.width() / chart.x.span() as f32).max(1.0);
    for &(outcome, probability) in points {
        let at = Point::new(chart.x_at(outcome), chart.y_at(probability));
        if probability > chart.y.high {
            sheet.area([at, at.moved(1.3 * radius, 2.4 * radius), at.moved(-1.3 * radius, 2.4 * radius)], pen.color);
        } else if probability >= chart.y.low {
            sheet.disc(at, radius, pen.color);
        }
    }
}

fn sample(chart: &Chart, found: &Predictive<'_>, has_bars: bool) -> Vec<(f64, f64)> {
    let (low, high) = found.support();
    if has_bars {
        let outcomes = chart.x.low.max(low).ceil() as i64..=chart.x.high.min(high).floor() as i64;
        return outcomes.map(|outcome| (outcome as f64, found.probability(outcome as f64))).collect();
    }
    trace_curve(chart, (low, high), found.mode(), found.sd(), |outcome| found.probability(outcome))
}

/// The range of every frame, except that a vague prior may not squeeze the last one.
fn axes(stage: &Stage, is_discrete: bool) -> (Axis, Axis) {
    let at_end = || of_models(stage, stage.last()).into_iter().chain([plug_in(stage, stage.last())]).flatten();
    let all = || stage.shown_steps().flat_map(|step| of_models(stage, step)).flatten().chain(at_end());
    let reach = |found: Predictive<'_>, sds: f64| [-sds, sds].map(|z| found.mean() + z * found.sd());
    let (mut low, mut high) = predictive(stage, stage.study.models[0].prior).support();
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
    let peak = |found: Predictive<'_>| {
        let (mode, (low, high)) = (found.mode(), found.support());
        let near = if is_discrete { [mode.floor(), mode.ceil(), low, high] } else { [mode; 4] };
        near.into_iter()
            .filter(|outcome| outcome.is_finite())
            .map(|outcome| found.probability(outcome))
            .fold(0.0, f64::max)
    };
    let top = all().map(peak).fold(0.0, f64::max);
    (x.unless(stage.style.x_range), Axis::linear((0.0, 1.08 * top)).unless(stage.style.y_range))
}
