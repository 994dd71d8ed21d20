//! Each model's posterior density, narrowing as the data come in.

use super::parts::*;
use super::{Kind, Stage};
use crate::number::{decimals_for, fixed, plain, probability, significant, typeset};
use crate::scene::{Point, Rect};
use crate::stats::{Belief, Standing};

pub const KIND: Kind = Kind {
    name: "posterior",
    about: "each model's posterior density as the data come in",
    default_format: "gif",
    shows_data: true,
    lay_out,
};

fn lay_out(page: &mut Page) -> Fits<()> {
    data_header(page, title)?;
    let strip = DataStrip::reserve(page);
    legend(&page.stage).place(page, Side::Right)?;
    let chart = panel(page, page.area)?;
    strip.draw(page, chart.plot);
    Ok(())
}

pub fn title(stage: &Stage, step: u64) -> String {
    match step {
        0 => "Prior, before any data".into(),
        _ => format!("Posterior after {}", stage.study.words.counted(step)),
    }
}

pub fn parameter_title(stage: &Stage) -> String {
    format!("{}, {}", stage.style.symbol, stage.study.words.parameter)
}

/// Formats values of the parameter finely enough to tell the final posteriors apart.
pub fn value_format(stage: &Stage) -> impl Fn(f64) -> String + Copy + use<> {
    let sds = stage.study.beliefs(stage.last()).into_iter().flatten().map(|belief| belief.sd());
    let decimals = hull(sds.filter(|&sd| sd > 0.0)).map_or(3, |(_, widest)| decimals_for(widest, 2));
    let is_probability = stage.study.words.outcomes.is_some();
    move |value| if is_probability { probability(value, decimals.max(3)) } else { typeset(fixed(value, decimals)) }
}

fn legend(stage: &Stage) -> Legend {
    let (value, level) = (value_format(stage), format!("{}%", plain(100.0 * stage.study.level)));
    let keys = ["prior", "now", &stage.study.words.prediction, &level];
    Legend::of_models(
        stage,
        &keys[..3 + usize::from(stage.choices.shows_intervals)],
        move |stage, _, index, standings| {
            let standing: &Standing = &standings[index];
            if standing.is_ruled_out() {
                return vec!["ruled out".into()];
            }
            let belief = standing.posterior.belief(stage.family());
            let mut values = vec![stage.caption(standing.posterior), value(belief.mean())];
            values.extend(
                stage
                    .choices
                    .shows_intervals
                    .then(|| belief.central_interval(stage.study.level).map(value).join(" to ")),
            );
            values
        },
    )
}

/// The models that the data still allow, each with its pen.
pub fn with_pens<'a>(stage: &Stage, beliefs: &'a [Option<Belief>]) -> Vec<(&'a Belief, Pen)> {
    beliefs.iter().enumerate().filter_map(|(index, belief)| Some((belief.as_ref()?, stage.model_pen(index)))).collect()
}

pub fn panel(page: &mut Page, mut area: Rect) -> Fits<Chart> {
    let stage = page.stage.clone();
    let (em, count) = (stage.em(), stage.study.models.len() as f32);
    let views = Views::of_posteriors(&stage, &[]);
    let locator = views.is_following.then(|| area.take_bottom(1.5 * em));
    let label_height = if stage.study.truth.is_some() { 1.5 * em } else { 0.0 };
    let lane = if stage.choices.shows_intervals { (0.65 * em).min(0.2 * area.height() / count) } else { 0.0 };
    let bars =
        if lane > 0.0 { format!(" (bars: {}% intervals)", plain(100.0 * stage.study.level)) } else { String::new() };
    let x_title = parameter_title(&stage) + &bars;
    let margins = Margins { above: label_height + lane * (count + 0.5), ..Margins::titled(&x_title, "density") };
    let chart = Chart::new(page, area, &views.all(), margins)?;
    let locator = locator
        .map(|strip| locator_bar(page, Rect { left: chart.plot.left, right: chart.plot.right, ..strip }, views.full));
    if !views.is_following {
        chart.draw_grid(&mut page.backdrop, &stage);
    }
    page.animate(move |sheet, stage, step| {
        let chart = chart.viewing(views.at(step));
        let beliefs = stage.study.beliefs(step);

        if let Some(bar) = locator {
            draw_view_on(sheet, stage, bar, views.full, chart.x);
            chart.draw_grid(sheet, stage);
        }
        draw_truth(sheet, stage, &chart, Some(area.top + 0.5 * em));
        draw_beliefs(sheet, stage, &chart, &with_pens(stage, &beliefs));
        for (row, belief) in beliefs.iter().enumerate() {
            if let Some(belief) = belief.as_ref().filter(|_| lane > 0.0) {
                let y = area.top + label_height + lane * (row as f32 + 0.5);
                draw_interval(sheet, stage, &chart, belief, &stage.model_pen(row), y);
            }
        }
    });
    Ok(chart)
}

fn draw_interval(sheet: &mut Sheet, stage: &Stage, chart: &Chart, belief: &Belief, pen: &Pen, y: f32) {
    let [low, high] = belief.central_interval(stage.study.level);
    if high >= chart.x.low && low <= chart.x.high {
        sheet.line([low, high].map(|end| Point::new(chart.x_at(end), y)), pen);
    }
    if chart.x.holds(belief.mean()) {
        sheet.disc(Point::new(chart.x_at(belief.mean()), y), 1.5 * pen.width, pen.color);
    }
}

/// A bar that stands for the full range, between its two ends' values.
fn locator_bar(page: &mut Page, mut strip: Rect, full: Axis) -> Rect {
    let stage = page.stage.clone();
    let (style, gap, y) = (stage.muted(0.85), 0.5 * stage.em(), strip.center().y + 0.15 * stage.em());
    let [low, high] = [full.low, full.high]
        .map(|end| typeset(significant(end, 3 + decimals_for(full.span() / end.abs().max(full.span()), 1))));
    let right_width = style.width(&stage, &high) + gap;
    if let Some((left, style)) =
        first_that_fits(&stage, style, 0.7 * strip.width() - right_width, &[&format!("zoomed part of  {low}"), &low])
    {
        page.backdrop.text(
            &left,
            Point::new(strip.take_left(style.width(&stage, &left) + gap).left, y),
            Align::Left,
            style,
        );
        page.backdrop.text(&high, Point::new(strip.take_right(right_width).right, y), Align::Right, style);
    }
    let bar = Rect { top: y - 0.2 * stage.em(), bottom: y + 0.2 * stage.em(), ..strip }.rounded();
    page.backdrop.rect(bar, stage.theme().shade(0.18));
    bar
}

fn draw_view_on(sheet: &mut Sheet, stage: &Stage, bar: Rect, full: Axis, view: Axis) {
    let [left, right] =
        [view.low, view.high].map(|end| bar.left + full.share(end).clamp(0.0, 1.0) as f32 * bar.width());
    let (grow, least) = ((0.15 * stage.em()).round(), stage.hairline() * 1.5);
    let marker = Rect { left: left - least, top: bar.top - grow, right: right + least, bottom: bar.bottom + grow };
    sheet.rect(marker, stage.theme().muted);
}
