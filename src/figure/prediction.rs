//! Each model's expected next observation, beside maximum likelihood and the model average.

use super::drawing::{self, Drawing};
use super::shared::{ValueFormat, caption, data_header, histories, model_entries, steps_axis, truth_entry};
use crate::chart::{Axis, Chart, Fits, History, Layout, Legend, LegendEntry, Margins, Pen, Side, Style, Swatch, hull};
use crate::error::Result;
use crate::maths::Distribution;
use crate::study::{Snapshot, Study};

/// Quantiles are costly and a band's width changes slowly, so later widths are interpolated.
const EXACT_POINTS: usize = 250;
const STRIDE: usize = 25;

/// Each model's prediction with its credible band, beside maximum likelihood.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Prediction {}

impl Prediction {
    pub(crate) const NAME: &str = "prediction";

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        drawing::of_study(Self::NAME, study, &[], style, lay_out)
    }
}

fn lay_out(layout: &mut Layout, study: &Study) -> Fits<()> {
    let style = layout.style.clone();
    let (words, count, truth) = (&style.words, study.models().len(), study.design().truth);
    data_header(layout, study, "prediction-heading")?;
    let (average, likelihood) =
        (style.pen(style.theme.text, 0.55, &[1.0, 2.4]), style.pen(style.theme.muted, 0.55, &[]));
    legend(study, &style, &average, &likelihood).place(layout, Side::Right)?;

    let lines = histories(study, study.n(), line_count(study), prediction);
    let bands: Vec<[History; 2]> = (0..count).map(|model| band(study, model)).collect();
    let ((x, x_title), y_title) = (steps_axis(study, words), words.say("prediction-axis"));
    let y = vertical_axis(study, &lines, &bands).overridden_by(style.y_range);
    let margins = Margins::titled(&x_title, &y_title).headed(&style);
    let chart = Chart::fixed(layout, layout.area, x.overridden_by(style.x_range), y, margins)?;
    let level = words.percent(study.design().level);
    chart.draw_heading(
        layout,
        ["prediction-bands", "prediction-bands-short"].map(|key| words.say_with(key, &[("level", &level)])),
    );

    let bands: Vec<[History; 2]> = bands.into_iter().map(|edges| edges.map(|edge| edge.thinned_for(&chart))).collect();
    layout.animate(move |painter, style, step| {
        for (model, [lower, upper]) in bands.iter().enumerate() {
            let fill = style.fill(style.series_pen(model).color, count.max(5));
            chart.area(painter, upper.until(step).chain(lower.until(step).rev()), fill);
        }
        if let Some(truth) = truth {
            chart.line(painter, [(chart.x.low, truth), (chart.x.high, truth)], &style.truth_pen());
        }
    });
    let pens = (0..count).map(|model| style.series_pen(model)).chain([likelihood, average]);
    History::animate(layout, chart, lines.into_iter().zip(pens).collect());
    Ok(())
}

/// A line for each model, then maximum likelihood, then the average if there are several models.
fn line_count(study: &Study) -> usize {
    study.models().len() + 1 + usize::from(study.models().len() > 1)
}

fn prediction(snapshot: &Snapshot, line: usize) -> f64 {
    match line.checked_sub(snapshot.standings.len()) {
        None => snapshot.posterior(line).map_or(f64::NAN, Distribution::mean),
        Some(0) => snapshot.mean().unwrap_or(f64::NAN),
        Some(_) => snapshot.prediction(),
    }
}

fn legend(study: &Study, style: &Style, average: &Pen, likelihood: &Pen) -> Legend {
    let (words, count) = (&style.words, study.models().len());
    let mut entries = model_entries(study, style);
    entries.push(LegendEntry::new(words.say("prediction-likelihood"), Swatch::Line(likelihood.clone())));
    entries
        .extend((count > 1).then(|| LegendEntry::new(words.say("prediction-average"), Swatch::Line(average.clone()))));
    entries.extend(truth_entry(study, style));
    let (format, study) = (ValueFormat::of(study), study.clone());
    Legend::new(entries, vec![words.say("prediction"), words.say("prior")], move |words, step| {
        let row = |(line, value): (usize, f64)| {
            let absent = || words.say(if line < count { "ruled-out" } else { "prediction-none" });
            let prior = study.models().get(line).map(|model| caption(Some(&model.prior), words));
            [if value.is_nan() { absent() } else { format.write(value, words) }].into_iter().chain(prior).collect()
        };
        let values = (0..line_count(&study)).map(|line| prediction(study.at(step), line));
        values.chain(study.design().truth).enumerate().map(row).collect()
    })
}

/// The lower and upper edge of a model's credible band around its mean.
fn band(study: &Study, model: usize) -> [History; 2] {
    let snapshots: Vec<&Snapshot> = study.history(study.n()).collect();
    // Each edge's distance from the mean, in standard deviations.
    let reach = |index: usize| {
        let Some(belief) = snapshots[index].posterior(model) else { return [0.0; 2] };
        let edges = belief.central_interval(study.design().level);
        edges.map(|edge| (edge - belief.mean()) / belief.sd().max(f64::MIN_POSITIVE))
    };
    let last = snapshots.len() - 1;
    let is_anchor = |&index: &usize| index < EXACT_POINTS || index % STRIDE == 0 || index == last;
    let anchors: Vec<(usize, [f64; 2])> = (0..=last).filter(is_anchor).map(|index| (index, reach(index))).collect();
    let (floor, ceiling) = study.domain().support();
    [0, 1].map(|side| {
        let edge = |(index, snapshot): (usize, &&Snapshot)| {
            let next = anchors.partition_point(|anchor| anchor.0 < index);
            let ((from, before), (to, after)) = (anchors[next.saturating_sub(1)], anchors[next]);
            let reach = after[side] + (before[side] - after[side]) * (to - index) as f64 / (to - from).max(1) as f64;
            let height = snapshot.posterior(model).map_or(f64::NAN, |belief| belief.mean() + reach * belief.sd());
            (snapshot.data.count(), height.clamp(floor, ceiling))
        };
        History::new(snapshots.iter().enumerate().map(edge).collect())
    })
}

/// An unbounded axis holds all lines and bands, except that of a prior so vague that it would squeeze the rest.
fn vertical_axis(study: &Study, lines: &[History], bands: &[[History; 2]]) -> Axis {
    let support = study.domain().support();
    if support.1.is_finite() {
        return Axis::linear(support);
    }
    let edges = bands.iter().flatten().flat_map(|edge| edge.values().skip(usize::from(study.n() > 0)));
    let (low, high) =
        hull(lines.iter().flat_map(History::values).chain(edges).chain(study.design().truth)).unwrap_or((0.0, 1.0));
    let reach = (high - low) / 2.0;
    let priors =
        bands.iter().flatten().flat_map(|edge| edge.values().take(1)).map(|edge| edge.clamp(low - reach, high + reach));
    let axis = Axis::linear(hull(priors.chain([low, high])).unwrap_or((low, high))).with_headroom(0.03);
    Axis::linear((axis.low.max(support.0), axis.high))
}
