//! Beliefs about several parameters at once.

use crate::maths::Belief;

/// A prior or a posterior over several parameters.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Joint {
    /// Each group has its own μ, independent of the others'.
    Separate(Vec<Belief>),
}
