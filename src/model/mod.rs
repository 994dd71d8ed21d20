//! Likelihoods, a file each; and, apart from them, priors that update on their statistic.

mod bernoulli;
mod forecast;
mod likelihood;
mod normal;
mod poisson;
mod standing;
mod statistic;
mod update;

pub use bernoulli::Bernoulli;
pub use forecast::Forecast;
pub use likelihood::{Likelihood, Sampler};
pub use normal::KnownSpread;
pub use poisson::Poisson;
pub use standing::{JEFFREYS_BANDS, Model, Standing, Strength};
pub use statistic::Statistic;
pub use update::{fitted, update};
