//! Shared by the unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::scene::Reel;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1763), failure_persistence: None, ..Config::default() }
}

#[derive(clap::Parser)]
struct Flags {
    #[command(flatten)]
    settings: crate::Settings,
}

/// From flags, in which `_` stands for a space inside a value.
pub fn job(flags: &str) -> crate::Result<crate::Job> {
    let words = ["bayesreel"]
        .into_iter()
        .chain(flags.split(' ').filter(|word| !word.is_empty()))
        .map(|word| word.replace('_', " "));
    crate::Job::new(&<Flags as clap::Parser>::parse_from(words).settings)
}

pub fn reel(figure: &str, flags: &str) -> crate::Result<Reel> {
    Ok(Reel::clone(job(flags)?.drawing(figure)?.reel_for(true)))
}

/// What a still is made from, which for aggregated data is not the animation.
pub fn still(figure: &str, flags: &str) -> crate::Result<Reel> {
    Ok(Reel::clone(job(flags)?.drawing(figure)?.reel_for(false)))
}
