//! What can be asked of any prior or posterior.

use super::solve::{ordinal_midpoint, sign_change};
use super::special::standard_normal_quantile;

/// A single value that has a probability of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Atom {
    /// The value.
    pub at: f64,
    /// Its probability.
    pub mass: f64,
}

/// A place where a density gathers, which a drawing must not step over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peak {
    /// Its centre.
    pub at: f64,
    /// About a standard deviation of the mass around it.
    pub width: f64,
}

/// A distribution of one real number.
pub trait Distribution {
    /// The least and greatest possible value.
    fn support(&self) -> (f64, f64);

    /// Zero outside the support, infinite at an end whose shape is below 1, and without the atoms.
    fn density(&self, x: f64) -> f64;

    /// The probability of `x` or less.
    fn cdf(&self, x: f64) -> f64;

    /// The expected value.
    fn mean(&self) -> f64;

    /// The standard deviation.
    fn sd(&self) -> f64;

    /// `None` unless there is one likeliest value.
    fn mode(&self) -> Option<f64>;

    /// The values that have a probability of their own.
    fn atoms(&self) -> Vec<Atom> {
        Vec::new()
    }

    /// Empty if there is no density.
    fn peaks(&self) -> Vec<Peak> {
        vec![Peak { at: self.mode().unwrap_or(self.mean()), width: self.sd() }]
    }

    /// The value that has probability `p` at or below it.
    fn quantile(&self, p: f64) -> f64 {
        let (mut low, mut high) = self.support();
        if p <= 0.0 || p >= 1.0 || low == high {
            return if p <= 0.0 { low } else { high };
        }
        // Newton's method, falling back on bisection whenever it strays or stalls.
        let mut x = self.mean() + self.sd() * standard_normal_quantile(p);
        for round in 0..200 {
            if !(low < x && x < high) || (round > 12 && round % 2 == 0) {
                x = ordinal_midpoint(low, high);
            }
            if x <= low || x >= high {
                break;
            }
            let excess = self.cdf(x) - p;
            if excess < 0.0 {
                low = x
            } else {
                high = x
            }
            let next = x - excess / self.density(x);
            let has_stalled = next == x && excess.abs() < 1e-3;
            if excess.abs() <= 1e-8 * p.min(1.0 - p) || has_stalled {
                return if (low..=high).contains(&next) { next } else { x };
            }
            x = next;
        }
        if low == self.support().0 { low } else { high }
    }

    /// The interval of mass `level` that leaves equal mass on each side.
    fn central_interval(&self, level: f64) -> [f64; 2] {
        [self.quantile(0.5 - level / 2.0), self.quantile(0.5 + level / 2.0)]
    }

    /// The highest-density region of mass `level`, where that is one interval.
    fn hdi(&self, level: f64) -> Option<[f64; 2]> {
        let mode = self.mode()?;
        let leaving = |below: f64| [self.quantile(below), self.quantile(below + level)];
        Some(match self.support() {
            (low, _) if mode == low => leaving(0.0),
            (_, high) if mode == high => [self.quantile(1.0 - level), high],
            _ => leaving(sign_change(0.0, 1.0 - level, |below| {
                let [left, right] = leaving(below).map(|end| self.density(end));
                (left - right) / (left + right)
            })),
        })
    }
}
