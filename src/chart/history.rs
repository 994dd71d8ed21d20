//! Lines that grow with the data.

use super::{Chart, Layout, Painter, Pen, Style};

/// A value at each of some steps. Where it does not exist, it is not finite.
#[derive(Clone)]
pub struct History {
    pub points: Vec<(f64, f64)>,
    /// The few points that look the same as all of them.
    outline: Vec<(f64, f64)>,
}

impl History {
    pub fn new(points: Vec<(f64, f64)>) -> Self {
        Self { points, outline: Vec::new() }
    }

    pub fn values(&self) -> impl Iterator<Item = f64> + '_ {
        self.points.iter().map(|point| point.1)
    }

    /// Keeps the highest and lowest point of each pixel column, so that no swing is lost, and then
    /// drops the points that a straight line would pass through anyway.
    pub fn thinned_for(mut self, chart: &Chart) -> Self {
        let column = |point: &(f64, f64)| (chart.x.share(point.0) * f64::from(chart.plot.width()) + 1e-6).floor();
        let finite: Vec<(f64, f64)> = self.points.iter().copied().filter(|point| point.1.is_finite()).collect();
        let mut extremes: Vec<(f64, f64)> = finite.first().copied().into_iter().collect();
        for points in finite.chunk_by(|a, b| column(a) == column(b)) {
            let by_value = |a: &&(f64, f64), b: &&(f64, f64)| a.1.total_cmp(&b.1);
            let mut pair: Vec<_> =
                points.iter().min_by(by_value).into_iter().chain(points.iter().max_by(by_value)).collect();
            pair.sort_by(|a, b| a.0.total_cmp(&b.0));
            extremes.extend(pair);
        }
        extremes.dedup();
        self.outline = without_straight_stretches(chart, &extremes);
        self
    }

    /// The line up to `position`, ending exactly there or where it ceased to exist.
    pub fn until(&self, position: f64) -> impl DoubleEndedIterator<Item = (f64, f64)> + '_ {
        let (seen, unseen) = self.points.split_at(self.points.partition_point(|point| point.0 <= position));
        let last = seen.iter().rev().find(|point| point.1.is_finite()).copied();
        let before = last.map_or(0, |last| self.outline.partition_point(|point| point.0 < last.0));
        let on_the_way = match (seen.last(), unseen.first()) {
            (Some(from), Some(to)) if from.0 < position && from.1.is_finite() && to.1.is_finite() => {
                Some((position, from.1 + (to.1 - from.1) * (position - from.0) / (to.0 - from.0)))
            }
            _ => None,
        };
        self.outline[..before].iter().copied().chain(last).chain(on_the_way)
    }

    pub fn animate(layout: &mut Layout, chart: Chart, lines: Vec<(Self, Pen)>) {
        let lines: Vec<(Self, Pen)> = lines.into_iter().map(|(line, pen)| (line.thinned_for(&chart), pen)).collect();
        layout.animate(move |painter, style, moment| Self::draw_all(painter, style, &chart, &lines, moment.position()));
    }

    /// Draws each line, then marks the tips: a dot for now, a cross where the line ceased to exist,
    /// or an arrow where it went to infinity.
    fn draw_all(painter: &mut Painter, style: &Style, chart: &Chart, lines: &[(Self, Pen)], position: f64) {
        for (line, pen) in lines {
            chart.line(painter, line.until(position), pen);
        }
        for (line, pen) in lines {
            let Some(tip) = line.until(position).next_back() else { continue };
            let next = line.points.get(line.points.partition_point(|point| point.0 <= tip.0));
            let arm = 2.0 * pen.width;
            match (next.filter(|next| next.0 <= position), chart.locate(tip)) {
                (Some((_, f64::INFINITY)), Some(at)) => painter.arrow(at, chart.plot.top, pen),
                (Some(_), Some(at)) => {
                    [arm, -arm]
                        .into_iter()
                        .for_each(|rise| painter.line([at.moved(-arm, -rise), at.moved(arm, rise)], &pen.solid()));
                }
                // The end of a window is not where the run stands now.
                _ if next.is_none() && tip.0 < position => {}
                _ => chart.dot(painter, style, tip, pen),
            }
        }
    }
}

/// Keeps a point only if the line from the last kept one could not pass near all those between.
fn without_straight_stretches(chart: &Chart, points: &[(f64, f64)]) -> Vec<(f64, f64)> {
    const TOLERANCE: f64 = 0.15;
    let in_pixels = |point: (f64, f64)| {
        (
            chart.x.share(point.0) * f64::from(chart.plot.width()),
            chart.y.share(point.1) * f64::from(chart.plot.height()),
        )
    };
    let mut kept: Vec<(f64, f64)> = points.first().copied().into_iter().collect();
    let mut slopes = f64::MIN..=f64::MAX;
    for pair in points.windows(2) {
        let (anchor, here, next) = (in_pixels(kept[kept.len() - 1]), in_pixels(pair[0]), in_pixels(pair[1]));
        if here.0 <= anchor.0 {
            continue;
        }
        let slope_to = |point: (f64, f64), shift: f64| (point.1 + shift - anchor.1) / (point.0 - anchor.0);
        slopes = slopes.start().max(slope_to(here, -TOLERANCE))..=slopes.end().min(slope_to(here, TOLERANCE));
        if !slopes.contains(&slope_to(next, 0.0)) {
            kept.push(pair[0]);
            slopes = f64::MIN..=f64::MAX;
        }
    }
    kept.extend(points.last());
    kept
}
