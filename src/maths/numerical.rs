//! A distribution without a closed form: a kernel, integrated outwards from each of its peaks.

use std::sync::Arc;

use super::kernel::{Hill, Kernel};
use super::quadrature::{pieces, rule};
use super::{Distribution, Peak, Shape, regions};

/// A hill this many nats lighter than the heaviest is left out.
const NEGLIGIBLE: f64 = 70.0;
/// Within this share of its width, a peak at an end may be a pure power, which is integrated exactly.
const HEAD: f64 = 1e-12;

/// A truncated or non-conjugate distribution, which is integrated numerically.
#[derive(Clone, Debug)]
pub struct Numerical(Arc<Integrated>);

#[derive(Debug)]
struct Integrated {
    kernel: Kernel,
    ln_area: f64,
    /// From left to right.
    slices: Vec<Slice>,
    peaks: Vec<Peak>,
    moments: std::sync::OnceLock<[f64; 2]>,
}

/// A stretch on which one use of the rule is exact. Its ends are steps from an `anchor`, so that
/// they keep their digits far from zero.
#[derive(Clone, Copy, Debug)]
struct Slice {
    anchor: f64,
    from: f64,
    to: f64,
    /// The kernel's change from the anchor, plus this, is the log-density.
    ln_level: f64,
    mass: f64,
    mass_before: f64,
    /// Next to such an end, the mass within a step grows as this power of it.
    power: Option<f64>,
}

/// A slice, as integrals against other distributions need it.
pub(super) struct Stretch {
    /// Among the slices, with one left out between two hills.
    pub place: usize,
    pub ends: [f64; 2],
    pub mass: f64,
    pub is_at_infinite_peak: bool,
}

impl PartialEq for Numerical {
    fn eq(&self, other: &Self) -> bool {
        self.0.kernel == other.0.kernel
    }
}

impl Numerical {
    /// The product of some shapes within a range, unless its area is zero or infinite.
    pub(crate) fn new(shapes: Vec<Shape>, range: (f64, f64)) -> Option<Self> {
        let kernel = Kernel::new(shapes, range);
        if !(kernel.range.0 < kernel.range.1 && kernel.tail_power() > 1.0) {
            return None;
        }
        let mut hills = kernel.hills();
        let main = hills.iter().max_by(|a, b| (a.ln_level + a.ln_bulk).total_cmp(&(b.ln_level + b.ln_bulk)))?;
        // Levels may be too large to add anything to, so only their differences are used.
        let (main_level, main_bulk) = (main.ln_level, main.ln_bulk);
        let relative_level = |hill: &Hill| (hill.ln_level - main_level) - main_bulk;
        hills.retain(|hill| relative_level(hill) + hill.ln_bulk > -NEGLIGIBLE);
        let mut slices = Vec::new();
        for hill in &hills {
            slices.extend(slope(&kernel, hill, 0, relative_level(hill))?.into_iter().rev());
            slices.extend(slope(&kernel, hill, 1, relative_level(hill))?);
        }
        let total: f64 = slices.iter().map(|slice| slice.mass).sum();
        let mut mass_before = 0.0;
        for slice in &mut slices {
            (slice.ln_level, slice.mass, slice.mass_before) =
                (slice.ln_level - total.ln(), slice.mass / total, mass_before);
            mass_before += slice.mass;
        }
        let peaks = hills.iter().map(|hill| Peak { at: hill.top, width: hill.widths[0].max(hill.widths[1]) }).collect();
        let ln_area = main_level + (main_bulk + total.ln());
        ln_area
            .is_finite()
            .then(|| Self(Arc::new(Integrated { kernel, ln_area, slices, peaks, moments: Default::default() })))
    }

    pub(crate) fn kernel(&self) -> &Kernel {
        &self.0.kernel
    }

    /// The logarithm of the area under the kernel.
    pub(crate) fn ln_area(&self) -> f64 {
        self.0.ln_area
    }

