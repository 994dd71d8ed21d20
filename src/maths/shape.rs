//! The densities that a numerical distribution is a product of.

use std::f64::consts::{PI, TAU};

use statrs::function::gamma::ln_gamma;

use super::{Beta, Distribution, Gamma, Normal, Peak};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Beta(Beta),
    Gamma(Gamma),
    Normal(Normal),
    Triangle {
        low: f64,
        peak: f64,
        high: f64,
    },
    LogNormal {
        mean: f64,
        sd: f64,
    },
    /// With one degree of freedom, it is Cauchy's.
    Student {
        df: f64,
        center: f64,
        scale: f64,
    },
}

impl Shape {
    pub fn support(&self) -> (f64, f64) {
        match *self {
            Self::Beta(_) => (0.0, 1.0),
            Self::Gamma(_) | Self::LogNormal { .. } => (0.0, f64::INFINITY),
            Self::Normal(_) | Self::Student { .. } => (f64::NEG_INFINITY, f64::INFINITY),
            Self::Triangle { low, high, .. } => (low, high),
        }
    }

    /// Where it gathers.
    pub fn landmark(&self) -> Peak {
        let of = |own: &dyn Distribution| Peak { at: own.mode().unwrap_or(own.mean()), width: own.sd() };
        match *self {
            Self::Beta(beta) => of(&beta),
            Self::Gamma(gamma) => of(&gamma),
            Self::Normal(normal) => of(&normal),
            Self::Triangle { low, peak, high } => Peak { at: peak, width: (high - low) / 5.0 },
            Self::LogNormal { mean, sd } => {
                let mode = (mean - sd * sd).exp();
                Peak { at: mode, width: mode * sd.min(0.5) }
            }
            Self::Student { center, scale, .. } => Peak { at: center, width: scale },
        }
    }

    /// Within the support.
    pub fn ln_density(&self, x: f64) -> f64 {
        match *self {
            Self::Beta(beta) => beta.ln_density(x),
            Self::Gamma(gamma) => gamma.ln_density(x),
            Self::Normal(normal) => normal.ln_density(x),
            Self::Triangle { low, peak, high } => {
                let height = match x {
                    _ if x < peak => (x - low) / (peak - low),
                    _ if x > peak => (high - x) / (high - peak),
                    _ => 1.0,
                };
                (2.0 * height.max(0.0) / (high - low)).ln()
            }
            Self::LogNormal { .. } if x <= 0.0 => f64::NEG_INFINITY,
            Self::LogNormal { mean, sd } => -0.5 * ((x.ln() - mean) / sd).powi(2) - (x * sd * TAU.sqrt()).ln(),
            Self::Student { df, center, scale } => {
                let ln_top = ln_gamma((df + 1.0) / 2.0) - ln_gamma(df / 2.0) - (scale * (df * PI).sqrt()).ln();
                ln_top - (df + 1.0) / 2.0 * (((x - center) / scale).powi(2) / df).ln_1p()
            }
        }
    }

    /// How much the log-density changes from `anchor` to `anchor + step`, with all its digits however
    /// small the step or large the logarithm. From an end where it is not finite, up to a constant.
    pub fn ln_change(&self, anchor: f64, step: f64) -> f64 {
        let bell = |distance: f64, step: f64, sd: f64| -step * (distance + step / 2.0) / (sd * sd);
        match *self {
            Self::Beta(beta) => {
                let [a, b] = beta.parameters();
                power_change(a - 1.0, anchor, step) + power_change(b - 1.0, 1.0 - anchor, -step)
            }
            Self::Gamma(gamma) => {
                let [shape, rate] = gamma.parameters();
                power_change(shape - 1.0, anchor, step) - rate * step
            }
            Self::Normal(Normal { mean, sd }) => bell(anchor - mean, step, sd),
            Self::Triangle { low, peak, high } => match (anchor - peak, (anchor - peak) + step) {
                (..=0.0, ..=0.0) if low < peak => power_change(1.0, anchor - low, step),
                (0.0.., 0.0..) if peak < high => power_change(1.0, high - anchor, -step),
                _ if anchor == peak || step == 0.0 => f64::NEG_INFINITY,
                (_, beyond) => self.ln_change(anchor, peak - anchor) + self.ln_change(peak, beyond),
            },
            Self::LogNormal { mean, sd } => {
                let ln_step = (step / anchor).ln_1p();
                bell(anchor.ln() - mean, ln_step, sd) - ln_step
            }
            Self::Student { df, center, scale } => {
                let (distance, core) = (anchor - center, df * scale * scale);
                let before = core + distance * distance;
                let growth = step * (2.0 * distance + step) / before;
                let ln_ratio =
                    if growth > -0.5 { growth.ln_1p() } else { ((core + (distance + step).powi(2)) / before).ln() };
                -(df + 1.0) / 2.0 * ln_ratio
            }
        }
    }

