//! The posterior probability of each model: its history, and bars for now.

use super::parts::*;
use super::{Kind, Stage};
use crate::number;
use crate::scene::{Point, Rect};
use crate::stats::Standing;

pub const KIND: Kind = Kind {
    name: "models",
    about: "the posterior probability of each model, now and so far",
    default_format: "gif",
    shows_data: true,
    lay_out,
};

fn lay_out(page: &mut Page) -> Fits<()> {
    data_header(page, |stage, step| format!("Model probabilities after {}", stage.study.words.counted(step)))?;
    legend(&page.stage).place(page, Side::Top)?;
    let [left, right] = split(page.area, 0.38, 1.2 * page.stage.em());
    bars_panel(page, left)?;
    history_panel(page, right)
}

pub fn legend(stage: &Stage) -> Legend {
    Legend::of_models(stage, &["prior", "P(M | D)"], |_, _, index, standings| vec![probability(standings, index)])
}

/// A probability is exactly 0 or 1 only if models are ruled out, whatever a double rounds it to.
fn probability(standings: &[Standing], index: usize) -> String {
    let is_open =
        !standings[index].is_ruled_out() && standings.iter().filter(|standing| !standing.is_ruled_out()).count() > 1;
    let value = standings[index].probability;
    number::probability(if is_open { value.clamp(1e-9, 1.0 - 1e-9) } else { value }, 3)
}

fn history_panel(page: &mut Page, area: Rect) -> Fits<()> {
    let stage = page.stage.clone();
    let (x, x_title) = steps_axis(&stage, stage.last());
    let (x, y) = (x.unless(stage.style.x_range), Axis::linear((0.0, 1.0)).unless(stage.style.y_range));
    let chart = Chart::fixed(page, area, x, y, Margins::titled(&x_title, "P(model | data)").headed(&stage))?;
    let lines = History::of(&stage, stage.last(), |_, standings| {
        standings.iter().map(|standing| standing.probability).collect()
    });
    History::animate(page, chart, History::of_models(&stage, lines));
    Ok(())
}

pub fn bars_panel(page: &mut Page, area: Rect) -> Fits<()> {
    let stage = page.stage.clone();
    let models = &stage.study.models;
    let y_title = if area.height() > 11.0 * stage.em() { "P(model | data)" } else { "P(M | D)" };
    // Bars too narrow for their labels get numbers.
    let labels: Vec<String> = models.iter().map(|model| model.label.clone()).collect();
    let has_labels = 0.65 * widest(&stage, stage.muted(0.95), &labels)
        < 0.9 * (area.width() - 5.0 * stage.em()) / models.len() as f32;
    let x_title = if !has_labels {
        "model, in legend order"
    } else if area.height() > 14.0 * stage.em() {
        "model"
    } else {
        ""
    };
    let margins = Margins::titled(x_title, y_title).headed(&stage);
    let chart = Chart::fixed(page, area, Axis::blank(models.len() as f64), Axis::linear((0.0, 1.0)), margins)?;
    let pitch = chart.plot.width() / models.len() as f32;
    let fitting = |texts: &[String], style: Type| {
        let scale = (0.9 * pitch / widest(&stage, style, texts)).min(1.0);
        (scale > 0.65).then(|| style.scaled(scale))
    };
    let names = if has_labels { labels } else { (1..=models.len()).map(|number| number.to_string()).collect() };
    if let Some(style) = fitting(&names, stage.muted(0.95)) {
        for (index, name) in names.iter().enumerate() {
            page.backdrop.text(
                name,
                Point::new(chart.x_at(index as f64 + 0.5), chart.plot.bottom + stage.em()),
                Align::Center,
                style,
            );
        }
    }
    let value_style = fitting(&[number::probability(1e-9, 3)], stage.text(1.0));
    page.animate(move |sheet, stage, step| {
        let standings = stage.study.standings(step);
        for (index, standing) in standings.iter().enumerate() {
            let bar = chart.rect((index as f64 + 0.17, index as f64 + 0.83), (0.0, standing.probability));
            let (bar, pen) = (Rect { top: bar.top, ..bar.rounded() }, stage.model_pen(index));
            sheet.rect(bar, stage.theme().background.towards(pen.color, 0.35));
            let [top_left, top_right, bottom_right, bottom_left] = bar.corners();
            sheet.line([bottom_left, top_left, top_right, bottom_right], &pen);
            if let Some(style) = value_style {
                let text = probability(&standings, index);
                sheet.text(&text, Point::new(bar.center().x, bar.top - 0.8 * stage.em()), Align::Center, style);
            }
        }
    });
    Ok(())
}
