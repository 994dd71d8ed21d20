//! Distributions, a file each, and the special functions behind them.

mod belief;
pub mod beta;
mod discrete;
mod distribution;
mod divergence;
pub mod gamma;
mod kernel;
mod mixture;
mod normal;
mod numerical;
mod parameter;
mod point;
mod priors;
mod quadrature;
mod range;
mod regions;
mod shape;
pub mod solve;
pub mod special;

pub use belief::Belief;
pub use beta::Beta;
pub use discrete::Discrete;
pub use distribution::{Atom, Distribution, Peak};
pub use gamma::Gamma;
pub use mixture::Mixture;
pub use normal::Normal;
pub use numerical::Numerical;
pub use parameter::{OutOfRange, Parameter};
pub use point::Point;
pub use range::Range;
pub use shape::Shape;