    /// The power of x that its tails fall with.
    pub fn tail_power(&self) -> f64 {
        if let Self::Student { df, .. } = self { df + 1.0 } else { f64::INFINITY }
    }

    /// The power of x that its log-density falls with.
    pub fn steepness(&self) -> f64 {
        match self {
            Self::Normal(_) => 2.0,
            Self::Gamma(_) => 1.0,
            _ => 0.0,
        }
    }

    /// Its name in a prior, and its numbers in the order that they are typed.
    pub fn terms(&self) -> (&'static str, Vec<f64>) {
        match *self {
            Self::Beta(beta) => ("beta", beta.parameters().into()),
            Self::Gamma(gamma) => ("gamma", gamma.parameters().into()),
            Self::Normal(Normal { mean, sd }) => ("normal", vec![mean, sd]),
            Self::Triangle { low, peak, high } => ("triangle", vec![low, peak, high]),
            Self::LogNormal { mean, sd } => ("lognormal", vec![mean, sd]),
            Self::Student { df: 1.0, center, scale } => ("cauchy", vec![center, scale]),
            Self::Student { df, center, scale } => ("student", vec![df, center, scale]),
        }
    }

    /// Each parameter `mixed` with that of another shape of the same kind.
    pub fn mixed_with(&self, other: &Self, mixed: impl Fn(f64, f64) -> f64) -> Option<Self> {
        let pair = |a: [f64; 2], b: [f64; 2]| (mixed(a[0], b[0]), mixed(a[1], b[1]));
        Some(match (*self, *other) {
            (Self::Beta(a), Self::Beta(b)) => {
                let (alpha, beta) = pair(a.parameters(), b.parameters());
                Self::Beta(Beta::unchecked(alpha, beta))
            }
            (Self::Gamma(a), Self::Gamma(b)) => {
                let (shape, rate) = pair(a.parameters(), b.parameters());
                Self::Gamma(Gamma::unchecked(shape, rate))
            }
            (Self::Normal(a), Self::Normal(b)) => {
                Self::Normal(Normal { mean: mixed(a.mean, b.mean), sd: mixed(a.sd, b.sd) })
            }
            (Self::Triangle { low, peak, high }, Self::Triangle { low: a, peak: b, high: c }) => {
                Self::Triangle { low: mixed(low, a), peak: mixed(peak, b), high: mixed(high, c) }
            }
            (Self::LogNormal { mean, sd }, Self::LogNormal { mean: a, sd: b }) => {
                Self::LogNormal { mean: mixed(mean, a), sd: mixed(sd, b) }
            }
            (Self::Student { df, center, scale }, Self::Student { df: a, center: b, scale: c }) => {
                Self::Student { df: mixed(df, a), center: mixed(center, b), scale: mixed(scale, c) }
            }
            _ => return None,
        })
    }
}

/// The change of `exponent × ln base`.
fn power_change(exponent: f64, base: f64, step: f64) -> f64 {
    match (exponent, base) {
        (0.0, _) => 0.0,
        (_, 0.0) => exponent * step.ln(),
        _ => exponent * (step / base).ln_1p(),
    }
}
