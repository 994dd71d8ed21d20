//! The figures. Each is a value that holds its own options, and whose `draw` takes what it needs.

mod bandit;
mod bayes_factor;
mod dashboard;
mod difference;
mod drawing;
mod evidence;
mod filmstrip;
mod input;
mod joint;
mod kl;
mod metropolis;
mod models;
mod occam;
mod posterior;
mod prediction;
mod predictive;
mod prior;
mod regression;
mod sensitivity;
pub(crate) mod shared;
mod update;

pub use bandit::Bandit;
pub use bayes_factor::BayesFactor;
pub use dashboard::Dashboard;
pub use difference::Difference;
pub use drawing::Drawing;
pub use evidence::Evidence;
pub use filmstrip::Filmstrip;
pub use joint::Joint;
pub use kl::{Direction, Kl};
pub use metropolis::Metropolis;
pub use models::Models;
pub use occam::Occam;
pub use posterior::Posterior;
pub use prediction::Prediction;
pub use predictive::Predictive;
pub use prior::Prior;
pub use regression::Regression;
pub use sensitivity::Sensitivity;
pub use shared::Axes;
pub use update::Update;

#[cfg(test)]
mod tests;
