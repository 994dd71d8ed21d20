//! A product of densities over a range, and the search for its peaks.

use super::{Peak, Shape};

/// The share of a bracket at which a golden-section search looks next.
const GOLDEN: f64 = 0.381_966;

#[derive(Clone, Debug, PartialEq)]
pub struct Kernel {
    /// Without any, it is flat.
    pub shapes: Vec<Shape>,
    /// Within the support of every shape.
    pub range: (f64, f64),
}

/// A peak, and the stretch around it in which the kernel only falls.
pub struct Hill {
    pub top: f64,
    /// To the left and to the right: how far the stretch goes, and how far until the kernel has fallen notably.
    pub reaches: [f64; 2],
    pub widths: [f64; 2],
    /// `ln_change` from the top, plus this, is the logarithm of the kernel.
    pub ln_level: f64,
    /// And `ln_level` plus this is about the logarithm of its area.
    pub ln_bulk: f64,
    /// Whether the top is an end, from which the kernel goes as a power: infinite there, or zero.
    pub is_power: bool,
}

impl Kernel {
    pub fn new(shapes: Vec<Shape>, range: (f64, f64)) -> Self {
        let range = shapes.iter().map(Shape::support).fold(range, |a, b| (a.0.max(b.0), a.1.min(b.1)));
        Self { shapes, range }
    }

    /// Whether the range is narrower than its shapes make it.
    pub fn is_cut(&self) -> bool {
        Self::new(self.shapes.clone(), (f64::NEG_INFINITY, f64::INFINITY)).range != self.range
    }

    pub fn ln_at(&self, x: f64) -> f64 {
        or_nothing(self.shapes.iter().map(|shape| shape.ln_density(x)).sum())
    }

    pub fn ln_change(&self, anchor: f64, step: f64) -> f64 {
        or_nothing(self.shapes.iter().map(|shape| shape.ln_change(anchor, step)).sum())
    }

