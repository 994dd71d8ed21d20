//! The parts of figures that can be left out.

/// A part that [`Style::hiding`](crate::Style::hiding) leaves out of every figure that has it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The line at the top, with its summary of the data.
    #[default]
    Heading,
    /// The key to the lines, with its numbers.
    Legend,
    /// Every printed result, in the description too. Axes keep their ticks.
    Numbers,
    /// The observations and their summary.
    Data,
    /// The true value.
    Truth,
    /// A prior's curve and its name.
    Prior,
    /// The curve of one step earlier.
    Previous,
    /// The scaled likelihood, and what maximum likelihood predicts.
    Likelihood,
    /// Posterior densities and their intervals.
    Posterior,
}