    /// From left to right.
    pub(super) fn slices(&self) -> impl Iterator<Item = Stretch> + '_ {
        let hills = self.0.slices.chunk_by(|a, b| a.anchor == b.anchor).enumerate();
        let slices = hills.flat_map(|(hill, slices)| slices.iter().map(move |slice| (hill, slice))).enumerate();
        slices.map(|(index, (hill, slice))| Stretch {
            place: index + hill,
            ends: [slice.from, slice.to].map(|step| slice.anchor + step),
            mass: slice.mass,
            is_at_infinite_peak: slice.power.is_some(),
        })
    }

    /// The mean of a function of the value, which may grow like a logarithm at an infinite peak.
    pub(crate) fn expectation(&self, function: impl Fn(f64) -> f64) -> f64 {
        self.sum(|anchor, step| function(anchor + step), 1e-10)
    }

    fn sum(&self, function: impl Fn(f64, f64) -> f64, tolerance: f64) -> f64 {
        let of_slice = |slice: &Slice| {
            let finite =
                |step: f64| Some(function(slice.anchor, step)).filter(|value| value.is_finite()).unwrap_or(0.0);
            if let Some(power) = slice.power {
                let step = slice.from + slice.to;
                return slice.mass * (finite(step) - (finite(2.0 * step) - finite(step)) / (2f64.ln() * power));
            }
            let weighted = |step: f64| self.density_in(slice, step) * finite(step);
            pieces(&weighted, slice.from, slice.to, tolerance).iter().map(|piece| piece.2).sum()
        };
        self.0.slices.iter().map(of_slice).sum()
    }

    fn density_in(&self, slice: &Slice, step: f64) -> f64 {
        (slice.ln_level + self.0.kernel.ln_change(slice.anchor, step)).exp()
    }

    /// The one that holds `x`, or else the one before it, or else the first.
    fn slice_at(&self, x: f64) -> &Slice {
        let slices = &self.0.slices;
        &slices[slices.partition_point(|slice| slice.from <= x - slice.anchor).saturating_sub(1)]
    }

    /// The mean and the standard deviation, as far as the tails allow.
    fn moments(&self) -> [f64; 2] {
        *self.0.moments.get_or_init(|| {
            let (power, (low, high)) = (self.0.kernel.tail_power(), self.support());
            if power <= 2.0 {
                // Infinite to one side, and undefined to both.
                let ends = [low, high].map(|end| if end.is_finite() { 0.0 } else { end });
                return [ends[0] + ends[1], f64::INFINITY];
            }
            let heaviest = self.0.slices.iter().max_by(|a, b| a.mass.total_cmp(&b.mass));
            let origin = heaviest.map_or(0.0, |slice| slice.anchor);
            let offset = self.sum(|anchor, step| (anchor - origin) + step, f64::INFINITY);
            let variance = self.sum(|anchor, step| ((anchor - origin) + step - offset).powi(2), f64::INFINITY);
            [origin + offset, if power > 3.0 { variance.sqrt() } else { f64::INFINITY }]
        })
    }
}

/// The slices of one side of a hill, from its top outwards: ever wider, until they no longer count.
fn slope(kernel: &Kernel, hill: &Hill, side: usize, ln_level: f64) -> Option<Vec<Slice>> {
    let (sign, width, reach) = ([-1.0, 1.0][side], hill.widths[side], hill.reaches[side]);
    let height = |distance: f64| (ln_level + kernel.ln_change(hill.top, sign * distance)).exp();
    let slice = |(near, far, mass): (f64, f64, f64), power: Option<f64>| {
        let (from, to) = if side == 0 { (-far, -near) } else { (near, far) };
        Slice { anchor: hill.top, from, to, ln_level, mass, mass_before: 0.0, power }
    };
    let (mut slices, mut near) = (Vec::new(), 0.0);
    if hill.is_power && width > 0.0 {
        near = HEAD * width;
        let [inner, outer] = [near, 2.0 * near].map(|distance| kernel.ln_change(hill.top, sign * distance));
        let power = 1.0 + (outer - inner) / 2f64.ln();
        if power < 1e-6 {
            return None;
        }
        slices.push(slice((0.0, near, height(near) * near / power), Some(power)));
    }
    // The tails must also be followed as far as they matter to the moments that exist.
    let moments = (kernel.tail_power() - 1.0).ceil().min(3.0) as i32 - 1;
    let mut so_far = 0.0;
    while near < reach.min(1e120 * width) {
        let corners = kernel.corners().map(|corner| sign * (corner - hill.top)).filter(|&distance| distance > near);
        let far = corners.fold(if hill.is_power { 2.0 * near } else { width.max(2.0 * near) }, f64::min).min(reach);
        let found = pieces(&height, near, far, 1e-10);
        let weight = found.iter().map(|piece| piece.2).sum::<f64>() * (far / width).max(1.0).powi(moments);
        slices.extend(found.into_iter().map(|piece| slice(piece, None)));
        (near, so_far) = (far, so_far + weight);
        if far >= width && weight <= 1e-14 * so_far {
            break;
        }
    }
    Some(slices)
}

