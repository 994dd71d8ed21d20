//! Values that have a probability of their own, drawn to scale with the number beside them.

use super::bars::has_bars;
use super::{during, model_probability, named_probability};
use crate::chart::{Align, Axis, Chart, Painter, Part, Style, draw_spike};
use crate::maths::{Belief, Distribution};
use crate::number::probability;
use crate::scene::{Moment, Point};
use crate::study::Study;

/// The share of a plot's height that a probability of 1 takes.
pub const CERTAINTY: f64 = 0.93;

/// The atoms of some `models`. On an axis of density, a number says that it is a probability.
pub fn draw_spikes(
    painter: &mut Painter,
    style: &Style,
    chart: &Chart,
    (study, moment): (&Study, Moment),
    models: &[usize],
    (masses, has_own_axis): (Axis, bool),
) {
    let (snapshot, printed) = (during(study, moment), study.at(moment.from));
    let mut spikes = Vec::new();
    for (model, belief) in snapshot.posteriors().filter(|(model, belief)| models.contains(model) && !has_bars(belief)) {
        // A point has all of its model's mass, so what it shows is the probability of the model.
        let is_point = matches!(belief, Belief::Point(_));
        for (atom, shown) in belief.atoms().into_iter().zip(printed.posterior(model).unwrap_or(belief).atoms()) {
            let mass = if is_point { snapshot.standings[model].probability } else { atom.mass };
            let top = chart.viewing((chart.x, masses)).y_at(mass);
            draw_spike(painter, chart, atom.at, top, &style.series_pen(model));
            let number = if is_point {
                model_probability(printed, model, 2, &style.words)
            } else {
                style.words.number(&probability(shown.mass.clamp(1e-9, 1.0 - 1e-9), 2))
            };
            let label = if has_own_axis { number } else { named_probability(&number) };
            spikes.extend(chart.x.holds(atom.at).then_some((label, Point::new(chart.x_at(atom.at), top))));
        }
    }

    if !style.shows(Part::Numbers) {
        return;
    }
    // The likelier a value, the stronger its claim to the room for a number.
    spikes.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    let (font, gap, plot) = (style.text(0.95), 0.55 * style.em(), chart.plot);
    let mut taken: Vec<(f32, f32, f32)> = Vec::new();
    for (label, tip) in spikes {
        let (width, y) = (font.width(style, &label), (tip.y + 0.3 * font.size).min(plot.bottom - 0.8 * font.size));
        // The densities gather around the data's mean, so the far side is the free one.
        let is_left_free = !has_own_axis && study.last().mean().is_some_and(|mean| chart.x_at(mean) > tip.x);
        let (on_left, on_right) = (tip.x - gap - width, tip.x + gap);
        let left =
            if on_right + width > plot.right || (is_left_free && on_left >= plot.left) { on_left } else { on_right };
        let overlaps = |&(start, end, level): &(f32, f32, f32)| {
            left < end + gap && start < left + width + gap && (level - y).abs() < font.line_height()
        };
        if left >= plot.left && !taken.iter().any(overlaps) {
            painter.text(&label, Point::new(left, y), Align::Left, font);
            taken.push((left, left + width, y));
        }
    }
}
