//! What can be asked of any prior or posterior.

use super::regions::{densest, invert};
use super::solve::sign_change;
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

    /// The density's logarithm, which stays finite far out in a tail.
    fn ln_density(&self, x: f64) -> f64 {
        self.density(x).ln()
    }

    /// The probability of `x` or less.
    fn cdf(&self, x: f64) -> f64;

    /// The expected value. Heavy tails make it infinite, or NaN if they go both ways.
    fn mean(&self) -> f64;

    /// The standard deviation, which heavy tails make infinite.
    fn sd(&self) -> f64;

    /// A centre and a width that are always finite: the mean and the standard deviation, where those serve.
    fn typical(&self) -> Peak {
        Peak { at: self.mean(), width: self.sd() }
    }

    /// The range that a drawing should show: about `sds` standard deviations on each side.
    fn bulk(&self, sds: f64) -> (f64, f64) {
        let Peak { at, width } = self.typical();
        (at - sds * width, at + sds * width)
    }

    /// Where the density may jump or have a corner.
    fn edges(&self) -> Vec<f64> {
        Vec::new()
    }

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
        let (low, high) = self.support();
        if p <= 0.0 || p >= 1.0 || low == high {
            return if p <= 0.0 { low } else { high };
        }
        invert(self, p, (low, high), self.mean() + self.sd() * standard_normal_quantile(p))
    }

    /// The interval of mass `level` that leaves equal mass on each side.
    fn central_interval(&self, level: f64) -> [f64; 2] {
        [self.quantile(0.5 - level / 2.0), self.quantile(0.5 + level / 2.0)]
    }

    /// The highest-density region of mass `level`, from left to right. Atoms come first, and may take it
    /// past `level`. It is empty where a flat density leaves the choice open.
    fn hdi_parts(&self, level: f64) -> Vec<[f64; 2]>
    where
        Self: Sized,
    {
        densest(self, level)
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
