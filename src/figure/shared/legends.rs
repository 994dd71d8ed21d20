//! Legends that list the models.

use super::{model_labels, prior_caption};
use crate::chart::{Legend, LegendEntry, Part, Pen, Style, Swatch};
use crate::study::{Snapshot, Study};
use crate::words::Words;

pub fn model_entries(study: &Study, style: &Style) -> Vec<LegendEntry> {
    let entry = |(model, label): (usize, String)| LegendEntry::new(label, Swatch::Line(style.series_pen(model)));
    model_labels(study, &style.words).into_iter().enumerate().map(entry).collect()
}

/// The pen that stands for every panel's own: in a neutral colour, unless there is just one.
pub fn key_pen(study: &Study, style: &Style) -> Pen {
    if study.models().len() == 1 { style.series_pen(0).solid() } else { style.pen(style.theme.text, 1.0, &[]) }
}

pub fn interval_entry(study: &Study, style: &Style) -> LegendEntry {
    let label = style.words.say_with(
        if study.design().is_hdi { "table-hdi" } else { "interval-key" },
        &[("level", &style.words.percent(study.design().level))],
    );
    LegendEntry::new(label, Swatch::Interval(key_pen(study, style)))
}

/// An entry for each model, whose first value is its prior. `others` gives the rest, for a model's number.
pub fn model_legend(
    study: &Study,
    style: &Style,
    keys: Vec<String>,
    others: impl Fn(&Words, &Snapshot, usize) -> Vec<String> + Send + Sync + 'static,
) -> Legend {
    let priors: Vec<String> = study.models().iter().map(|model| prior_caption(model, &style.words)).collect();
    let (entries, study) = (model_entries(study, style), study.clone());
    let legend = Legend::new(entries, keys, move |words, step| {
        let values =
            |(model, prior): (usize, &String)| [vec![prior.clone()], others(words, study.at(step), model)].concat();
        priors.iter().enumerate().map(values).collect()
    });
    if style.shows(Part::Prior) { legend } else { legend.without_key(0) }
}
