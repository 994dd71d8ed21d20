//! The models that the settings ask for.

use super::family::{Family, choose_family};
use super::{Settings, prior, typed};
use crate::error::{Error, Result, listed, quoted};
use crate::key::Key;
use crate::limits;
use crate::maths::Dirichlet;
use crate::model::{Joint, Model};
use crate::observed::Domain;
use crate::study::{Design, Kind, Observations, TrueCurve};

pub const DEFAULT_SIGMA: f64 = 1.0;
pub const DEFAULT_REGRESSION_SIGMA: f64 = 0.2;

/// The family, and a design that has its likelihood and the models as far as they do not depend on the data.
pub fn design(settings: &Settings) -> Result<(&'static Family, Design)> {
    let (family, kind) = choose_family(settings)?;
    let usual_sigma = if kind == Kind::Regression { DEFAULT_REGRESSION_SIGMA } else { DEFAULT_SIGMA };
    let mut design = Design { kind, ..Design::new((family.likelihood)(settings.sigma.unwrap_or(usual_sigma))) };
    let texts = if settings.prior.is_empty() { default_priors(settings, family, kind) } else { settings.prior.clone() };
    design.models = texts.iter().map(|text| model(text, family.domain, &[])).collect::<Result<_>>()?;
    if settings.sigma.is_some() && design.likelihood.sigma().is_none() {
        let cause = format!("the {} family has no {}", design.family(), Key::Sigma);
        return Err(Error::input(cause, "add --family normal, or leave --sigma out").blaming(Key::Sigma));
    }
    if settings.sigma.is_some() && kind == Kind::UnknownSpread && settings.has_own_data() {
        let hint = "leave --sigma out, or give a normal prior";
        return Err(Error::input("a normal-gamma prior makes σ unknown", hint).blaming(Key::Sigma));
    }
    Ok((family, design))
}

fn default_priors(settings: &Settings, family: &Family, kind: Kind) -> Vec<String> {
    let one = match (kind, typed::curve(settings.truth.as_deref())) {
        (Kind::Groups, _) => family.default_of_groups.into(),
        (Kind::Categories, _) => "dirichlet(1,1,1)".into(),
        (Kind::Regression, Ok(TrueCurve::Sine)) => "bumps(9,1)".into(),
        (Kind::Regression, Ok(TrueCurve::Polynomial(own))) if own.len() > 2 => {
            format!("polynomial({},1)", own.len().min(10) - 1)
        }
        (Kind::Regression, _) => "line(0.7)".into(),
        _ => return family.default_priors.map(String::from).into(),
    };
    vec![one]
}

/// Gives the design what depends on the labels in the data, and then the models' weights.
pub fn complete(settings: &Settings, design: &mut Design, observations: &Observations) -> Result<()> {
    match (design.kind, observations.sorting()) {
        (Kind::Groups, Some(sorting)) => design.compare_groups(&sorting.labels)?,
        (Kind::Categories, Some(sorting)) if settings.prior.is_empty() => {
            design.models = vec![Model::of_joint(None, Dirichlet::new(&vec![1.0; sorting.labels.len()])?.into())];
        }
        (Kind::Categories, Some(sorting)) => {
            let in_order = |text: &String| model(text, design.likelihood.domain(), &sorting.labels);
            design.models = settings.prior.iter().map(in_order).collect::<Result<_>>()?;
        }
        _ => {}
    }
    weigh(settings, design)
}

/// Those of the first prior that names any. They count even if they never occur.
pub fn named_categories(settings: &Settings) -> Vec<String> {
    let mut of_priors = settings.prior.iter().map(|text| prior::named_categories(split_label(text).1));
    of_priors.find(|names| !names.is_empty()).unwrap_or_default()
}

/// The user did not choose the order of labels that were read, so a prior that depends on it gets a note.
pub fn note_on_order(settings: &Settings, design: &Design, observations: &Observations) -> Option<String> {
    let labels = &observations.sorting()?.labels;
    let depends_on_order = |(text, model): (&String, &Model)| {
        let shares = model.joint.as_ref().map(Joint::marginals).unwrap_or_default();
        prior::named_categories(split_label(text).1).is_empty() && shares.iter().any(|share| *share != shares[0])
    };
    let were_sorted = design.kind == Kind::Categories && (settings.data.is_some() || settings.data_file.is_some());
    let are_words = labels.iter().any(|label| label.parse::<f64>().is_err());
    (were_sorted && are_words && settings.prior.iter().zip(&design.models).any(depends_on_order))
        .then(|| listed("a prior's numbers go, unless it names them, to", labels))
}

fn weigh(settings: &Settings, design: &mut Design) -> Result<()> {
    if !settings.weights.is_empty() && settings.weights.len() != design.models.len() {
        let cause = format!("there are {} weights for {} models", settings.weights.len(), design.models.len());
        let hint = if design.kind == Kind::Groups {
            "give two: for a μ in each group, and for a shared one"
        } else {
            "give one weight for each prior, in the same order"
        };
        return Err(Error::input(cause, hint).blaming(Key::Weights));
    }
    design.models.iter_mut().zip(&settings.weights).for_each(|(model, &weight)| model.weight = weight);
    Ok(())
}

fn model(text: &str, domain: Domain, categories: &[String]) -> Result<Model> {
    let (label, spec) = split_label(text);
    let label = label.map(|label| limits::check_text(Key::Prior, label).map(|_| label.trim().into())).transpose()?;
    Ok(Model { label, ..prior::parse_model(spec, domain, categories).map_err(blame(text))? })
}

/// A label may hold anything, so the prior starts after the last `=` that is outside its brackets.
pub fn split_label(text: &str) -> (Option<&str>, &str) {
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

pub fn blame(text: &str) -> impl Fn(Error) -> Error + '_ {
    move |error| error.at(format!("{} {}", Key::Prior, quoted(text))).blaming(Key::Prior)
}
