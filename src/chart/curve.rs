//! Densities as curves: smooth on the narrowest peak, with few points elsewhere.

use super::{Chart, Painter, Pen};
use crate::scene::{Color, Point};

/// How far a segment may lie from the true curve, in pixels.
const TOLERANCE: f64 = 0.06;

pub type Xy = (f64, f64);

/// Samples `height` over the part of `support` in view, given the centre and width of each peak.
pub fn trace_curve(chart: &Chart, support: Xy, peaks: &[(f64, f64)], height: &dyn Fn(f64) -> f64) -> Vec<Xy> {
    let (low, high) = (chart.x.low.max(support.0), chart.x.high.min(support.1));
    let even = (1..6).map(|sixth| low + (high - low) * f64::from(sixth) / 6.0);
    // These include a bell's inflections, where a test at the midpoint is blind.
    let around = |&(center, width): &(f64, f64)| {
        [0.0, 0.5, 1.0, 1.6, 2.5, 4.0, 6.0, 12.0]
            .into_iter()
            .flat_map(move |z| [center - z * width, center + z * width])
    };
    let landmarks = peaks.iter().flat_map(around);
    let mut seeds: Vec<f64> = even.chain([low, high]).chain(landmarks).filter(|x| (low..=high).contains(x)).collect();
    seeds.sort_by(f64::total_cmp);
    seeds.dedup();

    let (across, up) =
        (f64::from(chart.plot.width()) / chart.x.span(), f64::from(chart.plot.height()) / chart.y.span());
    let is_out_of_view = |point: Xy| point.1 > chart.y.high;
    let at = |x: f64| (x, height(x).min(chart.y.high + 1e3 * chart.y.span()));
    let mut pending: Vec<Xy> = seeds.into_iter().rev().map(at).collect();
    let mut points: Vec<Xy> = pending.pop().into_iter().collect();
    while let (Some(&a), Some(&b)) = (points.last(), pending.last()) {
        let middle = at(a.0.midpoint(b.0));
        let (dx, dy) = ((b.0 - a.0) * across, (b.1 - a.1) * up);
        let sag = (middle.1 - a.1.midpoint(b.1)) * up * dx / (dx * dx + dy * dy).sqrt();
        let can_split = dx > 0.05 && a.0 < middle.0 && middle.0 < b.0;
        if can_split && sag.abs() > TOLERANCE && ![a, middle, b].into_iter().all(is_out_of_view) {
            pending.push(middle);
        } else {
            points.extend(pending.pop());
        }
    }
    // Points along the baseline add nothing.
    let is_flat = |point: &Xy| point.1 * up < 0.03;
    let is_needed =
        |index: usize| index == 0 || points.get(index - 1..index + 2).is_none_or(|near| !near.iter().all(is_flat));
    (0..points.len()).filter(|&index| is_needed(index)).map(|index| points[index]).collect()
}

pub fn fill_under(painter: &mut Painter, chart: &Chart, curve: &[Xy], color: Color) {
    if let (Some(first), Some(last)) = (curve.first(), curve.last()) {
        chart.area(painter, curve.iter().copied().chain([(last.0, 0.0), (first.0, 0.0)]), color);
    }
}

pub fn outline(painter: &mut Painter, chart: &Chart, curve: &[Xy], pen: &Pen) {
    // Dashes along the baseline would crawl as the curve changes length.
    let is_raised =
        |point: &Xy| pen.dashes.is_empty() || point.1 / chart.y.span() * f64::from(chart.plot.height()) > 0.3;
    if let (Some(first), Some(last)) = (curve.iter().position(is_raised), curve.iter().rposition(is_raised)) {
        chart.line(painter, curve[first.saturating_sub(1)..curve.len().min(last + 2)].iter().copied(), pen);
    }
}

pub fn draw_curve(painter: &mut Painter, chart: &Chart, curve: &[Xy], pen: &Pen, fill: Option<Color>) {
    if let Some(fill) = fill {
        fill_under(painter, chart, curve, fill);
    }
    outline(painter, chart, curve, pen);
}

/// An arrow from the baseline up to `top`, for the mass at one value. Out of view, it points the way there.
pub fn draw_spike(painter: &mut Painter, chart: &Chart, at: f64, top: f32, pen: &Pen) {
    let (head, tip) = (pen.width * 5.0, Point::new(chart.x_at(at), top));
    if chart.x.holds(at) {
        painter.arrow(Point::new(tip.x, chart.plot.bottom), top, pen);
    } else {
        let (back, tip) =
            (if at < chart.x.low { head } else { -head }, Point::new(tip.x, top.min(chart.plot.bottom - head)));
        painter.area([tip, tip.moved(back, head * 0.45), tip.moved(back, -head * 0.45)], pen.color);
    }
}
