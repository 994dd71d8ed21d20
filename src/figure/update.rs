//! Bayes' rule, a panel per model: the prior times the likelihood gives the posterior.

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{
    Axes, DensityPlots, References, Views, answer, caption, data_header, draw_region, during, question_name,
};
use super::shared::{interval_entry, is_lone, key_pen, model_labels, trace_belief};
use crate::chart::{Fits, Layout, Legend, LegendEntry, Panels, Part, Side, Style, Swatch, draw_curve};
use crate::error::Result;
use crate::maths::Belief;
use crate::model::unknown_spread::scaled_likelihood;
use crate::scene::Moment;
use crate::study::{Kind, Snapshot, Study};
use crate::words::Words;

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
    pub(crate) const TAKES: &[Kind] = input::BELIEFS;

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        drawing::of_study(Self::NAME, &study.by_part(), &[], style, &|layout, study| self.lay_out(layout, study))
    }

    fn lay_out(&self, layout: &mut Layout, study: &Study) -> Fits<()> {
        let (style, study) = (layout.style.clone(), study.clone());
        let (theme, words) = (&style.theme, &style.words);
        data_header(layout, &study, "update-heading")?;
        let (prior_pen, likelihood_pen) = (style.prior_pen(), style.pen(theme.muted, 0.45, &[]));
        let likelihood_fill = theme.muted.with_opacity(0.22);
        let [shows_prior, shows_likelihood, shows_posterior] =
            [Part::Prior, Part::Likelihood, Part::Posterior].map(|part| style.shows(part));
        let can_move = study.models().iter().any(|model| !matches!(model.prior, Belief::Point(_)));
        let intervals = self.intervals && shows_posterior;
        let entry = |key: &str, swatch: Swatch| LegendEntry::new(words.say(key), swatch);
        let after_data = |key: &str, swatch: Swatch| entry(key, swatch).only_when(|moment| moment.to > 0);
        let own = study.clone();
        let has_likelihood = move |moment: Moment| match own.kind() {
            Kind::UnknownSpread => likelihood(&own, &during(&own, moment), 0).is_some(),
            _ => moment.to > 0,
        };
        let entries = [
            (shows_prior && can_move).then(|| entry("prior", Swatch::Line(prior_pen.clone()))),
            shows_likelihood
                .then(|| entry("update-likelihood", Swatch::Patch(likelihood_fill)).only_when(has_likelihood)),
            shows_posterior.then(|| after_data("posterior", Swatch::Line(key_pen(&study, &style)))),
            intervals.then(|| interval_entry(&study, &style)),
        ];
        let references = References::of(&study, &style);
        Legend::plain(entries.into_iter().flatten().chain(references.entries(&style)).collect())
            .place(layout, Side::Top)?;

        let views = Views::new(layout, &study, self.axes, &[], |snapshot| {
            let likelihoods = (0..snapshot.parts.len().max(1)).filter_map(|part| likelihood(&study, snapshot, part));
            snapshot.posteriors().map(|(_, belief)| belief.clone()).chain(likelihoods).collect()
        });
        let [x_title, y_title] = ["parameter-title", views.y_title()].map(|key| words.say(key));
        // The likelihood is the same for every model, so alone it needs one panel.
        let has_one_panel = is_lone(&study) || !(shows_prior || shows_posterior || study.is_by_part());
        let headings = if has_one_panel { vec![String::new()] } else { model_labels(&study, words) };
        let panels = Panels {
            headings,
            views: &views.all(),
            x_title: &x_title,
            y_title: &y_title,
            rug: 0.0,
            right: views.right_margin() * style.em(),
        };
        let (captioned, shows_numbers) = (study.clone(), style.shows(Part::Numbers));
        let named = [shows_prior && shows_numbers, shows_posterior && shows_numbers];
        let charts = panels.lay_out(layout, move |words, step| {
            (0..captioned.models().len()).map(|model| change(&captioned, model, step, named, words)).collect()
        })?;
        let plots = DensityPlots::new(layout, charts, views);
        layout.animate(move |painter, style, moment| {
            let snapshot = during(&study, moment);
            for (index, model) in study.models().iter().enumerate().take(plots.charts.len()) {
                let chart = plots.begin(painter, style, index, moment);
                references.draw(painter, &chart, Some(index));
                if let Some(scaled) = likelihood(&study, &snapshot, index).filter(|_| shows_likelihood) {
                    draw_curve(painter, &chart, &trace_belief(&chart, &scaled), &likelihood_pen, Some(likelihood_fill));
                }
                // Before any data there is no posterior, and a point is its own prior.
                if (shows_posterior && moment.to > 0) || matches!(model.prior, Belief::Point(_)) {
                    plots.draw_posteriors(painter, style, &chart, &study, moment, Some(index));
                }
                if shows_prior {
                    plots.draw_earlier(painter, style, &chart, &model.prior, &prior_pen);
                }
                if let Some(belief) = snapshot.posterior(index).filter(|_| intervals) {
                    draw_region(painter, &chart, &study, belief, &style.series_pen(index).solid(), None);
                }
            }
        });
        Ok(())
    }
}

/// "Beta(1, 1) → Beta(3, 2)", as far as the prior and the posterior may be `named`.
fn change(study: &Study, model: usize, step: u64, named: [bool; 2], words: &Words) -> String {
    let beliefs = [Some(&study.models()[model].prior), study.at(step).posterior(model)];
    let shown = beliefs.into_iter().zip(named).filter_map(|(belief, is_named)| is_named.then_some(belief));
    // A question matters more than the names.
    let question = study.design().questions.first().filter(|_| beliefs[1].is_some());
    let mut texts: Vec<String> = match question {
        Some(range) => shown.flatten().map(|belief| answer(belief, range, words)).collect(),
        None if study.kind() != Kind::UnknownSpread
            && matches!(beliefs[0], Some(Belief::Mixture(_) | Belief::Discrete(_) | Belief::Numerical(_))) =>
        {
            shown.take(1).map(|belief| caption(belief, words)).collect()
        }
        None => shown.map(|belief| caption(belief, words)).collect(),
    };
    texts.dedup();
    let name = question.filter(|_| !texts.is_empty()).map(|range| question_name(range, words)).unwrap_or_default();
    words.labelled(&name, &texts.join(" → "))
}

/// Scaled to unit area, once there are data.
fn likelihood(study: &Study, snapshot: &Snapshot, model: usize) -> Option<Belief> {
    let data = snapshot.data_of(model);
    match study.kind() {
        Kind::UnknownSpread => scaled_likelihood(data, snapshot.squares),
        _ => data.mean().map(|_| study.likelihood().scaled(data)),
    }
}
