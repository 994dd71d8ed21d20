//! The mathematics: simulate, update, weigh the evidence.

mod belief;
mod bernoulli;
mod family;
mod jeffreys;
mod kl;
mod model;
mod normal;
mod observations;
mod poisson;
mod predictive;
mod prior;
mod special;
mod study;
mod summary;
mod trace;

pub use belief::Belief;
pub use family::{Domain, Family, FamilyInfo, Words};
pub use jeffreys::{JEFFREYS_BANDS, jeffreys_words};
pub use kl::{Gaussian, Sweep};
pub use model::{Model, Standing};
pub use observations::Observations;
pub use predictive::Predictive;
pub use prior::{Prior, PriorSpec};
pub use study::Study;
pub use summary::Summary;
pub use trace::Trace;

/// Every family of models. The first is the default.
pub const FAMILIES: &[&FamilyInfo] = &[&bernoulli::INFO, &poisson::INFO, &normal::INFO];

#[cfg(test)]
mod laws;
#[cfg(test)]
mod reference;
