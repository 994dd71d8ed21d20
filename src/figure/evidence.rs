//! Log-evidence over the first observations, beside the gaps over the whole run. The curves look
//! as if they converge; the gaps show that they do not.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{FactorPanel, ModelColumns, animate_models, data_header, histories, logarithm, model_legend};
use crate::chart::{Axis, Chart, Fits, History, Layout, Legend, Margins, Side, Style, hull, split};
use crate::error::Result;
use crate::scene::Rect;
use crate::study::{Kind, Study};

/// Each model's log-evidence, beside its gap to the best on Jeffreys' scale.
#[derive(Clone, Debug)]
pub struct Evidence {
    /// How many of the first observations the left panel shows; `u64::MAX` for all.
    pub window: u64,
    /// The reference model, counted from 0. Without one, it is the model that ends best.
    pub against: Option<usize>,
}

impl Default for Evidence {
    fn default() -> Self {
        Self { window: 30, against: None }
    }
}

impl Evidence {
    pub(crate) const NAME: &str = "evidence";
    pub(crate) const TAKES: &[Kind] = input::ANY;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        let (factor_panel, window) = (FactorPanel::new(study, self.against, false)?, self.window.min(study.n()));
        drawing::of_study(Self::NAME, study, &[window], style, &|layout, study| {
            data_header(layout, study, "evidence-heading")?;
            legend(study, &layout.style).place(layout, Side::Top)?;
            let [left, right] = split(layout.area, 0.45, 1.2 * layout.style.em());
            if study.is_result_only() { bars(layout, study, left) } else { panel(layout, study, window, left) }?;
            factor_panel.lay_out(layout, study, right)
        })
    }
}

fn legend(study: &Study, style: &Style) -> Legend {
    model_legend(study, style, vec![String::new(); 2], |words, snapshot, model| {
        let standing = &snapshot.standings[model];
        let value = logarithm(standing.log10_evidence(), words);
        vec![if standing.is_ruled_out() {
            value
        } else {
            words.say_of("evidence-after", snapshot.n(), &[("value", &value)])
        }]
    })
}

fn panel(layout: &mut Layout, study: &Study, window: u64, area: Rect) -> Fits<()> {
    let style = layout.style.clone();
    let lines =
        histories(study, window, study.models().len(), |snapshot, model| snapshot.standings[model].log10_evidence());
    let (low, high) =
        hull(lines.iter().flat_map(History::values)).filter(|(low, high)| low < high).unwrap_or((-1.0, 0.0));
    let pad = 0.04 * (high - low);
    let y = layout.y_axis(Axis::linear((low - pad, if high > 0.0 { high + pad } else { 0.0 })));
    let x = layout.x_axis(Axis::whole((0.0, window.max(1) as f64)));
    let [x_title, y_title] = ["seen", "evidence-axis"].map(|key| style.words.say(key));
    let chart = Chart::fixed(layout, area, x, y, Margins::titled(&x_title, &y_title).headed(&style))?;
    let heading = match window {
        _ if window < study.n() => "evidence-first",
        0 | 1 => "counted",
        _ => "evidence-all",
    };
    chart.draw_heading(layout, [heading, "counted"].map(|key| style.words.say_of(key, window, &[])));
    animate_models(layout, chart, lines);
    Ok(())
}

/// The final log-evidences alone, whose lengths can hardly be told apart.
fn bars(layout: &mut Layout, study: &Study, area: Rect) -> Fits<()> {
    let style = layout.style.clone();
    let values: Vec<f64> = study.last().standings.iter().map(|standing| standing.log10_evidence()).collect();
    let (low, high) = hull(values.iter().copied().chain([0.0])).unwrap_or_default();
    let y = layout.y_axis(Axis::linear((1.04 * low, 1.04 * high)).for_bars());
    let y_title = style.words.say("evidence-axis");
    let columns = ModelColumns::new(layout, study, area, y, Margins::titled("", &y_title).headed(&style))?;
    columns.chart.draw_grid(&mut layout.backdrop, &style);
    columns.chart.draw_heading(
        layout,
        [style.words.say_of(if study.n() > 1 { "evidence-all" } else { "counted" }, study.n(), &[])],
    );
    for (model, value) in values.into_iter().enumerate().filter(|(_, value)| value.is_finite()) {
        columns.draw_bar(&mut layout.backdrop, &style, model, value, None);
    }
    Ok(())
}
