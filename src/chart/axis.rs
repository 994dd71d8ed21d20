//! An axis: its range, its scale, and the ticks that suit its length.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use crate::number::{decimals_for, fixed, grouped, significant};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scale {
    Linear,
    /// Linear, with ticks on whole numbers only.
    Whole,
    /// Linear, with ticks this far apart.
    Stepped(f64),
    /// Linear, without ticks.
    Blank,
    /// Logarithmic from 1, with 0 a little to its left.
    Log,
    /// Logarithmic throughout.
    Decades,
    /// Linear within ±2; beyond, each factor of ten takes this many units.
    Compressed(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
    scale: Scale,
    must_hold_zero: bool,
}

#[derive(Clone, Debug)]
pub struct Tick {
    pub value: f64,
    /// How far along the axis, from 0 to 1.
    pub share: f64,
    /// As `crate::number` writes it.
    pub label: String,
}

/// The least and greatest of the finite values.
pub fn hull(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    let (mut low, mut high) = (f64::INFINITY, f64::NEG_INFINITY);
    for value in values {
        if value.is_finite() {
            (low, high) = (low.min(value), high.max(value));
        }
    }
    (low <= high).then_some((low, high))
}

/// The most that a formatted number can measure, in ems; far quicker than shaping it.
pub fn label_ems(label: &str) -> f32 {
    let ems = |character: char| match character {
        '.' | ',' => 0.32,
        '-' => 0.84,
        _ => 0.64,
    };
    label.chars().map(ems).sum()
}

impl Axis {
    /// A range too narrow to divide is widened.
    pub fn linear((low, high): (f64, f64)) -> Self {
        let size = low.abs().max(high.abs());
        let pad = match high - low {
            span if span > (size * 1e-13).max(1e-100) => 0.0,
            span if span > 0.0 => (size * 1e-13).max(1e-100),
            _ => size.max(1.0) / 2.0,
        };
        Self { low: low - pad, high: high + pad, scale: Scale::Linear, must_hold_zero: false }
    }

    pub fn whole(range: (f64, f64)) -> Self {
        Self { scale: Scale::Whole, ..Self::linear(range) }
    }

    pub fn stepped(high: f64, step: f64) -> Self {
        Self { scale: Scale::Stepped(step), ..Self::linear((0.0, high)) }
    }

    pub fn blank(high: f64) -> Self {
        Self { scale: Scale::Blank, ..Self::linear((0.0, high)) }
    }

    pub fn log(range: (f64, f64)) -> Self {
        Self { scale: Scale::Log, ..Self::linear(range) }
    }

    pub fn decades(range: (f64, f64)) -> Self {
        Self { scale: Scale::Decades, ..Self::linear(range) }
    }

    pub fn compressed((low, high): (f64, f64)) -> Self {
        let decades = (low.abs().max(high.abs()) / 2.0).log10();
        Self { scale: Scale::Compressed((2.5 / decades).min(2.0)), ..Self::linear((low, high)) }
    }

    /// An axis for the length of bars, which start at zero.
    pub fn for_bars(self) -> Self {
        Self { must_hold_zero: true, ..self }
    }

    /// The same axis over another range, unless that would show nothing of it, or cut its bars short.
    pub fn showing(self, (low, high): (f64, f64)) -> Option<Self> {
        let (shared_low, shared_high) = (low.max(self.low), high.min(self.high));
        let shows_something = match self.scale {
            Scale::Whole | Scale::Log => shared_low.ceil() < shared_high.floor(),
            _ => shared_low < shared_high,
        };
        let range = Self::linear((low, high));
        (shows_something && (!self.must_hold_zero || range.holds(0.0))).then_some(Self {
            low: range.low,
            high: range.high,
            ..self
        })
    }

