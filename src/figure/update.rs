//! Bayes' rule, a panel per model: the prior times the likelihood gives the posterior.

use super::drawing::{self, Drawing};
use super::shared::{Axes, DensityPlots, Views, caption, data_header, draw_beliefs, draw_truth};
use super::shared::{model_labels, trace_belief, truth_entry};
use crate::chart::{Fits, Layout, Legend, LegendEntry, Panels, Side, Style, Swatch, draw_curve, draw_spike};
use crate::error::Result;
use crate::maths::{Belief, Distribution};
use crate::study::{Snapshot, Study};

/// A panel per model with its prior, the scaled likelihood and its posterior.
#[derive(Clone, Debug, Default)]
pub struct Update {
    /// Whether the axes follow the posteriors.
    pub axes: Axes,
}

impl Update {
    pub(crate) const NAME: &str = "update";

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        drawing::of_study(Self::NAME, study, &[], style, |layout, study| self.lay_out(layout, study))
    }

    fn lay_out(&self, layout: &mut Layout, study: &Study) -> Fits<()> {
        let (style, study) = (layout.style.clone(), study.clone());
        let (theme, words) = (&style.theme, &style.words);
        data_header(layout, &study, "update-heading")?;
        let (prior_pen, likelihood_pen) = (style.pen(theme.text, 0.65, &[0.0, 2.2]), style.pen(theme.muted, 0.45, &[]));
        let likelihood_fill = theme.muted.with_opacity(0.22);
        let mut entries = vec![
            LegendEntry::new(words.say("prior"), Swatch::Line(prior_pen.clone())),
            LegendEntry::new(words.say("update-likelihood"), Swatch::Patch(likelihood_fill)),
            LegendEntry::new(words.say("posterior"), Swatch::Line(style.series_pen(0).solid())),
        ];
        entries.extend(truth_entry(&study, &style));
        Legend::plain(entries).place(layout, Side::Top)?;

        let views = Views::new(layout, &study, self.axes, &[], |snapshot| {
            snapshot.posteriors().map(|(_, belief)| belief.clone()).chain(likelihood(&study, snapshot)).collect()
        });
        let [x_title, y_title] = ["parameter-title", "density"].map(|key| words.say(key));
        let panels =
            Panels { headings: model_labels(&study, words), views: &views.all(), x_title: &x_title, y_title: &y_title };
        let captioned = study.clone();
        let charts = panels.lay_out(layout, move |words, step| {
            let change = |(model, prior): (usize, &Belief)| {
                format!("{} → {}", caption(Some(prior), words), caption(captioned.at(step).posterior(model), words))
            };
            captioned.models().iter().map(|model| &model.prior).enumerate().map(change).collect()
        })?;
        let plots = DensityPlots::new(layout, charts, views);
        layout.animate(move |painter, style, step| {
            let snapshot = study.at(step);
            let likelihood = likelihood(&study, snapshot).map(|belief| trace_belief(&plots.at(0, step), &belief));
            for (index, model) in study.models().iter().enumerate() {
                let chart = plots.begin(painter, style, index, step);
                draw_truth(painter, style, &chart, &study, None);
                if let Some(curve) = &likelihood {
                    draw_curve(painter, &chart, curve, &likelihood_pen, Some(likelihood_fill));
                }
                match snapshot.posterior(index) {
                    Some(posterior) => {
                        draw_beliefs(painter, style, &chart, &[(posterior, style.series_pen(index).solid())])
                    }
                    // An atom that survives is hidden under its own posterior.
                    None => {
                        model.prior.atoms().iter().for_each(|atom| draw_spike(painter, &chart, atom.at, &prior_pen))
                    }
                }
                draw_curve(painter, &chart, &trace_belief(&chart, &model.prior), &prior_pen, None);
            }
        });
        Ok(())
    }
}

/// Scaled to unit area, once there are data.
fn likelihood(study: &Study, snapshot: &Snapshot) -> Option<Belief> {
    snapshot.mean().map(|_| study.likelihood().scaled(&snapshot.data))
}