impl Distribution for Numerical {
    fn support(&self) -> (f64, f64) {
        self.0.kernel.range
    }

    fn ln_density(&self, x: f64) -> f64 {
        let ((low, high), slice) = (self.support(), self.slice_at(x));
        if !(low..=high).contains(&x) {
            return f64::NEG_INFINITY;
        }
        match slice.ln_level + self.0.kernel.ln_change(slice.anchor, x - slice.anchor) {
            // So near an end, the step has lost the digits that x itself still has.
            f64::NEG_INFINITY => self.0.kernel.ln_at(x) - self.0.ln_area,
            ln_density => ln_density,
        }
    }

    fn density(&self, x: f64) -> f64 {
        self.ln_density(x).exp()
    }

    fn cdf(&self, x: f64) -> f64 {
        let slice = self.slice_at(x);
        let step = (x - slice.anchor).clamp(slice.from, slice.to);
        let within = match slice.power {
            _ if step == slice.from => 0.0,
            Some(power) if slice.from == 0.0 => slice.mass * (step / slice.to).powf(power),
            Some(power) => slice.mass * (1.0 - (step / slice.from).powf(power)),
            None => rule(&|step| self.density_in(slice, step), slice.from, step).0,
        };
        if x >= self.support().1 { 1.0 } else { (slice.mass_before + within).min(1.0) }
    }

    fn quantile(&self, p: f64) -> f64 {
        let (slices, (low, high)) = (&self.0.slices, self.support());
        if p <= 0.0 || p >= 1.0 {
            return if p <= 0.0 { low } else { high };
        }
        let slice = &slices[slices.partition_point(|slice| slice.mass_before < p).saturating_sub(1)];
        let [from, to] = [slice.from, slice.to].map(|step| (slice.anchor + step).clamp(low, high));
        regions::invert(self, p, (from, to), from.midpoint(to))
    }

    fn mean(&self) -> f64 {
        self.moments()[0]
    }

    fn sd(&self) -> f64 {
        self.moments()[1]
    }

    /// Quartiles stand in for moments that a long tail dominates.
    fn typical(&self) -> Peak {
        let [lower, median, upper] = [0.25, 0.5, 0.75].map(|p| self.quantile(p));
        let is_tame =
            self.0.kernel.tail_power() > 3.0 && (self.sd() < 1.5 * (upper - lower) || self.support().1.is_finite());
        if is_tame { Peak { at: self.mean(), width: self.sd() } } else { Peak { at: median, width: upper - lower } }
    }

    fn bulk(&self, sds: f64) -> (f64, f64) {
        let (Peak { at, width }, (low, high)) = (self.typical(), self.support());
        // An edge that is near is shown with some room beyond it.
        ((at - sds * width).max(low - 0.3 * width), (at + sds * width).min(high + 0.3 * width))
    }

    fn mode(&self) -> Option<f64> {
        regions::highest(self, self.0.peaks.iter().map(|peak| peak.at))
    }

    fn peaks(&self) -> Vec<Peak> {
        self.0.peaks.clone()
    }

    fn edges(&self) -> Vec<f64> {
        let (low, high) = self.support();
        self.0.kernel.corners().chain([low, high]).filter(|x| x.is_finite() && (low..=high).contains(x)).collect()
    }

    fn hdi(&self, level: f64) -> Option<[f64; 2]> {
        regions::only(regions::densest(self, level))
    }
}
