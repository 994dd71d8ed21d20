//! Bayes' rule, a panel per model: the prior times the likelihood gives the posterior.

use super::drawing::{self, Drawing};
use super::shared::{Axes, DensityPlots, Views, caption, data_header, draw_interval, draw_truth, during};
use super::shared::{interval_entry, is_lone, key_pen, model_labels, trace_belief, truth_entry};
use crate::chart::{Fits, Layout, Legend, LegendEntry, Panels, Side, Style, Swatch, draw_curve};
use crate::error::Result;
use crate::maths::{Belief, Distribution};
use crate::study::{Snapshot, Study};

/// A panel per model with its prior, the scaled likelihood and its posterior.
#[derive(Clone, Debug, Default)]
pub struct Update {
    /// Whether the axes follow the posteriors.
    pub axes: Axes,
    /// Whether to draw each central credible interval.
    pub intervals: bool,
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
        let (prior_pen, likelihood_pen) = (style.prior_pen(), style.pen(theme.muted, 0.45, &[]));
        let likelihood_fill = theme.muted.with_opacity(0.22);
        let has_densities = study.models().iter().any(|model| !model.prior.peaks().is_empty());
        let after_data = [
            ("update-likelihood", Swatch::Patch(likelihood_fill)),
            ("posterior", Swatch::Line(key_pen(&study, &style))),
        ];
        let mut entries = Vec::from_iter(
            has_densities.then(|| LegendEntry::new(words.say("prior"), Swatch::Line(prior_pen.clone()))),
        );
        entries.extend(
            after_data.map(|(key, swatch)| LegendEntry::new(words.say(key), swatch).only_when(|moment| moment.to > 0)),
        );
        entries.extend(self.intervals.then(|| interval_entry(&study, &style)));
        entries.extend(truth_entry(&study, &style));
        Legend::plain(entries).place(layout, Side::Top)?;

        let views = Views::new(layout, &study, self.axes, &[], |snapshot| {
            snapshot.posteriors().map(|(_, belief)| belief.clone()).chain(likelihood(&study, snapshot)).collect()
        });
        let [x_title, y_title] = ["parameter-title", views.y_title()].map(|key| words.say(key));
        let headings = if is_lone(&study) { vec![String::new()] } else { model_labels(&study, words) };
        let panels = Panels { headings, views: &views.all(), x_title: &x_title, y_title: &y_title, rug: 0.0 };
        let captioned = study.clone();
        let charts = panels.lay_out(layout, move |words, step| {
            let change = |(model, prior): (usize, &Belief)| {
                let posterior = captioned.at(step).posterior(model);
                let [before, after] = [Some(prior), posterior].map(|belief| caption(belief, words));
                if posterior == Some(prior) { before } else { format!("{before} → {after}") }
            };
            captioned.models().iter().map(|model| &model.prior).enumerate().map(change).collect()
        })?;
        let (plots, level) = (DensityPlots::new(layout, charts, views), self.intervals.then_some(study.design().level));
        layout.animate(move |painter, style, moment| {
            let snapshot = during(&study, moment);
            let likelihood = likelihood(&study, &snapshot).map(|belief| trace_belief(&plots.at(0, moment), &belief));
            for (index, model) in study.models().iter().enumerate() {
                let chart = plots.begin(painter, style, index, moment);
                draw_truth(painter, style, &chart, &study, None);
                if let Some(curve) = &likelihood {
                    draw_curve(painter, &chart, curve, &likelihood_pen, Some(likelihood_fill));
                }
                // Before any data there is no posterior, and a point is its own prior.
                if moment.to > 0 || model.prior.peaks().is_empty() {
                    plots.draw_posteriors(painter, style, &chart, &study, moment, Some(index));
                }
                draw_curve(painter, &chart, &trace_belief(&chart, &model.prior), &prior_pen, None);
                if let (Some(level), Some(belief)) = (level, snapshot.posterior(index)) {
                    draw_interval(painter, &chart, belief, level, &style.series_pen(index).solid(), chart.plot.top);
                }
            }
        });
        Ok(())
    }
}

/// Scaled to unit area, once there are data.
fn likelihood(study: &Study, snapshot: &Snapshot) -> Option<Belief> {
    snapshot.mean().map(|_| study.likelihood().scaled(&snapshot.data))
}
