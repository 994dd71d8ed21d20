//! Each model's expected next observation, beside maximum likelihood and the model average.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{
    ModelColumns, References, ValueFormat, caption, data_header, histories, model_entries, steps_axis,
};
use crate::chart::{
    Axis, Chart, Fits, History, Layout, Legend, LegendEntry, Margins, Part, Pen, Side, Style, Swatch, hull,
};
use crate::error::Result;
use crate::maths::{Belief, Distribution, Peak};
use crate::study::{Kind, Snapshot, Study};

/// Quantiles are costly and a band's width changes slowly, so later widths are interpolated.
const EXACT_POINTS: usize = 250;
const STRIDE: usize = 25;

/// Each model's prediction with its credible band, beside maximum likelihood.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Prediction {}

impl Prediction {
    pub(crate) const NAME: &str = "prediction";
    pub(crate) const TAKES: &[Kind] = input::BELIEFS;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        drawing::of_study(Self::NAME, &study.by_part(), &[], style, &lay_out)
    }
}

fn lay_out(layout: &mut Layout, study: &Study) -> Fits<()> {
    let style = layout.style.clone();
    let (words, count, references) = (&style.words, study.models().len(), References::of(study, &style));
    data_header(layout, study, "prediction-heading")?;
    let (average, likelihood) =
        (style.pen(style.theme.text, 0.55, &[1.0, 2.4]), style.pen(style.theme.muted, 0.55, &[]));
    legend(study, &style, &average, &likelihood).place(layout, Side::Right)?;

    if study.is_result_only() {
        return results(layout, study, [likelihood, average]);
    }

    let lines = histories(study, study.n(), line_count(study), prediction);
    let bands: Vec<[History; 2]> = (0..count).map(|model| band(study, model)).collect();
    let ((x, x_title), y_title) = (steps_axis(study, words), words.say("prediction-axis"));
    let y = layout.y_axis(vertical_axis(study, &lines, &bands));
    let margins = Margins::titled(&x_title, &y_title).headed(&style);
    let x = layout.x_axis(x);
    let chart = Chart::fixed(layout, layout.area, x, y, margins)?;
    let level = words.percent(study.design().level);
    chart.draw_heading(
        layout,
        ["prediction-bands", "prediction-bands-short"].map(|key| words.say_with(key, &[("level", &level)])),
    );

    let bands: Vec<[History; 2]> = bands.into_iter().map(|edges| edges.map(|edge| edge.thinned_for(&chart))).collect();
    layout.animate(move |painter, style, moment| {
        for (model, [lower, upper]) in bands.iter().enumerate() {
            let fill = style.fill(style.series_pen(model).color, count.max(5));
            chart.area(painter, upper.until(moment.position()).chain(lower.until(moment.position()).rev()), fill);
        }
        for line in &references.0 {
            chart.line(painter, [(chart.x.low, line.value), (chart.x.high, line.value)], &line.pen);
        }
    });
    let pens = (0..count).map(|model| style.series_pen(model)).chain([likelihood, average]);
    let shown = lines.into_iter().zip(pens).enumerate().filter(|(line, _)| is_shown(study, &style, *line));
    History::animate(layout, chart, shown.map(|(_, line)| line).collect());
    Ok(())
}

/// Each model's final prediction and interval in a column, across which run the two other lines.
fn results(layout: &mut Layout, study: &Study, pens: [Pen; 2]) -> Fits<()> {
    let (style, last, level) = (layout.style.clone(), study.last(), study.design().level);
    let across = (study.models().len()..line_count(study)).zip(pens).filter(|(line, _)| is_shown(study, &style, *line));
    let across = across.map(|(line, pen)| (prediction(last, line), pen));
    let across: Vec<(f64, Pen)> =
        across.chain(References::of(study, &style).0.into_iter().map(|line| (line.value, line.pen))).collect();
    let ends = last.posteriors().flat_map(|(_, belief)| belief.central_interval(level));
    let y = Axis::linear(hull(ends.chain(across.iter().map(|line| line.0))).unwrap_or((0.0, 1.0))).with_headroom(0.12);
    let (floor, ceiling) = study.domain().support();
    let (y, y_title) =
        (layout.y_axis(Axis::linear((y.low.max(floor), y.high.min(ceiling)))), style.words.say("prediction-axis"));
    let chart = ModelColumns::new(layout, study, layout.area, y, Margins::titled("", &y_title).headed(&style))?.chart;
    chart.draw_grid(&mut layout.backdrop, &style);
    chart.draw_heading(layout, [style.words.say_with("prediction-bars", &[("level", &style.words.percent(level))])]);
    for (value, pen) in across {
        chart.line(&mut layout.backdrop, [(chart.x.low, value), (chart.x.high, value)], &pen);
    }
    for (model, belief) in last.posteriors() {
        let (x, pen) = (model as f64 + 0.5, style.series_pen(model));
        chart.line(&mut layout.backdrop, belief.central_interval(level).map(|end| (x, end)), &pen);
        chart.dot(&mut layout.backdrop, &style, (x, belief.mean()), &pen);
    }
    Ok(())
}

