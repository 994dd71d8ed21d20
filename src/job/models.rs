//! The family and the models that the settings ask for.

use std::sync::Arc;

use super::{Settings, prior};
use crate::error::{Error, Result, choose, quoted};
use crate::key::Key;
use crate::limits;
use crate::model::{Bernoulli, KnownSpread, Likelihood, Model, Poisson, fitted};
use crate::observed::Domain;
use crate::study::Design;

pub const DEFAULT_SIGMA: f64 = 1.0;

/// A likelihood as `--family` names it, with what suits its default simulation.
pub struct Family {
    pub domain: Domain,
    pub default_priors: [&'static str; 3],
    pub default_of_groups: &'static str,
    pub default_mu: f64,
    pub likelihood: fn(sigma: f64) -> Arc<dyn Likelihood>,
}

/// Every family. The first is the default.
pub const FAMILIES: &[Family] = &[
    Family {
        domain: Domain::Binary,
        default_priors: ["beta(1,5)", "beta(5,1)", "beta(8,13)"],
        default_of_groups: "uniform",
        default_mu: 0.4,
        likelihood: |_| Arc::new(Bernoulli),
    },
    Family {
        domain: Domain::Counts,
        default_priors: ["gamma(2,1)", "gamma(75,15)", "gamma(13,5)"],
        default_of_groups: "gamma(1,0.2)",
        default_mu: 3.0,
        likelihood: |_| Arc::new(Poisson),
    },
    Family {
        domain: Domain::Measurements,
        default_priors: ["normal(0,1)", "normal(2,0.2)", "normal(0.7,0.4)"],
        default_of_groups: "normal(0,3)",
        default_mu: 1.0,
        likelihood: |sigma| Arc::new(KnownSpread { sigma }),
    },
];

/// The family, and a design that has its likelihood and the models.
pub fn design(settings: &Settings) -> Result<(&'static Family, Design)> {
    let family = family(settings)?;
    let model = |text: &str| model(text, family.domain);
    let given: Vec<Model> = settings.prior.iter().map(|text| model(text)).collect::<Result<_>>()?;
    let mut design = Design::new((family.likelihood)(settings.sigma.unwrap_or(DEFAULT_SIGMA)));
    if settings.sigma.is_some() && design.likelihood.sigma().is_none() {
        let cause = format!("the {} family has no {}", family.domain.family(), Key::Sigma);
        return Err(Error::input(cause, "add --family normal, or leave --sigma out").blaming(Key::Sigma));
    }
    design.has_groups = settings.has_groups();
    let usual = if design.has_groups { &[family.default_of_groups][..] } else { &family.default_priors };
    design.models = if given.is_empty() { usual.iter().copied().map(model).collect::<Result<_>>()? } else { given };
    if !design.has_groups {
        weigh(settings, &mut design)?;
    }
    Ok((family, design))
}

pub fn weigh(settings: &Settings, design: &mut Design) -> Result<()> {
    if !settings.weights.is_empty() && settings.weights.len() != design.models.len() {
        let cause = format!("there are {} weights for {} models", settings.weights.len(), design.models.len());
        let hint = if design.has_groups {
            "give two: for a μ in each group, and for a shared one"
        } else {
            "give one weight for each prior, in the same order"
        };
        return Err(Error::input(cause, hint).blaming(Key::Weights));
    }
    design.models.iter_mut().zip(&settings.weights).for_each(|(model, &weight)| model.weight = weight);
    Ok(())
}

/// The one that is named, or else that of the first prior that has one.
fn family(settings: &Settings) -> Result<&'static Family> {
    if let Some(name) = &settings.family {
        return choose("family", name, FAMILIES, |family| family.domain.family())
            .map_err(|error| error.blaming(Key::Family));
    }
    let domains = settings.prior.iter().map(|text| prior::domain(split_label(text).1).map_err(blame(text)));
    let domain = domains.collect::<Result<Vec<_>>>()?.into_iter().flatten().next();
    Ok(FAMILIES.iter().find(|family| Some(family.domain) == domain).unwrap_or(&FAMILIES[0]))
}

/// What the settings take an observation to be, unless they have a mistake.
pub fn domain(settings: &Settings) -> Option<Domain> {
    family(settings).ok().map(|family| family.domain)
}

fn model(text: &str, domain: Domain) -> Result<Model> {
    let (label, spec) = split_label(text);
    let label = label.map(|label| limits::check_text(Key::Prior, label).map(|_| label.trim().into())).transpose()?;
    let prior = prior::parse(spec, domain).and_then(|prior| fitted(&prior, domain)).map_err(blame(text))?;
    Ok(Model::new(label, prior))
}

/// A label may hold anything, so the prior starts after the last `=` that is outside its brackets.
fn split_label(text: &str) -> (Option<&str>, &str) {
    // Seen from the right, a bracket that was never closed hides its `=` too.
    let last_open = text.rfind('(').filter(|&open| !text[open..].contains(')'));
    let mut depth = 0usize;
    let is_outside = |&(_, character): &(usize, char)| {
        match character {
            ')' => depth += 1,
            '(' => depth = depth.saturating_sub(1),
            _ => {}
        }
        character == '=' && depth == 0
    };
    match text[..last_open.unwrap_or(text.len())].char_indices().rev().find(is_outside) {
        Some((equals, _)) => (Some(&text[..equals]), &text[equals + 1..]),
        None => (None, text),
    }
}

fn blame(text: &str) -> impl Fn(Error) -> Error + '_ {
    move |error| error.at(format!("{} {}", Key::Prior, quoted(text))).blaming(Key::Prior)
}
