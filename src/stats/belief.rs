//! A prior or posterior over μ, and what can be said of any of them.

use super::special::{ordinal_midpoint, sign_change, standard_normal_quantile};

/// A continuous distribution with at most one peak or one trough.
pub trait Continuous: Send + Sync {
    fn support(&self) -> (f64, f64);
    /// Zero outside the support, and infinite at an end whose shape is below 1.
    fn density(&self, x: f64) -> f64;
    /// Called only inside the support.
    fn cdf(&self, x: f64) -> f64;
    fn mean(&self) -> f64;
    fn sd(&self) -> f64;
    /// `None` when the density is flat or highest at both ends.
    fn mode(&self) -> Option<f64>;
}

pub enum Belief {
    Point(f64),
    Spread(Box<dyn Continuous>),
}

impl Belief {
    /// The density of a spread belief; a point has none to draw.
    pub fn density(&self, x: f64) -> f64 {
        match self {
            Self::Point(_) => 0.0,
            Self::Spread(spread) => spread.density(x),
        }
    }

    pub fn cdf(&self, x: f64) -> f64 {
        match self {
            Self::Point(at) => f64::from(x >= *at),
            Self::Spread(spread) => match spread.support() {
                (low, _) if x <= low => 0.0,
                (_, high) if x >= high => 1.0,
                _ => spread.cdf(x),
            },
        }
    }

    pub fn mean(&self) -> f64 {
        match self {
            Self::Point(at) => *at,
            Self::Spread(spread) => spread.mean(),
        }
    }

    pub fn sd(&self) -> f64 {
        match self {
            Self::Point(_) => 0.0,
            Self::Spread(spread) => spread.sd(),
        }
    }

    pub fn mode(&self) -> Option<f64> {
        match self {
            Self::Point(at) => Some(*at),
            Self::Spread(spread) => spread.mode(),
        }
    }

    /// Newton's method, falling back on bisection whenever it strays or stalls.
    pub fn quantile(&self, p: f64) -> f64 {
        let Self::Spread(spread) = self else { return self.mean() };
        let (mut low, mut high) = spread.support();
        if p <= 0.0 || p >= 1.0 {
            return if p <= 0.0 { low } else { high };
        }
        let mut x = spread.mean() + spread.sd() * standard_normal_quantile(p);
        for round in 0..200 {
            if !(low < x && x < high) || (round > 12 && round % 2 == 0) {
                x = ordinal_midpoint(low, high);
            }
            if x <= low || x >= high {
                break;
            }
            let excess = spread.cdf(x) - p;
            if excess < 0.0 {
                low = x
            } else {
                high = x
            }
            let next = x - excess / spread.density(x);
            let stalled = next == x && excess.abs() < 1e-3;
            if excess.abs() <= 1e-8 * p.min(1.0 - p) || stalled {
                return if (low..=high).contains(&next) { next } else { x };
            }
            x = next;
        }
        if low == spread.support().0 { low } else { high }
    }

    /// The interval that leaves equal mass on each side.
    pub fn central_interval(&self, level: f64) -> [f64; 2] {
        [self.quantile(0.5 - level / 2.0), self.quantile(0.5 + level / 2.0)]
    }

    /// The highest-density region, where that is one interval.
    pub fn hdi(&self, level: f64) -> Option<[f64; 2]> {
        let mode = self.mode()?;
        let Self::Spread(spread) = self else { return Some([mode; 2]) };
        let leaving = |below: f64| [self.quantile(below), self.quantile(below + level)];
        Some(match spread.support() {
            (low, _) if mode == low => leaving(0.0),
            (_, high) if mode == high => [self.quantile(1.0 - level), high],
            _ => leaving(sign_change(0.0, 1.0 - level, |below| {
                let [left, right] = leaving(below).map(|end| spread.density(end));
                (left - right) / (left + right)
            })),
        })
    }
}
