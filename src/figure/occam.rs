//! Occam's razor: ln evidence = the best log-likelihood − misfit − complexity.

use super::parts::*;
use super::{Kind, Stage};
use crate::number::{fixed, typeset};
use crate::scene::{Point, Rect};
use crate::stats::Standing;

pub const KIND: Kind = Kind {
    name: "occam",
    about: "each model's log-evidence, split into lost accuracy and complexity",
    default_format: "png",
    shows_data: true,
    lay_out,
};

/// The heading of each column of numbers. The first two go if room is short.
const COLUMNS: [[&str; 2]; 4] = [["misfit", "nats"], ["complexity", "nats"], ["ln p(D)", "nats"], ["log₁₀ p(D)", ""]];

fn numbers(standing: &Standing) -> [String; 4] {
    if standing.is_ruled_out() {
        return ["∞", "0.00", "−∞", "−∞"].map(String::from);
    }
    [standing.misfit, standing.complexity, standing.ln_evidence, standing.log10_evidence()]
        .map(|value| typeset(fixed(value, 2)))
}

fn identity(stage: &Stage, step: u64) -> String {
    let best = typeset(fixed(stage.study.trace.at(step).best_ln_likelihood, 2));
    format!("ln p(D) = best fit − misfit − complexity, where the best fit is {best}")
}

fn lay_out(page: &mut Page) -> Fits<()> {
    let stage = page.stage.clone();
    let (em, count) = (stage.em(), stage.study.models.len());
    data_header(page, |_, _| "Occam's razor".into())?;
    let entries =
        [("misfit: accuracy below the maximum log-likelihood", 1.0), ("complexity: KL(posterior ‖ prior)", 0.35)];
    Legend::plain(entries.map(|(label, share)| Entry::new(label, Swatch::Patch(stage.theme().shade(share)))).into())
        .place(page, Side::Top)?;

    let shown: Vec<Standing> = stage.shown_steps().flat_map(|step| stage.study.standings(step)).collect();
    let identities = stage.shown_steps().map(|step| identity(&stage, step));
    let identity_style =
        stage.text(1.0).scaled((page.area.width() / widest(&stage, stage.text(1.0), identities)).min(1.0));
    if identity_style.size >= 0.65 * em && page.area.height() > (9 + count) as f32 * em {
        let line = page.area.take_top(identity_style.line_height());
        page.animate(move |sheet, stage, step| {
            sheet.text(&identity(stage, step), Point::new(line.left, line.center().y), Align::Left, identity_style)
        });
    }
    let mut area = page.area;
    let row_height = (area.height() - 6.0 * em) / count as f32;
    let style = stage.text((row_height / em / 1.2).min(if area.width() > 45.0 * em { 1.0 } else { 0.85 }));
    if style.size < 0.65 * em {
        return Err(Cramped);
    }
    let labels = row_labels(&stage, style, 0.27 * area.width(), row_height)?;
    let label_area = area.take_left(labels.iter().flatten().map(|block| block.width).fold(0.0, f32::max));
    let columns = take_columns(&stage, &mut area, style, &shown);

    let longest =
        hull(shown.iter().map(|standing| standing.misfit + standing.complexity)).map_or(0.0, |(_, longest)| longest);
    let x = Axis::linear((0.0, (1.04 * longest).max(0.1))).unless(stage.style.x_range);
    let margins = Margins { above: 2.5 * em, ..Margins::titled("nats below the best fit", "") };
    let chart = Chart::fixed(page, area, x, Axis::blank(count as f64), margins)?;
    let row_y = move |row: usize| chart.y_at((count - row) as f64 - 0.5);
    for (row, [label, prior]) in labels.iter().enumerate() {
        let top = Point::new(label_area.left, row_y(row) - (label.height() + prior.height()) / 2.0);
        label.draw(&mut page.backdrop, top, Align::Left);
        prior.draw(&mut page.backdrop, top.moved(0.0, label.height()), Align::Left);
    }
    for &(column, right) in &columns {
        for (line, heading) in COLUMNS[column].iter().enumerate() {
            page.backdrop.text(
                heading,
                Point::new(right, area.top + (0.6 + 1.2 * line as f32) * em),
                Align::Right,
                heading_style(&stage, style),
            );
        }
    }

    page.narrate(describe);
    page.animate(move |sheet, stage, step| {
        let half = (0.32 * chart.plot.height() / count as f32).min(1.8 * em);
        for (row, standing) in stage.study.standings(step).iter().enumerate() {
            let (y, color) = (row_y(row), stage.model_pen(row).color);
            let bar = |end: f64| Rect {
                right: chart.x_at(end),
                ..Rect { top: y - half, bottom: y + half, ..chart.plot }.rounded()
            };
            if !standing.is_ruled_out() {
                sheet.rect(bar(standing.misfit + standing.complexity), stage.theme().background.towards(color, 0.35));
                sheet.rect(bar(standing.misfit), color);
                // A notch shows that the bar goes on.
                if standing.misfit + standing.complexity > chart.x.high {
                    let end = Point::new(chart.plot.right, y);
                    sheet.area(
                        [end.moved(-half.min(em), 0.0), end.moved(0.0, -half), end.moved(0.0, half)],
                        stage.theme().background,
                    );
                }
            } else if let Some((note, style)) = first_that_fits(stage, style, chart.plot.width() - em, &["ruled out"]) {
                sheet.text(&note, Point::new(chart.plot.left + 0.5 * em, y), Align::Left, style);
            }
            let numbers = numbers(standing);
            columns
                .iter()
                .for_each(|&(column, right)| sheet.text(&numbers[column], Point::new(right, y), Align::Right, style));
        }
    });
    Ok(())
}

