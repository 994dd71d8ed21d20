//! The posterior probability of each model: its history, and bars for now.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{animate_models, data_header, histories, probability_bars, probability_legend, steps_axis};
use crate::chart::{Axis, Chart, Fits, Layout, Margins, Side, Style, split};
use crate::error::Result;
use crate::scene::Rect;
use crate::study::{Kind, Study};

/// The posterior probability of each model, now and so far.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Models {}

impl Models {
    pub(crate) const NAME: &str = "models";
    pub(crate) const TAKES: &[Kind] = input::ANY;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        drawing::of_study(Self::NAME, study, &[], style, &|layout, study| {
            data_header(layout, study, "models-heading")?;
            probability_legend(study, &layout.style).place(layout, Side::Top)?;
            if study.is_result_only() {
                return probability_bars(layout, study, layout.area);
            }
            let [left, right] = split(layout.area, 0.38, 1.2 * layout.style.em());
            probability_bars(layout, study, left)?;
            history_panel(layout, study, right)
        })
    }
}

fn history_panel(layout: &mut Layout, study: &Study, area: Rect) -> Fits<()> {
    let style = layout.style.clone();
    let ((x, x_title), y_title) = (steps_axis(study, &style.words), style.words.say("models-axis"));
    let (x, y) = (layout.x_axis(x), layout.y_axis(Axis::linear((0.0, 1.0))));
    let chart = Chart::fixed(layout, area, x, y, Margins::titled(&x_title, &y_title).headed(&style))?;
    let lines =
        histories(study, study.n(), study.models().len(), |snapshot, model| snapshot.standings[model].probability);
    animate_models(layout, chart, lines);
    Ok(())
}
