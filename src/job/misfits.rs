//! The default σ and priors suit the default simulation. For other data they may give nonsense,
//! and are then refused, with values that would do.

use crate::error::{Error, Result};
use crate::key::Key;
use crate::maths::Distribution;
use crate::number::{decimals_for, fixed, significant};
use crate::observed::{Domain, Values};
use crate::study::Study;

/// How many of its standard deviations a default posterior may lie from the data's mean.
const NEAR: f64 = 3.0;

pub fn sigma_is_needed(values: &Values) -> Error {
    let hint = match sample_sd(values) {
        Some(sd) => format!("give it with --sigma; the data's own is --sigma {}", significant(sd, 3)),
        None => "give it with --sigma; these data are too few, or too alike, to suggest one".into(),
    };
    Error::input("your own measurements need their standard deviation, σ", hint).blaming(Key::Sigma)
}

fn sample_sd(values: &Values) -> Option<f64> {
    let weighted = || -> Box<dyn Iterator<Item = (f64, f64)> + '_> {
        match values {
            Values::Numbers(numbers) => Box::new(numbers.iter().map(|&value| (value, 1.0))),
            Values::Frequencies(frequencies) => {
                Box::new(frequencies.iter().map(|&(value, times)| (value, times as f64)))
            }
            _ => Box::new(std::iter::empty()),
        }
    };
    let (n, origin) = (values.count() as f64, weighted().next()?.0);
    let offset = weighted().map(|(value, times)| (value - origin) * times).sum::<f64>() / n;
    let squares: f64 = weighted().map(|(value, times)| (value - origin - offset).powi(2) * times).sum();
    Some((squares / (n - 1.0)).sqrt()).filter(|sd| *sd >= 1e-12)
}

pub fn check_default_priors(study: &Study) -> Result<()> {
    let domain = study.domain();
    let Some(mean) = study.last().mean().filter(|_| domain != Domain::Binary) else { return Ok(()) };
    if study.last().posteriors().any(|(_, belief)| (belief.mean() - mean).abs() <= NEAR * belief.sd()) {
        return Ok(());
    }
    let prior = if domain == Domain::Counts {
        format!("gamma(1,{})", significant(mean.max(1.0).recip(), 1))
    } else {
        let sd = (5.0 * study.likelihood().observation_variance(mean).sqrt()).min(1e15);
        format!("normal({},{})", fixed(mean, decimals_for(sd, 2)), significant(sd, 2))
    };
    Err(Error::input(
        format!("the default priors are far from these data, whose mean is {}", significant(mean, 4)),
        format!("say what you believed before the data, on their scale; a vague prior is --prior '{prior}'"),
    )
    .blaming(Key::Prior))
}
