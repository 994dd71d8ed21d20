//! The points as they arrive, and the curves that each model finds plausible.

mod curves;
mod plane;
mod scatter;

use std::sync::Arc;

use curves::Curves;
use scatter::Scatter;

use super::drawing::{self, Drawing};
use super::input;
use super::shared::{
    Axes, data_header, is_lone, key_pen, logarithm, model_labels, model_probability, named_probability,
};
use super::shared::{believed, during, prior_caption};
use crate::chart::{Axis, Chart, Fits, Layout, Legend, LegendEntry, Margins, Panels, Part, Side, Style, Swatch};
use crate::chart::{header, hull, split};
use crate::error::Result;
use crate::maths::Weights;
use crate::model::Model;
use crate::number::decimals_for;
use crate::study::{Kind, Points, Snapshot, Study};
use crate::words::Words;

/// The points, each model's mean and predictive band, and curves drawn from its posterior. A lone straight line
/// has the posterior of its two weights beside it.
#[derive(Clone, Debug, Default)]
pub struct Regression {
    /// Whether the axes of the weights follow their posterior.
    pub axes: Axes,
}

impl Regression {
    pub(crate) const NAME: &str = "regression";
    pub(crate) const TAKES: &[Kind] = &[Kind::Regression];

    /// Lays the figure out.
    pub fn draw(&self, study: &Study, style: &Style) -> Result<Drawing> {
        input::check(Self::NAME, Self::TAKES, study)?;
        drawing::of_study(Self::NAME, study, &[], style, &|layout, study| {
            study.observations().points().map_or(Ok(()), |points| self.lay_out(layout, study, points))
        })
    }

    fn lay_out(&self, layout: &mut Layout, study: &Study, points: &Points) -> Fits<()> {
        let (style, study) = (layout.style.clone(), study.clone());
        let is_one_line = study.models().len() == 1 && fit(study.last(), 0).is_some_and(Weights::is_line);
        let titles = axis_names(&study, &style);
        if is_one_line && style.shows(Part::Numbers) && style.shows(Part::Posterior) {
            header(
                layout,
                |words, step| words.say_of("regression-heading", step, &[]),
                equation(&study),
                style.theme.muted,
            )?;
        } else {
            data_header(layout, &study, "regression-heading")?;
        }
        let (curves, scatter) = (Arc::new(Curves::new(&study, points, &style)), Scatter::new(points));
        legend(&study, &style, &curves, &scatter).place(layout, Side::Top)?;

        let [x, y] = axes(&study, points);
        let view = (layout.x_axis(x), layout.y_axis(y));
        let charts = layout.first_that_works([is_one_line, false], |layout, has_plane| {
            if !has_plane {
                return panels(layout, &study, view, &titles);
            }
            let [left, right] = split(layout.area, 0.57, 1.4 * style.em());
            plane::lay_out(layout, &study, self.axes, curves.clone(), right)?;
            Ok(vec![Chart::new(layout, left, &[view], Margins::titled(&titles[0], &titles[1]))?])
        })?;
        charts.iter().for_each(|chart| chart.draw_grid(&mut layout.backdrop, &style));
        layout.animate(move |painter, style, moment| {
            let snapshot = believed(style, moment).map(|moment| during(&study, moment));
            for (model, chart) in charts.iter().enumerate() {
                if let Some(weights) = snapshot.as_ref().and_then(|snapshot| fit(snapshot, model)) {
                    curves.draw(painter, style, chart, weights, &style.series_pen(model).solid());
                }
                curves.draw_truth(painter, style, chart);
            }
            // Last, so that a new point does not shift any other item's place in the list.
            if style.shows(Part::Data) {
                scatter.draw(painter, style, &charts, moment.to);
            }
        });
        Ok(())
    }
}

fn fit(snapshot: &Snapshot, model: usize) -> Option<&Weights> {
    snapshot.joint(model)?.weights()
}

/// The columns' names, as far as the fonts can draw them.
fn axis_names(study: &Study, style: &Style) -> [String; 2] {
    let name = |column: &Option<String>, usual: &str| {
        let is_fit = |name: &&str| style.fonts.missing(name).is_none() && name.chars().count() <= 60;
        column.as_deref().filter(is_fit).unwrap_or(usual).replace('_', " ")
    };
    let (design, words) = (study.design(), &style.words);
    let y = words.names.quantity.clone().unwrap_or_else(|| name(&design.column, "y"));
    [name(&design.x_column, "x"), words.say_with("regression-axis", &[("name", &y)])]
}

