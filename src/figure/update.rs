//! Bayes' rule, a panel per model: the prior times the likelihood gives the posterior.

use super::parts::*;
use super::{Kind, posterior};
use crate::stats::Belief;

pub const KIND: Kind = Kind {
    name: "update",
    about: "a panel per model with its prior, the scaled likelihood and its posterior",
    default_format: "gif",
    shows_data: true,
    lay_out,
};

fn lay_out(page: &mut Page) -> Fits<()> {
    let stage = page.stage.clone();
    let (study, theme) = (&stage.study, stage.theme());
    data_header(page, |stage, step| format!("Bayes' rule after {}", stage.study.words.counted(step)))?;
    let (prior_pen, likelihood_pen) = (stage.pen(theme.text, 0.65, &[0.0, 2.2]), stage.pen(theme.muted, 0.45, &[]));
    let likelihood_fill = theme.muted.with_opacity(0.22);
    let mut entries = vec![
        Entry::new("prior", Swatch::Line(prior_pen.clone())),
        Entry::new("likelihood, scaled to unit area", Swatch::Patch(likelihood_fill)),
        Entry::new("posterior", Swatch::Line(stage.model_pen(0).solid())),
    ];
    entries.extend(Legend::truth_entry(&stage));
    Legend::plain(entries).place(page, Side::Top)?;

    let views = Views::new(&stage, &[], |step| {
        study.beliefs(step).into_iter().chain([study.likelihood(step)]).flatten().collect()
    });
    let panels = Panels::of_models(&stage, &views.all(), &posterior::parameter_title(&stage), "density").lay_out(
        page,
        |stage, step| {
            let pairs = stage.study.models.iter().zip(stage.study.standings(step));
            let now = |standing: crate::stats::Standing| {
                if standing.is_ruled_out() { "ruled out".into() } else { stage.caption(standing.posterior) }
            };
            pairs.map(|(model, standing)| format!("{} → {}", stage.caption(model.prior), now(standing))).collect()
        },
    )?;
    if !views.is_following {
        panels.iter().for_each(|chart| chart.draw_grid(&mut page.backdrop, &stage));
    }
    page.animate(move |sheet, stage, step| {
        let (likelihood, posteriors) = (stage.study.likelihood(step), stage.study.beliefs(step));
        let likelihood =
            likelihood.map(|belief| trace_belief(&panels[0].viewing(views.at(step)), &belief)).unwrap_or_default();
        for (index, (chart, posterior)) in panels.iter().zip(posteriors).enumerate() {
            let chart = chart.viewing(views.at(step));
            if views.is_following {
                chart.draw_grid(sheet, stage);
            }
            draw_truth(sheet, stage, &chart, None);
            draw_curve(sheet, &chart, &likelihood, &likelihood_pen, Some(likelihood_fill));
            let prior = stage.study.models[index].prior.belief(stage.family());
            if let Some(posterior) = &posterior {
                draw_beliefs(sheet, stage, &chart, &[(posterior, stage.model_pen(index).solid())]);
            }
            match prior {
                Belief::Spread(_) => draw_curve(sheet, &chart, &trace_belief(&chart, &prior), &prior_pen, None),
                // A point that survives is its own posterior.
                Belief::Point(_) if posterior.is_none() => {
                    draw_beliefs(sheet, stage, &chart, &[(&prior, prior_pen.clone())])
                }
                Belief::Point(_) => {}
            }
        }
    });
    Ok(())
}
