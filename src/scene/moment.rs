//! A time in an animation: at a step, or on the way from one to the next.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The last whole step, whose numbers are the ones to print.
    pub from: u64,
    /// The step that is being reached, whose observations have appeared.
    pub to: u64,
    /// How far it has come, from 0 to 1.
    pub fraction: f64,
}

impl Moment {
    pub fn at(step: u64) -> Self {
        Self { from: step, to: step, fraction: 0.0 }
    }

    /// The step, with its fraction.
    pub fn position(self) -> f64 {
        self.from as f64 + self.fraction * (self.to - self.from) as f64
    }
}
