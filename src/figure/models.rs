//! The posterior probability of each model: its history, and bars for now.

use super::parts::*;
use super::{Kind, Stage};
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
    Legend::of_models(stage, &["", "P(model) ="], |_, index, standings| vec![probability(standings, index)])
}

const NEARLY_NONE: &str = "<0.001";

/// Never rounds to a certainty that the data do not give.
fn probability(standings: &[Standing], index: usize) -> String {
    match standings[index].probability {
        _ if standings[index].is_ruled_out() => "0".into(),
        _ if standings.iter().filter(|standing| !standing.is_ruled_out()).count() == 1 => "1".into(),
        ..0.0005 => NEARLY_NONE.into(),
        0.9995.. => ">0.999".into(),
        value => format!("{value:.3}"),
    }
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
    let y_title = if area.height() > 11.0 * stage.em() { "P(model | data)" } else { "P(model)" };
    let margins = Margins::titled("model", y_title).headed(&stage);
    let chart = Chart::fixed(page, area, Axis::blank(models.len() as f64), Axis::linear((0.0, 1.0)), margins)?;
    let pitch = chart.plot.width() / models.len() as f32;
    let fitting = |texts: &[String], style: Type| {
        let scale = (0.9 * pitch / widest(&stage, style, texts)).min(1.0);
        (scale > 0.65).then(|| style.scaled(scale))
    };
    let labels: Vec<String> = models.iter().map(|model| model.label.clone()).collect();
    let numbers: Vec<String> = (1..=models.len()).map(|number| number.to_string()).collect();
    if let Some((style, names)) =
        [labels, numbers].into_iter().find_map(|names| Some((fitting(&names, stage.muted(0.95))?, names)))
    {
        for (index, name) in names.iter().enumerate() {
            page.backdrop.text(
                name,
                Point::new(chart.x_at(index as f64 + 0.5), chart.plot.bottom + stage.em()),
                Align::Center,
                style,
            );
        }
    }
    let value_style = fitting(&[NEARLY_NONE.into()], stage.text(1.0));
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