    /// Where its slope jumps.
    pub fn corners(&self) -> impl Iterator<Item = f64> + '_ {
        self.shapes.iter().filter_map(|shape| if let Shape::Triangle { peak, .. } = shape { Some(*peak) } else { None })
    }

    /// The power of x that its tails fall with.
    pub fn tail_power(&self) -> f64 {
        if (self.range.1 - self.range.0).is_finite() {
            f64::INFINITY
        } else {
            self.shapes.iter().map(Shape::tail_power).sum()
        }
    }

    /// From left to right.
    pub fn hills(&self) -> Vec<Hill> {
        let (probes, finest) = self.probes();
        let heights: Vec<f64> = probes.iter().map(|&x| self.ln_at(x)).collect();
        let height =
            |index: Option<usize>| index.and_then(|index| heights.get(index).copied()).unwrap_or(f64::NEG_INFINITY);
        let is_top =
            |&index: &usize| heights[index] > height(index.checked_sub(1)) && heights[index] >= height(Some(index + 1));
        let tops: Vec<usize> = (0..probes.len()).filter(is_top).collect();
        let valley = |pair: &[usize]| {
            probes[(pair[0] + 1..pair[1]).min_by(|&a, &b| heights[a].total_cmp(&heights[b])).unwrap_or(pair[0])]
        };
        let borders: Vec<f64> =
            [self.range.0].into_iter().chain(tops.windows(2).map(valley)).chain([self.range.1]).collect();
        let hill = |(&index, border): (&usize, &[f64])| {
            let bracket =
                [index.saturating_sub(1), index, (index + 1).min(probes.len() - 1)].map(|place| probes[place]);
            let top = if heights[index].is_finite() { self.climb(bracket) } else { probes[index] };
            // A peak that is nearer to an end than doubles can tell is measured from that end.
            let top = border.iter().copied().find(|end| (end - top).abs() < 1e-14 * top.abs()).unwrap_or(top);
            self.hill(top, [top - border[0], border[1] - top], finest)
        };
        tops.iter()
            .zip(borders.windows(2))
            .map(hill)
            .filter(|hill| (hill.ln_level + hill.ln_bulk).is_finite())
            .collect()
    }

    fn hill(&self, top: f64, reaches: [f64; 2], finest: f64) -> Hill {
        let is_power = !self.ln_at(top).is_finite();
        let width = |side: usize, sign: f64| {
            let guess = finest.min(reaches[side]);
            if is_power { self.power_width(top, sign, guess) } else { self.width(top, sign, guess, reaches[side]) }
        };
        let widths = [width(0, -1.0), width(1, 1.0)];
        // A power has no level at its end, so that is taken from a double nearby.
        let inward = if is_power { (widths[1] - widths[0]) / 2.0 } else { 0.0 };
        let near = if is_power { top + inward.abs().max(1e-14 * top.abs()).copysign(inward) } else { top };
        let ln_level = self.ln_at(near) - self.ln_change(top, near - top);
        Hill {
            top,
            reaches,
            widths,
            ln_level,
            ln_bulk: self.ln_change(top, inward) + (widths[0] + widths[1]).ln(),
            is_power,
        }
    }

    /// How far from an end the mass is still growing.
    fn power_width(&self, end: f64, sign: f64, guess: f64) -> f64 {
        let mut width = guess;
        while width > 1e-280 && self.ln_change(end, sign * width / 2.0) - self.ln_change(end, sign * width) > 2.0 {
            width /= 2.0;
        }
        width
    }

    /// Points that thin out from each shape's landmark, so that every peak has one of its own; and the finest width.
    fn probes(&self) -> (Vec<f64>, f64) {
        let (low, high) = self.range;
        let marks: Vec<Peak> = self.shapes.iter().map(Shape::landmark).collect();
        let finest = marks.iter().map(|mark| mark.width).fold(high - low, f64::min);
        let ends = [low, high].into_iter().filter(|end| end.is_finite());
        let inward = [low + finest / 16.0, high - finest / 16.0, low.midpoint(high)];
        let mut probes: Vec<f64> = ends.clone().chain(inward).collect();
        for mark in &marks {
            let others = marks.iter().map(|other| other.at).chain(ends.clone());
            let farthest = others.map(|at| (at - mark.at).abs()).fold(4.0 * mark.width, f64::max);
            let distances = std::iter::successors(Some(mark.width / 2.0), |distance| Some(distance * 3.0));
            let distances = distances.take(200).take_while(|&distance| distance < 3.0 * farthest);
            probes.extend(distances.flat_map(|distance| [mark.at - distance, mark.at + distance]).chain([mark.at]));
        }
        probes.retain(|x| x.is_finite() && (low..=high).contains(x));
        probes.sort_by(f64::total_cmp);
        // Between near neighbours, rounding would make hills of its own.
        probes.dedup_by(|later, earlier| *later == *earlier || (*later - *earlier < 1e-3 * finest && *later != high));
        (probes, finest)
    }

    /// The highest point within a bracket whose middle is no lower than its ends.
    fn climb(&self, [mut low, mut best, mut high]: [f64; 3]) -> f64 {
        for _ in 0..300 {
            let goes_up = high - best > best - low;
            let probe = best + GOLDEN * (if goes_up { high } else { low } - best);
            let gain = self.ln_change(best, probe - best);
            match (gain > 0.0, goes_up) {
                _ if gain.abs() < 1e-15 || probe == best => break,
                (true, true) => (low, best) = (best, probe),
                (true, false) => (high, best) = (best, probe),
                (false, true) => high = probe,
                (false, false) => low = probe,
            }
        }
        best
    }

    /// About a standard deviation, on the side of this `sign`.
    fn width(&self, top: f64, sign: f64, guess: f64, reach: f64) -> f64 {
        let fall = |width: f64| -self.ln_change(top, sign * width);
        let mut width = guess;
        while width > 1e-300 && fall(width) > 1.5 {
            width /= 2.0;
        }
        while width > 0.0 && 2.0 * width < reach.min(1e100) && fall(2.0 * width) < 1.5 {
            width *= 2.0;
        }
        width
    }
}

/// Zero times infinity, or a step past the end, counts as a density of zero.
fn or_nothing(ln_value: f64) -> f64 {
    if ln_value.is_nan() { f64::NEG_INFINITY } else { ln_value }
}
