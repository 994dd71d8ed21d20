//! The default σ and priors suit the default simulation. For other data they may give nonsense,
//! and are then refused, with values that would do.

use crate::error::{Error, Result};
use crate::key::Key;
use crate::maths::Distribution;
use crate::number::{decimals_for, fixed, significant};
use crate::observed::{Domain, Values};
use crate::study::{Observations, Study};

/// How many of its standard deviations a default posterior may lie from the data's mean.
const NEAR: f64 = 3.0;

pub fn sigma_is_needed(observations: &Observations) -> Error {
    let hint = match sample_sd(observations) {
        Some(sd) => format!("give it with --sigma; the data's own is --sigma {}", significant(sd, 3)),
        None => "give it with --sigma; these data are too few, or too alike, to suggest one".into(),
    };
    Error::input("your own measurements need their standard deviation, σ", hint).blaming(Key::Sigma)
}

/// Within the groups, where there are any.
fn sample_sd(observations: &Observations) -> Option<f64> {
    let groups = || observations.members().iter().filter_map(Observations::values).filter(|own| own.count() > 0);
    let freedom: u64 = groups().map(|values| values.count() - 1).sum();
    Some((groups().filter_map(squares).sum::<f64>() / freedom as f64).sqrt()).filter(|sd| (1e-12..1e100).contains(sd))
}

/// The sum of squares around the mean.
fn squares(values: &Values) -> Option<f64> {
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
    Some(weighted().map(|(value, times)| (value - origin - offset).powi(2) * times).sum())
}

pub fn check_default_priors(study: &Study) -> Result<()> {
    let domain = study.domain();
    let Some(mean) = study.last().mean().filter(|_| domain != Domain::Binary) else { return Ok(()) };
    // One fitting model will do. But a group's prior must itself be near, since it decides their Bayes factor.
    let fits = if study.is_by_part() {
        study.models().iter().zip(&study.last().parts).all(|(model, own)| {
            let error = (study.likelihood().observation_variance(mean) / own.count()).sqrt();
            own.mean().is_none_or(|own| (model.prior.mean() - own).abs() <= NEAR * model.prior.sd().hypot(error))
        })
    } else {
        study.last().posteriors().any(|(_, belief)| (belief.mean() - mean).abs() <= NEAR * belief.sd())
    };
    if fits {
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