fn heading_style(stage: &Stage, numbers: Type) -> Type {
    Type { color: stage.theme().muted, ..numbers.scaled(0.9) }
}

/// Each model's label and, if every row has room, its prior.
fn row_labels(stage: &Stage, style: Type, width: f32, height: f32) -> Fits<Vec<[Block; 2]>> {
    let rows = |with_priors: bool| {
        let row = |model: &crate::stats::Model| {
            let caption = if with_priors { stage.caption(model.prior) } else { String::new() };
            let prior = Block::fit(stage, &caption, heading_style(stage, style), width, height / 2.0)?;
            Ok([
                Block::fit(stage, &model.label, Type { is_bold: true, ..style }, width, height - prior.height() + 1.0)?,
                prior,
            ])
        };
        stage.study.models.iter().map(row).collect::<Fits<_>>()
    };
    rows(true).or_else(|_| rows(false))
}

/// The columns that there is room for, each with its right edge.
fn take_columns(stage: &Stage, area: &mut Rect, style: Type, shown: &[Standing]) -> Vec<(usize, f32)> {
    let rows: Vec<[String; 4]> = shown.iter().map(numbers).collect();
    let widths: [f32; 4] = std::array::from_fn(|column| {
        let heading = widest(stage, heading_style(stage, style), COLUMNS[column]);
        widest(stage, style, rows.iter().map(|row| &row[column])).max(heading) + style.size
    });
    let first = if widths.iter().sum::<f32>() < 0.6 * area.width() { 0 } else { 2 };
    (first..4).rev().map(|column| (column, area.take_right(widths[column]).right)).collect()
}

fn describe(stage: &Stage, step: u64) -> String {
    let told = stage.study.models.iter().zip(stage.study.standings(step)).map(|(model, standing)| {
        let [misfit, complexity, nats, log10] = numbers(&standing);
        format!(
            "{}: misfit {misfit} and complexity {complexity} nats, log-evidence {nats} nats or {log10} in log₁₀",
            model.label
        )
    });
    told.collect::<Vec<_>>().join(". ")
}
