//! The posterior probability of each model, as bars and in a legend.

use super::{ModelColumns, during, model_legend, model_probability};
use crate::chart::{Axis, Fits, Layout, Legend, Margins, Style};
use crate::number;
use crate::scene::Rect;
use crate::study::Study;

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
            let label = model_probability(study.at(moment.from), model, 3, &style.words);
            columns.draw_bar(painter, style, model, standing.probability, font.map(|font| (label.as_str(), font)));
        }
    });
    Ok(())
}
