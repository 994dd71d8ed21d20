//! The density of one group's μ less the other's, with the probability of each side of zero.

use std::sync::Arc;

use super::chance;
use crate::chart::{Align, Axis, Chart, Cramped, Fits, Layout, Margins, Painter, Part, Readout, Style, TextStyle};
use crate::chart::{draw_spike, first_that_fits, hull, outline};
use crate::figure::shared::{AtSteps, Axes, DensityPlots, Extent, Plotted, ValueFormat, Views};
use crate::figure::shared::{believed, draw_bars, during, question_about, shade, short_name, trace_belief};
use crate::maths::{Contrast, Distribution, Precision};
use crate::observed::Domain;
use crate::scene::{Moment, Point, Rect};
use crate::study::{Snapshot, Study};
use crate::words::Words;

fn contrast(snapshot: &Snapshot) -> Option<Contrast> {
    Some(Contrast::new(snapshot.posterior(0)?, snapshot.posterior(1)?, Precision::Drawn))
}

/// What is printed at a step.
#[derive(Default)]
struct Numbers {
    /// Below zero, at it, and above it.
    sides: [f64; 3],
    region: Vec<[f64; 2]>,
    answers: Vec<f64>,
}

fn numbers(study: &Study, step: u64) -> Numbers {
    let Some(contrast) = contrast(study.at(step)) else { return Numbers::default() };
    let answers = study.design().questions.iter().map(|range| contrast.probability(range)).collect();
    Numbers { sides: contrast.sides(0.0), region: study.region(&contrast), answers }
}

pub fn lay_out(layout: &mut Layout, study: &Study, axes: Axes, mut area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let (own, views) = (study.clone(), views(layout, &study, axes));
    let at_steps = Arc::new(AtSteps::new(layout, move |step| numbers(&own, step)));
    if style.shows(Part::Numbers) && style.shows(Part::Posterior) {
        print_sides(layout, &study, &at_steps, &mut area)?;
        print_answers(layout, &study, &at_steps, &mut area)?;
        print_region(layout, &study, &at_steps, views.full, &mut area);
    }
    let [first, second] = [0, 1].map(|group| short_name(&study, group, &style.words));
    let x_title = style.words.say_with("difference-axis", &[("first", &first), ("second", &second)]);
    let y_title = style.words.say(views.y_title());
    let margins = Margins { right: views.right_margin() * style.em(), ..Margins::titled(&x_title, &y_title) };
    let chart = Chart::new(layout, area, &views.all(), margins)?;
    let plots = DensityPlots::new(layout, vec![chart], views);
    layout.animate(move |painter, style, moment| {
        let chart = plots.begin(painter, style, 0, moment);
        let Some(moment) = believed(style, moment) else { return };
        let Some(contrast) = contrast(&during(&study, moment)) else { return };
        draw_density(painter, style, &chart, &study, &contrast);
        draw_atoms(painter, style, &chart, &contrast, plots.masses(&chart));
        let Moment { from, fraction, .. } = moment;
        let region = if fraction > 0.0 { study.region(&contrast) } else { at_steps.at(from).region.clone() };
        let pen = style.pen(style.theme.text, 1.6, &[]);
        for ends in region.into_iter().filter(|&[low, high]| high >= chart.x.low && low <= chart.x.high) {
            painter.line(ends.map(|end| Point::new(chart.x_at(end), chart.plot.bottom - 3.0 * pen.width)), &pen);
        }
    });
    Ok(())
}

/// Zero is in the middle of the full axis, so that neither group is favoured.
fn views(layout: &mut Layout, study: &Study, axes: Axes) -> Views {
    let steps = Views::steps(layout, axes, &[]);
    let contrasts: Vec<Vec<Contrast>> = steps.iter().map(|&step| Vec::from_iter(contrast(study.at(step)))).collect();
    let ends = contrasts.iter().flatten().flat_map(|contrast| <[f64; 2]>::from(contrast.bulk(3.0)));
    let mut half = hull(ends.map(f64::abs)).map_or(1.0, |(_, farthest)| farthest);
    if let (Some(mean), Some([last])) = (study.last().mean(), contrasts.last().map(Vec::as_slice)) {
        // A vague prior may not squeeze the rest: one observation each would spread the difference about this far.
        let (spread, (low, high)) = ((2.0 * study.likelihood().observation_variance(mean)).sqrt(), last.bulk(3.0));
        half = half.min(low.abs().max(high.abs()) + 3.0 * spread);
    }
    let asked = study.design().questions.iter().flat_map(|range| [range.low.abs(), range.high.abs()]);
    let widest = hull(asked.chain([half])).map_or(half, |(_, farthest)| farthest);
    let half = if study.domain() == Domain::Binary { 1.0 } else { 1.08 * widest };
    let has_bars = contrasts.iter().flatten().any(Plotted::has_bars);
    let own = Axis::linear((-half, half)).with_headroom(if has_bars { 0.03 } else { 0.0 });
    Views::of_curves(layout, axes, steps, &contrasts, Extent { own, support: (own.low, own.high), is_main: false })
}