    /// The axis a `share` of the way to another.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from + share * (to - from);
        Self { low: between(self.low, other.low), high: between(self.high, other.high), ..other }
    }

    /// With `share` of the new length added at each end.
    pub fn with_headroom(self, share: f64) -> Self {
        let (low, high) = (self.warp(self.low), self.warp(self.high));
        let pad = (high - low) * share / (1.0 - 2.0 * share);
        let unwarp = |place: f64| match self.scale {
            Scale::Compressed(per_decade) if place.abs() > 2.0 => {
                2f64.copysign(place) * 10f64.powf((place.abs() - 2.0) / per_decade)
            }
            _ => place,
        };
        Self { low: unwarp(low - pad), high: unwarp(high + pad), ..self }
    }

    pub fn is_compressed(&self) -> bool {
        matches!(self.scale, Scale::Compressed(_))
    }

    pub fn span(&self) -> f64 {
        self.high - self.low
    }

    fn warp(&self, value: f64) -> f64 {
        match self.scale {
            Scale::Decades => value.log10(),
            Scale::Log if value >= 1.0 => value.log10(),
            Scale::Log => 0.35 * (value - 1.0),
            Scale::Compressed(per_decade) if value.abs() > 2.0 => {
                (2.0 + per_decade * (value.abs() / 2.0).log10()).copysign(value)
            }
            _ => value,
        }
    }

    /// How far along the axis a value lies: from 0 to 1 inside it, and finite even for infinity.
    pub fn share(&self, value: f64) -> f64 {
        let low = self.warp(self.low);
        ((self.warp(value) - low) / (self.warp(self.high) - low)).clamp(-1e9, 1e9)
    }

    pub fn holds(&self, value: f64) -> bool {
        (-1e-9..=1.0 + 1e-9).contains(&self.share(value))
    }

    /// `length` is in ems of the labels, which lie side by side if the axis is horizontal.
    pub fn ticks(&self, length: f32, is_horizontal: bool) -> Vec<Tick> {
        let room = |tick: &Tick| if is_horizontal { label_ems(&tick.label) + 0.7 } else { 1.25 };
        let gap = |a: &Tick, b: &Tick| (a.share - b.share).abs() as f32 * length;
        let are_apart = |a: &Tick, b: &Tick| gap(a, b) >= room(a).midpoint(room(b));
        let by_priority = |values: &mut dyn Iterator<Item = f64>| {
            let mut ticks: Vec<Tick> = Vec::new();
            for tick in values.filter(|&value| self.holds(value)).map(|value| self.tick(value, round_label(value))) {
                if ticks.iter().all(|other| are_apart(other, &tick)) {
                    ticks.push(tick);
                }
            }
            ticks
        };
        let powers = |from: i32| (from..40).map(|exponent| 10f64.powi(exponent));
        let ticks = match self.scale {
            Scale::Blank => return Vec::new(),
            Scale::Log => by_priority(&mut [0.0].into_iter().chain(powers(0))),
            Scale::Decades => by_priority(&mut powers(-6)),
            Scale::Compressed(_) => by_priority(
                &mut [0.0, -2.0, 2.0, -1.0, 1.0].into_iter().chain(powers(1).flat_map(|power| [-power, power])),
            ),
            Scale::Stepped(step) => self.multiples(step),
            Scale::Linear | Scale::Whole => {
                let comfortable = if is_horizontal { 5.0 } else { 3.0 };
                let mut best = Vec::new();
                for step in self.steps() {
                    let ticks = self.multiples(step);
                    let is_crowded = !ticks.windows(2).all(|pair| are_apart(&pair[0], &pair[1]));
                    let is_tight = (step / self.span()) as f32 * length < comfortable;
                    if is_crowded || (is_tight && best.len() >= 3) {
                        break;
                    }
                    best = ticks;
                }
                best
            }
        };
        if ticks.len() > 1 {
            ticks
        } else {
            self.outermost_ticks().filter(|[a, b]| are_apart(a, b)).map_or(ticks, Vec::from)
        }
    }

    /// Two round values that lie as far apart as any, for an axis with room for no more.
    fn outermost_ticks(&self) -> Option<[Tick; 2]> {
        self.steps().into_iter().find_map(|step| match &self.multiples(step)[..] {
            [first, .., last] if last.share - first.share > 0.55 => Some([first.clone(), last.clone()]),
            _ => None,
        })
    }

    /// plotters' choices of step, from coarse to fine. It is asked about a range of moderate size
    /// near zero, since its own arithmetic fails on narrow or distant ones.
    fn steps(&self) -> Vec<f64> {
        let unit = 10f64.powf((self.span() * 1.000_001).log10().floor() - 2.0);
        let range = RangedCoordf64::from(0.0..self.span() / unit * 2.000_01);
        let step = |most: usize| range.key_points(most).get(1).map(|second| second.round() * unit);
        let mut steps: Vec<f64> = [3, 4, 6, 8, 11, 15, 21].into_iter().filter_map(step).collect();
        steps.dedup();
        steps.retain(|&step| self.scale != Scale::Whole || step > 0.99);
        steps
    }

    fn multiples(&self, step: f64) -> Vec<Tick> {
        let (first, last) = ((self.low / step - 1e-6).ceil(), (self.high / step + 1e-6).floor());
        let decimals = decimals_for(step, 1);
        let digits = first.abs().max(last.abs()).max(1.0).log10() as usize + 1;
        let is_short_as_power = if step < 1e-5 { digits + 4 < decimals } else { step >= 1e7 && digits < 3 };
        let label = |value: f64| match value {
            _ if is_short_as_power && value != 0.0 => {
                format!("{:e}", significant(value, digits + 1).parse().unwrap_or(value))
            }
            _ if is_short_as_power => "0".into(),
            _ if decimals == 0 => {
                format!("{}{}", if value < 0.0 { "-" } else { "" }, grouped(value.abs().round() as u64))
            }
            _ => fixed(value, decimals),
        };
        (0..=(last - first) as i32)
            .map(|index| (first + f64::from(index)) * step)
            .map(|value| self.tick(value, label(value)))
            .collect()
    }

    fn tick(&self, value: f64, label: String) -> Tick {
        Tick { value, share: self.share(value).clamp(0.0, 1.0), label }
    }
}