/// "y = −0.36 + 0.33 x", as finely as the weights are known at the end.
fn equation(study: &Study) -> impl Fn(&Words, u64) -> String + Send + Sync + 'static {
    let (study, last) = (study.clone(), fit(study.last(), 0).map(Weights::marginals).unwrap_or_default());
    let decimals: Vec<usize> = last
        .iter()
        .map(|weight| decimals_for(weight.sd, 1).max(decimals_for(weight.mean.abs().max(weight.sd), 2)))
        .collect();
    move |words, step| {
        let weights = fit(study.at(step), 0).map(Weights::marginals).unwrap_or_default();
        let [intercept, slope] = weights[..] else { return String::new() };
        let sign = if slope.mean < 0.0 { '−' } else { '+' };
        format!(
            "y = {} {sign} {} x",
            words.fixed(intercept.mean, decimals[0]),
            words.fixed(slope.mean.abs(), decimals[1])
        )
    }
}

fn legend(study: &Study, style: &Style, curves: &Curves, scatter: &Scatter) -> Legend {
    let (words, pen) = (&style.words, key_pen(study, style));
    let band = words.say_with("regression-band", &[("level", &words.percent(study.design().level))]);
    let mut entries = Vec::new();
    if style.shows(Part::Posterior) || style.shows(Part::Prior) {
        entries = vec![
            LegendEntry::new(words.say("regression-mean"), Swatch::Line(curves::mean_pen(style, &pen))),
            LegendEntry::new(words.say("regression-draws"), Swatch::Line(curves::draw_pen(style, &pen))),
            LegendEntry::new(band, Swatch::Patch(curves::band_color(&pen))),
        ];
    }
    entries.extend(
        curves.truth.as_ref().map(|_| LegendEntry::new(words.say("truth-short"), Swatch::Line(style.truth_pen()))),
    );
    if scatter.count() < study.n() && style.shows(Part::Data) {
        let note = words.say_of("regression-thinned", study.n(), &[("shown", &words.count(scatter.count()))]);
        entries.push(LegendEntry::new(note, Swatch::Dot(style.pen(style.theme.text, 0.8, &[]))));
    }
    Legend::plain(entries)
}

/// All the points with room for their band or, without points, the priors' bands.
fn axes(study: &Study, points: &Points) -> [Axis; 2] {
    let ((low, high), sigma) = (points.range, study.design().sigma().unwrap_or(0.0));
    let x = Axis::linear((low, high)).with_headroom(if points.truth.is_some() { 0.0 } else { 0.03 });
    let places = (0..=20).map(|step| low + (high - low) * f64::from(step) / 20.0);
    let of_truth = points.truth.iter().flat_map(|truth| places.clone().map(|x| truth.at(x)));
    let of_priors = (0..study.models().len()).filter_map(|model| fit(study.at(0), model)).flat_map(|prior| {
        places
            .clone()
            .map(|x| prior.height_at(x))
            .flat_map(|height| [height.mean - 2.0 * height.sd, height.mean + 2.0 * height.sd])
    });
    let ys = points.pairs.iter().map(|&(_, y)| y).chain(of_truth).chain(of_priors.filter(|_| points.pairs.is_empty()));
    let (bottom, top) = hull(ys).unwrap_or_default();
    [x, Axis::linear((bottom - 1.5 * sigma, top + 1.5 * sigma)).with_headroom(0.06)]
}

/// One for each model, under its name and its evidence.
fn panels(
    layout: &mut Layout,
    study: &Study,
    view: (Axis, Axis),
    [x_title, y_title]: &[String; 2],
) -> Fits<Vec<Chart>> {
    let (style, labels) = (layout.style.clone(), model_labels(study, &layout.style.words));
    let by_prior = |(model, label): (&Model, &String)| {
        if model.label.is_some() { label.clone() } else { prior_caption(model, &style.words) }
    };
    let by_priors = style.shows(Part::Prior).then(|| study.models().iter().zip(&labels).map(by_prior).collect());
    let plain = if is_lone(study) { vec![String::new()] } else { labels.clone() };
    let shows_numbers = style.shows(Part::Numbers);
    layout.first_that_works(by_priors.into_iter().chain([plain]), |layout, headings| {
        let study = study.clone();
        Panels { headings, views: &[view], x_title, y_title, rug: 0.0, right: 0.0 }.lay_out(
            layout,
            move |words, step| {
                let now = study.at(step);
                let caption = |model: usize| {
                    let evidence = format!("log₁₀ p(D) = {}", logarithm(now.standings[model].log10_evidence(), words));
                    let probability =
                        (now.standings.len() > 1).then(|| named_probability(&model_probability(now, model, 2, words)));
                    probability
                        .into_iter()
                        .chain([evidence])
                        .filter(|_| shows_numbers)
                        .collect::<Vec<_>>()
                        .join(&words.separator)
                };
                (0..now.standings.len()).map(caption).collect()
            },
        )
    })
}
