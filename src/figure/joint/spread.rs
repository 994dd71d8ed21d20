//! The posterior of a mean and a spread, beside its two marginals.

use super::{Joint, name_belief};
use crate::chart::{Axis, Chart, Fits, Layout, Margins, Style, draw_curve, hull, split, stack};
use crate::figure::shared::contours::{animate_plane, band_key, draw_blobs, draw_cross};
use crate::figure::shared::{
    Axes, DensityPlots, Extent, PosteriorPanel, Views, believed, draw_region, during, trace_belief,
};
use crate::maths::{Distribution, NormalGamma, Spread};
use crate::model;
use crate::scene::{Moment, Rect};
use crate::study::{Design, Snapshot, Study};

fn belief(snapshot: &Snapshot) -> Option<NormalGamma> {
    if let Some(model::Joint::NormalGamma(belief)) = snapshot.joint(0) { Some(*belief) } else { None }
}

fn believed_at(study: &Study, style: &Style, moment: Moment) -> Option<NormalGamma> {
    belief(&during(study, believed(style, moment)?))
}

fn true_sigma(study: &Study) -> Option<f64> {
    study.truth().and(study.likelihood().sigma()).filter(|_| study.observations().values().is_none())
}

pub fn lay_out(layout: &mut Layout, whole: &Study, options: &Joint) -> Fits<()> {
    let study = &whole.redesigned(Design { models: whole.models()[..1].into(), ..whole.design().clone() });
    let (em, axes) = (layout.style.em(), options.axes.in_half_width(layout, study));
    let (across, up) = (Views::of_posteriors(layout, study, axes, &[]), spread_views(layout, study, axes));

    let [main, side] = split(layout.area, 0.55, 1.4 * em);
    let beside = |marginals: [Rect; 2]| (main, Some(marginals));
    let arrangements = [beside(stack(side, 0.56, em)), beside(split(side, 0.5, em)), (layout.area, None)];
    layout.first_that_works(arrangements, |layout, (mut main, marginals)| {
        if main.height() > 14.0 * em {
            name_belief(layout, whole, 0, &mut main)?;
        }
        plane(layout, study, [across.clone(), up.clone()], main)?;
        let Some([of_mean, of_spread]) = marginals else { return Ok(()) };
        let panel = PosteriorPanel { x_title: "joint-mean", ..PosteriorPanel::plain(axes, options.intervals) };
        panel.lay_out(layout, study, of_mean)?;
        spread_panel(layout, study, up.clone(), options.intervals, of_spread)
    })
}

/// From 0, with room for every step but a vague start.
fn spread_views(layout: &mut Layout, study: &Study, axes: Axes) -> Views {
    let steps = Views::steps(layout, axes, &[]);
    let spreads: Vec<Vec<Spread>> =
        steps.iter().map(|&step| Vec::from_iter(belief(study.at(step)).map(|own| own.sigma()))).collect();
    let reach = |spreads: &[Vec<Spread>]| {
        hull(spreads.iter().flatten().map(|own| own.bulk(4.0).1)).map_or(1.0, |(_, high)| high)
    };
    let high =
        reach(&spreads).min(2.0 * reach(&spreads[spreads.len() - 1..])).max(1.2 * true_sigma(study).unwrap_or(0.0));
    let own = Axis::linear((0.0, high));
    Views::of_curves(layout, axes, steps, &spreads, Extent { own, support: (0.0, high), is_main: false })
}

fn plane(layout: &mut Layout, study: &Study, views: [Views; 2], mut area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let color = style.series_pen(0).color;
    band_key(layout, &mut area, color)?;
    animate_plane(layout, area, views, ["joint-mean", "joint-spread"], move |painter, style, chart, moment| {
        if let Some(belief) = believed_at(&study, style, moment) {
            draw_blobs(painter, style, chart, &belief.bands(), color);
        }
        if let Some(at) = study.truth().zip(true_sigma(&study)).and_then(|truth| chart.locate(truth)) {
            draw_cross(painter, style, at);
        }
    })
}

fn spread_panel(layout: &mut Layout, study: &Study, views: Views, intervals: bool, area: Rect) -> Fits<()> {
    let (style, study) = (layout.style.clone(), study.clone());
    let [x_title, y_title] = ["joint-spread", "density"].map(|key| style.words.say(key));
    let chart = Chart::new(layout, area, &views.all(), Margins::titled(&x_title, &y_title))?;
    let plots = DensityPlots::new(layout, vec![chart], views);
    layout.animate(move |painter, style, moment| {
        let (chart, pen) = (plots.begin(painter, style, 0, moment), style.series_pen(0));
        if let Some(sigma) = true_sigma(&study) {
            chart.line(painter, [(sigma, chart.y.low), (sigma, chart.y.high)], &style.truth_pen());
        }
        let Some(spread) = believed_at(&study, style, moment).map(|belief| belief.sigma()) else { return };
        draw_curve(painter, &chart, &trace_belief(&chart, &spread), &pen, Some(style.fill(pen.color, 1)));
        if intervals {
            draw_region(painter, &chart, &study, &spread, &pen, None);
        }
    });
    Ok(())
}
