//! Distributions, a file each, and the special functions behind them.

mod belief;
pub mod beta;
mod distribution;
pub mod gamma;
mod normal;
mod parameter;
mod point;
pub mod solve;
pub mod special;

pub use belief::Belief;
pub use beta::Beta;
pub use distribution::{Atom, Distribution, Peak};
pub use gamma::Gamma;
pub use normal::Normal;
pub use parameter::{OutOfRange, Parameter};
pub use point::Point;
