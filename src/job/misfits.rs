//! The default σ and priors suit the default simulation. For other data they may give nonsense,
//! and are then refused, with values that would do.

use crate::error::{Error, Result};
use crate::key::Key;
use crate::maths::{Basis, Belief, Distribution, Normal, Weights};
use crate::model::Joint;
use crate::number::{decimals_for, fixed, significant};
use crate::observed::{Domain, Values};
use crate::study::{Design, Kind, Observations, Points, Study};

/// How many of its standard deviations a default posterior may lie from the data's mean.
const NEAR: f64 = 3.0;

pub fn sigma_is_needed(design: &Design, observations: &Observations) -> Error {
    let (sd, whose) = match observations.points() {
        Some(points) => (residual_sd(design, points), "the residuals'"),
        None => (sample_sd(observations), "the data's own"),
    };
    let mut hint = match sd {
        Some(sd) => format!("give it with --sigma; {whose} is --sigma {}", significant(sd, 3)),
        None => "give it with --sigma; these data are too few, or too alike, to suggest one".into(),
    };
    if design.kind == Kind::Single {
        hint += &match sd.zip(observations.values().and_then(mean)) {
            Some((sd, mean)) => {
                let (mean, sd) = (fixed(mean, decimals_for(sd, 1)), significant(sd, 2));
                format!("; or leave it unknown, with a prior like normal-gamma(mean={mean},strength=0.1,sd={sd},df=2)")
            }
            None => "; or leave it unknown, with a normal-gamma prior".into(),
        };
    }
    Error::input("your own measurements need their standard deviation, σ", hint).blaming(Key::Sigma)
}

/// With a prior so vague that it is least squares, for a σ of 1.
fn least_squares(basis: Basis, count: usize, points: &Points) -> Weights {
    let mut fit = Weights::of_priors(basis, vec![Normal { mean: 0.0, sd: 1e30 }; count].into(), points.range);
    fit.observe(&points.pairs, 1.0);
    fit
}

/// Around the most flexible model that leaves any residuals.
fn residual_sd(design: &Design, points: &Points) -> Option<f64> {
    let priors = design.models.iter().filter_map(|model| model.joint.as_ref()?.weights());
    let prior = priors.filter(|prior| prior.count() < points.pairs.len()).max_by_key(|prior| prior.count())?;
    let squares = least_squares(prior.basis, prior.count(), points).residual_squares();
    Some((squares / (points.pairs.len() - prior.count()) as f64).sqrt()).filter(|sd| *sd >= 1e-12)
}

/// The default line must allow the one that least squares find.
fn check_default_line(study: &Study, points: &Points) -> Result<()> {
    let (fit, sigma) = (least_squares(Basis::Powers, 2, points).marginals(), study.design().sigma().unwrap_or(1.0));
    let priors = study.models()[0].joint.iter().flat_map(Joint::marginals);
    let is_near = |(own, prior): (&Normal, Belief)| own.mean.abs() <= NEAR * prior.sd().hypot(sigma * own.sd);
    let mean = study.last().mean().unwrap_or(0.0);
    if fit.iter().zip(priors).all(is_near)
        && mean.abs() <= NEAR * (1.0 + points.range.0.abs().max(points.range.1.abs())).hypot(sigma)
    {
        return Ok(());
    }
    let size = |value: f64, least: f64| significant((3.0 * value.abs().max(least)).clamp(1e-12, 1e15), 1);
    let (intercept, slope) =
        (size(fit[0].mean, mean.abs().max(sigma)), size(fit[1].mean, sigma / (points.range.1 - points.range.0)));
    let hint = format!(
        "say what you believed before the data, on their scale; a vague prior is --prior 'line(intercept=normal(0,{intercept}),slope=normal(0,{slope}))'"
    );
    Err(Error::input("the default prior is far from these points", hint).blaming(Key::Prior))
}

/// Within the groups, where there are any.
fn sample_sd(observations: &Observations) -> Option<f64> {
    let groups = || observations.members().iter().filter_map(Observations::values).filter(|own| own.count() > 0);
    let freedom: u64 = groups().map(|values| values.count() - 1).sum();
    Some((groups().filter_map(squares).sum::<f64>() / freedom as f64).sqrt()).filter(|sd| (1e-12..1e100).contains(sd))
}

/// Each number, and how often it occurred.
fn weighted(values: &Values) -> Box<dyn Iterator<Item = (f64, f64)> + '_> {
    match values {
        Values::Numbers(numbers) => Box::new(numbers.iter().map(|&value| (value, 1.0))),
        Values::Frequencies(frequencies) => Box::new(frequencies.iter().map(|&(value, times)| (value, times as f64))),
        _ => Box::new(std::iter::empty()),
    }
}

/// Measured from the first value, so that large ones keep their digits.
fn mean(values: &Values) -> Option<f64> {
    let origin = weighted(values).next()?.0;
    Some(origin + weighted(values).map(|(value, times)| (value - origin) * times).sum::<f64>() / values.count() as f64)
}

/// The sum of squares around the mean.
fn squares(values: &Values) -> Option<f64> {
    let mean = mean(values)?;
    Some(weighted(values).map(|(value, times)| (value - mean).powi(2) * times).sum())
}

pub fn check_default_priors(study: &Study) -> Result<()> {
    if let Some(points) = study.observations().points() {
        return check_default_line(study, points);
    }
    let (domain, study) = (study.domain(), study.by_part());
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
