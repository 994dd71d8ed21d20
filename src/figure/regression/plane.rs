//! The posterior of a line's intercept and slope, with the drawn lines as dots in it.

use std::sync::Arc;

use super::curves::Curves;
use super::fit;
use crate::chart::{Axis, Cramped, Fits, Layout, Legend, LegendEntry, Part, Side, Swatch, hull};
use crate::figure::shared::contours::{animate_plane, band_key, cross_entry, draw_blobs, draw_cross};
use crate::figure::shared::{Axes, Extent, Views, believed, during};
use crate::maths::{Bands, Belief, Distribution};
use crate::scene::Rect;
use crate::study::{Study, TrueCurve};

/// An ellipse that ends below this share of either axis would be a speck, so the axes then follow it.
const SPECK: f64 = 0.012;
/// Of the prior's outline.
const PRIOR_MASS: f64 = 0.5;

pub fn lay_out(layout: &mut Layout, study: &Study, axes: Axes, curves: Arc<Curves>, area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let (words, color, prior_pen) =
        (&style.words, style.series_pen(0).color, style.pen(style.theme.muted, 0.7, &[0.0, 2.4]));
    let truth = match &curves.truth {
        Some(TrueCurve::Polynomial(own)) if own.len() <= 2 => {
            Some([0, 1].map(|power| own.get(power).copied().unwrap_or(0.0)))
        }
        _ => None,
    };
    let [across, up] = views(layout, &study, axes, truth);
    // A view that closes in soon leaves the prior behind.
    let prior = fit(study.at(0), 0).ok_or(Cramped)?.ellipse(PRIOR_MASS);
    let prior = Some(prior).filter(|_| style.shows(Part::Prior) && !across.is_following);
    let prior_name = words.say_with("bands-prior", &[("level", &words.percent(PRIOR_MASS))]);
    let entries = [
        prior.as_ref().map(|_| LegendEntry::new(prior_name, Swatch::Line(prior_pen.clone()))),
        truth.map(|_| cross_entry(&style)),
    ];
    let mut area = layout
        .within(area, |layout| Legend::plain(entries.into_iter().flatten().collect()).place(layout, Side::Top))?;
    band_key(layout, &mut area, color)?;

    animate_plane(layout, area, [across, up], ["intercept", "slope"], move |painter, style, chart, moment| {
        let Some(snapshot) = believed(style, moment).map(|moment| during(&study, moment)) else { return };
        let Some(weights) = fit(&snapshot, 0) else { return };
        draw_blobs(painter, style, chart, &Bands::of_blobs(|mass| weights.ellipse(mass)), color);
        prior.iter().for_each(|outline| chart.line(painter, outline.iter().copied(), &prior_pen));
        // Dots shrink with the ellipse, so as not to hide it.
        let size = weights.marginals()[1].sd / chart.y.span() * f64::from(chart.plot.height());
        let radius = (0.25 * size as f32).clamp(0.07 * style.em(), 0.19 * style.em());
        for center in curves.noise.iter().filter_map(|noise| chart.locate(weights.draw(noise).intercept_and_slope())) {
            painter.disc(center, radius, style.theme.text);
            painter.disc(center, 0.55 * radius, style.theme.background);
        }
        if let Some(at) = truth.and_then(|truth| chart.locate(truth.into())) {
            draw_cross(painter, style, at);
        }
    })
}

/// Of each weight's marginal. Their horizontal axes are the plane's two.
fn views(layout: &mut Layout, study: &Study, axes: Axes, truth: Option<[f64; 2]>) -> [Views; 2] {
    let steps = Views::steps(layout, axes, &[]);
    let marginals = [0, 1].map(|weight| {
        let of_step =
            |&step: &u64| Vec::from_iter(fit(study.at(step), 0).map(|own| Belief::from(own.marginals()[weight])));
        let beliefs: Vec<Vec<Belief>> = steps.iter().map(of_step).collect();
        let ends = beliefs.iter().flatten().flat_map(|belief| <[f64; 2]>::from(belief.bulk(2.2)));
        (Axis::linear(hull(ends.chain(truth.map(|own| own[weight]))).unwrap_or_default()), beliefs)
    });
    let is_speck = marginals.iter().any(|(full, beliefs)| Views::final_share(beliefs, *full) < SPECK);
    let axes = if axes.following_if(is_speck) == Axes::Follow { Axes::Follow } else { Axes::Fixed };
    marginals.map(|(own, beliefs)| {
        Views::of_curves(
            layout,
            axes,
            steps.clone(),
            &beliefs,
            Extent { own, support: (own.low, own.high), is_main: false },
        )
    })
}