/// A line for each model, then maximum likelihood, then the average if there are several models. Groups
/// have neither.
fn line_count(study: &Study) -> usize {
    study.models().len() + if study.is_by_part() { 0 } else { 1 + usize::from(study.models().len() > 1) }
}

fn is_shown(study: &Study, style: &Style, line: usize) -> bool {
    line != study.models().len() || style.shows(Part::Likelihood)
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
    let of_likelihood = LegendEntry::new(words.say("prediction-likelihood"), Swatch::Line(likelihood.clone()));
    let others = [
        style.shows(Part::Likelihood).then(|| of_likelihood.only_when(|moment| moment.from > 0)),
        Some(LegendEntry::new(words.say("prediction-average"), Swatch::Line(average.clone()))),
    ];
    entries.extend(others.into_iter().take(line_count(study) - count).flatten());
    entries.extend(References::of(study, style).entries(style));
    let lines: Vec<usize> = (0..line_count(study)).filter(|&line| is_shown(study, style, line)).collect();
    let (format, study) = (ValueFormat::of(study), study.clone());
    let legend = Legend::new(entries, vec![words.say("prediction"), words.say("prior")], move |words, step| {
        let row = |(line, value): (usize, f64)| {
            let absent = || {
                if line < count && study.at(step).posterior(line).is_none() {
                    words.say("ruled-out")
                } else {
                    String::new()
                }
            };
            let prior = study.models().get(line).map(|model| caption(Some(&model.prior), words));
            [if value.is_nan() { absent() } else { format.write(value, words) }].into_iter().chain(prior).collect()
        };
        let values = lines.iter().map(|&line| prediction(study.at(step), line));
        values.chain(study.truth()).enumerate().map(row).collect()
    });
    if style.shows(Part::Prior) { legend } else { legend.without_key(1) }
}

/// The lower and upper edge of a model's credible band around its mean.
fn band(study: &Study, model: usize) -> [History; 2] {
    let snapshots: Vec<&Snapshot> = study.history(study.n()).collect();
    // Each edge's distance from the mean, in standard deviations.
    let reach = |index: usize| {
        let Some(belief) = snapshots[index].posterior(model) else { return [0.0; 2] };
        let edges = belief.central_interval(study.design().level);
        let Peak { at, width } = belief.typical();
        edges.map(|edge| (edge - at) / width.max(f64::MIN_POSITIVE))
    };
    let last = snapshots.len() - 1;
    // The quantiles of a mixture or a grid jump, so none of them can be interpolated.
    let jumps = !study.models()[model].prior.parts().is_empty();
    let is_anchor = |&index: &usize| jumps || index < EXACT_POINTS || index % STRIDE == 0 || index == last;
    let anchors: Vec<(usize, [f64; 2])> = (0..=last).filter(is_anchor).map(|index| (index, reach(index))).collect();
    let (floor, ceiling) = study.domain().support();
    [0, 1].map(|side| {
        let edge = |(index, snapshot): (usize, &&Snapshot)| {
            let next = anchors.partition_point(|anchor| anchor.0 < index);
            let ((from, before), (to, after)) = (anchors[next.saturating_sub(1)], anchors[next]);
            let reach = after[side] + (before[side] - after[side]) * (to - index) as f64 / (to - from).max(1) as f64;
            let height =
                snapshot.posterior(model).map(Belief::typical).map_or(f64::NAN, |own| own.at + reach * own.width);
            (snapshot.data.count(), height.clamp(floor, ceiling))
        };
        History::new(snapshots.iter().enumerate().map(edge).collect())
    })
}

/// An unbounded axis holds all lines and bands, except the start of a prior so vague that it would squeeze the rest.
fn vertical_axis(study: &Study, lines: &[History], bands: &[[History; 2]]) -> Axis {
    let support = study.domain().support();
    if support.1.is_finite() {
        return Axis::linear(support);
    }
    let all = || lines.iter().chain(bands.iter().flatten());
    let informed = all().flat_map(|line| line.values().skip(usize::from(study.n() > 0)));
    let (low, high) = hull(
        informed.chain(study.truth()).chain(study.part_truths()).chain(study.design().marks.iter().map(|mark| mark.1)),
    )
    .unwrap_or((0.0, 1.0));
    let reach = (high - low) / 4.0;
    let priors = all().flat_map(|line| line.values().take(1)).map(|value| value.clamp(low - reach, high + reach));
    let axis = Axis::linear(hull(priors.chain([low, high])).unwrap_or((low, high))).with_headroom(0.03);
    Axis::linear((axis.low.max(support.0), axis.high))
}
