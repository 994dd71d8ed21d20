//! Beliefs about shares that add up to 1.

use super::{Belief, Beta, Parameter, Point};
use crate::error::{Error, Result};
use crate::observed::MAX_GROUPS;

/// The conjugate prior of the shares of some categories.
#[derive(Clone, Debug, PartialEq)]
pub struct Dirichlet {
    pub(crate) shapes: Vec<f64>,
}

impl Dirichlet {
    /// A shape from 0.001 to 10⁹ for each of 2 to 12 categories.
    pub fn new(shapes: &[f64]) -> Result<Self> {
        Ok(Self { shapes: checked(shapes, Parameter::shape("a shape"))? })
    }

    /// One shape for each category.
    pub fn parameters(&self) -> &[f64] {
        &self.shapes
    }

    pub(crate) fn marginals(&self) -> Vec<Belief> {
        let others = |own: usize| self.shapes[..own].iter().chain(&self.shapes[own + 1..]).sum();
        (0..self.shapes.len()).map(|own| Beta::unchecked(self.shapes[own], others(own)).into()).collect()
    }
}

/// Certainty of each category's share, such as the fair die's sixths.
#[derive(Clone, Debug, PartialEq)]
pub struct Shares {
    pub(crate) shares: Vec<f64>,
}

impl Shares {
    /// For 2 to 12 categories. They are scaled to add up to 1.
    pub fn new(shares: &[f64]) -> Result<Self> {
        let total: f64 = checked(shares, Parameter { name: "a share", limits: (0.0, 1e9) })?.iter().sum();
        if total == 0.0 {
            return Err(Error::input("all the shares are 0", "give at least one category a share"));
        }
        Ok(Self { shares: shares.iter().map(|share| share / total).collect() })
    }

    pub(crate) fn marginals(&self) -> Vec<Belief> {
        self.shares.iter().map(|&at| Point { at }.into()).collect()
    }
}

fn checked(numbers: &[f64], each: Parameter) -> Result<Vec<f64>> {
    if !(2..=MAX_GROUPS).contains(&numbers.len()) {
        let hint = format!("give one for each category, of which there are 2 to {MAX_GROUPS}");
        return Err(Error::input(format!("there are {} numbers", numbers.len()), hint));
    }
    numbers.iter().map(|&number| Ok(each.check(number)?)).collect()
}
