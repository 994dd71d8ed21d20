//! Each model's expected next observation, beside maximum likelihood and the model average.

use super::parts::*;
use super::{Kind, Stage, posterior};
use crate::number::plain;
use crate::stats::{Standing, Summary};

pub const KIND: Kind = Kind {
    name: "prediction",
    about: "each model's prediction with its credible band, beside maximum likelihood",
    default_format: "png",
    shows_data: true,
    lay_out,
};

/// Quantiles are costly and a band's width changes slowly, so later widths are interpolated.
const EXACT_POINTS: usize = 250;
const STRIDE: usize = 25;

fn lay_out(page: &mut Page) -> Fits<()> {
    let stage = page.stage.clone();
    data_header(page, |stage, step| format!("Prediction after {}", stage.study.words.counted(step)))?;
    let count = stage.study.models.len();
    let (average, likelihood) =
        (stage.pen(stage.theme().text, 0.55, &[1.0, 2.4]), stage.pen(stage.theme().muted, 0.55, &[]));
    legend(&stage, &average, &likelihood).place(page, Side::Right)?;

    let lines = History::of(&stage, stage.last(), |data, standings| predictions(&stage, data, standings));
    let bands: Vec<[History; 2]> = (0..count).map(|model| band(&stage, model, &lines[model])).collect();
    let (x, x_title) = steps_axis(&stage, stage.last());
    let y = vertical_axis(&stage, &lines, &bands).unless(stage.style.y_range);
    let margins = Margins::titled(&x_title, &stage.study.words.prediction_in_full).headed(&stage);
    let chart = Chart::fixed(page, page.area, x.unless(stage.style.x_range), y, margins)?;
    let (level, symbol) = (plain(100.0 * stage.study.level), &stage.style.symbol);
    chart.draw_heading(
        page,
        &[&format!("Bands: {level}% credible intervals of {symbol}"), &format!("Bands: {level}% intervals")],
    );

    let bands: Vec<[History; 2]> = bands.into_iter().map(|edges| edges.map(|edge| edge.thinned_for(&chart))).collect();
    page.animate(move |sheet, stage, step| {
        for (index, [lower, upper]) in bands.iter().enumerate() {
            let fill = stage.fill(stage.model_pen(index).color, count.max(5));
            chart.area(sheet, upper.until(step).chain(lower.until(step).rev()), fill);
        }
        if let Some(truth) = stage.study.truth {
            chart.line(sheet, [(chart.x.low, truth), (chart.x.high, truth)], &stage.truth_pen());
        }
    });
    let pens = (0..count).map(|index| stage.model_pen(index)).chain([likelihood, average]);
    History::animate(page, chart, lines.into_iter().zip(pens).collect());
    Ok(())
}

/// Each model's prediction, then maximum likelihood, then the average if there are several models.
fn predictions(stage: &Stage, data: &Summary, standings: &[Standing]) -> Vec<f64> {
    let own = standings
        .iter()
        .map(|standing| if standing.is_ruled_out() { f64::NAN } else { standing.prediction(stage.family()) });
    let average = (standings.len() > 1).then(|| Standing::averaged_prediction(stage.family(), standings));
    own.chain([data.mean().unwrap_or(f64::NAN)]).chain(average).collect()
}

fn legend(stage: &Stage, average: &Pen, likelihood: &Pen) -> Legend {
    let mut entries = Legend::model_entries(stage);
    let count = entries.len();
    entries.push(Entry::new("max. likelihood", Swatch::Line(likelihood.clone())));
    entries.extend((count > 1).then(|| Entry::new("model average", Swatch::Line(average.clone()))));
    entries.extend(Legend::truth_entry(stage));
    let value = posterior::value_format(stage);
    Legend::new(entries, &[&stage.study.words.prediction, "prior"], move |stage, step| {
        let numbers = predictions(stage, &stage.study.trace.at(step), &stage.study.standings(step));
        let row = |(index, number): (usize, f64)| {
            let absent = if index < count { "ruled out" } else { "none" };
            let prior = stage.study.models.get(index).map(|model| stage.caption(model.prior));
            [if number.is_nan() { absent.into() } else { value(number) }].into_iter().chain(prior).collect()
        };
        numbers.into_iter().chain(stage.study.truth).enumerate().map(row).collect()
    })
}

/// The lower and upper edge of a model's credible band around its mean.
fn band(stage: &Stage, model: usize, mean: &History) -> [History; 2] {
    let points = stage.study.trace.until(stage.last());
    let belief =
        |index: usize| stage.study.models[model].prior.updated(stage.family(), &points[index]).belief(stage.family());
    // Each edge's distance from the mean, in standard deviations.
    let reach = |index: usize| {
        let belief = belief(index);
        belief
            .central_interval(stage.study.level)
            .map(|edge| (edge - belief.mean()) / belief.sd().max(f64::MIN_POSITIVE))
    };
    let last = points.len() - 1;
    let anchors: Vec<(usize, [f64; 2])> = (0..=last)
        .filter(|&index| index < EXACT_POINTS || index % STRIDE == 0 || index == last)
        .map(|index| (index, reach(index)))
        .collect();
    let (floor, ceiling) = stage.family().info().domain.support();
    [0, 1].map(|side| {
        let edge = |(index, &(n, mean)): (usize, &(f64, f64))| {
            let next = anchors.partition_point(|anchor| anchor.0 < index);
            let ((from, before), (to, after)) = (anchors[next.saturating_sub(1)], anchors[next]);
            let reach = after[side] + (before[side] - after[side]) * (to - index) as f64 / (to - from).max(1) as f64;
            (n, (mean + reach * belief(index).sd()).clamp(floor, ceiling))
        };
        History::new(mean.points.iter().enumerate().map(edge).collect())
    })
}

/// An unbounded axis holds all lines and bands, except that of a prior so vague that it would squeeze the rest.
fn vertical_axis(stage: &Stage, lines: &[History], bands: &[[History; 2]]) -> Axis {
    let support = stage.family().info().domain.support();
    if support.1.is_finite() {
        return Axis::linear(support);
    }
    let edges = bands.iter().flatten().flat_map(|edge| edge.values().skip(usize::from(stage.last() > 0)));
    let (low, high) =
        hull(lines.iter().flat_map(History::values).chain(edges).chain(stage.study.truth)).unwrap_or((0.0, 1.0));
    let reach = (high - low) / 2.0;
    let priors =
        bands.iter().flatten().flat_map(|edge| edge.values().take(1)).map(|edge| edge.clamp(low - reach, high + reach));
    let axis = Axis::linear(hull(priors.chain([low, high])).unwrap_or((low, high))).with_headroom(0.03);
    Axis::linear((axis.low.max(support.0), axis.high))
}
