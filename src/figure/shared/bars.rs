//! A discrete belief: a bar on each of its values, as high as that is probable.

use crate::chart::{Axis, Chart, Painter, Pen, Style, draw_curve};
use crate::maths::{Atom, Belief, Distribution};
use crate::scene::{Point, Rect};

/// Up to this many atoms beside a density are arrows with their numbers.
const MOST_SPIKES: usize = 3;

pub fn has_bars(belief: &Belief) -> bool {
    matches!(belief, Belief::Discrete(_)) || belief.atoms().len() > MOST_SPIKES
}

/// The room across that each atom has, in pixels.
fn pitch(chart: &Chart, atoms: &[Atom]) -> f32 {
    let gap = atoms.windows(2).map(|pair| pair[1].at - pair[0].at).fold(chart.x.span(), f64::min);
    (gap / chart.x.span()) as f32 * chart.plot.width()
}

/// Whether `count` bars of a pixel each would run together all along, and so hide one another.
fn are_crowded(chart: &Chart, atoms: &[Atom], count: usize) -> bool {
    let room = chart.x.span() * count as f64 / f64::from(chart.plot.width());
    atoms.len() > 100 && atoms.windows(2).all(|pair| pair[1].at - pair[0].at < 1.5 * room)
}

/// `scale` is the axis of probability. Of several beliefs with bars, this is the one at `place`.
pub fn draw_bars(
    painter: &mut Painter,
    style: &Style,
    chart: &Chart,
    (atoms, pen): (&[Atom], &Pen),
    scale: Axis,
    (place, count): (usize, usize),
) {
    let chart = chart.viewing((chart.x, scale));
    if are_crowded(&chart, atoms, count) {
        let tops: Vec<(f64, f64)> = atoms.iter().map(|atom| (atom.at, atom.mass)).collect();
        return draw_curve(painter, &chart, &tops, &pen.solid(), Some(pen.color.with_opacity(0.4)));
    }
    let width = ((0.7 * pitch(&chart, atoms)).min(2.2 * style.em()) / count as f32).max(1.0);
    for atom in atoms.iter().filter(|atom| chart.x.holds(atom.at)) {
        let left = chart.x_at(atom.at) + width * (place as f32 - count as f32 / 2.0);
        let bar = Rect { left, top: chart.y_at(atom.mass), right: left + width, bottom: chart.plot.bottom };
        if width < 3.0 * pen.width {
            painter.rect(bar, pen.color);
        } else if bar.height() > 0.05 {
            let [a, b, c, d] =
                [(bar.left, bar.bottom), (bar.left, bar.top), (bar.right, bar.top), (bar.right, bar.bottom)];
            painter.rect(bar, pen.color.with_opacity(0.4));
            painter.line(
                [a, b, c, d].map(|(x, y)| Point::new(x, y)),
                &Pen { width: (0.6 * pen.width).max(1.0), ..pen.solid() },
            );
        }
    }
}

/// An earlier belief's atoms, as a dot at the height of each. Too many for that become a line.
pub fn draw_dots(painter: &mut Painter, style: &Style, chart: &Chart, (belief, pen): (&Belief, &Pen), scale: Axis) {
    let (chart, atoms) = (chart.viewing((chart.x, scale)), belief.atoms());
    if pitch(&chart, &atoms) < 4.0 * pen.width && atoms.len() > 20 {
        return chart.line(painter, atoms.iter().map(|atom| (atom.at, atom.mass)), pen);
    }
    let dot = Pen { width: 0.7 * pen.width, ..pen.solid() };
    atoms.iter().for_each(|atom| chart.dot(painter, style, (atom.at, atom.mass), &dot));
}
