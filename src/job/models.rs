//! The family and the models that the settings ask for.

use std::sync::Arc;

use super::Settings;
use super::limits::{self, MAX_MODELS};
use crate::error::{Error, Result, choose, quoted};
use crate::stats::{FAMILIES, Family, Model, PriorSpec};

/// A label may hold anything, so the prior starts after the last `=` before its own bracket.
fn split_label(text: &str) -> (Option<&str>, &str) {
    let bracket = text.rfind('(').filter(|&open| !text[open..].trim_end().trim_end_matches(')').contains(')'));
    match text[..bracket.unwrap_or(text.len())].rfind('=') {
        Some(equals) => (Some(&text[..equals]), &text[equals + 1..]),
        None => (None, text),
    }
}

fn blame(text: &str) -> impl Fn(Error) -> Error + '_ {
    move |error| error.at(format!("--prior {}", quoted(text))).of("prior")
}

pub fn family(settings: &Settings) -> Result<Arc<dyn Family>> {
    let mut info = settings
        .family
        .as_deref()
        .map(|name| choose("family", name, FAMILIES, |info| info.name).copied())
        .transpose()
        .map_err(|error| error.of("family"))?;
    for text in &settings.prior {
        info = info.or(PriorSpec::parse(split_label(text).1).and_then(|spec| spec.family()).map_err(blame(text))?);
    }
    let info = info.unwrap_or(FAMILIES[0]);
    let sigma = match (&info.sigma, settings.sigma) {
        (Some(parameter), given) => limits::real("sigma", given, 1.0, parameter.limits)?,
        (None, None) => 1.0,
        (None, Some(_)) => {
            return Err(Error::input(
                format!("the {} family has no --sigma", info.name),
                "add --family normal, or leave --sigma out",
            )
            .of("sigma"));
        }
    };
    Ok((info.build)(sigma))
}

pub fn models(settings: &Settings, family: &dyn Family) -> Result<Vec<Model>> {
    let texts: Vec<&str> = if settings.prior.is_empty() {
        family.info().default_priors.into()
    } else {
        settings.prior.iter().map(String::as_str).collect()
    };
    if texts.len() > MAX_MODELS {
        return Err(Error::input(
            format!("{} priors are more than the limit of {MAX_MODELS} models", texts.len()),
            "leave some out",
        )
        .of("prior"));
    }
    if !settings.weights.is_empty() && settings.weights.len() != texts.len() {
        let cause = format!("there are {} weights for {} models", settings.weights.len(), texts.len());
        return Err(Error::input(cause, "give one weight for each prior, in the same order").of("weights"));
    }
    let mut models: Vec<Model> = Vec::new();
    for (index, text) in texts.into_iter().enumerate() {
        let (label, spec) = split_label(text);
        let label = label.map_or_else(|| Ok(format!("Model {}", index + 1)), |label| limits::label("prior", label))?;
        if models.iter().any(|model| model.label == label) {
            return Err(Error::input(format!("two models are labelled {}", quoted(&label)), "give each its own label")
                .of("prior"));
        }
        let prior = PriorSpec::parse(spec).and_then(|spec| spec.resolve(family)).map_err(blame(text))?;
        let weight = limits::real("weights", settings.weights.get(index).copied(), 1.0, (1e-100, 1e100))?;
        models.push(Model { label, prior, weight });
    }
    Ok(models)
}

/// A label wins over a number.
pub fn find_model(models: &[Model], name: &str) -> Result<usize> {
    let name = name.trim();
    let by_label = |same: fn(&str, &str) -> bool| models.iter().position(|model| same(&model.label, name));
    let by_number =
        || name.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).filter(|&index| index < models.len());
    by_label(|a, b| a == b).or_else(|| by_label(str::eq_ignore_ascii_case)).or_else(by_number).ok_or_else(|| {
        Error::unknown("model", name, &models.iter().map(|model| model.label.as_str()).collect::<Vec<_>>())
            .of("against")
    })
}
