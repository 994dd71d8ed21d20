//! All belief on one value.

use super::{Atom, Distribution, Parameter, Peak};
use crate::error::Result;

/// Certainty of one value, such as the fair coin's 0.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub(crate) at: f64,
}

impl Point {
    /// The value must lie within ±10¹⁵.
    pub fn new(at: f64) -> Result<Self> {
        Ok(Self { at: Parameter::location("the point").check(at)? })
    }
}

impl Distribution for Point {
    fn support(&self) -> (f64, f64) {
        (self.at, self.at)
    }

    fn density(&self, _: f64) -> f64 {
        0.0
    }

    fn cdf(&self, x: f64) -> f64 {
        f64::from(x >= self.at)
    }

    fn mean(&self) -> f64 {
        self.at
    }

    fn sd(&self) -> f64 {
        0.0
    }

    fn mode(&self) -> Option<f64> {
        Some(self.at)
    }

    fn atoms(&self) -> Vec<Atom> {
        vec![Atom { at: self.at, mass: 1.0 }]
    }

    fn peaks(&self) -> Vec<Peak> {
        Vec::new()
    }
}
