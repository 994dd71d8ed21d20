//! The parameters of distributions, and the limits within which they are tested.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    pub limits: (f64, f64),
}

/// A value that a distribution's parameter cannot take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OutOfRange {
    pub parameter: Parameter,
    pub value: f64,
}

impl Parameter {
    pub const fn shape(name: &'static str) -> Self {
        Self { name, limits: (1e-3, 1e9) }
    }

    pub const fn location(name: &'static str) -> Self {
        Self { name, limits: (-1e15, 1e15) }
    }

    pub const fn spread(name: &'static str) -> Self {
        Self { name, limits: (1e-12, 1e15) }
    }

    pub fn check(self, value: f64) -> Result<f64, OutOfRange> {
        let (low, high) = self.limits;
        if (low..=high).contains(&value) { Ok(value) } else { Err(OutOfRange { parameter: self, value }) }
    }
}
