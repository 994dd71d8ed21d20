//! The posterior probability of each model, as bars and in a legend.

use super::{ModelColumns, during, model_legend, model_probability};
use crate::chart::{Axis, Fits, Layout, Legend, Margins, Style, TextStyle};
use crate::number;
use crate::scene::Rect;
use crate::study::Study;

/// A bar's number waits for the next step, so it has faded away once the bar has glided this far.
const OUTDATED: f64 = 0.1;

pub fn probability_legend(study: &Study, style: &Style) -> Legend {
    let keys = ["prior", "models-axis-short"].map(|key| style.words.say(key));
    model_legend(study, style, keys.into(), |words, snapshot, model| vec![model_probability(snapshot, model, 3, words)])
}

pub fn probability_bars(layout: &mut Layout, study: &Study, area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let y_title = style.words.say(if area.height() > 11.0 * style.em() { "models-axis" } else { "models-axis-short" });
    let margins = Margins::titled("", &y_title).headed(&style);
    let columns = ModelColumns::new(layout, &study, area, Axis::linear((0.0, 1.0)), margins)?;
    columns.chart.draw_grid(&mut layout.backdrop, &style);
    let font = columns.fitting(&style, &[number::probability(1e-9, 3)], style.text(1.0));
    layout.animate(move |painter, style, moment| {
        for (model, standing) in during(&study, moment).standings.iter().enumerate() {
            let printed = study.at(moment.from);
            let label = model_probability(printed, model, 3, &style.words);
            let strayed = (standing.probability - printed.standings[model].probability).abs();
            let opacity = (2.0 - 2.0 * strayed / OUTDATED).clamp(0.0, 1.0) as f32;
            let font = font.map(|font| TextStyle { color: font.color.with_opacity(opacity), ..font });
            columns.draw_bar(painter, style, model, standing.probability, font.map(|font| (label.as_str(), font)));
        }
    });
    Ok(())
}
