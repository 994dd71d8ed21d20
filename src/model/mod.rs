//! Likelihoods, a file each; and, apart from them, priors that update on their statistic.

mod bernoulli;
pub mod categories;
mod forecast;
mod groups;
mod joint;
mod likelihood;
mod normal;
mod poisson;
mod standing;
mod statistic;
mod summary;
pub mod unknown_spread;
mod update;

pub use bernoulli::Bernoulli;
pub use forecast::Forecast;
pub use groups::shared_prior;
pub use joint::Joint;
pub use likelihood::{Likelihood, Sampler};
pub use normal::KnownSpread;
pub use poisson::Poisson;
pub use standing::{JEFFREYS_BANDS, Model, Standing, Strength};
pub use statistic::Statistic;
pub use summary::Summary;
pub use update::{fitted, update};
