//! Shared by the unit tests.

use proptest::test_runner::{Config, RngSeed};

use crate::scene::Reel;

/// The same cases on every run. `FUZZ_TIMES=1000` makes that many times as many.
pub fn seeded(cases: u32) -> Config {
    let cases = cases * std::env::var("FUZZ_TIMES").map_or(1, |times| times.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(1763), failure_persistence: None, ..Config::default() }
}

#[derive(clap::Parser)]
struct Flags {
    #[command(flatten)]
    settings: crate::Settings,
}

/// From flags, in which `_` stands for a space inside a value.
fn settings(flags: &str) -> crate::Settings {
    let words = flags.split(' ').filter(|word| !word.is_empty()).map(|word| word.replace('_', " "));
    <Flags as clap::Parser>::parse_from(["bayesreel".into()].into_iter().chain(words)).settings
}

pub fn job(flags: &str) -> crate::Result<crate::Job> {
    crate::Job::new(&settings(flags))
}

/// Whether `render all` would draw it.
pub fn suits(kind: &crate::job::NamedFigure, flags: &str) -> bool {
    job(flags).map_or(true, |job| kind.suits(&settings(flags), job.study()))
}

/// Those that `render all` would draw.
pub fn figures(flags: &str) -> impl Iterator<Item = &'static crate::job::NamedFigure> {
    crate::job::FIGURES.iter().filter(move |kind| suits(kind, flags))
}

pub fn reel(figure: &str, flags: &str) -> crate::Result<Reel> {
    Ok(Reel::clone(job(flags)?.drawing(figure)?.reel_for(true)))
}

/// What a still is made from, which for aggregated data is not the animation.
pub fn still(figure: &str, flags: &str) -> crate::Result<Reel> {
    Ok(Reel::clone(job(flags)?.drawing(figure)?.reel_for(false)))
}