/// 100 as it is, and 1000 as 10³.
fn round_label(value: f64) -> String {
    let sign = if value < 0.0 { "-" } else { "" };
    if value.abs() < 1000.0 { significant(value, 3) } else { format!("{sign}{}", power_label(value.abs().log10())) }
}

/// Ten to a whole power, as in 10³.
pub fn power_label(exponent: f64) -> String {
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    format!("10{}", fixed(exponent, 0).chars().filter_map(raised).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis, length: f32) -> String {
        axis.ticks(length, true).into_iter().map(|tick| tick.label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_at_any_scale() {
        assert_eq!(labels(Axis::linear((0.0, 1.0)), 42.0), "0.0 0.2 0.4 0.6 0.8 1.0");
        assert_eq!(labels(Axis::linear((0.0, 1.0)), 9.0), "0.0 0.5 1.0");
        assert_eq!(labels(Axis::linear((1e9 - 0.011, 1e9 + 0.011)), 30.0), "999999999.99 1000000000.00 1000000000.01");
        assert_eq!(labels(Axis::linear((-2e12, 2e12)), 12.0), "-2e12 0 2e12");
        assert_eq!(labels(Axis::whole((0.0, 1.0)), 42.0), "0 1");
        assert_eq!(labels(Axis::log((0.0, 1e4)), 42.0), "0 1 10 100 10³ 10⁴");
    }

    #[test]
    fn an_axis_of_no_width_is_widened() {
        assert_eq!(labels(Axis::linear((0.0, 0.0)), 12.0), "-0.5 0.0 0.5");
    }
}
