//! The posterior probability of each model, as bars and in a legend.

use super::{model_labels, model_legend};
use crate::chart::{Align, Axis, Chart, Fits, Layout, Legend, Margins, Style, TextStyle, widest};
use crate::number;
use crate::scene::{Point, Rect};
use crate::study::{Snapshot, Study};
use crate::words::Words;

pub fn probability_legend(study: &Study, style: &Style) -> Legend {
    let keys = ["prior", "models-axis-short"].map(|key| style.words.say(key));
    model_legend(study, style, keys.into(), |words, snapshot, model| vec![probability(snapshot, model, words)])
}

/// A probability is exactly 0 or 1 only if models are ruled out, whatever a double rounds it to.
pub fn probability(snapshot: &Snapshot, model: usize, words: &Words) -> String {
    let is_open = snapshot.posterior(model).is_some() && snapshot.posteriors().count() > 1;
    let value = snapshot.standings[model].probability;
    words.number(&number::probability(if is_open { value.clamp(1e-9, 1.0 - 1e-9) } else { value }, 3))
}

pub fn probability_bars(layout: &mut Layout, study: &Study, area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let (em, words, count) = (style.em(), &style.words, study.models().len());
    let y_title = words.say(if area.height() > 11.0 * em { "models-axis" } else { "models-axis-short" });
    // Bars too narrow for their labels get numbers.
    let labels = model_labels(&study, words);
    let has_labels = 0.65 * widest(&style, style.muted(0.95), &labels) < 0.9 * (area.width() - 5.0 * em) / count as f32;
    let x_title = match has_labels {
        false => words.say("models-bars-numbered"),
        true if area.height() > 14.0 * em => words.say("models-bars"),
        true => String::new(),
    };
    let margins = Margins::titled(&x_title, &y_title).headed(&style);
    let chart = Chart::fixed(layout, area, Axis::blank(count as f64), Axis::linear((0.0, 1.0)), margins)?;
    let pitch = chart.plot.width() / count as f32;
    let fitting = |texts: &[String], font: TextStyle| {
        let scale = (0.9 * pitch / widest(&style, font, texts)).min(1.0);
        (scale > 0.65).then(|| font.scaled(scale))
    };
    let names = if has_labels { labels } else { (1..=count).map(|number| number.to_string()).collect() };
    if let Some(font) = fitting(&names, style.muted(0.95)) {
        for (model, name) in names.iter().enumerate() {
            let at = Point::new(chart.x_at(model as f64 + 0.5), chart.plot.bottom + em);
            layout.backdrop.text(name, at, Align::Center, font);
        }
    }
    let value_font = fitting(&[number::probability(1e-9, 3)], style.text(1.0));
    layout.animate(move |painter, style, step| {
        let snapshot = study.at(step);
        for (model, standing) in snapshot.standings.iter().enumerate() {
            let bar = chart.rect((model as f64 + 0.17, model as f64 + 0.83), (0.0, standing.probability));
            let (bar, pen) = (Rect { top: bar.top, ..bar.rounded() }, style.series_pen(model));
            painter.rect(bar, style.theme.background.towards(pen.color, 0.35));
            let [top_left, top_right, bottom_right, bottom_left] = bar.corners();
            painter.line([bottom_left, top_left, top_right, bottom_right], &pen);
            if let Some(font) = value_font {
                let at = Point::new(bar.center().x, bar.top - 0.8 * em);
                painter.text(&probability(snapshot, model, &style.words), at, Align::Center, font);
            }
        }
    });
    Ok(())
}
