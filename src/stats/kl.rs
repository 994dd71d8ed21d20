//! KL(Q ‖ P) = ln(σp/σq) + (σq² + (μp − μq)²) / (2σp²) − ½ for normals, in nats.

use super::normal::{self, Normal};
use super::{Belief, Prior, PriorSpec};
use crate::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gaussian {
    pub mean: f64,
    pub sd: f64,
}

impl Gaussian {
    pub fn parse(text: &str) -> Result<Self> {
        let spec = PriorSpec::parse(text)?;
        if spec.family()?.is_some_and(|info| info.name == normal::INFO.name)
            && let Prior::Conjugate([mean, sd]) = spec.resolve((normal::INFO.build)(1.0).as_ref())?
        {
            return Ok(Self { mean, sd });
        }
        Err(Error::input("the sweep compares normal distributions", "write it like normal(0,1)"))
    }

    pub fn belief(self) -> Belief {
        Belief::Spread(Box::new(Normal { mean: self.mean, sd: self.sd }))
    }

    /// KL(self ‖ other).
    pub fn divergence_from(self, other: Self) -> f64 {
        let (ratio, distance) = (self.sd / other.sd, (self.mean - other.mean) / other.sd);
        (0.5 * ((ratio - 1.0) * (ratio + 1.0) + distance * distance) - ratio.ln()).max(0.0)
    }
}

/// A fixed P, and a Q whose mean and spread move evenly from one end to the other.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub p: Gaussian,
    pub from: Gaussian,
    pub to: Gaussian,
    pub steps: u64,
}

impl Sweep {
    pub fn q(&self, step: f64) -> Gaussian {
        let share = step / self.steps as f64;
        let between = |from: f64, to: f64| if share >= 1.0 { to } else { from + (to - from) * share };
        Gaussian { mean: between(self.from.mean, self.to.mean), sd: between(self.from.sd, self.to.sd) }
    }
}
