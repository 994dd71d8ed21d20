//! The posterior at a few steps, side by side. As an animation, the panels fill one after another.

use super::parts::*;
use super::{Kind, Stage, posterior};

pub const KIND: Kind = Kind {
    name: "filmstrip",
    about: "the posteriors at a few steps, side by side",
    default_format: "png",
    shows_data: true,
    lay_out,
};

/// The step that each panel shows so far, if it has begun.
fn panel_steps(stage: &Stage, step: u64) -> impl Iterator<Item = Option<u64>> + '_ {
    let ends = &stage.choices.filmstrip;
    (0..ends.len()).map(move |panel| (panel == 0 || step > ends[panel - 1]).then_some(step.min(ends[panel])))
}

fn lay_out(page: &mut Page) -> Fits<()> {
    let stage = page.stage.clone();
    data_header(page, |_, _| "The posterior, step by step".into())?;
    let mut legend = Legend::of_models(&stage, &[""], |_, _, _, _| Vec::new());
    legend.entries.extend(Legend::truth_entry(&stage));
    legend.place(page, Side::Top)?;
    let views = Views::of_posteriors(&stage, &stage.choices.filmstrip);
    let headings = vec![String::new(); stage.choices.filmstrip.len()];
    let panels =
        Panels { headings, views: &views.all(), x_title: &posterior::parameter_title(&stage), y_title: "density" };
    let panels = panels.lay_out(page, |stage, step| {
        let caption = |shown: u64| if shown == 0 { "prior".into() } else { stage.study.words.counted(shown) };
        panel_steps(stage, step).map(|shown| shown.map(caption).unwrap_or_default()).collect()
    })?;
    if !views.is_following {
        panels.iter().for_each(|chart| chart.draw_grid(&mut page.backdrop, &stage));
    }
    page.animate(move |sheet, stage, step| {
        for (chart, shown) in panels.iter().zip(panel_steps(stage, step).flatten()) {
            let chart = chart.viewing(views.at(shown));
            if views.is_following {
                chart.draw_grid(sheet, stage);
            }
            draw_truth(sheet, stage, &chart, None);
            draw_beliefs(sheet, stage, &chart, &posterior::with_pens(stage, &stage.study.beliefs(shown)));
        }
    });
    Ok(())
}