/// Each side of zero has the colour of the group that is higher there.
fn draw_density(painter: &mut Painter, style: &Style, chart: &Chart, study: &Study, contrast: &Contrast) {
    let (curve, questions) = (trace_belief(chart, contrast), &study.design().questions);
    for (group, side) in [(0, [0.0, f64::INFINITY]), (1, [f64::NEG_INFINITY, 0.0])] {
        let opacity = if questions.is_empty() { 0.4 } else { 0.25 };
        shade(painter, chart, &curve, side, style.series_pen(group).color.with_opacity(opacity));
    }
    let upright = |x: f64| [(x, chart.y.low), (x, chart.y.high)];
    for range in questions {
        shade(painter, chart, &curve, [range.low, range.high], style.theme.text.with_opacity(0.3));
        for end in [range.low, range.high].into_iter().filter(|&end| chart.x.holds(end)) {
            chart.line(painter, upright(end), &style.pen(style.theme.text, 0.4, &[]));
        }
    }
    chart.line(painter, upright(0.0), &style.pen(style.theme.muted, 0.6, &[]));
    outline(painter, chart, &curve, &style.pen(style.theme.text, 0.9, &[]));
}

fn draw_atoms(painter: &mut Painter, style: &Style, chart: &Chart, contrast: &Contrast, masses: Axis) {
    let (atoms, pen) = (contrast.atoms(), style.pen(style.theme.text, 1.0, &[]));
    match atoms[..] {
        [] => {}
        [only] => draw_spike(painter, chart, only.at, chart.viewing((chart.x, masses)).y_at(only.mass), &pen),
        _ => draw_bars(painter, style, chart, (&atoms, &pen), masses, (0, 1)),
    }
}

/// A large number over each side, and over the middle if the groups can be equal.
fn print_sides(layout: &mut Layout, study: &Study, at_steps: &Arc<AtSteps<Numbers>>, area: &mut Rect) -> Fits<()> {
    let style = layout.style.clone();
    let (words, is_roomy) = (&style.words, area.height() > 16.0 * style.em());
    let higher = |group: usize| {
        (
            words.say_with("difference-higher", &[("name", &short_name(study, group, words))]),
            style.series_pen(group).color,
        )
    };
    let can_tie = study.models().iter().all(|model| !model.prior.atoms().is_empty());
    let sides = [Some(higher(1)), can_tie.then(|| (words.say("difference-tie"), style.theme.text)), Some(higher(0))];
    let (large, small) =
        if is_roomy { (style.bold(1.6), style.text(1.0)) } else { (style.bold(1.1), style.text(0.82)) };
    let [mut numbers, mut names] = [large, small].map(|font| area.take_top(font.line_height()));
    let width = area.width() / if can_tie { 3.0 } else { 2.0 };
    for (side, (name, color)) in sides.into_iter().enumerate().filter_map(|(side, own)| Some((side, own?))) {
        let (at_steps, middle) = (at_steps.clone(), names.take_left(width).center());
        let line = numbers.take_left(width);
        Readout {
            line,
            align: Align::Center,
            font: TextStyle { color, ..large },
            widest: &format!("{} ", chance(1.0, 2, words)),
            name: &name,
        }
        .show(layout, move |words, step| chance(at_steps.at(step).sides[side], 2, words))?;
        let wordings = [name, if side == 1 { "=".into() } else { short_name(study, usize::from(side == 0), words) }];
        let (name, font) =
            first_that_fits(&style, TextStyle { color, ..small }, 0.95 * width, wordings).ok_or(Cramped)?;
        layout.backdrop.text(&name, middle, Align::Center, font);
    }
    Ok(())
}

fn print_answers(layout: &mut Layout, study: &Study, at_steps: &Arc<AtSteps<Numbers>>, area: &mut Rect) -> Fits<()> {
    let (style, questions) = (layout.style.clone(), &study.design().questions);
    let size = (0.25 * area.height() / style.em() / questions.len() as f32).clamp(0.7, 1.2);
    for (index, range) in questions.iter().enumerate() {
        let (name, at_steps, font) = (question_about("Δ", range, &style.words), at_steps.clone(), style.bold(size));
        let text = move |share: f64, words: &Words| words.labelled(&name, &chance(share, 1, words));
        let line = area.take_top(1.15 * font.line_height());
        Readout { line, align: Align::Center, font, widest: &text(1.0, &style.words), name: "" }
            .show(layout, move |words, step| text(at_steps.at(step).answers[index], words))?;
    }
    Ok(())
}

/// If there is room.
fn print_region(layout: &mut Layout, study: &Study, at_steps: &Arc<AtSteps<Numbers>>, full: Axis, area: &mut Rect) {
    let (style, design, format) = (layout.style.clone(), study.design(), ValueFormat::of(study).signed());
    let key = if design.is_hdi { "table-hdi" } else { "interval-key" };
    let name = style.words.say_with(key, &[("level", &style.words.percent(design.level))]);
    let text = move |region: &[[f64; 2]], words: &Words| match region {
        [ends] => words.labelled(&name, &words.interval(ends.map(|end| format.write(end, words)))),
        _ => words.labelled(&name, &words.say_of("belief-pieces", region.len() as u64, &[])),
    };
    let (font, at_steps, mut rest) = (style.text(1.0), at_steps.clone(), *area);
    let widest = text(&[[10.0 * full.low; 2]], &style.words);
    let readout = Readout {
        line: rest.take_top(1.2 * font.line_height()),
        align: Align::Center,
        font,
        widest: &widest,
        name: "",
    };
    if rest.height() > 8.0 * style.em()
        && readout.show(layout, move |words, step| text(&at_steps.at(step).region, words)).is_ok()
    {
        *area = rest;
    }
}
