//! Log-evidence over the first observations, beside the gaps over the whole run. The curves look
//! as if they converge; the gaps show that they do not.

use super::parts::*;
use super::{Kind, bayes_factor};
use crate::number::grouped;
use crate::scene::Rect;

pub const KIND: Kind = Kind {
    name: "evidence",
    about: "each model's log-evidence, beside its gap to the best on Jeffreys' scale",
    default_format: "png",
    shows_data: true,
    lay_out,
};

fn lay_out(page: &mut Page) -> Fits<()> {
    data_header(page, |_, _| "Log-evidence of each model".into())?;
    let legend = Legend::of_models(&page.stage, &["", ""], |_, step, index, standings| {
        let (standing, after) = (&standings[index], format!(" after {}", grouped(step)));
        vec![Legend::logarithm(standing.log10_evidence()) + if standing.is_ruled_out() { "" } else { &after }]
    });
    legend.place(page, Side::Top)?;
    let [left, right] = split(page.area, 0.45, 1.2 * page.stage.em());
    panel(page, left)?;
    bayes_factor::panel(page, right, false)
}

fn panel(page: &mut Page, area: Rect) -> Fits<()> {
    let stage = page.stage.clone();
    let window = stage.choices.window.min(stage.last());
    let lines = History::of(&stage, window, |_, standings| {
        standings.iter().map(|standing| standing.log10_evidence()).collect()
    });
    let (low, high) =
        hull(lines.iter().flat_map(History::values)).filter(|(low, high)| low < high).unwrap_or((-1.0, 0.0));
    let pad = 0.04 * (high - low);
    let y = Axis::linear((low - pad, if high > 0.0 { high + pad } else { 0.0 })).unless(stage.style.y_range);
    let x = Axis::whole((0.0, window.max(1) as f64)).unless(stage.style.x_range);
    let x_title = format!("{} seen", stage.study.words.many);
    let chart = Chart::fixed(page, area, x, y, Margins::titled(&x_title, "log₁₀ p(D | model)").headed(&stage))?;
    let counted = stage.study.words.counted(window);
    let part = if window < stage.last() {
        "First "
    } else if window > 1 {
        "All "
    } else {
        ""
    };
    chart.draw_heading(page, &[&format!("{part}{counted}"), &counted]);

    History::animate(page, chart, History::of_models(&stage, lines));
    Ok(())
}
